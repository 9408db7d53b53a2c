// How the marks stand against the rules, as facts, a picture and words.
// tests/web/test_offline_rules.py holds this to Python.

import {
  allCells,
  cellName,
  isEndPoint,
  isFree,
  junctions,
  OPPOSITE,
  SIDE_NAMES,
  SIDES,
  same,
  step,
} from "../board/grid.js";
import { isWire } from "../board/picture.js";
import { counted } from "../shared/dom.js";
import { partsLeft, spareIn } from "./parts.js";
import { ANY, keyOf, linksIn, listOf } from "./puzzle.js";

/** @import { Cell, Junctions } from "../board/grid.js" */
/** @import { Mark, Meter, Scene } from "../board/picture.js" */
/** @import { Marks, Puzzle } from "./puzzle.js" */
/** @typedef {{says: string, cells: Cell[]}} Problem */
/** @typedef {ReturnType<typeof judge>} Position */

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
  const problems = [
    ...problem("Wire cannot branch.", branches(puzzle, wired)),
    ...problem("Wire cannot run in a loop.", loops(wired)),
    ...problem("Some wire is not on the route.", joined ? strays(wired, lead) : []),
    ...houses
      .filter(({ broken }) => broken)
      .map(({ cell }) => ({ says: `The house at ${cellName(cell)} is cut off.`, cells: [cell] })),
    ...meterProblems("Row", rows),
    ...meterProblems("Column", columns),
    ...handProblems(puzzle, stock, joined),
  ];
  const solved = joined && !problems.length;
  return { links, wired, known, lead, joined, rows, columns, houses, stock, problems, solved };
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

/** @param {string} says @param {Cell[]} cells @returns {Problem[]} */
const problem = (says, cells) => (cells.length ? [{ says, cells }] : []);

/** @param {Puzzle} puzzle @param {Junctions} wired */
function branches(puzzle, wired) {
  const crowded = [...wired.values()].filter(
    ({ cell, sides }) => sides.length > mostLinks(puzzle, cell),
  );
  return crowded.map(({ cell }) => cell);
}

/** What is left when loose ends are trimmed until there are none. @param {Junctions} wired */
function loops(wired) {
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

/** @param {string} line @param {(Meter | null)[]} readings @returns {Problem[]} */
function meterProblems(line, readings) {
  return readings.flatMap((meter, at) => {
    if (meter?.state !== "broken") return [];
    return {
      says: `${line} ${at + 1} must have wire in ${counted(meter.count, "cell")}.`,
      cells: [],
    };
  });
}

/** @param {Puzzle} puzzle @param {import("./parts.js").Stock} stock @param {boolean} joined @returns {Problem[]} */
function handProblems(puzzle, { left, short }, joined) {
  // Until the route is whole, a double straight may yet cover what is short.
  const doubles = left["double-straight"];
  const mayMend = !joined && puzzle.long_double && doubles > 0 && doubles < ANY;
  if (short && !mayMend) {
    return [
      { says: `The hand has no part for ${counted(short, "cell")} of this wire.`, cells: [] },
    ];
  }
  if (joined && puzzle.kind === "logic" && spareIn(left)) {
    const spare = counted(spareIn(left), "part");
    return [{ says: `The hand must be used up, and this leaves ${spare}.`, cells: [] }];
  }
  return [];
}

/**
 * @param {Puzzle} puzzle @param {Marks} marks
 * @param {Marks} firm those that were there before a trial; the others are drawn as its own
 * @returns {Scene}
 */
export function sceneOf(puzzle, marks, position = judge(puzzle, marks), firm = marks) {
  const { links, houses, rows, columns, problems, solved, lead } = position;
  /** Leave out what goes without saying. @param {Mark} mark */
  const isWorthDrawing = (mark) => {
    const { cells } = mark;
    if (cells.length === 1)
      return !position.wired.has(String(cells[0])) && !(keyOf(cells) in puzzle.given);
    return isWire(mark) || cells.every((cell) => position.known([cell]) !== false);
  };
  /** @param {Cell[]} cells */
  const isFirm = (cells) => firm[keyOf(cells)] === marks[keyOf(cells)];
  const drawn = solved ? [] : listOf(marks).filter(isWorthDrawing);
  return {
    board: puzzle.board,
    links: links.filter(isFirm),
    marks: drawn.filter((mark) => isFirm(mark.cells) && !isWire(mark)),
    trial: drawn.filter(({ cells }) => !isFirm(cells)),
    tiled: puzzle.clues.laid.map(({ cell }) => cell),
    houses,
    rows,
    columns,
    faults: problems.flatMap(({ cells }) => cells),
    powered: solved,
    current: solved ? lead : undefined,
  };
}

/** @param {Puzzle} puzzle @param {Marks} marks @param {Cell} cell @param {Marks} firm */
export function describe(puzzle, marks, cell, firm = marks) {
  const { grid, clues } = puzzle;
  const { wired, rows, columns } = judge(puzzle, marks);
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
    clues.houses.some((house) => same(house, cell)) && "house",
    clues.laid.some((laid) => same(laid.cell, cell)) && "already laid",
    keyOf([cell]) in marks && (marks[keyOf([cell])] ? "marked has wire" : "marked empty"),
    sides.length && `wire ${ways(sides)}`,
    closed.length && `no link ${ways(closed)}`,
    keys.some((key) => marks[key] !== firm[key]) && "on trial",
    reading("row", rows[cell[1] - 1]),
    reading("column", columns[cell[0] - 1]),
  ];
  return facts.filter(Boolean).join(", ") || "blank";
}
