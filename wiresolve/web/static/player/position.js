// How the marks stand against the rules, as facts, a picture and words.
// tests/web/test_offline_rules.py holds this to Python.

import {
  allCells,
  cellName,
  isEndPoint,
  isFree,
  isTurn,
  junctions,
  OPPOSITE,
  SIDE_NAMES,
  SIDES,
  same,
  step,
} from "../board/grid.js";
import { countOf, isWire } from "../board/picture.js";
import { counted } from "../shared/dom.js";
import { ANY, keyOf, linksIn, listOf } from "./puzzle.js";

/** @import { Cell, Junctions } from "../board/grid.js" */
/** @import { Hand, Mark, Meter, Scene } from "../board/picture.js" */
/** @import { Marks, Puzzle } from "./puzzle.js" */
/** @typedef {{left: Hand, short: number}} Stock `short` counts the cells that no part is left for */
/** @typedef {ReturnType<typeof judge>} Position */

const DOUBLE = "double-straight";
const WILD = ["three-way", "four-way"];

/**
 * Once the wire joins the start to the end, whatever it leaves undone is a problem too.
 * @param {Puzzle} puzzle
 * @param {Marks} marks
 */
export function judge(puzzle, marks) {
  const all = { ...marks, ...puzzle.given };
  const links = linksIn(all);
  const wired = junctions(links);
  const known = knowledge(puzzle, all, wired);
  const lead = follow(wired, puzzle.grid.start);
  const joined = same(lead[lead.length - 1], puzzle.grid.end);
  /** @param {Cell} cell */
  const hasWire = (cell) => (joined ? wired.has(String(cell)) : known([cell]));
  const { rows, columns } = meters(puzzle, hasWire);
  const houses = puzzle.clues.houses.map((cell) => ({
    cell,
    lit: wired.get(String(cell))?.sides.length === 2,
    broken:
      !hasWire(cell) ||
      SIDES.filter((side) => known([cell, step(cell, side)]) !== false).length < 2,
  }));
  const stock = partsLeft(puzzle, wired, joined);
  const cutOff = houses.filter(({ broken }) => broken).map(({ cell }) => cell);
  const faulty = Object.entries({
    "Wire cannot branch.": branches(puzzle, wired),
    "Wire cannot run in a loop.": loops(wired),
    "Some wire is not on the route.": joined ? strays(wired, lead) : [],
  }).filter(([, cells]) => cells.length);
  const faults = [...faulty.flatMap(([, cells]) => cells), ...cutOff];
  const problems = [
    ...faulty.map(([says]) => says),
    ...cutOff.map((cell) => `The house at ${cellName(cell)} is cut off.`),
    ...meterProblems("Row", rows),
    ...meterProblems("Column", columns),
    ...handProblems(puzzle, stock, joined),
  ];
  const solved = joined && !problems.length;
  const clues = { rows, columns, houses };
  return { links, wired, known, lead, joined, clues, stock, faults, problems, solved };
}

/**
 * Whether a cell or a link has wire, by its own mark or because it goes without saying.
 * @param {Puzzle} puzzle
 * @param {Marks} marks
 * @param {Junctions} wired
 * @returns {(cells: Cell[]) => boolean | undefined}
 */
function knowledge(puzzle, marks, wired) {
  /** @param {Cell} cell */
  const isEmpty = (cell) => !isFree(puzzle.grid, cell) || marks[keyOf([cell])] === false;
  /** @param {Cell} cell */
  const isFull = (cell) => (wired.get(String(cell))?.sides.length ?? 0) >= mostLinks(puzzle, cell);
  return (cells) => {
    if (cells.length === 1 && wired.has(String(cells[0]))) return true;
    const closed = cells.some(isEmpty) || (cells.length === 2 && cells.some(isFull));
    return marks[keyOf(cells)] ?? (closed ? false : undefined);
  };
}

/** @param {Puzzle} puzzle @param {Cell} cell */
const mostLinks = ({ grid }, cell) => (isEndPoint(grid, cell) ? 1 : 2);

/** The cells along the wire, until it stops or branches. @param {Junctions} wired @param {Cell} first */
export function follow(wired, first) {
  const cells = [first];
  let onward = wired.get(String(first))?.sides ?? [];
  while (onward.length === 1) {
    const [side] = onward;
    const cell = step(cells[cells.length - 1], side);
    cells.push(cell);
    onward = wired.get(String(cell))?.sides.filter((other) => other !== OPPOSITE[side]) ?? [];
  }
  return cells;
}

/** @param {Puzzle} puzzle @param {Junctions} wired */
function branches(puzzle, wired) {
  const all = [...wired.values()];
  return all.flatMap(({ cell, sides }) => (sides.length > mostLinks(puzzle, cell) ? [cell] : []));
}

/** What is left when loose ends are trimmed until there are none. @param {Junctions} wired */
export function loops(wired) {
  const left = new Map(wired);
  const doubtful = [...wired.values()];
  for (const { cell, sides } of doubtful) {
    const neighbours = sides.flatMap((side) => left.get(String(step(cell, side))) ?? []);
    if (neighbours.length < 2 && left.delete(String(cell))) doubtful.push(...neighbours);
  }
  return [...left.values()].map(({ cell }) => cell);
}

/** @param {Junctions} wired @param {Cell[]} route */
function strays(wired, route) {
  const onRoute = new Set(route.map(String));
  return [...wired].filter(([key]) => !onRoute.has(key)).map(([, { cell }]) => cell);
}

/** @param {Puzzle} puzzle @param {(cell: Cell) => boolean | undefined} hasWire */
function meters({ grid, clues }, hasWire) {
  /** @param {0 | 1} axis @returns {(count: number | null, at: number) => Meter | null} */
  const read = (axis) => (count, at) => {
    if (count === null) return null;
    const line = allCells(grid)
      .filter((cell) => cell[axis] === at + 1)
      .map(hasWire);
    const least = line.filter(Boolean).length;
    const most = line.filter((wire) => wire !== false).length;
    if (count < least || count > most) return { count, wired: least, state: "broken" };
    return { count, wired: least, state: count === least ? "met" : undefined };
  };
  return { rows: clues.rows.map(read(1)), columns: clues.columns.map(read(0)) };
}

/** @param {string} line @param {(Meter | null)[]} readings */
function meterProblems(line, readings) {
  return readings.flatMap((meter, at) => {
    if (meter?.state !== "broken") return [];
    return `${line} ${at + 1} must have wire in ${counted(meter.count, "cell")}.`;
  });
}

/** @param {Puzzle} puzzle @param {Stock} stock @param {boolean} joined */
function handProblems(puzzle, { left, short }, joined) {
  // Until the route is whole, a double straight may yet cover what is short.
  const mayMend = !joined && puzzle.long_double && left[DOUBLE] > 0 && left[DOUBLE] < ANY;
  const spare = joined && puzzle.kind === "logic" && spareIn(left);
  if (short && !mayMend)
    return [`The hand has no part for ${counted(short, "cell")} of this wire.`];
  return spare ? [`The hand must be used up, and this leaves ${counted(spare, "part")}.`] : [];
}

/**
 * Until the wire joins the start to the end, endless parts are spent first, so that the counted
 * ones show what may still be done. Once it does, as many counted ones as possible are used up.
 * @param {Puzzle} puzzle @param {Junctions} wired @param {boolean} joined
 * @returns {Stock}
 */
function partsLeft(puzzle, wired, joined) {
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
const spareIn = (left) =>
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

/**
 * @param {Puzzle} puzzle @param {Marks} marks
 * @param {Marks} firm those that were there before a trial; the others are drawn as its own
 * @returns {Scene}
 */
export function sceneOf(puzzle, marks, position = judge(puzzle, marks), firm = marks) {
  const { links, wired, known, clues, faults, solved, lead } = position;
  /** Leave out what goes without saying. @param {Mark} mark */
  const isWorthDrawing = ({ cells, wire }) =>
    cells.length === 1
      ? !wired.has(String(cells[0])) && !(keyOf(cells) in puzzle.given)
      : wire || cells.every((cell) => known([cell]) !== false);
  /** @param {Cell[]} cells */
  const isFirm = (cells) => firm[keyOf(cells)] === marks[keyOf(cells)];
  const drawn = solved ? [] : listOf(marks).filter(isWorthDrawing);
  return {
    board: puzzle.board,
    links: links.filter(isFirm),
    marks: drawn.filter((mark) => isFirm(mark.cells) && !isWire(mark)),
    trial: drawn.filter(({ cells }) => !isFirm(cells)),
    tiled: puzzle.clues.laid.map(({ cell }) => cell),
    ...clues,
    faults,
    powered: solved,
    current: solved ? lead : undefined,
  };
}

/** @param {Puzzle} puzzle @param {Marks} marks @param {Cell} cell @param {Marks} firm */
export function describe(puzzle, marks, cell, firm = marks) {
  const { grid } = puzzle;
  const { wired, clues } = judge(puzzle, marks);
  const sides = wired.get(String(cell))?.sides ?? [];
  const closed = SIDES.filter((side) => marks[keyOf([cell, step(cell, side)])] === false);
  const keys = [[cell], ...SIDES.map((side) => [cell, step(cell, side)])].map(keyOf);
  /** @param {string[]} some */
  const ways = (some) => some.map((side) => SIDE_NAMES[side]).join(" and ");
  /** @param {string} line @param {Meter | null | undefined} meter */
  const reading = (line, meter) => meter && `${line} meter ${meter.count} ${meter.state ?? "open"}`;
  const facts = [
    !isFree(grid, cell) && "rubble",
    same(cell, grid.start) && "start",
    same(cell, grid.end) && "end",
    clues.houses.some((house) => same(house.cell, cell)) && "house",
    puzzle.clues.laid.some((laid) => same(laid.cell, cell)) && "already laid",
    keyOf([cell]) in marks && (marks[keyOf([cell])] ? "marked has wire" : "marked empty"),
    sides.length && `wire ${ways(sides)}`,
    closed.length && `no link ${ways(closed)}`,
    keys.some((key) => marks[key] !== firm[key]) && "on trial",
    reading("row", clues.rows[cell[1] - 1]),
    reading("column", clues.columns[cell[0] - 1]),
  ];
  return facts.filter(Boolean).join(", ") || "blank";
}
