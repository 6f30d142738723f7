// The OpenAPI description as a page, with a form that tries each operation.
import { element, post, table } from "./dom.js";

const spec = await (await fetch("openapi.json")).json();
const { schemas } = spec.components;
const nameOf = (schema) => schema.$ref.split("/").pop();

function typeOf(schema) {
  if (schema.$ref) return element("a", { href: `#${nameOf(schema)}` }, nameOf(schema));
  if (schema.anyOf) return schema.anyOf.map((each, index) => [index > 0 && " | ", typeOf(each)]);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.items) return ["array of ", typeOf(schema.items)];
  return schema.type ?? "any";
}

function fields({ properties, required = [] }) {
  const rows = Object.entries(properties).map(([name, schema]) => {
    const notes = ["default", "minimum", "maximum", "maxLength", "maxItems"]
      .filter((key) => key in schema)
      .map((key) => `${key} ${JSON.stringify(schema[key])}`);
    if (required.includes(name)) notes.unshift("required");
    const cells = [element("code", {}, name), typeOf(schema), notes.join(", ")];
    return element("tr", {}, cells.map((cell) => element("td", {}, cell)));
  });
  return rows.length > 0 && table(["Field", "Type", ""], rows);
}

function operation(path, method, { description, parameters = [], requestBody, responses }) {
  const schemaOf = (part) => part.content["application/json"].schema;
  const request = requestBody
    ? schemas[nameOf(schemaOf(requestBody))]
    : {
        properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
        required: parameters.filter((each) => each.required).map((each) => each.name),
      };
  const example = Object.fromEntries(
    request.required.map((name) => [name, request.properties[name].examples[0]]),
  );
  const value = JSON.stringify(example, null, 2);
  const input = element("textarea", {
    value,
    rows: value.split("\n").length,
    ariaLabel: `Request to ${path}`,
    hidden: request.required.length === 0,
  });
  const output = element("pre", { hidden: true });
  async function send() {
    try {
      const response = await (requestBody
        ? fetch(path, post(input.value))
        : fetch(`${path}?${new URLSearchParams(JSON.parse(input.value))}`));
      output.textContent = `${response.status}\n${JSON.stringify(await response.json(), null, 2)}`;
    } catch (error) {
      output.textContent = error.message;
    }
    output.hidden = false;
  }
  return element(
    "section",
    { className: "card operation" },
    element("h2", {}, element("code", {}, `${method.toUpperCase()} ${path}`)),
    element("p", {}, description, " Returns ", typeOf(schemaOf(responses[200])), "."),
    fields(request),
    input,
    element("p", {}, element("button", { className: "primary", onclick: send }, "Send")),
    output,
  );
}

const operations = Object.entries(spec.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, details]) => operation(path, method, details)),
);
const types = Object.entries(schemas).map(([name, schema]) => [
  element("h3", { id: name }, name),
  schema.description && element("p", {}, schema.description),
  fields(schema),
]);
document
  .querySelector("main")
  .append(...operations, element("section", { className: "card" }, element("h2", {}, "Types"), types));
