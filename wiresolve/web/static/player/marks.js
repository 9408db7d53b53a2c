// What the player has drawn. A mark is on one cell or between two: true is wire, false is none.

import { linksOf } from "../board/grid.js";
import { isWire } from "../board/picture.js";

/** @import { Cell, Link } from "../board/grid.js" */
/** @import { Mark } from "../board/picture.js" */
/** @typedef {Record<string, boolean>} Marks by `keyOf` their cells; never changed in place */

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
export function linksIn(marks) {
  return listOf(marks)
    .filter(isWire)
    .map(({ cells }) => /** @type {Link} */ (cells));
}

/** The wire along a route. @param {Cell[]} route */
export const wireAlong = (route) => marksOf(linksOf(route).map((cells) => ({ cells, wire: true })));

/** The marks that a route proves wrong. @param {Marks} marks @param {Cell[]} route */
export function against(marks, route) {
  const onRoute = new Set([...route.map(String), ...linksOf(route).map(keyOf)]);
  return listOf(marks).filter(({ cells, wire }) => wire !== onRoute.has(keyOf(cells)));
}
