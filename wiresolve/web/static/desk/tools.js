// The desk's tools: what a tap or a drag on the board does to the draft.

import {
  isFree,
  parseBoard,
  SIDES,
  same,
  sideTowards,
  withEndPoint,
  withObstacle,
} from "../board/grid.js";
import { boardInput, zoomable } from "../board/input.js";
import { endPoint, house, patch, rubble, wire, wirePath } from "../board/picture.js";
import { HERE, sample } from "../player/panels.js";
import { Stroke } from "../player/pencil.js";
import { choice } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { edited, isBare, piecesAt, rewired, underWire } from "./draft.js";

/** @import { Cell, Side } from "../board/grid.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Draft } from "./draft.js" */
/** @typedef {{from?: Cell, cell: Cell, side?: Side}} Touch a tap, or with `from` one step of a drag */
/** @typedef {(draft: Draft, first: Cell) => (touch: Touch) => Draft} Tool begins a stroke */

/** @type {Tool} */
function drawRoute(draft) {
  const grid = parseBoard(underWire(draft).board);
  // S and E are no ends to a stroke while they follow the wire.
  /** @type {{start: Cell, end: Cell} | false} */
  const noEnds = isBare(draft) && { start: [0, 0], end: [0, 0] };
  const stroke = new Stroke({ grid: { ...grid, ...noEnds }, given: {} }, draft.wire);
  return ({ from, cell, side }) => {
    if (from) stroke.drag("wire", from, cell);
    else if (side) stroke.tap("wire", cell, { side });
    return rewired(draft, stroke.marks);
  };
}

/** @param {"start" | "end"} point @returns {Tool} */
const moveEnd =
  (point) =>
  (draft) =>
  ({ cell }) =>
    edited(draft, { board: withEndPoint(draft.puzzle.board, point, cell) });

/** @type {Tool} */
function paintRubble(draft, first) {
  const blocks = isFree(parseBoard(draft.puzzle.board), first);
  let board = withObstacle(draft.puzzle.board, first, blocks);
  return ({ cell }) => {
    board = withObstacle(board, cell, blocks);
    return edited(draft, { board });
  };
}

/** @type {Tool} */
function toggleHouse(draft, first) {
  const { houses, laid } = draft.puzzle.clues;
  const others = houses.filter((cell) => !same(cell, first));
  const built = { houses: [...houses, first], laid: laid.filter(({ cell }) => !same(cell, first)) };
  return () => edited(draft, {}, others.length < houses.length ? { houses: others } : built);
}

/** A drag lays wire in each cell that it goes through. Taps try each piece in turn. @type {Tool} */
function layWire(draft) {
  /** @type {Cell | undefined} */
  let behind;
  /** @param {Cell} cell @param {string} [ports] without any, the cell's wire is taken up */
  const lay = (cell, ports) => {
    const { houses, laid } = draft.puzzle.clues;
    const others = laid.filter((piece) => !same(piece.cell, cell));
    const clues = ports
      ? { laid: [...others, { cell, ports }], houses: houses.filter((at) => !same(at, cell)) }
      : { laid: others };
    draft = edited(draft, {}, clues);
  };
  return ({ from, cell }) => {
    if (from) {
      const sides = [behind && sideTowards(from, behind), sideTowards(from, cell)];
      const through = SIDES.filter((side) => sides.includes(side)).join("");
      if (piecesAt(draft.puzzle, from).includes(through)) lay(from, through);
      const back = sideTowards(cell, from) ?? "";
      if (piecesAt(draft.puzzle, cell).includes(back)) lay(cell, back);
      behind = from;
    } else {
      const pieces = piecesAt(draft.puzzle, cell);
      const now = draft.puzzle.clues.laid.find((piece) => same(piece.cell, cell))?.ports ?? "";
      lay(cell, pieces[pieces.indexOf(now) + 1]);
    }
    return draft;
  };
}

/** @type {Record<string, [Tool, () => Child]>} */
const TOOLS = {
  Route: [drawRoute, () => wire([wirePath(HERE, "WS")])],
  Start: [moveEnd("start"), () => endPoint(HERE, "S", 20)],
  End: [moveEnd("end"), () => endPoint(HERE, "E", 20)],
  Rubble: [paintRubble, () => rubble([HERE])],
  House: [toggleHouse, () => house(HERE, false)],
  Laid: [layWire, () => [patch("tile", [HERE]), wire([wirePath(HERE, "ES")])]],
};

/**
 * @param {object} desk
 * @param {() => Draft} desk.current
 * @param {(draft: Draft) => void} desk.preview
 * @param {(draft: Draft) => void} desk.commit
 * @param {(cell: Cell) => string} desk.describe
 */
export function draftInput({ current, preview, commit, describe }) {
  let chosen = "Route";
  let draft = current();
  /** @type {ReturnType<Tool>} */
  let apply;
  /** @type {[string, Child][]} */
  const faces = Object.entries(TOOLS).map(([name, [, face]]) => [name, [sample(face()), name]]);
  const tools = h(
    "div.player-tools",
    choice("Tool", faces, chosen, (name) => (chosen = name)),
  );
  /** Once a puzzle is made, a finger on it should scroll the page, and not draw over the route. */
  function putDown() {
    if (!matchMedia("(any-pointer: coarse)").matches) return;
    chosen = "";
    for (const radio of tools.querySelectorAll("input")) radio.checked = false;
  }
  const pickUp = () => chosen || tools.querySelector("input")?.click();
  if (draft.own) putDown();
  const input = boardInput("Draft. Arrows move, Space uses the tool, Shift with an arrow drags.", {
    grips: () => Boolean(chosen),
    press(cell) {
      draft = current();
      apply = chosen ? TOOLS[chosen][0](draft, cell) : () => draft;
    },
    drag(from, cell) {
      draft = apply({ from, cell });
      preview(draft);
    },
    tap: (cell, { side }) => (draft = apply({ cell, side })),
    release: () => commit(draft),
    cancel: () => commit(current()),
    describe,
  });
  return { ...input, ...zoomable(input), tools, putDown, pickUp, hasTool: () => Boolean(chosen) };
}
