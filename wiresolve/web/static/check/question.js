// What is being asked: a board, a hand and helpers. The address holds all of it.

import { PARTS } from "../board/picture.js";

/** @import { Hand } from "../board/picture.js" */
/** @typedef {{name: string, hand: Hand}} Helper */
/** @typedef {{board: string, hand: Hand, helpers: Helper[], title: string}} Question */
/** @typedef {{long_double: boolean, helpers: number, changed: string[]}} Terms the rules in force */

/** @type {Question} */
export const FIRST_QUESTION = {
  board: "S..#./.#.../...#./#...E",
  hand: { straight: 3, curve: 3, "three-way": 1, "double-straight": 1 },
  helpers: [],
  title: "",
};

const LETTERS = "SCTXD";

/** As the command line takes it, such as "2S 1X". @param {Hand} hand */
function inLetters(hand) {
  return PARTS.flatMap((part, at) => (hand[part] ? `${hand[part]}${LETTERS[at]}` : [])).join(" ");
}

/** @param {Question} question */
export function addressOf({ board, hand, helpers, title }) {
  const query = new URLSearchParams({ board, hand: inLetters(hand), ...(title && { title }) });
  for (const { name, hand } of helpers) query.append("helper", `${name}=${inLetters(hand)}`);
  return `#/check?${query}`;
}
