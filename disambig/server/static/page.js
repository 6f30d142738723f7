import { element, post } from "./dom.js";
import { messages } from "./messages.js";
import { conceptPanel, inventoryPanel, mentionPanel } from "./panels.js";

const EXAMPLE =
  "東南アジアの国タイへ行き、首都バンコクのバーで、サトウキビの酒ラムのカクテルを飲んだ。\n" +
  "翌朝、パソコンのマウスをクリックしても画面のポインタが動かなかった。";
const LABEL_LENGTH = 14;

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

// On a narrow screen the panel lies below the text.
function reveal() {
  $("detail").scrollTop = 0;
  $("detail").querySelector("h2").scrollIntoView({ block: "nearest", behavior: "smooth" });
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
  if (!inventory) return;
  show((say) => inventoryPanel(say, inventory, site, lookUp));
  reveal();
}

// The text in stretches, in order: mentions, and the tokens outside them.
function spansOf({ tokens, mentions }) {
  const spans = mentions.map((mention) => ({ ...mention, mention, tokens: [] }));
  let next = 0;
  for (const token of tokens) {
    const tagged = token.concept ? [token] : [];
    while (next < mentions.length && mentions[next].end <= token.start) next++;
    if (mentions[next]?.start < token.end) spans[next].tokens.push(...tagged);
    else spans.push({ ...token, tokens: tagged });
  }
  return spans.sort((a, b) => a.start - b.start);
}

// Light up, in the text, the words that spoke for the selected sense.
function highlight(words) {
  const ranges = [];
  const walker = document.createTreeWalker($("marked"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.parentNode.localName === "rt" || !words.includes(node.data)) continue;
    ranges.push(new Range());
    ranges.at(-1).selectNodeContents(node);
  }
  CSS.highlights?.set("clue", new Highlight(...ranges));
}

function select(node, { mention, tokens }) {
  $("marked").querySelector(".selected")?.classList.remove("selected");
  node.classList.add("selected");
  const chosen = mention?.explanation.candidates.find((each) => each.sense === mention.sense);
  highlight(chosen?.words ?? []);
  show((say) => [
    mention && mentionPanel(say, mention, site, lookUp),
    tokens.map((token) => conceptPanel(say, token, mention ? "h3" : "h2")),
  ]);
}

// A sense's article stands above its word, as a reading would.
function mark(span, text) {
  const { mention, tokens } = span;
  const className = mention ? (mention.sense ? "sense" : "sense none") : "concept";
  const title = mention ? (mention.gloss ?? "") : tokens[0].concept_label;
  const node = element("span", { className, title, role: "button", tabIndex: 0 }, text);
  node.onclick = (event) => {
    select(node, span);
    if (event.isTrusted) reveal();
  };
  node.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    node.click();
  };
  const label = mention?.sense && shorten(mention.article ?? mention.gloss);
  return label ? element("ruby", {}, node, element("rt", {}, label)) : node;
}

function shorten(label) {
  const characters = Array.from(label);
  return characters.length > LABEL_LENGTH ? `${characters.slice(0, LABEL_LENGTH).join("")}…` : label;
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
    const written = slice(span.start, span.end);
    const clickable = span.mention || span.tokens.length > 0;
    parts.push(slice(done, span.start), clickable ? mark(span, written) : written);
    done = span.end;
  }
  $("marked").replaceChildren(element("span", {}, parts, slice(done)));
  $("result").hidden = false;
  const first = $("marked").querySelector("ruby .sense") ?? $("marked").querySelector("[role]");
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
