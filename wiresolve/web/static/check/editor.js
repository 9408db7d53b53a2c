// Tapping a board together.

import { isEndPoint, isFree, parseBoard, same } from "../board/grid.js";
import { boardInput } from "../board/input.js";
import { choice } from "../shared/controls.js";
import { withEndPoint, withObstacle } from "./question.js";

/** @import { Cell } from "../board/grid.js" */
/** @typedef {"obstacle" | "start" | "end"} Tool */

/** @type {[Tool, string][]} */
const TOOLS = [
  ["obstacle", "Obstacle"],
  ["start", "Start"],
  ["end", "End"],
];

/**
 * @param {() => string} current the board as it stands
 * @param {(word: string, stroke?: object) => void} onChange
 */
export function boardEditor(current, onChange) {
  /** @type {Tool} */
  let tool = "obstacle";
  // What this stroke holds, whether it blocks or clears, and the board before it.
  let stroke = { held: /** @type {Tool} */ (tool), blocks: true, before: current() };

  /** @param {Cell} cell */
  function press(cell) {
    const board = parseBoard(current());
    const grabbed = /** @type {const} */ (["start", "end"]).find((at) => same(board[at], cell));
    const held = tool === "obstacle" ? (grabbed ?? tool) : tool;
    stroke = { held, blocks: isFree(board, cell), before: current() };
  }

  /** An end point is dragged over the board as it was, so that it flattens nothing on its way. @param {Cell[]} cells */
  function touch(...cells) {
    const { held, blocks, before } = stroke;
    onChange(
      held === "obstacle"
        ? cells.reduce((word, cell) => withObstacle(word, cell, blocks), current())
        : withEndPoint(before, held, cells[cells.length - 1]),
      stroke,
    );
  }

  const input = boardInput("Board. Arrows move, Space sets an obstacle, S and E place the ends.", {
    grips: (cell) => isEndPoint(parseBoard(current()), cell),
    press,
    tap: (cell) => touch(cell),
    drag: (from, to) => touch(from, to),
    cancel: () => onChange(stroke.before, stroke),
    key({ key, ctrlKey, metaKey, altKey }, cell) {
      const point = /** @type {const} */ ({ s: "start", e: "end" })[key.toLowerCase()];
      if (!point || ctrlKey || metaKey || altKey) return false;
      onChange(withEndPoint(current(), point, cell));
      return true;
    },
    describe([x, y]) {
      return (
        { S: "start", E: "end", "#": "obstacle" }[current().split("/")[y - 1][x - 1]] ?? "free"
      );
    },
  });
  const tools = choice("A tap places", TOOLS, tool, (picked) => {
    tool = picked;
  });
  return { ...input, tools };
}
