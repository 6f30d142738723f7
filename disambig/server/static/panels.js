// What the right-hand side shows. Each panel takes the messages, `say`, and gives a list of nodes.
import { element, table } from "./dom.js";

const CANDIDATES_SHOWN = 6;

const japanese = (tag, className, ...children) =>
  element(tag, { className, lang: "ja" }, children);
const chip = (text) => element("span", { className: "chip" }, text);

function number(value) {
  const cell = element("td", { className: "number" }, value.toFixed(2));
  cell.style.setProperty("--share", Math.min(Math.max(value, 0), 1));
  return cell;
}

function articleLink(site, sense, label) {
  if (!sense.article || sense.link_kind === "missing") return null;
  const encode = (name) => encodeURIComponent(name.replaceAll(" ", "_"));
  const section = sense.link_section ? `#${encode(sense.link_section)}` : "";
  const href = `${site}/wiki/${encode(sense.article)}${section}`;
  return element("a", { href, target: "_blank", rel: "noreferrer" }, `${label} ↗`);
}

export function mentionPanel(say, mention, site, lookUp) {
  const { candidates } = mention.explanation;
  const stages = (candidates[0]?.scores ?? []).map((_, index) => [
    say.stage(index + 1),
    element("small", {}, say.stageReads[index]),
  ]);
  const rows = candidates.map((candidate, index) =>
    element(
      "tr",
      {
        className: candidate.sense === mention.sense ? "chosen" : "",
        hidden: index >= CANDIDATES_SHOWN,
      },
      japanese(
        "td",
        "wide",
        element("div", { className: "gloss", title: candidate.gloss }, candidate.gloss),
        element("small", {}, candidate.sense),
      ),
      candidate.scores.map(number),
      japanese("td", "words", candidate.words.map(chip)),
    ),
  );
  const more = element("button", { className: "quiet" }, say.more(rows.length - CANDIDATES_SHOWN));
  more.onclick = () => {
    for (const row of rows) row.hidden = false;
    more.remove();
  };
  const answer = mention.sense ? (mention.article ?? mention.sense) : say.noSense;
  return [
    japanese("h2", "", mention.word, element("span", { className: "arrow" }, "→"), answer),
    mention.gloss && japanese("p", "", mention.gloss),
    element(
      "p",
      { className: "facts" },
      element(
        "label",
        {},
        say.confidence,
        element("meter", { value: mention.confidence }),
        `${Math.floor(mention.confidence * 100)}%`,
      ),
      element("span", {}, say.decidedAt(mention.stage)),
      articleLink(site, mention, say.article),
      element("button", { className: "quiet", onclick: () => lookUp(mention.word) }, say.allSenses),
    ),
    table([say.candidate, ...stages, say.words], rows),
    rows.length > CANDIDATES_SHOWN && more,
  ];
}

export function conceptPanel(say, token, heading) {
  const rows = token.candidates.map((candidate) =>
    element(
      "tr",
      { className: candidate.concept === token.concept ? "chosen" : "" },
      japanese("td", "wide", candidate.concept_label, " ", element("small", {}, candidate.concept)),
      number(candidate.score),
    ),
  );
  return [
    japanese(heading, "", token.surface, " ", element("small", {}, token.pos)),
    table([say.concept, say.score], rows),
  ];
}

const idOf = (bullet) => `${bullet.page}#${bullet.line}`;

// The headings above a top-level line, or null. Only senses record them, so a group label takes
// those of its first sense, less the labels in between.
function sectionOf(bullets, index, senses) {
  for (let depth = 0; bullets[index + depth]?.depth === depth; depth++) {
    const path = senses.get(idOf(bullets[index + depth]))?.section.split(" > ");
    if (path) return path.slice(0, path.length - depth).join(" > ");
  }
  return null;
}

export function inventoryPanel(say, { word, senses, bullets, near_matches: near }, site, lookUp) {
  if (!senses.length) {
    const offer = (match) =>
      element("button", { className: "quiet", lang: "ja", onclick: () => lookUp(match) }, match);
    return [
      japanese("h2", "", word),
      element("p", {}, say.unknown),
      near.length > 0 && element("p", { className: "facts" }, say.nearMatches, near.map(offer)),
    ];
  }
  const item = (text, sense, role) =>
    japanese("li", `role-${role}`, text, sense && [
      element("small", {}, sense.sense_id),
      articleLink(site, sense, sense.article),
    ]);
  const unlisted = new Map(senses.map((sense) => [sense.sense_id, sense]));
  const parts = [];
  const childLists = new Map();
  let heading, list;
  for (const [index, bullet] of bullets.entries()) {
    if (bullet.parent_line === null) {
      const section = bullet.role === "see_also" ? say.seeAlso : sectionOf(bullets, index, unlisted);
      const above = [bullet.page, section].filter(Boolean).join(" > ");
      if (above !== heading && (section !== null || bullet.page !== bullets[index - 1]?.page)) {
        heading = above;
        list = element("ul", { className: "tree" });
        parts.push(heading !== word && japanese("h3", "", heading), list);
      }
    }
    const node = item(bullet.text, unlisted.get(idOf(bullet)), bullet.role);
    unlisted.delete(idOf(bullet));
    childLists.set(idOf(bullet), node.appendChild(element("ul")));
    (childLists.get(`${bullet.page}#${bullet.parent_line}`) ?? list).append(node);
  }
  const others = [...unlisted.values()].map((sense) => item(sense.gloss, sense, "sense"));
  return [
    japanese("h2", "", word, " ", element("small", {}, say.senseCount(senses.length))),
    parts,
    others.length > 0 && [
      parts.length > 0 && element("h3", {}, say.unlisted),
      element("ul", { className: "tree" }, others),
    ],
  ];
}
