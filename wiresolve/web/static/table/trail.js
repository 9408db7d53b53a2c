// A route being traced on a board, by dragging, by tapping or with the arrow keys.

import {
  cellName,
  isEndPoint,
  isFree,
  parseBoard,
  SIDE_NAMES,
  SIDES,
  same,
  step,
  stepsOf,
} from "../board/grid.js";

/** @import { Board, Cell } from "../board/grid.js" */

/** A board for someone who cannot see it. @param {Board} board */
export function described({ width, height, start, end, obstacles }) {
  const blocked = obstacles.map(cellName).join(", ") || "none";
  const ends = `S at ${cellName(start)} and E at ${cellName(end)}`;
  return `A ${width} by ${height} puzzle, with ${ends}. Obstacles: ${blocked}.`;
}

export class Trail {
  /** @param {string} board @param {Cell[]} [cells] */
  constructor(board, cells) {
    this.board = parseBoard(board);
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
    return stepsOf(this.isFromStart ? this.cells : this.cells.toReversed());
  }

  /** The ways on from its head, in words. */
  get surroundings() {
    const open = SIDES.filter((side) => this.#canEnter(step(this.head, side)));
    return this.isComplete
      ? ""
      : `Open: ${open.map((side) => SIDE_NAMES[side]).join(", ") || "none"}`;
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
    return !this.isComplete && isFree(this.board, cell) && this.indexOf(cell) < 0;
  }

  /** @param {Cell} cell */
  #extend(cell) {
    const open = this.#canEnter(cell);
    if (open) this.cells = [...this.cells, cell];
    return open;
  }
}
