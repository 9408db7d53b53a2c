// Which parts the wire on the board takes. tests/web/test_offline_rules.py holds this to Python.

import { isEndPoint, isFree, isTurn, OPPOSITE, same, step } from "../board/grid.js";
import { countOf } from "../board/picture.js";
import { ANY } from "./puzzle.js";

/** @import { Cell, Junctions } from "../board/grid.js" */
/** @import { Hand } from "../board/picture.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @typedef {{left: Hand, short: number}} Stock `short` counts the cells that no part is left for */

const DOUBLE = "double-straight";
const WILD = ["three-way", "four-way"];

/**
 * Until the wire joins the start to the end, endless parts are spent first, so that the counted
 * ones show what may still be done. Once it does, as many counted ones as possible are used up.
 * @param {Puzzle} puzzle @param {Junctions} wired @param {boolean} joined
 * @returns {Stock}
 */
export function partsLeft(puzzle, wired, joined) {
  const { hand } = puzzle;
  if (!hand) return { left: {}, short: 0 };
  const ways = endCovers(puzzle, wired).flatMap((ends) => {
    const cells = shapes(puzzle, wired, ends.flat());
    const choices = hand[DOUBLE] === ANY && joined ? cells.pairs + 1 : 1;
    return Array.from({ length: choices }, (_, unpaired) =>
      pay(puzzle, { ...cells, pairs: cells.pairs - unpaired }, ends, joined),
    );
  });
  const exactness = puzzle.kind === "logic" ? spareIn : () => 0;
  return ways.sort((a, b) => a.short - b.short || exactness(a.left) - exactness(b.left))[0];
}

/** How many parts are left of the kinds that are counted. @param {Hand} left */
export const spareIn = (left) =>
  Object.values(left).reduce((sum, count) => (count === ANY ? sum : sum + count), 0);

/** The most cells that a route can have. @param {Puzzle} puzzle */
export function reach({ hand, clues, grid, bare_end_points, long_double }) {
  if (!hand) return grid.width * grid.height;
  const secondHalves = long_double ? (hand[DOUBLE] ?? 0) : 0;
  const covered = countOf(hand) + secondHalves + clues.laid.length + (bare_end_points ? 2 : 0);
  return Math.min(covered, grid.width * grid.height);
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

/** Spend the least versatile parts first. @param {Puzzle} puzzle @param {ReturnType<typeof shapes>} cells @param {Cell[][]} ends @param {boolean} joined */
function pay(puzzle, { turns, straights, pairs, halves }, ends, joined) {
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
  const plain = puzzle.long_double ? ["straight"] : ["straight", DOUBLE];
  const longEnds = ends.filter((cells) => cells.length === 2).length;

  let short = 2 * take(longEnds, DOUBLE);
  const doubled = puzzle.long_double ? pairs - take(pairs, DOUBLE) : 0;
  const singles = straights - 2 * doubled - (left[DOUBLE] === ANY && !joined ? halves : 0);
  short += take(singles, ...plain, ...WILD);
  short += take(turns, "curve", ...WILD);
  short += take(ends.length - longEnds, ...plain, "curve", ...WILD);
  // A wild part that nothing needed can stand in for an endless one.
  if (joined && left.straight === ANY) take(singles, ...WILD);
  if (joined && left.curve === ANY) take(turns, ...WILD);
  return { left, short };
}

/**
 * The cells that wire passes through and that still need a part. `pairs` is how many double
 * straights would fit on the straight ones, and `halves` how many odd runs of them may yet grow.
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
  const straightKeys = new Set(straight.map(({ cell }) => String(cell)));
  /** @param {Cell} cell */
  const isLoose = (cell) => wired.get(String(cell))?.sides.length === 1 && !free.has(String(cell));
  let [pairs, halves] = [0, 0];
  for (const { cell, sides } of straight) {
    const side = sides.includes("E") ? "E" : "S";
    const before = step(cell, OPPOSITE[side]);
    if (straightKeys.has(String(before))) continue; // each run is measured from its first cell
    let [length, after] = [0, cell];
    for (; straightKeys.has(String(after)); after = step(after, side)) length++;
    pairs += Math.floor(length / 2);
    if (length % 2 && (isLoose(before) || isLoose(after))) halves++;
  }
  return { turns: through.length - straight.length, straights: straight.length, pairs, halves };
}
