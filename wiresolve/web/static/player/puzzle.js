// A puzzle as the library hands it over (see playable.py), and what its clues settle unaided.

import { parseBoard, SIDES, step } from "../board/grid.js";
import { keyOf } from "./marks.js";

/** @import { Placement } from "../board/artwork.js" */
/** @import { Board, Cell } from "../board/grid.js" */
/** @import { Hand, Mark } from "../board/picture.js" */
/** @import { Marks } from "./marks.js" */

/**
 * @typedef {object} Step
 * @property {string} look where to look
 * @property {string} says the reason
 * @property {Cell[]} because
 * @property {Mark[]} marks
 * @property {Mark} [supposed]
 * @property {Step[]} [chain] from the supposed mark to a contradiction
 */

/**
 * @typedef {object} Playable
 * @property {"logic" | "plain"} kind
 * @property {string} id the whole puzzle in one word; progress is kept under it
 * @property {string} title
 * @property {string | null} level
 * @property {string} board
 * @property {Record<string, number | "any"> | null} hand
 * @property {{name: string, title: string, rule: string} | null} [theme]
 * @property {{houses: Cell[], laid: {cell: Cell, ports: string}[], rows: (number | null)[], columns: (number | null)[]}} clues
 * @property {boolean} bare_end_points the start and the end take no part
 * @property {boolean} long_double
 * @property {string} route one that solves it
 * @property {boolean} unique
 * @property {Step[]} steps
 * @property {Placement[]} [placements] of a plain puzzle's route
 * @property {boolean} [lesson] it starts afresh, and without `teaches` each step is shown unasked
 * @property {string} [teaches] what the lesson of a theme says
 */

/** @typedef {Omit<Playable, "hand"> & {hand: Hand | null, grid: Board, given: Marks}} Puzzle */

/** The count of an endless kind of part. */
export const ANY = Number.POSITIVE_INFINITY;

/** @param {Playable} playable @returns {Puzzle} */
export function prepare(playable) {
  const grid = parseBoard(playable.board);
  const { houses, laid } = playable.clues;
  /** @type {Marks} */
  const given = {};
  for (const cell of [grid.start, grid.end, ...houses]) given[keyOf([cell])] = true;
  for (const { cell, ports } of laid) {
    given[keyOf([cell])] = true;
    for (const side of SIDES) given[keyOf([cell, step(cell, side)])] = ports.includes(side);
  }
  const counts = Object.entries(playable.hand ?? {}).map(([part, count]) => [
    part,
    count === "any" ? ANY : count,
  ]);
  return { ...playable, hand: playable.hand && Object.fromEntries(counts), grid, given };
}

/** Such as "8×8". @param {string} word */
export function sizeOf(word) {
  const rows = word.split("/");
  return `${rows[0].length}×${rows.length}`;
}
