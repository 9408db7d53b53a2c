// Cells, sides and boards. A cell is [x, y], counted from 1 at the top left.

/** @typedef {[number, number]} Cell */
/** @typedef {[Cell, Cell]} Link two neighbouring cells */
/** @typedef {"N" | "E" | "S" | "W"} Side */
/** @typedef {{width: number, height: number, start: Cell, end: Cell, obstacles: Cell[], rows: string[]}} Board */

/** @typedef {Map<string, {cell: Cell, sides: Side[]}>} Junctions keyed by `String(cell)` */

/** @type {Side[]} */
export const SIDES = ["N", "E", "S", "W"];
/** @type {Record<string, Cell>} */
export const STEPS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
/** @type {Record<string, Side>} */
export const OPPOSITE = { N: "S", E: "W", S: "N", W: "E" };
/** @type {Record<string, string>} */
export const SIDE_NAMES = { N: "up", E: "right", S: "down", W: "left" };

/** @param {string} word such as "S../.#./..E" @returns {Board} */
export function parseBoard(word) {
  const rows = word.split("/");
  const size = { width: rows[0].length, height: rows.length };
  const cells = allCells(size);
  /** @param {string} mark */
  const marked = (mark) => cells.filter(([x, y]) => rows[y - 1][x - 1] === mark);
  return { ...size, start: marked("S")[0], end: marked("E")[0], obstacles: marked("#"), rows };
}

/** From 1 to the count. @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, at) => at + 1);

/** Row by row. @param {{width: number, height: number}} size @returns {Cell[]} */
export function allCells({ width, height }) {
  return range(height).flatMap((y) => range(width).map((x) => /** @type {Cell} */ ([x, y])));
}

/** @param {Cell} a @param {Cell} b */
export const same = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @param {Cell} cell @param {string} side @returns {Cell} */
export const step = ([x, y], side) => [x + STEPS[side][0], y + STEPS[side][1]];

/** Undefined unless they are neighbours. @param {Cell} from @param {Cell} to */
export const sideTowards = (from, to) => SIDES.find((side) => same(step(from, side), to));

/** @param {Board} board @param {Cell} cell */
export const isOnBoard = (board, [x, y]) =>
  x >= 1 && y >= 1 && x <= board.width && y <= board.height;

/** @param {Board} board @param {Cell} cell */
export const isFree = (board, [x, y]) =>
  isOnBoard(board, [x, y]) && board.rows[y - 1][x - 1] !== "#";

/** @param {Board} board @param {Cell} cell */
export const isEndPoint = (board, cell) => same(cell, board.start) || same(cell, board.end);

/** Whether two sides make a turn. @param {string | readonly string[]} sides */
export const isTurn = (sides) => sides.length === 2 && OPPOSITE[sides[0]] !== sides[1];

/** The cells of a route. @param {Cell} start @param {string} steps such as "EES" */
export function cellsOf(start, steps) {
  const cells = [start];
  for (const side of steps) cells.push(step(cells[cells.length - 1], side));
  return cells;
}

/** @param {Cell[]} cells @returns {Link[]} */
export const linksOf = (cells) => cells.slice(1).map((cell, at) => [cells[at], cell]);

/** @param {Cell[]} cells */
export const stepsOf = (cells) =>
  linksOf(cells)
    .map(([from, to]) => sideTowards(from, to))
    .join("");

/** As the library writes it. @param {Cell} cell */
export const cellName = ([x, y]) => `(${x}, ${y})`;

/**
 * The sides by which wire leaves each cell that has any.
 * @param {Link[]} links
 */
export function junctions(links) {
  /** @type {Junctions} */
  const found = new Map();
  for (const [cell, other] of links.flatMap((link) => [link, link.toReversed()])) {
    const junction = found.get(String(cell)) ?? { cell, sides: [] };
    junction.sides.push(/** @type {Side} */ (sideTowards(cell, other)));
    found.set(String(cell), junction);
  }
  return found;
}

/** An end point covers any obstacle in its cell. @param {Pick<Board, "width" | "height" | "start" | "end" | "obstacles">} board */
export function wordOf({ width, height, start, end, obstacles }) {
  const rows = Array.from({ length: height }, () => Array(width).fill("."));
  for (const [x, y] of obstacles) if (x <= width && y <= height) rows[y - 1][x - 1] = "#";
  rows[start[1] - 1][start[0] - 1] = "S";
  rows[end[1] - 1][end[0] - 1] = "E";
  return rows.map((row) => row.join("")).join("/");
}

/** @param {string} word @param {Cell} cell @param {boolean} blocked */
export function withObstacle(word, cell, blocked) {
  const board = parseBoard(word);
  const others = board.obstacles.filter((obstacle) => !same(obstacle, cell));
  return wordOf({ ...board, obstacles: blocked ? [...others, cell] : others });
}

/** Put on the other end point, it changes places with it. @param {string} word @param {"start" | "end"} point @param {Cell} cell */
export function withEndPoint(word, point, cell) {
  const board = parseBoard(word);
  const other = point === "start" ? "end" : "start";
  const displaced = same(board[other], cell) ? board[point] : board[other];
  return wordOf({ ...board, [point]: cell, [other]: displaced });
}

/** An end point that would fall off moves in. @param {string} word @param {{width?: number, height?: number}} size */
export function resized(word, size) {
  const board = { ...parseBoard(word), ...size };
  /** @param {Cell} cell @returns {Cell} */
  const inside = ([x, y]) => [Math.min(x, board.width), Math.min(y, board.height)];
  const [start, end] = [inside(board.start), inside(board.end)];
  const spare = allCells(board).findLast((cell) => !same(cell, start));
  if (!spare) return word;
  return wordOf({ ...board, start, end: same(start, end) ? spare : end });
}
