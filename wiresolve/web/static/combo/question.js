// The cards that the player has entered, as they were typed, and the link that holds them.

import { DECK } from "../parkour/cards.js";

/**
 * @typedef {object} Question It is also the request: see `screens/parkour/entered_table.py`.
 * @property {string} hand
 * @property {string[]} lanes
 * @property {string} seen The other cards that have left the deck.
 * @property {string} run_up
 * @property {string} hearts Blank for the rule that the server was started with.
 */

/** @returns {Question} */
export const blank = (hearts = "") => ({ hand: "", lanes: [""], seen: "", run_up: "", hearts });

/** @param {URLSearchParams} query @returns {Question} */
export function fromLink(query) {
  const [hand, seen, run_up] = ["hand", "seen", "run-up"].map((key) => query.getAll(key).join(" "));
  const lanes = query.has("lane") ? query.getAll("lane") : [""];
  return { hand, lanes, seen, run_up, hearts: query.get("hearts") ?? (run_up && "run-up") };
}

/** @param {Question} question */
export function toLink({ hand, lanes, seen, run_up, hearts }) {
  const extras = Object.entries({ seen, "run-up": run_up, hearts }).filter(([, text]) => text);
  const pairs = [["hand", hand], ...lanes.map((lane) => ["lane", lane]), ...extras];
  return `#/combo?${new URLSearchParams(pairs)}`;
}

/**
 * The words of a text, with each card that is plainly spelled as "TS" or "7H". Only the server
 * reads the other spellings, so those stay as they are.
 * @param {string} text
 */
export function wordsOf(text) {
  return (text.match(/[^\s,]+/g) ?? []).map((word) => {
    const card = word.toUpperCase().replace("10", "T");
    return DECK.includes(card) ? card : word;
  });
}

/** @param {string[]} words */
export const textOf = (words) => words.join(" ").replace(/\bT(?=[SCHD]\b)/g, "10");
