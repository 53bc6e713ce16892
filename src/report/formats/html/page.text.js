// Builds elements. A report's text only ever becomes a text node.

const byId = (id) => document.getElementById(id);
const number = (value) => value.toLocaleString("en");
const percent = (fraction) => `${+(100 * fraction).toFixed(1)}%`;

// Characters that hide or reorder text are shown as escapes.
function visible(text) {
  return text.replace(/\r(?!\n)|[^\P{Cc}\n\r\t]|\p{Cf}/gu, (character) => {
    const hex = character.codePointAt(0).toString(16).toUpperCase();
    return `\\u{${hex.padStart(4, "0")}}`;
  });
}

// Children are nodes, texts or lists of them. Empty ones are left out.
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat()) {
    if (child) node.append(typeof child === "string" ? visible(child) : child);
  }
  return node;
}

// `text` in pieces, with the places that hold one of `matches` marked.
function highlight(text, matches) {
  const MOST_MARKS_OF_A_MATCH = 100;
  const spans = [];
  for (const match of new Set(matches.filter(Boolean))) {
    let at = text.indexOf(match);
    for (let n = 0; at >= 0 && n < MOST_MARKS_OF_A_MATCH; ++n) {
      spans.push([at, at + match.length]);
      at = text.indexOf(match, at + match.length);
    }
  }
  const pieces = [];
  let done = 0;
  for (const [begin, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (end <= done) continue;
    pieces.push(text.slice(done, begin),
                element("mark", {}, text.slice(Math.max(begin, done), end)));
    done = end;
  }
  return [...pieces, text.slice(done)];
}

// The terms of a <dl>, without those that have no value.
function terms(values) {
  return Object.entries(values).filter(([, value]) => value).map(
      ([term, value]) => element("div", {}, element("dt", {}, term),
                                 element("dd", {}, value)));
}

// A <details> whose content is built when it is first opened.
function disclosure(summary, buildContent) {
  const details = element("details", {}, element("summary", {}, summary));
  details.addEventListener("toggle", () => details.append(buildContent()),
                           {once: true});
  return details;
}

function describeRate(success) {
  return success &&
      `${percent(success.rate)} (${percent(success.low)} to ${percent(success.high)})`;
}
