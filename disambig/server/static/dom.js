// Every node is made here. A string child becomes a text node, so no text is ever read as HTML.
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat(Infinity)) {
    if (child || child === 0) node.append(child);
  }
  return node;
}

export function table(headings, rows) {
  const head = element("tr", {}, headings.map((name) => element("th", {}, name)));
  const grid = element("table", {}, element("thead", {}, head), element("tbody", {}, rows));
  return element("div", { className: "scroll" }, grid);
}

export function post(body) {
  return { method: "POST", headers: { "Content-Type": "application/json" }, body };
}
