// A board with whatever lies on it, and the parts of a hand, in the shapes of the printed pages.

import { svg } from "../shared/dom.js";
import {
  isTurn,
  junctions,
  linksOf,
  OPPOSITE,
  parseBoard,
  range,
  STEPS,
  same,
  sideTowards,
} from "./grid.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Board, Cell, Link } from "./grid.js" */
/** @typedef {{cells: Cell[], wire: boolean}} Mark about one cell, or the link between two */
/** @typedef {Record<string, number>} Hand */
/** @typedef {{part: string, cells: Cell[], ports: string, owner?: string}} Placement */
/** @typedef {{count: number, wired?: number, state?: "met" | "broken"}} Meter `wired` counts the cells that have wire so far */

/**
 * @typedef {object} Scene
 * @property {string} board such as "S../.#./..E"
 * @property {Placement[]} [placements]
 * @property {Link[]} [links] bare wire
 * @property {Mark[]} [marks] dots and crosses
 * @property {Mark[]} [trial] wire and marks that are only supposed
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

export const CELL = 48;
const HALF = CELL / 2;

export const WIDEST_CELL_PX = 72;
const ROOM = { bare: 3, numbers: 20, meters: 44 };
const MOST_IN_VIEW = 8; // the cells a side that a phone shows well

/** A large board has larger meters, and can be zoomed. @param {Board} board */
export const isLarge = ({ width, height }) => Math.max(width, height) > MOST_IN_VIEW;

/** @param {Mark} mark */
export const isWire = ({ cells, wire }) => wire && cells.length === 2;

/** @param {Mark[]} marks */
export const linksAmong = (marks) =>
  marks.filter(isWire).map(({ cells }) => /** @type {Link} */ (cells));

/** @param {Scene} scene @param {string} [label] without one, a screen reader passes over it */
export function boardPicture(scene, label) {
  const board = parseBoard(scene.board);
  const { placements = [], links = [], houses = [] } = scene;
  const stops = [board.start, board.end, ...houses.map(({ cell }) => cell)];
  const box = viewBox(board, scene);
  const attributes = {
    class: [scene.powered && "powered", isLarge(board) && "large"].filter(Boolean).join(" "),
    viewBox: box.join(" "),
    style: { "--widest": `${(box[2] * WIDEST_CELL_PX) / CELL}px`, "--shape": box[2] / box[3] },
    ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true }),
  };
  /** An end point is smaller where there is wire under it to see. @param {Cell} cell */
  const sizeAt = (cell) =>
    covers(placements, cell) || scene.tiled?.some((tiled) => same(tiled, cell)) ? 11 : 15;
  return svg(
    "svg.board",
    attributes,
    ground(board),
    rubble(board.obstacles),
    tiles(placements),
    scene.tiled?.map((cell) => patch("tile", [cell])),
    distinct(scene.spotlight).map((cell) => patch("spotlight", [cell], 2)),
    scene.faded && svg("g.faded", sketch(scene.faded, stops)),
    scene.marks?.map(pencilMark),
    placements.length > 0 && partWires(placements, leads(board, placements)),
    wire(wirePaths(links, stops), "drawn"),
    scene.trial && svg("g.trial", sketch(scene.trial, stops)),
    scene.current && svg("path.current", { d: wirePaths(linksOf(scene.current), stops).join("") }),
    houses.map(({ cell, lit = false }) => house(cell, lit)),
    scene.advice && svg("g.advice", sketch(scene.advice, stops)),
    endPoint(board.start, "S", sizeAt(board.start)),
    endPoint(board.end, "E", sizeAt(board.end)),
    distinct(scene.faults).map(fault),
    scene.mistakes?.map(({ cells }) => svg("g.fault.mistake", patch("", cells, 14))),
    rails(board, scene, box),
  );
}

/** The coordinates and the meters, on strips that can slide over a zoomed board. @param {Board} board @param {Scene} scene @param {number[]} box */
function rails(board, { rows = [], columns = [], numbers = true }, [x, y, width, height]) {
  const radius = isLarge(board) ? 20 : 14;
  const [right, bottom] = [CELL * board.width + 1, CELL * board.height + 1];
  const west = range(board.height).map((row) => svg("text", { x: -10, y: CELL * row - HALF }, row));
  const south = range(board.width).map((n) =>
    svg("text", { x: CELL * n - HALF, y: bottom + 10 }, n),
  );
  const north = columns.map((it, at) => it && meter([at + 1, 0.05], it, radius));
  const east = rows.map((it, at) => it && meter([board.width + 0.95, at + 1], it, radius));
  const [hasNorth, hasEast] = [north.some(Boolean), east.some(Boolean)];
  return [
    numbers && rail("west", { x: x - 1, y, width: ROOM.numbers, height }, west),
    numbers && rail("south", { x, y: bottom, width, height: ROOM.numbers }, south),
    hasNorth && rail("north", { x, y: y - 2, width, height: 1 - y }, north),
    hasEast && rail("east", { x: right, y, width: ROOM.meters + 1, height }, east),
    hasNorth && hasEast && rail("corner", { x: right, y: y - 2, width, height: 1 - y }),
  ];
}

/** A zoomed board's frame says how far it has slid. @param {string} side @param {object} strip @param {Child} [content] */
function rail(side, strip, content) {
  const attributes = { class: side, style: { translate: `var(--${side})` } };
  return svg("g.rail", attributes, svg("rect", strip), content);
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
  const down = range(board.width - 1).map((x) => `M${CELL * x},1.5V${height - 1.5}`);
  const across = range(board.height - 1).map((y) => `M1.5,${CELL * y}H${width - 1.5}`);
  const d = [...down, ...across].join("");
  return [svg("rect.ground", { width, height, rx: 4 }), svg("path.rules", { d })];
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
    return side && ports.includes(OPPOSITE[side]) ? [wirePath(point, side)] : [];
  };
  return [...lead(start, 0), ...lead(end, -1)];
}

/** Wire cuts the corner of a cell, but runs to the middle of a stop. @param {Link[]} links @param {Cell[]} stops */
function wirePaths(links, stops) {
  const middles = new Set(stops.map(String));
  return [...junctions(links).values()].map(({ cell, sides }) =>
    wirePath(cell, sides, { bend: !middles.has(String(cell)) }),
  );
}

/** @param {Mark[]} marks @param {Cell[]} stops */
function sketch(marks, stops) {
  const others = marks.filter((mark) => !isWire(mark));
  return [wire(wirePaths(linksAmong(marks), stops)), others.map(pencilMark)];
}

/** @param {Cell[]} cells */
const distinct = (cells = []) => [...new Map(cells.map((cell) => [String(cell), cell])).values()];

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
  return svg("svg.part", attributes, tiles(sample), partWires(sample));
}

/** An endless kind: the part, wired to a reel of more. @param {string} part */
export function reelIcon(part) {
  const picture = partIcon(part);
  const { width } = picture.viewBox.baseVal;
  const turn = { x: 11, width: 28, height: 7, rx: 3.5 };
  const flange = { x: 6, width: 38, height: 5.5, rx: 2.5 };
  const reel = [
    wire(["M-1,24H14"]),
    [6.5, 13.5, 20.5, 27.5, 34.5].map((y) => svg("rect.joint", { ...turn, y })),
    svg("path.core", { d: "M6,24H20" }),
    [1, 41.5].map((y) => svg("rect.tile", { ...flange, y })),
  ];
  picture.setAttribute("viewBox", `0 0 ${width + CELL} ${CELL}`);
  picture.prepend(svg("g.reel", { transform: `translate(${width})` }, reel));
  return picture;
}

/** The middle of a cell, or of the side that two cells share. @param {Cell[]} cells */
function centre(...cells) {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  return [HALF * (first[0] + last[0] - 1), HALF * (first[1] + last[1] - 1)];
}

/** @param {Cell[]} cells */
const placed = (...cells) => `translate(${centre(...cells)})`;

/** A square over one cell, or an oblong over two. @param {string} kind @param {Cell[]} cells */
export function patch(kind, cells, inset = 2.5) {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const [width, height] = [0, 1].map((k) => CELL * (Math.abs(first[k] - last[k]) + 1) - 2 * inset);
  const [x, y] = centre(...cells);
  return svg("rect", { class: kind, x: x - width / 2, y: y - height / 2, width, height, rx: 6 });
}

/** All in one path, since a board may have thousands. @param {Cell[]} cells */
export function rubble(cells) {
  const corners = cells.map((cell) => `M${centre(cell)}m-21-21`);
  const hatching = "m0 14l14-14m14 0l-28 28m0 14l42-42m0 14l-28 28m14 0l14-14";
  const d = corners.map((corner) => `${corner}h42v42h-42z${hatching}`).join("");
  return svg("path.rubble", { d });
}

/** The path of the wire in one cell. @param {Cell} cell @param {string | string[]} sides */
export function wirePath(cell, sides, { bend = true } = {}) {
  const [x, y] = centre(cell);
  const steps = [...sides].map((side) => STEPS[side]);
  const edges = steps.map(([dx, dy]) => `${x + dx * HALF},${y + dy * HALF}`);
  if (bend && isTurn(sides)) {
    const [[ax, ay], [bx, by]] = steps;
    return `M${edges[0]}A${HALF},${HALF} 0 0 ${ax * by - ay * bx < 0 ? 1 : 0} ${edges[1]}`;
  }
  if (edges.length === 2) return `M${edges[0]}L${x},${y}L${edges[1]}`;
  return edges.map((edge) => `M${edge}L${x},${y}`).join("");
}

/** The outline first and then the core, so that it runs unbroken. @param {string[]} paths */
export function wire(paths, kind = "") {
  const d = paths.join("");
  return svg("g.wire", { class: kind }, svg("path.sheath", { d }), svg("path.core", { d }));
}

/** @param {Placement[]} placements */
export function tiles(placements) {
  return placements.map(({ cells, owner = "you" }) =>
    patch(owner === "you" ? "tile" : "tile borrowed", cells),
  );
}

/** @param {Placement[]} placements @param {string[]} [leads] more wire, to run on unbroken */
function partWires(placements, leads = []) {
  const paths = placements.flatMap(({ cells, ports }) => cells.map((at) => wirePath(at, ports)));
  const joints = placements.filter(({ part }) => part.endsWith("-way"));
  return [
    wire([...paths, ...leads]),
    joints.map(({ cells }) => svg("circle.joint", { r: 7, transform: placed(...cells) })),
  ];
}

/** A round start or a square end. @param {Cell} cell @param {"S" | "E"} letter */
export function endPoint(cell, letter, half = 15) {
  const shape = { x: -half, y: -half, width: 2 * half, height: 2 * half };
  return svg(
    "g.end-point",
    { class: letter === "S" ? "start" : "end", transform: placed(cell) },
    svg("rect", { ...shape, rx: letter === "S" ? half : 3 }),
    svg("text", { "font-size": half * 1.3 }, letter),
  );
}

/** A lit house has rays as well as a colour. @param {Cell} cell @param {boolean} lit */
export function house(cell, lit) {
  return svg(
    "g.house",
    { class: lit && "lit", transform: placed(cell) },
    svg("path", { d: "M0-15 15-2H11V13H-11V-2H-15z" }),
    svg("path.door", { d: "M-3 13V4H3V13z" }),
    lit && svg("path.rays", { d: "M-10-13l-4-5M10-13l4-5M-16-8l-5-2M16-8l5-2" }),
  );
}

/** Met, it has a tick; broken, an exclamation mark. @param {Cell} at @param {Meter} meter */
export function meter(at, { count, state }, radius = 14) {
  return svg(
    "g.meter",
    { class: state, transform: placed(at) },
    svg("circle", { r: radius }),
    svg("text", Number.isInteger(count) ? count : "?"),
    state && badge(state, [0.8 * radius + 1, -0.75 * radius]),
  );
}

/** @param {Cell} cell */
export function fault(cell) {
  const sign = svg("g", { transform: placed(cell) }, badge("broken", [15, -15]));
  return svg("g.fault", patch("", [cell], 2), sign);
}

/** @param {"met" | "broken"} state @param {[number, number]} offset */
function badge(state, offset) {
  return svg(
    "g.sign",
    { class: state, transform: `translate(${offset})` },
    svg("circle", { r: 7 }),
    svg("path", { d: state === "met" ? "M-3 0l2 2.5 4-5" : "M0-3.5v3.5M0 3.5v.1" }),
  );
}

/** A dot for "has wire", or a cross for "empty" or "no link". @param {Mark} mark */
function pencilMark({ cells, wire }) {
  const transform = placed(...cells);
  if (wire) return svg("circle.pencil.dot", { transform, r: 4 });
  const arm = cells.length === 1 ? 7 : 4;
  const d = `M${-arm},${-arm}L${arm},${arm}M${-arm},${arm}L${arm},${-arm}`;
  return svg("path.pencil.cross", { transform, d });
}
