// A board with whatever lies on it, and the parts of a hand.

import { svg } from "../shared/dom.js";
import * as art from "./artwork.js";
import { CELL } from "./artwork.js";
import { junctions, linksOf, OPPOSITE, parseBoard, same, sideTowards } from "./grid.js";

/** @import { Meter, Placement } from "./artwork.js" */
/** @import { Board, Cell, Link } from "./grid.js" */
/** @typedef {{cells: Cell[], wire: boolean}} Mark about one cell, or the link between two */
/** @typedef {Record<string, number>} Hand */

/**
 * @typedef {object} Scene
 * @property {string} board such as "S../.#./..E"
 * @property {Placement[]} [placements]
 * @property {Link[]} [links] bare wire
 * @property {Mark[]} [marks] dots and crosses
 * @property {Mark[]} [advice] marks that a hint offers, drawn boldly
 * @property {Mark[]} [faded] marks that a hint leaves aside, drawn faintly
 * @property {Cell[]} [tiled] cells whose wire was there from the start
 * @property {{cell: Cell, lit?: boolean}[]} [houses]
 * @property {(Meter | null)[]} [rows]
 * @property {(Meter | null)[]} [columns]
 * @property {Cell[]} [spotlight]
 * @property {Cell[]} [faults] cells that break a rule
 * @property {Mark[]} [mistakes] marks to rub out
 * @property {boolean} [numbers] the coordinates; shown unless false
 * @property {boolean} [powered] the wire glows
 * @property {Cell[]} [current] a route for sparks to run along
 */

const LARGEST_CELL_PX = 72;
const ROOM = { bare: 3, numbers: 20, meters: 44 };
const MOST_IN_VIEW = 8; // the cells a side that a phone shows well

/** A large board has larger meters, and can be zoomed. @param {Board} board */
export const isLarge = ({ width, height }) => Math.max(width, height) > MOST_IN_VIEW;

/** @param {Mark} mark */
export const isWire = ({ cells, wire }) => wire && cells.length === 2;

/** @param {Scene} scene @param {string} [label] without one, a screen reader passes over it */
export function boardPicture(scene, label) {
  const board = parseBoard(scene.board);
  const { placements = [], links = [], houses = [] } = scene;
  const stops = [board.start, board.end, ...houses.map(({ cell }) => cell)];
  const box = viewBox(board, scene);
  const attributes = {
    class: [scene.powered && "powered", isLarge(board) && "large"].filter(Boolean).join(" "),
    viewBox: box.join(" "),
    style: { "--widest": `${(box[2] * LARGEST_CELL_PX) / CELL}px`, "--shape": box[2] / box[3] },
    ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true }),
  };
  /** An end point is smaller where there is wire under it to see. @param {Cell} cell */
  const sizeAt = (cell) =>
    covers(placements, cell) || scene.tiled?.some((tiled) => same(tiled, cell)) ? 11 : 15;
  return svg(
    "svg.board",
    attributes,
    ground(board),
    art.rubble(board.obstacles),
    art.tiles(placements),
    scene.tiled?.map((cell) => art.patch("tile", [cell])),
    distinct(scene.spotlight).map((cell) => art.patch("spotlight", [cell], 2)),
    scene.faded && svg("g.faded", sketch(scene.faded, stops)),
    scene.marks?.map(({ cells, wire }) => art.pencilMark(cells, wire)),
    placements.length > 0 && art.partWires(placements, leads(board, placements)),
    art.wire(wirePaths(links, stops), "drawn"),
    scene.current && svg("path.current", { d: wirePaths(linksOf(scene.current), stops).join("") }),
    houses.map(({ cell, lit = false }) => art.house(cell, lit)),
    scene.advice && svg("g.advice", sketch(scene.advice, stops)),
    art.endPoint(board.start, "S", sizeAt(board.start)),
    art.endPoint(board.end, "E", sizeAt(board.end)),
    distinct(scene.faults).map(art.fault),
    scene.mistakes?.map(({ cells }) => art.mistake(cells)),
    scene.numbers !== false && numbers(board),
    rails(board, scene, box),
  );
}

/** The meters, on two strips that can slide over a zoomed board. @param {Board} board @param {Scene} scene @param {number[]} box */
function rails(board, { rows = [], columns = [] }, [x, y, width, height]) {
  const radius = isLarge(board) ? 20 : 14;
  const right = CELL * board.width + 1;
  return [
    columns.some(Boolean) &&
      svg(
        "g.rail.columns",
        svg("rect", { x, y: y - 2, width, height: 1 - y }),
        columns.map((meter, at) => meter && art.meter([at + 1, 0.05], meter, radius)),
      ),
    rows.some(Boolean) &&
      svg(
        "g.rail.rows",
        svg("rect", { x: right, y, width: ROOM.meters + 1, height }),
        rows.map((meter, at) => meter && art.meter([board.width + 0.95, at + 1], meter, radius)),
      ),
    // The corner where the two strips cross.
    columns.some(Boolean) &&
      rows.some(Boolean) &&
      svg("g.rail.columns.rows", svg("rect", { x: right, y: y - 2, width, height: 1 - y })),
  ];
}

/** @param {Board} board @param {Scene} scene */
function viewBox({ width, height }, scene) {
  const margin = scene.numbers === false ? ROOM.bare : ROOM.numbers;
  const top = scene.columns?.some(Boolean) ? ROOM.meters : ROOM.bare;
  const right = scene.rows?.some(Boolean) ? ROOM.meters : margin;
  return [-margin, -top, margin + CELL * width + right, top + CELL * height + margin];
}

/** @param {Board} board */
function ground(board) {
  const [width, height] = [CELL * board.width, CELL * board.height];
  const down = range(board.width - 1).map((x) => `M${CELL * x},0v${height}`);
  const across = range(board.height - 1).map((y) => `M0,${CELL * y}h${width}`);
  return [
    svg("rect.ground", { width, height, rx: 4 }),
    svg("path.rules", { d: [...down, ...across].join("") }),
    svg("rect.frame", { width, height, rx: 4 }),
  ];
}

/** @param {Placement[]} placements @param {Cell} cell */
const covers = (placements, cell) =>
  placements.some(({ cells }) => cells.some((covered) => same(covered, cell)));

/** The wire from each end point that takes no part to the part beside it. @param {Board} board @param {Placement[]} placements */
function leads({ start, end }, placements) {
  if (covers(placements, start)) return [];
  /** @param {Cell} point @param {0 | -1} at */
  const lead = (point, at) => {
    const { cells, ports } = /** @type {Placement} */ (placements.at(at));
    const side = sideTowards(point, /** @type {Cell} */ (cells.at(at)));
    return side && ports.includes(OPPOSITE[side]) ? [art.wirePath(point, side)] : [];
  };
  return [...lead(start, 0), ...lead(end, -1)];
}

/** Wire cuts the corner of a cell, but runs to the middle of a stop. @param {Link[]} links @param {Cell[]} stops */
function wirePaths(links, stops) {
  const middles = new Set(stops.map(String));
  return [...junctions(links).values()].map(({ cell, sides }) =>
    art.wirePath(cell, sides, { bend: !middles.has(String(cell)) }),
  );
}

/** @param {Mark[]} marks @param {Cell[]} stops */
function sketch(marks, stops) {
  const links = marks.filter(isWire).map(({ cells }) => /** @type {Link} */ (cells));
  const others = marks.filter((mark) => !isWire(mark));
  return [
    art.wire(wirePaths(links, stops)),
    others.map(({ cells, wire }) => art.pencilMark(cells, wire)),
  ];
}

/** @param {Board} board */
function numbers({ width, height }) {
  return svg(
    "g.numbers",
    range(width).map((x) => svg("text", { x: CELL * (x - 0.5), y: CELL * height + 11 }, x)),
    range(height).map((y) => svg("text", { x: -11, y: CELL * (y - 0.5) }, y)),
  );
}

/** @param {Cell[]} cells */
const distinct = (cells = []) => [...new Map(cells.map((cell) => [String(cell), cell])).values()];

/** From 1 to the count. @param {number} count */
const range = (count) => Array.from({ length: count }, (_, at) => at + 1);

/** @type {Record<string, string>} */
const SAMPLE_PORTS = {
  straight: "EW",
  curve: "ES",
  "three-way": "ESW",
  "four-way": "NESW",
  "double-straight": "EW",
};

export const PARTS = Object.keys(SAMPLE_PORTS);

/** The kinds of which the hand has any. @param {Hand} hand */
export const kindsIn = (hand) => PARTS.filter((part) => hand[part]);

/** @param {Hand} hand */
export const countOf = (hand) => Object.values(hand).reduce((sum, count) => sum + count, 0);

/** @param {string} part */
export const partName = (part) => (part === "double-straight" ? "double straight" : part);

/** Where the double straight is not long, it is a crossover in one cell. @param {string} part */
export function partIcon(part, { longDouble = true } = {}) {
  const isDouble = part === "double-straight";
  const length = isDouble && longDouble ? 2 : 1;
  const cells = range(length).map((x) => /** @type {Cell} */ ([x, 1]));
  const sample = [{ part, cells, ports: isDouble && !longDouble ? "NESW" : SAMPLE_PORTS[part] }];
  const attributes = { viewBox: `0 0 ${CELL * length} ${CELL}`, "aria-hidden": true };
  return svg("svg.part", attributes, art.tiles(sample), art.partWires(sample));
}

/** An endless kind: the part, wired to a reel of more. @param {string} part */
export function reelIcon(part) {
  const picture = partIcon(part);
  const { width } = picture.viewBox.baseVal;
  picture.setAttribute("viewBox", `0 0 ${width + CELL} ${CELL}`);
  picture.prepend(art.reel(width));
  return picture;
}
