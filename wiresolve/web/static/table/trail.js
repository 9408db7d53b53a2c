// A route being traced on a board, by dragging, by tapping or with the arrow keys.

import * as grid from "../board/grid.js";
import { isEndPoint, same } from "../board/grid.js";
import { boardInput } from "../board/input.js";

/** @import { Board, Cell } from "../board/grid.js" */

export const HOW = "Drag from S to E, tap the cells in turn, or use the arrow keys.";
const KEYS = "Backspace takes back a step, and Enter lays the chain.";

/** A board for someone who cannot see it. @param {Board} board */
export function described({ width, height, start, end, obstacles }) {
  const blocked = obstacles.map(grid.cellName).join(", ") || "none";
  const ends = `S at ${grid.cellName(start)} and E at ${grid.cellName(end)}`;
  return `A ${width} by ${height} puzzle, with ${ends}. Obstacles: ${blocked}.`;
}

export class Trail {
  /** @param {string} board @param {Cell[]} [cells] */
  constructor(board, cells) {
    this.board = grid.parseBoard(board);
    /** @type {Cell[]} It begins at either end point. */
    this.cells = cells ?? [this.board.start];
  }

  get head() {
    return this.cells.at(-1) ?? this.board.start;
  }

  get isComplete() {
    return this.indexOf(this.board.start) >= 0 && this.indexOf(this.board.end) >= 0;
  }

  get isFromStart() {
    return this.indexOf(this.board.start) === 0;
  }

  /** Its steps from the start, such as "EESS". */
  get route() {
    return grid.stepsOf(this.isFromStart ? this.cells : this.cells.toReversed());
  }

  /** The ways on from its head, in words. */
  get surroundings() {
    const open = grid.SIDES.filter((side) => this.#canEnter(grid.step(this.head, side)));
    const names = open.map((side) => grid.SIDE_NAMES[side]);
    return this.isComplete ? "" : `Open: ${names.join(", ") || "none"}`;
  }

  /** @param {Cell} cell */
  indexOf(cell) {
    return this.cells.findIndex((other) => same(cell, other));
  }

  /** Whether a route begins with the whole trail. @param {Cell[]} route */
  leadsTo(route) {
    return String(route.slice(0, this.cells.length)) === String(this.cells);
  }

  clear() {
    this.cells = [this.board.start];
  }

  /** Take back the last step. */
  retreat() {
    this.cells = this.cells.slice(0, Math.max(1, this.cells.length - 1));
  }

  /**
   * Carry on from a cell of the trail, or begin again from an end point.
   * @param {Cell} from @param {Cell} to Its neighbour.
   * @returns {boolean} Whether the trail now ends at `to`.
   */
  drag(from, to) {
    if (this.indexOf(from) < 0 && isEndPoint(this.board, from)) this.cells = [from];
    return this.#cutTo(from) && (this.#cutTo(to) || this.#extend(to));
  }

  /**
   * Go back to a cell of the trail, or on to one in a straight line from its head.
   * @param {Cell} cell
   */
  tap(cell) {
    if (this.#cutTo(cell)) return;
    const [dx, dy] = [Math.sign(cell[0] - this.head[0]), Math.sign(cell[1] - this.head[1])];
    if (dx && dy) return;
    while (!same(this.head, cell) && this.#extend([this.head[0] + dx, this.head[1] + dy]));
  }

  /** @param {Cell} cell */
  #cutTo(cell) {
    const index = this.indexOf(cell);
    if (index >= 0) this.cells = this.cells.slice(0, index + 1);
    return index >= 0;
  }

  /** @param {Cell} cell */
  #canEnter(cell) {
    return !this.isComplete && grid.isFree(this.board, cell) && this.indexOf(cell) < 0;
  }

  /** @param {Cell} cell */
  #extend(cell) {
    const open = this.#canEnter(cell);
    if (open) this.cells = [...this.cells, cell];
    return open;
  }
}

/**
 * The board on which a trail is traced.
 * @param {Trail} trail @param {() => void} onchange @param {() => void} onenter
 */
export function trailInput(trail, onchange, onenter) {
  let beforeStroke = trail.cells;

  /** @template T @param {() => T} change */
  function edit(change) {
    const before = String(trail.cells);
    const result = change();
    if (String(trail.cells) !== before) onchange();
    return result;
  }

  /** @type {import("../board/input.js").Handlers} */
  const handlers = {
    grips: (cell) => trail.indexOf(cell) >= 0 || isEndPoint(trail.board, cell),
    press: () => (beforeStroke = trail.cells),
    drag: (from, to) => edit(() => trail.drag(from, to)),
    tap: (cell) => edit(() => trail.tap(cell)),
    cancel: () => edit(() => (trail.cells = beforeStroke)),
    release: () => input.moveCursor(trail.head),
    describe: () => trail.surroundings,
    key({ key }) {
      if (key === "Enter") onenter();
      else if (key === "Backspace") edit(() => trail.retreat());
      else if (key === "Escape") edit(() => trail.clear());
      else return false;
      return true;
    },
  };
  const label = `${described(trail.board)} ${HOW} ${KEYS}`;
  const input = boardInput(label, handlers, { arrowsDrag: true });
  return input;
}
