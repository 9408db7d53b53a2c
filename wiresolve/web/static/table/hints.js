// Hints on request, each giving away more than the one before.

import { explainer } from "../board/words.js";
import { button, notice } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { revealBeside } from "../shared/view.js";

/** @import { Hint, Turn } from "./replies.js" */

/**
 * @typedef {object} Work What the player is doing on a board.
 * @property {() => object} plan It goes with the request. A hint shows only while it is unchanged.
 * @property {Element} status What is said of that plan. It stands with the hint.
 * @property {(hint: Hint) => void} onhint
 * @property {(hint: Hint) => Node | false} follow A button that acts on a hint about the chain.
 */

/** @param {Turn} turn @param {Work} [work] */
export function hintBox({ ask, play }, work) {
  const words = h("div.game-answer", { role: "status" });
  const box = work ? h("div.tight.table-verdict", work.status, words) : words;
  const asker = button("Hint", next, { icon: "hint", kind: "quiet" });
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
    revealBeside(asker.parentElement ?? asker, box);
  }

  /** Show the hint that holds for the present plan, if there is one, and return it. */
  function draw() {
    const { presses, hints } = given;
    const hint = given.plan === plan() ? (hints[presses - 1] ?? hints.at(-1)) : undefined;
    if (!hint) {
      box.style.cssText = "";
      return void fill(words);
    }
    const { text, move, placements } = hint;
    const more = presses < hints.length && " Ask again for more.";
    const follow = placements.length
      ? work?.follow(hint)
      : move && button("Do that", () => play(move));
    fill(words, notice("info", h("div.table-hint", text, more, explainer(text), " ", follow)));
    return hint;
  }

  return { box, draw, button: asker };
}
