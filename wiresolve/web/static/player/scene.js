// A position as a picture, and in words for those who cannot see it.

import { isFree, SIDE_NAMES, SIDES, same, step } from "../board/grid.js";
import { isWire } from "../board/picture.js";
import { keyOf, listOf } from "./marks.js";
import { judge } from "./position.js";

/** @import { Meter } from "../board/artwork.js" */
/** @import { Cell } from "../board/grid.js" */
/** @import { Mark, Scene } from "../board/picture.js" */
/** @import { Marks } from "./marks.js" */
/** @import { Puzzle } from "./puzzle.js" */

/** @param {Puzzle} puzzle @param {Marks} marks @returns {Scene} */
export function sceneOf(puzzle, marks, position = judge(puzzle, marks)) {
  const { links, houses, rows, columns, problems, solved, lead } = position;
  /** Leave out what goes without saying. @param {Mark} mark */
  const isWorthDrawing = (mark) => {
    const { cells } = mark;
    if (cells.length === 1)
      return !position.wired.has(String(cells[0])) && !(keyOf(cells) in puzzle.given);
    return !isWire(mark) && cells.every((cell) => position.known([cell]) !== false);
  };
  return {
    board: puzzle.board,
    links,
    marks: solved ? [] : listOf(marks).filter(isWorthDrawing),
    tiled: puzzle.clues.laid.map(({ cell }) => cell),
    houses,
    rows,
    columns,
    faults: problems.flatMap(({ cells }) => cells),
    powered: solved,
    current: solved ? lead : undefined,
  };
}

/** @param {Puzzle} puzzle @param {Marks} marks @param {Cell} cell */
export function describe(puzzle, marks, cell) {
  const { grid, clues } = puzzle;
  const { wired, rows, columns } = judge(puzzle, marks);
  const sides = wired.get(String(cell))?.sides ?? [];
  const closed = SIDES.filter((side) => marks[keyOf([cell, step(cell, side)])] === false);
  /** @param {string[]} some */
  const ways = (some) => some.map((side) => SIDE_NAMES[side]).join(" and ");
  /** @param {string} line @param {Meter | null | undefined} meter */
  const reading = (line, meter) => meter && `${line} meter ${meter.count} ${meter.state ?? "open"}`;
  const facts = [
    !isFree(grid, cell) && "rubble",
    same(cell, grid.start) && "start",
    same(cell, grid.end) && "end",
    clues.houses.some((house) => same(house, cell)) && "house",
    clues.laid.some((laid) => same(laid.cell, cell)) && "already laid",
    keyOf([cell]) in marks && (marks[keyOf([cell])] ? "marked has wire" : "marked empty"),
    sides.length && `wire ${ways(sides)}`,
    closed.length && `no link ${ways(closed)}`,
    reading("row", rows[cell[1] - 1]),
    reading("column", columns[cell[0] - 1]),
  ];
  return facts.filter(Boolean).join(", ") || "blank";
}
