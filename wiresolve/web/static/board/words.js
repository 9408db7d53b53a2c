// A key to the words in which the library speaks of a board.

import { button, dialog } from "../shared/controls.js";
import { h } from "../shared/dom.js";

/**
 * Each term, how to find it in a text, and what it means. Only steps that a browser has kept since
 * an earlier release say "terminal".
 * @type {[string, RegExp, string][]}
 */
const TERMS = [
  ["(3, 1)", /\(\d+, \d+\)/, "is the cell in column 3, row 1, counted from the top left."],
  ["North, east, south, west", /\b(north|east|south|west)/, "are up, right, down and left."],
  ["Terminal", /terminal/, "is S or E: the start or the end."],
  ["Link", /link/, "is the wire between two neighbouring cells."],
  ["Open side", /open side|closed/, "is one that a link may still cross. A closed one has none."],
  ["Loose end", /loose end/, "is where a piece of wire stops, and has yet to go on."],
  ["Empty", /empty/, "is a cell that the route leaves out."],
  ["Line", /\bline/, "is a row or a column."],
  ["Meter", /meter/, "is the number beside a line: how many of its cells have wire."],
];

/** The terms that a text uses, or else all of them. @param {string} [text] */
export function wordsKey(text) {
  const used = TERMS.filter(([, sign]) => text === undefined || sign.test(text.toLowerCase()));
  return used.map(([term, , meaning]) => h("p.small", h("b", term), " ", meaning));
}

/** To follow a text: a button that explains its terms, if it has any. @param {string} text */
export function explainer(text) {
  const explain = () => dialog("What the words mean", wordsKey(text), ["Got it"]);
  const attributes = { class: "quiet explainer", "aria-label": "Key to these words" };
  return wordsKey(text).length > 0 && [" ", button("Key", explain, attributes)];
}

/** A text in which no line breaks inside a cell's name. @param {string} text */
export const unbroken = (text) =>
  text.split(/(\(\d+, \d+\))/).map((piece, at) => (at % 2 ? h("span.unbroken", piece) : piece));
