// What lies on the desk: a puzzle in the making, and the wire that is drawn as its answer.

import {
  cellName,
  isEndPoint,
  isFree,
  isOnBoard,
  junctions,
  parseBoard,
  SIDES,
  same,
  step,
  stepsOf,
  withEndPoint,
  wordOf,
} from "../board/grid.js";
import { follow, loops } from "../player/position.js";
import { linksIn, listOf, marksOf } from "../player/puzzle.js";

/** @import { Cell } from "../board/grid.js" */
/** @import { Marks, Playable } from "../player/puzzle.js" */
/** @typedef {Pick<Playable, "board" | "clues" | "title"> & {hand: string}} Sheet a puzzle, with its hand in words, or "" for none */

/**
 * @typedef {object} Draft never changed in place
 * @property {Sheet} puzzle
 * @property {Marks} wire
 * @property {Sheet} [own] the puzzle without the clues that the desk gave it, so that the next design
 *   starts from the user's own again
 */

const PIECES = ["EW", "NS", "NE", "ES", "SW", "NW"];

/** @param {number} width @param {number} height @returns {Draft} */
export function blank(width, height) {
  const board = wordOf({ width, height, start: [1, 1], end: [width, height], obstacles: [] });
  const clues = { houses: [], laid: [], rows: [], columns: [] };
  return fitted({ puzzle: { board, hand: "", clues, title: "" }, wire: {} });
}

/** The user's change to the puzzle. @param {Draft} draft @param {Partial<Sheet>} change @param {Partial<Sheet["clues"]>} [clues] */
export function edited(draft, change, clues) {
  const puzzle = { ...draft.puzzle, clues: { ...draft.puzzle.clues, ...clues }, ...change };
  const next = fitted({ puzzle, wire: draft.wire });
  return draft.own ? { ...next, own: ownPart(next.puzzle, draft.puzzle, draft.own) } : next;
}

/** A puzzle less what the desk gave it: all that `was` had, and `own` had not. @param {Sheet} now @param {Sheet} was @param {Sheet} own */
function ownPart(now, was, own) {
  /** @template T @param {(puzzle: Sheet) => T[]} list */
  const kept = (list) => {
    const [before, mine] = [was, own].map((it) => list(it).map((clue) => JSON.stringify(clue)));
    const isGiven = (clue = "") => before.includes(clue) && !mine.includes(clue);
    return list(now).filter((clue) => !isGiven(JSON.stringify(clue)));
  };
  /** @param {"rows" | "columns"} lines */
  const meters = (lines) =>
    now.clues[lines].map(
      (it, at) => (it === was.clues[lines][at] ? own.clues[lines][at] : it) ?? null,
    );
  const obstacles = kept(({ board }) => parseBoard(board).obstacles);
  const board = wordOf({ ...parseBoard(now.board), obstacles });
  const [houses, laid] = [kept((it) => it.clues.houses), kept((it) => it.clues.laid)];
  const clues = { houses, laid, rows: meters("rows"), columns: meters("columns") };
  return { ...now, board, clues, hand: now.hand === was.hand ? own.hand : now.hand };
}

/** Without whatever its board no longer has a place for. @param {Draft} draft @returns {Draft} */
function fitted({ puzzle, wire }) {
  const grid = parseBoard(puzzle.board);
  const { houses, laid, rows, columns } = puzzle.clues;
  /** @param {(number | null)[]} meters @param {number} length */
  const sized = (meters, length) => Array.from({ length }, (_, at) => meters[at] ?? null);
  const clues = {
    houses: houses.filter((cell) => isFree(grid, cell) && !isEndPoint(grid, cell)),
    laid: laid.filter(({ cell, ports }) => piecesAt(puzzle, cell).includes(ports)),
    rows: sized(rows, grid.height),
    columns: sized(columns, grid.width),
  };
  const links = listOf(wire).filter(({ cells }) => cells.every((cell) => isFree(grid, cell)));
  return { puzzle: { ...puzzle, clues }, wire: marksOf(links) };
}

/** The sides that wire laid in a cell may have: one on S or E, and two elsewhere. @param {Sheet} puzzle @param {Cell} cell */
export function piecesAt(puzzle, cell) {
  const grid = parseBoard(puzzle.board);
  if (!isFree(grid, cell)) return [];
  const pieces = isEndPoint(grid, cell) ? SIDES : PIECES;
  return pieces.filter((ports) => [...ports].every((side) => isOnBoard(grid, step(cell, side))));
}

/** Whether the user has given no house, laid wire, meter or hand. @param {Draft} draft */
export function isBare({ puzzle, own: { clues, hand } = puzzle }) {
  const meters = [...clues.rows, ...clues.columns].filter((count) => count !== null);
  return !(clues.houses.length || clues.laid.length || meters.length || hand);
}

/** The cells of the wire, if it is all one piece with an end here. @param {Marks} wire @param {Cell} first */
function wholeFrom(wire, first) {
  const links = linksIn(wire);
  const cells = follow(junctions(links), first);
  return links.length > 0 && cells.length === links.length + 1 ? cells : undefined;
}

/** The wire's steps, if it runs from S to E and nowhere else. @param {Draft} draft */
export function routeOf({ puzzle, wire }) {
  const { start, end } = parseBoard(puzzle.board);
  const cells = wholeFrom(wire, start);
  return cells && same(cells[cells.length - 1], end) ? stepsOf(cells) : undefined;
}

/** Why the wire is no route, if it is none. @param {Draft} draft */
export function wireFault(draft) {
  const wired = junctions(linksIn(draft.wire));
  if (!wired.size) return "There is no wire yet";
  const [loop] = loops(wired);
  const fork = [...wired.values()].find(({ sides }) => sides.length > 2);
  if (loop) return `The wire makes a closed loop through ${cellName(loop)}`;
  if (fork) return `The wire branches at ${cellName(fork.cell)}`;
  return routeOf(draft) ? undefined : "The wire is not yet one piece from S to E";
}

/** The puzzle that a change to the wire leaves: the desk's clues go with their route. @param {Draft} draft */
export const underWire = (draft) =>
  draft.own && (isBare(draft) || routeOf(draft)) ? draft.own : draft.puzzle;

/**
 * Until the user gives a clue, S and E go to the ends of the wire.
 * @param {Draft} draft @param {Marks} wire
 * @returns {Draft}
 */
export function rewired(draft, wire) {
  if (JSON.stringify(wire) === JSON.stringify(draft.wire)) return draft;
  const puzzle = { ...underWire(draft), title: draft.puzzle.title };
  if (!isBare(draft)) return { puzzle, wire, own: draft.own };
  const { start, end } = parseBoard(puzzle.board);
  const cells =
    wholeFrom(wire, start) ??
    wholeFrom(wire, end)?.toReversed() ??
    [...junctions(linksIn(wire)).values()]
      .filter(({ sides }) => sides.length === 1)
      .map(({ cell }) => wholeFrom(wire, cell))[0];
  if (!cells) return { puzzle, wire };
  const started = withEndPoint(puzzle.board, "start", cells[0]);
  return {
    puzzle: { ...puzzle, board: withEndPoint(started, "end", cells[cells.length - 1]) },
    wire,
  };
}
