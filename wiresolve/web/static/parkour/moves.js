// Choosing a move: from a short list, from the cards picked in the hand, or on advice.

import { button, gauge, notice } from "../shared/controls.js";
import { fill, h, sentence } from "../shared/dom.js";
import { withCards } from "./cards.js";

/**
 * @import { Sitting } from "../games/sitting.js"
 * @import { Option, Sight } from "./sight.js"
 * @typedef {{verdicts: string[], basis?: string, options: (Option & {expected?: string, share?: number})[]}} Answer
 */

const HOW = "Choose a move, or pick cards from your hand to play them your own way.";

/**
 * @param {Sight} sight @param {Sitting} sitting
 * @param {(cards: string[]) => void} light Marks cards on the course.
 */
export function movePanel(sight, { send, ask, dropQuestion }, light) {
  const list = h("div.game-options");
  const verdict = h("div.stack", { role: "status" });

  /** @param {Answer["options"][number]} option */
  function optionButton({ move, text, note, cards, expected, share = 0 }) {
    const [on, off] = [() => light(cards), () => light([])];
    const pointing = { onpointerenter: on, onfocus: on, onpointerleave: off, onblur: off };
    return h(
      "button",
      { type: "button", "data-key": text, onclick: () => send("move", { move }), ...pointing },
      h("span", withCards(text)),
      h("span.small.muted", note),
      expected && [gauge(share), h("span.small", expected)],
    );
  }

  /** @param {Node} message @param {Answer["options"]} options @param {string} [footnote] */
  function display(message, options, footnote) {
    const others = sight.options.filter(
      ({ text }) => !options.some((shown) => shown.text === text),
    );
    fill(verdict, message);
    fill(
      list,
      options.map(optionButton),
      others.length > 0 && [h("h3.small.muted", "Other moves"), others.map(optionButton)],
      footnote && h("p.small.muted", footnote),
    );
  }

  /** @param {string} name @param {object} body @param {string} busy */
  async function consult(name, body, busy) {
    /** @type {Answer | undefined} */
    const answer = await ask(name, body, { busy });
    if (!answer) return;
    const sentences = answer.verdicts.map((text) => h("p", withCards(sentence(text))));
    display(notice("info", sentences), answer.options, answer.basis);
  }

  /** @param {string[]} cards */
  function select(cards) {
    if (cards.length) return void consult("spend", { cards: cards.join(" ") }, "Looking");
    dropQuestion();
    display(h("p.small.muted", HOW), sight.options);
  }

  const aids = h(
    "div.row",
    button("Best combo", () => consult("combo", {}, "Finding the best combo"), { icon: "check" }),
    button("Advice", () => consult("advice", {}, "Playing it out"), { icon: "hint" }),
  );
  select([]);
  return { children: [aids, verdict, list], select };
}
