// The player's hand on the board: the tools, and what each gesture and key does to the marks.

import { isEndPoint, isFree, SIDES, same, step } from "../board/grid.js";
import { ARROWS, boardInput, zoomable } from "../board/input.js";
import { choice, icon } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { keyOf } from "./puzzle.js";

/** @import { Cell, Side } from "../board/grid.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Marks, Puzzle } from "./puzzle.js" */
/**
 * @typedef {object} Paper
 * @property {() => Stroke | undefined} begin a stroke on the marks as they stand, unless they are locked
 * @property {(marks: Marks) => void} preview
 * @property {(marks?: Marks) => void} end with no marks, the stroke is thrown away
 * @property {(cell: Cell) => string} describe
 * @property {(cell: Cell) => void} point this is the cell in use
 * @property {(letter: string) => HTMLElement | null} buttonFor the one that this key presses
 */
/** @typedef {keyof typeof TOOLS} Tool */

/** Each tool marks links or cells, and as having wire or not. */
const TOOLS = /** @type {const} */ ({
  wire: { label: "Wire", sign: "wire", links: true, wire: true },
  empty: { label: "Empty", sign: "close", links: false, wire: false },
  filled: { label: "Has wire", sign: "dot", links: false, wire: true },
  gap: { label: "No link", sign: "gap", links: true, wire: false },
});
const NAMES = /** @type {Tool[]} */ (Object.keys(TOOLS));

/** @param {Paper} paper */
export function pencil(paper) {
  /** @type {Tool} */
  let tool = "wire";
  /** @type {Stroke | undefined} */
  let stroke;
  const tools = h("div.player-tools");

  /** @param {Tool} picked */
  function pick(picked) {
    tool = picked;
    /** @type {[Tool, Child][]} */
    const faces = NAMES.map((name) => [name, [icon(TOOLS[name].sign), TOOLS[name].label]]);
    fill(tools, choice("Tool", faces, tool, pick));
  }

  /** @param {Cell[]} cells @param {boolean} wire */
  function toggle(cells, wire) {
    const dab = paper.begin();
    dab?.paint(cells, wire);
    if (dab) paper.end(dab.marks);
  }

  /** Whether the key was used. @param {KeyboardEvent} event @param {Cell} cell */
  function key({ key, ctrlKey, metaKey, altKey }, cell) {
    const letter = ctrlKey || metaKey || altKey ? "" : key.toUpperCase();
    const [numbered, button] = [NAMES[Number(letter) - 1], paper.buttonFor(letter)];
    if (ctrlKey && key in ARROWS) toggle([cell, step(cell, ARROWS[key])], false);
    else if (letter === "X" || letter === "O") toggle([cell], letter === "O");
    else if (numbered) pick(numbered);
    else if (button) button.click();
    else return false;
    return true;
  }

  const board = boardInput("Puzzle. Arrows move, and Shift with an arrow draws.", {
    press() {
      stroke = paper.begin();
    },
    drag(from, to, { secondary }) {
      stroke?.drag(secondary ? "empty" : tool, from, to);
      if (stroke) paper.preview(stroke.marks);
    },
    tap: (cell, how) =>
      how.secondary ? stroke?.cycle(cell, how.side) : stroke?.tap(tool, cell, how),
    release: () => stroke && paper.end(stroke.marks),
    cancel: () => stroke && paper.end(),
    key,
    describe: paper.describe,
    point: paper.point,
  });

  pick(tool);
  return { ...board, ...zoomable(board), tools, pick };
}

/**
 * From pressing to letting go. The first thing that it touches decides whether it draws or rubs
 * out, except that a stroke which runs off the wire always lays more.
 */
export class Stroke {
  /** @type {boolean | undefined} */
  #draws;
  /** Each step so far, with how things stood before it. @type {{from: Cell, to: Cell, marks: Marks, draws?: boolean}[]} */
  #trail = [];

  /** @param {Pick<Puzzle, "grid" | "given">} puzzle @param {Marks} marks */
  constructor(puzzle, marks) {
    this.puzzle = puzzle;
    this.marks = this.before = marks;
  }

  /** @param {Tool} tool @param {Cell} from @param {Cell} to */
  drag(tool, from, to) {
    const { links, wire } = TOOLS[tool];
    const last = this.#trail.at(-1);
    if (links && last && same(last.from, to) && same(last.to, from)) {
      this.marks = last.marks; // backing up takes the last step back
      this.#draws = last.draws;
      this.#trail.pop();
      return;
    }
    this.#trail.push({ from, to, marks: this.marks, draws: this.#draws });
    if (tool === "wire" && this.#draws === false) this.#layOnIfOffTheWire(from, to);
    for (const cells of links ? [[from, to]] : [[from], [to]]) this.paint(cells, wire);
  }

  /**
   * A stroke that runs off a loose end was following the wire, so what it lifted is put back. One
   * that turns off in the middle is taking the wire another way.
   * @param {Cell} from @param {Cell} to
   */
  #layOnIfOffTheWire(from, to) {
    if (this.before[keyOf([from, to])] || !this.#mayMark([from, to], true)) return;
    const isLoose = this.#linksAt(from, this.before) === 1 && !isEndPoint(this.puzzle.grid, from);
    if (isLoose) this.marks = this.before;
    this.#draws = true;
  }

  /** @param {Cell} cell @param {Marks} marks */
  #linksAt(cell, marks) {
    const links = SIDES.map((side) => keyOf([cell, step(cell, side)]));
    return links.filter((link) => this.puzzle.given[link] ?? marks[link]).length;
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
    return !this.#linksAt(cells[0], this.marks);
  }
}
