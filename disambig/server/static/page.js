import { element, post } from "./dom.js";
import { messages } from "./messages.js";
import { conceptPanel, inventoryPanel, mentionPanel } from "./panels.js";

const EXAMPLE =
  "タイの首都バンコクのバーで、ラムを使ったカクテルを飲んだ。\n" +
  "帰りのバスでパソコンを開いたが、マウスのドライバーが入っていなかった。";

const $ = (id) => document.getElementById(id);
const status = await (await fetch("api/status")).json();
const site = `https://${/^([a-z]{2,3})wiki$/.exec(status.wiki)?.[1] ?? "ja"}.wikipedia.org`;

let language = localStorage.language ?? (navigator.language.startsWith("ja") ? "ja" : "en");
let panel = note("start");
let newestRequest = 0;

function note(name) {
  return (say) => element("p", { className: "note" }, say[name]);
}

function show(newPanel = panel) {
  panel = newPanel;
  $("detail").replaceChildren(element("div", {}, panel(messages[language])));
}

function translate() {
  const say = messages[language];
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll("[data-say]")) {
    node.textContent = say[node.dataset.say];
  }
  for (const node of document.querySelectorAll("[data-hint]")) {
    node.placeholder = node.ariaLabel = say[node.dataset.hint];
  }
  show();
}

function complain(message) {
  Object.assign($("error"), { textContent: message, hidden: !message });
}

// The server's answer, or null if the request failed or a newer one has been made.
async function ask(path, options) {
  const request = ++newestRequest;
  let answer = null;
  let problem = "";
  document.body.ariaBusy = "true";
  try {
    const response = await fetch(path, options);
    const body = await response.json();
    if (response.ok) answer = body;
    else problem = body.detail[0].msg ?? body.detail;
  } catch {
    problem = messages[language].offline;
  }
  if (request !== newestRequest) return null;
  document.body.ariaBusy = "false";
  complain(problem);
  return answer;
}

async function lookUp(word) {
  $("word").value = word;
  const inventory = await ask(`api/senses?${new URLSearchParams({ word })}`);
  if (inventory) show((say) => inventoryPanel(say, inventory, site, lookUp));
}

// The stretches of the text that can be clicked: mentions, and other tokens that have a concept.
function spansOf({ tokens, mentions }) {
  const spans = mentions.map((mention) => ({ ...mention, mention, tokens: [] }));
  let next = 0;
  for (const token of tokens.filter((each) => each.concept)) {
    while (next < mentions.length && mentions[next].end <= token.start) next++;
    if (next < mentions.length && mentions[next].start < token.end) spans[next].tokens.push(token);
    else spans.push({ ...token, tokens: [token] });
  }
  return spans.sort((a, b) => a.start - b.start);
}

function mark({ mention, tokens }, text) {
  const className = mention ? (mention.sense ? "sense" : "sense none") : "concept";
  const title = mention ? (mention.gloss ?? "") : tokens[0].concept_label;
  const node = element("span", { className, title, role: "button", tabIndex: 0 }, text);
  node.onclick = () => {
    $("marked").querySelector(".selected")?.classList.remove("selected");
    node.classList.add("selected");
    show((say) => [
      mention && mentionPanel(say, mention, site, lookUp),
      tokens.map((token) => conceptPanel(say, token, mention ? "h3" : "h2")),
    ]);
  };
  node.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    node.click();
  };
  return node;
}

async function tag() {
  const text = $("text").value;
  const characters = Array.from(text); // offsets count code points, not UTF-16 units
  if (characters.length > status.max_text_characters) {
    complain(messages[language].tooLong(status.max_text_characters.toLocaleString(language)));
    return;
  }
  const tagged = await ask("api/tag", post(JSON.stringify({ text, explain: true })));
  if (!tagged) return;
  const slice = (start, end) => characters.slice(start, end).join("");
  const parts = [];
  let done = 0;
  for (const span of spansOf(tagged)) {
    parts.push(slice(done, span.start), mark(span, slice(span.start, span.end)));
    done = span.end;
  }
  $("marked").replaceChildren(element("span", {}, parts, slice(done)));
  $("result").hidden = false;
  const first = $("marked").querySelector(".sense") ?? $("marked").querySelector(".concept");
  if (first) first.click();
  else show(note("nothing"));
}

function onSubmit(form, action) {
  form.onsubmit = (event) => {
    event.preventDefault();
    action();
  };
}

onSubmit($("tagging"), tag);
onSubmit($("lookup"), () => lookUp($("word").value));
$("text").onkeydown = (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) $("tagging").requestSubmit();
};
$("example").onclick = () => {
  $("text").value = EXAMPLE;
  tag();
};
$("language").onclick = () => {
  language = localStorage.language = language === "ja" ? "en" : "ja";
  translate();
};
$("untrained").hidden = status.trained;
translate();
