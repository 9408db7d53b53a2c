// Hints on request, each giving away more than the one before.

import { button, notice } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { reveal } from "../shared/view.js";

/** @import { Hint, Turn } from "./sight.js" */

/**
 * @typedef {object} Work What the player is doing on a board.
 * @property {() => object} plan It goes with the request. A hint shows only while it is unchanged.
 * @property {(hint: Hint) => void} onhint
 * @property {(hint: Hint) => Node | false} follow A button that acts on a hint about the chain.
 */

/** @param {Turn} turn @param {Work} [work] */
export function hintBox({ ask, play }, work) {
  const box = h("div.game-answer", { role: "status" });
  const plan = () => JSON.stringify(work?.plan() ?? {});
  let given = { plan: "", presses: 0, hints: /** @type {Hint[]} */ ([]) };

  async function next() {
    if (given.plan !== plan()) given = { plan: plan(), presses: 0, hints: [] };
    const asked = given;
    asked.presses++;
    if (!asked.hints.length) {
      const hints = await ask("hint", work?.plan(), { busy: "Looking for a hint" });
      if (!hints) return;
      asked.hints = hints;
    }
    const hint = draw();
    if (!hint) return;
    work?.onhint(hint);
    asked.plan = plan(); // the hint may have finished the route
    draw();
    reveal(box);
  }

  /** Show the hint that holds for the present plan, if there is one, and return it. */
  function draw() {
    const { presses, hints } = given;
    const hint = given.plan === plan() ? (hints[presses - 1] ?? hints.at(-1)) : undefined;
    if (!hint) return void fill(box);
    const { text, move, placements } = hint;
    const more = presses < hints.length && " Ask again for more.";
    const follow = placements.length
      ? work?.follow(hint)
      : move && button("Do that", () => play(move));
    fill(box, notice("info", h("span.spread.table-hint", h("span", text, more), follow)));
    return hint;
  }

  return { box, draw, button: button("Hint", next, { icon: "hint", kind: "quiet" }) };
}
