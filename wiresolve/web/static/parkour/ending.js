// The end of a game: what the hand lacked, and how the score compares with the deal's ceiling.

import { begin } from "../games/games.js";
import { button, gauge } from "../shared/controls.js";
import { fill, h, sentence } from "../shared/dom.js";
import { storyList, withCards } from "./cards.js";

/** @import { GameInProgress } from "../games/games.js" */
/** @import { Sight } from "./sight.js" */
/** @typedef {{text: string, caveat: string, most: number, story: string[]}} Ceiling */

/** @param {Sight} sight @param {GameInProgress} sitting */
export function endingPanel({ score, ending, real_deck, rules }, { ask }) {
  const scored = h("p", h("strong", `You scored ${score}.`));
  const result = h("div.parkour-result.stack", { role: "status" }, scored);
  const bestLine = h("div.game-answer");

  async function findCeiling() {
    /** @type {Ceiling | undefined} */
    const ceiling = await ask("ceiling", {}, { busy: "Working out this deal’s ceiling" });
    if (!ceiling) return fill(result, scored, button("Find the ceiling", findCeiling));
    const { text, caveat, most, story } = ceiling;
    fill(result, h("p", h("strong", text)), gauge(score / (most || 1)), h("p.small", caveat));
    fill(bestLine, h("details", h("summary", "See the best line"), storyList(story)));
  }

  /** @param {string} name @param {object} [body] */
  const start = (name, body) => async () => begin("parkour", await ask(name, body));
  if (!real_deck) findCeiling();
  return [
    result,
    ending.slice(1).map((lack) => h("p", withCards(sentence(lack)))),
    h(
      "div.row",
      button("New deal", start("new", { real_deck, hearts: rules.hearts }), { kind: "primary" }),
      !real_deck && button("Try this deal again", start("restart"), { icon: "restart" }),
    ),
    bestLine,
  ];
}
