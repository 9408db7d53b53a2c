// Which parts the wire on the board takes. tests/web/test_offline_rules.py holds this to Python.

import { isEndPoint, isFree, isTurn, OPPOSITE, same, step } from "../board/grid.js";
import { countOf } from "../board/picture.js";

/** @import { Cell, Junctions } from "../board/grid.js" */
/** @import { Hand } from "../board/picture.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @typedef {{left: Hand, short: number}} Stock `short` counts the cells that no part is left for */

const DOUBLE = "double-straight";
const WILD = ["three-way", "four-way"];

/** @param {Puzzle} puzzle @param {Junctions} wired @returns {Stock} */
export function partsLeft(puzzle, wired) {
  if (!puzzle.hand) return { left: {}, short: 0 };
  const ways = endCovers(puzzle, wired).map((ends) => pay(puzzle, wired, ends));
  return ways.reduce((best, way) => (way.short < best.short ? way : best));
}

/** The most cells that a route can have. @param {Puzzle} puzzle */
export function reach({ hand, clues, grid, bare_end_points, long_double }) {
  if (!hand) return grid.width * grid.height;
  const secondHalves = long_double ? (hand[DOUBLE] ?? 0) : 0;
  return countOf(hand) + secondHalves + clues.laid.length + (bare_end_points ? 2 : 0);
}

/**
 * The ways to cover the end points that have wire, each as the cells under each part.
 * @param {Puzzle} puzzle
 * @param {Junctions} wired
 * @returns {Cell[][][]}
 */
function endCovers(puzzle, wired) {
  if (puzzle.bare_end_points) return [[]];
  const { start, end } = puzzle.grid;
  const [firsts, lasts] = [start, end].map((cell) => coversOf(puzzle, wired, cell));
  const ways = firsts
    .flatMap((first) => lasts.map((last) => [first, last].filter((cells) => cells.length)))
    .filter((parts) => new Set(parts.flat().map(String)).size === parts.flat().length);
  const joined = wired.get(String(start))?.sides.some((side) => same(step(start, side), end));
  return joined && puzzle.long_double ? [...ways, [[start, end]]] : ways;
}

/** One part, or a double straight along the wire or hanging over behind. @param {Puzzle} puzzle @param {Junctions} wired @param {Cell} cell */
function coversOf({ grid, long_double }, wired, cell) {
  const side = wired.get(String(cell))?.sides[0];
  if (!side) return [[]];
  const covers = [[cell]];
  if (!long_double) return covers;
  const [ahead, behind] = [step(cell, side), step(cell, OPPOSITE[side])];
  if (wired.get(String(ahead))?.sides.includes(side)) covers.push([cell, ahead]);
  if (isFree(grid, behind) && !isEndPoint(grid, behind) && !wired.has(String(behind))) {
    covers.push([cell, behind]);
  }
  return covers;
}

/** Spend the least versatile parts first. @param {Puzzle} puzzle @param {Junctions} wired @param {Cell[][]} ends */
function pay(puzzle, wired, ends) {
  const left = { ...puzzle.hand };
  /** Returns how many of the parts wanted were not there. @param {number} wanted @param {string[]} kinds */
  const take = (wanted, ...kinds) => {
    for (const kind of kinds.filter((kind) => kind in left)) {
      const taken = Math.min(wanted, left[kind]);
      left[kind] -= taken;
      wanted -= taken;
    }
    return wanted;
  };
  const { turns, straights, pairs } = shapes(puzzle, wired, ends.flat());
  const plain = puzzle.long_double ? ["straight"] : ["straight", DOUBLE];
  const longEnds = ends.filter((cells) => cells.length === 2).length;

  let short = 2 * take(longEnds, DOUBLE);
  const doubled = puzzle.long_double ? pairs - take(pairs, DOUBLE) : 0;
  short += take(straights - 2 * doubled, ...plain, ...WILD);
  short += take(turns, "curve", ...WILD);
  short += take(ends.length - longEnds, ...plain, "curve", ...WILD);
  return { left, short };
}

/**
 * The cells that wire passes through and that still need a part. `pairs` is how many double
 * straights would fit on the straight ones.
 * @param {Puzzle} puzzle
 * @param {Junctions} wired
 * @param {Cell[]} covered
 */
function shapes({ grid, clues }, wired, covered) {
  const laid = clues.laid.map(({ cell }) => cell);
  const free = new Set([grid.start, grid.end, ...laid, ...covered].map(String));
  const through = [...wired.values()].filter(
    ({ cell, sides }) => sides.length === 2 && !free.has(String(cell)),
  );
  const straight = through.filter(({ sides }) => !isTurn(sides));
  const unpaired = new Set(straight.map(({ cell }) => String(cell)));
  let pairs = 0;
  // From the top left, so that each run is paired off from one of its ends.
  for (const { cell, sides } of straight.sort(
    (a, b) => a.cell[0] + a.cell[1] - b.cell[0] - b.cell[1],
  )) {
    const next = step(cell, sides.includes("E") ? "E" : "S");
    if (unpaired.has(String(cell)) && unpaired.delete(String(next))) pairs++;
  }
  return { turns: through.length - straight.length, straights: straight.length, pairs };
}
