// Choosing a move: from a short list, from the cards picked in the hand, or on advice.

import { button, gauge, notice } from "../shared/controls.js";
import { fill, h, sentence } from "../shared/dom.js";
import { reveal } from "../shared/view.js";
import { withCards } from "./cards.js";

/**
 * @import { GameInProgress } from "../games/games.js"
 * @import { Answer, Option, Sight } from "./sight.js"
 */

const HOW = "Choose a move, or pick cards from your hand to play them your own way.";

/** What a move is and gains, and on advice what to expect of it. @param {Option} option */
export const optionWords = ({ text, note, expected, share = 0 }) => [
  h("span", withCards(text)),
  h("span.small.muted", withCards(note)),
  expected && [gauge(share), h("span.small", expected)],
];

/** @param {string[]} verdicts */
export const verdictsOf = (verdicts) => verdicts.map((text) => h("p", withCards(sentence(text))));

/**
 * @param {Sight} sight @param {GameInProgress} sitting
 * @param {(cards: string[]) => void} light Marks cards on the course.
 */
export function movePanel(sight, { play, ask, dropQuestion }, light) {
  const list = h("div.game-options");
  const verdict = h("div.stack", { role: "status" });

  /** @param {Option} option */
  function optionButton(option) {
    const [on, off] = [() => light(option.cards), () => light([])];
    const pointing = { onpointerenter: on, onfocus: on, onpointerleave: off, onblur: off };
    const attributes = { type: "button", "data-key": option.text, ...pointing };
    return h("button", { ...attributes, onclick: () => play(option.move) }, optionWords(option));
  }

  /** @param {Node} message @param {Option[]} options @param {string} [footnote] */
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

  function showAll() {
    dropQuestion();
    display(h("p.small.muted", HOW), sight.options);
  }

  /** @param {string} name @param {object} body @param {string} busy */
  async function consult(name, body, busy) {
    dropQuestion();
    display(h("p.small.muted", `${busy}…`), sight.options);
    const onError = (/** @type {string} */ why) => display(notice("bad", why), sight.options);
    /** @type {Answer | undefined} */
    const answer = await ask(name, body, { busy, onError, onCancel: showAll });
    if (answer) display(notice("info", verdictsOf(answer.verdicts)), answer.options, answer.basis);
    return answer;
  }

  /** @param {string} name @param {string} busy */
  const aid = (name, busy) => async () => {
    if (await consult(name, {}, busy)) reveal(list.firstElementChild, verdict);
  };

  /** @param {string[]} cards */
  function select(cards) {
    if (cards.length) consult("spend", { cards: cards.join(" ") }, "Trying the cards you picked");
    else showAll();
  }

  const aids = h(
    "div.row",
    button("Best combo", aid("combo", "Finding the best combo"), { icon: "check" }),
    button("Advice", aid("advice", "Playing it out"), { icon: "hint" }),
  );
  showAll();
  return { children: [aids, verdict, list], select };
}
