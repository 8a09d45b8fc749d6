// Reads a JSON list of block lists on standard input, and writes the list of their HTML.
const { readFileSync } = require("fs");
const { createElement } = require("react");
const { renderToStaticMarkup } = require("react-dom/server");
const { Message } = require("slack-blocks-to-jsx");

const draw = (blocks) =>
  renderToStaticMarkup(createElement(Message, { blocks, name: "", logo: "", theme: "light", withoutWrapper: true }));

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(draw)));
