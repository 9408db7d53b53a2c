// Hints on request, each giving away more than the one before.

import { button, notice } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";

/** @import { Hint, Turn } from "./sight.js" */

/** @param {Turn} turn @param {(hint: Hint) => void} [draw] Shows a hint on the board. */
export function hintBox({ ask, play }, draw) {
  const box = h("div.game-answer", { role: "status" });
  let given = 0;

  async function next() {
    /** @type {Hint[]} */
    const hints = (await ask("hint", {}, { busy: "Looking for a hint" })) ?? [];
    const hint = hints[given] ?? hints.at(-1);
    if (!hint) return;
    const { text, move, placements } = hint;
    const more = ++given < hints.length && " Ask again for more.";
    const follow = move && !placements.length && button("Do that", () => play(move));
    fill(box, notice("info", h("span.spread.table-hint", h("span", text, more), follow)));
    draw?.(hint);
  }

  return { box, button: button("Hint", next, { icon: "hint", kind: "quiet" }) };
}
