// A puzzle as the library hands it over (see playable.py), and the marks that a player makes on it.

import { linksOf, parseBoard, SIDES, step } from "../board/grid.js";
import { linksAmong } from "../board/picture.js";
import { capitalised } from "../shared/dom.js";

/** @import { Board, Cell } from "../board/grid.js" */
/** @import { Hand, Mark, Placement } from "../board/picture.js" */
/**
 * @typedef {object} Step
 * @property {string} look where to look
 * @property {string} says the reason
 * @property {Cell[]} because
 * @property {Mark[]} marks
 * @property {Mark} [supposed]
 * @property {Step[]} [chain] from the supposed mark to a contradiction
 */
/** @typedef {Omit<Playable, "hand"> & {hand: Hand | null, grid: Board, given: Marks}} Puzzle */
/** @typedef {Record<string, boolean>} Marks by `keyOf` their cells; never changed in place */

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
  const written = Object.entries(playable.hand ?? {});
  const counts = written.map(([part, count]) => [part, count === "any" ? ANY : count]);
  return { ...playable, hand: playable.hand && Object.fromEntries(counts), grid, given };
}

/** Such as "Hard · 8×8 · Zigzag". @param {Pick<Playable, "level" | "board" | "theme">} puzzle */
export function gradeOf({ level, board, theme }) {
  const { width, height } = parseBoard(board);
  const facts = [level && capitalised(level), `${width}×${height}`, theme?.title];
  return facts.filter(Boolean).join(" · ");
}

/** The same in either order. @param {Cell[]} cells */
export function keyOf(cells) {
  return [...cells].sort((a, b) => a[1] - b[1] || a[0] - b[0]).join(" ");
}

/** @param {Marks} marks @returns {Mark[]} */
export function listOf(marks) {
  return Object.entries(marks).map(([key, wire]) => ({
    cells: key.split(" ").map((cell) => /** @type {Cell} */ (cell.split(",").map(Number))),
    wire,
  }));
}

/** @param {Mark[]} list @returns {Marks} */
export const marksOf = (list) =>
  Object.fromEntries(list.map(({ cells, wire }) => [keyOf(cells), wire]));

/** @param {Marks} marks @param {Mark[]} list */
export function without(marks, list) {
  const rest = { ...marks };
  for (const { cells } of list) delete rest[keyOf(cells)];
  return rest;
}

/** @param {Marks} marks */
export const linksIn = (marks) => linksAmong(listOf(marks));

/** The wire along a route. @param {Cell[]} route */
export const wireAlong = (route) => marksOf(linksOf(route).map((cells) => ({ cells, wire: true })));

/** The marks that a route proves wrong. @param {Marks} marks @param {Cell[]} route */
export function against(marks, route) {
  const onRoute = new Set([...route.map(String), ...linksOf(route).map(keyOf)]);
  return listOf(marks).filter(({ cells, wire }) => wire !== onRoute.has(keyOf(cells)));
}
