// The things that lie on a board, as SVG. They have the shapes of the printed pages.

import { svg } from "../shared/dom.js";
import { isTurn, STEPS } from "./grid.js";

/** @import { Cell } from "./grid.js" */
/** @typedef {{part: string, cells: Cell[], ports: string, owner?: string}} Placement */
/** @typedef {{count: number, wired?: number, state?: "met" | "broken"}} Meter `wired` counts the cells that have wire so far */

export const CELL = 48;
const HALF = CELL / 2;

/** The middle of a cell, or of the side that two cells share. @param {Cell[]} cells */
export function centre(...cells) {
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

/** All in two paths, since a board may have thousands. @param {Cell[]} cells */
export function rubble(cells) {
  const corners = cells.map((cell) => `M${centre(cell)}m-21-21`);
  const hatching = "m0 14l14-14m14 0l-28 28m0 14l42-42m0 14l-28 28m14 0l14-14";
  return [
    svg("path.rubble", { d: corners.map((corner) => `${corner}h42v42h-42z`).join("") }),
    svg("path.hatching", { d: corners.map((corner) => corner + hatching).join("") }),
  ];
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
export function partWires(placements, leads = []) {
  const paths = placements.flatMap(({ cells, ports }) => cells.map((at) => wirePath(at, ports)));
  const joints = placements.filter(({ part }) => part.endsWith("-way"));
  return [
    wire([...paths, ...leads]),
    joints.map(({ cells }) => svg("circle.joint", { r: 7, transform: placed(...cells) })),
  ];
}

/** A spool of wire that fills a cell. @param {number} left */
export function reel(left) {
  const turn = { x: 11, width: 28, height: 7, rx: 3.5 };
  const flange = { x: 6, width: 38, height: 5.5, rx: 2.5 };
  return svg(
    "g.reel",
    { transform: `translate(${left})` },
    wire(["M-1,24H14"]),
    [6.5, 13.5, 20.5, 27.5, 34.5].map((y) => svg("rect.joint", { ...turn, y })),
    svg("path.core", { d: "M6,24H20" }),
    [1, 41.5].map((y) => svg("rect.tile", { ...flange, y })),
  );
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
    svg("path.walls", { d: "M0-15 15-2H11V13H-11V-2H-15z" }),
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

/** A box round one mark. @param {Cell[]} cells */
export function mistake(cells) {
  return svg("g.fault.mistake", patch("", cells, 14));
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

/** A dot for "has wire", or a cross for "empty" or "no link". @param {Cell[]} cells @param {boolean} hasWire */
export function pencilMark(cells, hasWire, kind = "") {
  const attributes = { class: kind, transform: placed(...cells) };
  if (hasWire) return svg("circle.pencil.dot", { ...attributes, r: 5 });
  const arm = cells.length === 1 ? 7 : 4;
  const d = `M${-arm},${-arm}L${arm},${arm}M${-arm},${arm}L${arm},${-arm}`;
  return svg("path.pencil.cross", { ...attributes, d });
}
