// What each gesture does to the marks, with each tool.

import { isFree, SIDES, same, step } from "../board/grid.js";
import { keyOf } from "./marks.js";

/** @import { Cell, Side } from "../board/grid.js" */
/** @import { Marks } from "./marks.js" */
/** @import { Puzzle } from "./puzzle.js" */

/** Whether each tool marks links or cells, and as having wire or not. */
export const TOOLS = {
  wire: { links: true, wire: true },
  empty: { links: false, wire: false },
  filled: { links: false, wire: true },
  gap: { links: true, wire: false },
};

/** @typedef {keyof typeof TOOLS} Tool */

/** From pressing to letting go. The first thing that it touches decides whether it draws or rubs out. */
export class Stroke {
  /** @type {boolean | undefined} */
  #draws;
  /** Where it has been, and the marks as they were there. @type {{cell: Cell, marks: Marks}[]} */
  #trail = [];

  /** @param {Puzzle} puzzle @param {Marks} marks */
  constructor(puzzle, marks) {
    this.puzzle = puzzle;
    this.marks = marks;
  }

  /** @param {Tool} tool @param {Cell} from @param {Cell} to */
  drag(tool, from, to) {
    const { links, wire } = TOOLS[tool];
    const last = this.#trail.at(-1);
    if (links && last && same(last.cell, to)) {
      this.marks = last.marks; // backing up takes the last step back
      this.#trail.pop();
      if (!this.#trail.length) this.#draws = undefined;
      return;
    }
    this.#trail.push({ cell: from, marks: this.marks });
    for (const cells of links ? [[from, to]] : [[from], [to]]) this.paint(cells, wire);
  }

  /** @param {Tool} tool @param {Cell} cell @param {{side?: Side, nearest?: Side}} where */
  tap(tool, cell, { side, nearest }) {
    const { links, wire } = TOOLS[tool];
    const across = tool === "gap" ? nearest : side;
    if (links && across) this.paint([cell, step(cell, across)], wire);
    else if (tool !== "gap") this.paint([cell], wire);
  }

  /** The right button: "no link" on a side; in a cell "empty", then "has wire", then nothing. @param {Cell} cell @param {Side} [side] */
  cycle(cell, side) {
    if (side) this.paint([cell, step(cell, side)], false);
    else this.paint([cell], keyOf([cell]) in this.marks);
  }

  /** @param {Cell[]} cells @param {boolean} wire */
  paint(cells, wire) {
    if (!this.#mayMark(cells, wire)) return;
    const key = keyOf(cells);
    this.#draws ??= this.marks[key] !== wire;
    const marks = { ...this.marks };
    if (this.#draws) marks[key] = wire;
    else if (marks[key] === wire) delete marks[key];
    // Wire through a cell replaces the note that it is empty.
    for (const cell of this.#draws && wire ? cells : []) {
      if (marks[keyOf([cell])] === false) delete marks[keyOf([cell])];
    }
    this.marks = marks;
  }

  /** Clues and rubble take no marks, and nor does a cell that wire already reaches. @param {Cell[]} cells @param {boolean} wire */
  #mayMark(cells, wire) {
    const { grid, given } = this.puzzle;
    if (keyOf(cells) in given || !cells.every((cell) => isFree(grid, cell))) return false;
    if (cells.length === 2 || this.marks[keyOf(cells)] === wire) return true;
    const links = SIDES.map((side) => keyOf([cells[0], step(cells[0], side)]));
    return !links.some((link) => given[link] ?? this.marks[link]);
  }
}
