// The player's hand on the board: the choice of tool, and gestures and keys turned into strokes.

import { step } from "../board/grid.js";
import { ARROWS, boardInput } from "../board/input.js";
import { zoomable } from "../board/zoom.js";
import { choice } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

/** @import { Cell } from "../board/grid.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { IconName } from "../shared/icons.js" */
/** @import { Marks } from "./marks.js" */
/** @import { Stroke, Tool } from "./stroke.js" */

/**
 * @typedef {object} Paper
 * @property {() => Stroke | undefined} begin a stroke on the marks as they stand, unless they are locked
 * @property {(marks: Marks) => void} preview
 * @property {(marks?: Marks) => void} end with no marks, the stroke is thrown away
 * @property {(cell: Cell) => string} describe
 * @property {(cell: Cell) => void} point this is the cell in use
 * @property {Record<string, () => void>} shortcuts by letter
 */

/** @type {[Tool, IconName, string][]} */
const TOOL_FACES = [
  ["wire", "wire", "Wire"],
  ["empty", "close", "Empty"],
  ["filled", "dot", "Has wire"],
  ["gap", "gap", "No link"],
];

/** @param {Paper} paper */
export function pencil(paper) {
  /** @type {Tool} */
  let tool = "wire";
  /** @type {Stroke | undefined} */
  let stroke;
  const tools = h("div.player-tools");

  /** @param {Tool} picked */
  function pick(picked) {
    tool = picked;
    /** @type {[Tool, Child][]} */
    const faces = TOOL_FACES.map(([name, sign, label]) => [name, [icon(sign), label]]);
    fill(tools, choice("Tool", faces, tool, pick));
  }

  /** @param {Cell[]} cells @param {boolean} wire */
  function toggle(cells, wire) {
    const dab = paper.begin();
    dab?.paint(cells, wire);
    if (dab) paper.end(dab.marks);
  }

  /** @param {KeyboardEvent} event @param {Cell} cell */
  function actionOf({ key, ctrlKey, metaKey, altKey }, cell) {
    if (ctrlKey && key in ARROWS) return () => toggle([cell, step(cell, ARROWS[key])], false);
    if (ctrlKey || metaKey || altKey) return undefined;
    /** @type {Record<string, () => void>} */
    const actions = {
      ...paper.shortcuts,
      ...Object.fromEntries(TOOL_FACES.map(([name], at) => [at + 1, () => pick(name)])),
      x: () => toggle([cell], false),
      o: () => toggle([cell], true),
    };
    return actions[key.toLowerCase()];
  }

  const board = boardInput("Puzzle. Arrows move, and Shift with an arrow draws.", {
    press() {
      stroke = paper.begin();
    },
    drag(from, to, { secondary }) {
      stroke?.drag(secondary ? "empty" : tool, from, to);
      if (stroke) paper.preview(stroke.marks);
    },
    tap: (cell, how) =>
      how.secondary ? stroke?.cycle(cell, how.side) : stroke?.tap(tool, cell, how),
    release: () => stroke && paper.end(stroke.marks),
    cancel: () => stroke && paper.end(),
    key(event, cell) {
      const action = actionOf(event, cell);
      action?.();
      return Boolean(action);
    },
    describe: paper.describe,
    point: paper.point,
  });

  pick(tool);
  return { ...board, ...zoomable(board), tools, pick };
}
