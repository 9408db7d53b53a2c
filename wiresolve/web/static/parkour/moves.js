// Choosing a move: from a short list, from the cards picked in the hand, or on advice. And
// once none is left, how the game went.

import { button, gauge, notice } from "../shared/controls.js";
import { fill, h, sentence } from "../shared/dom.js";
import { thisTab } from "../shared/storage.js";
import { reveal } from "../shared/view.js";
import { storyList, withCards } from "./cards.js";

/**
 * @import { GameInProgress } from "../games/games.js"
 * @import { Answer, Ceiling, Option, Review, View } from "./replies.js"
 */

export const MIN_CEILING = "parkour:min-ceiling"; // chosen in the lobby, and kept for each new deal
const HOW = "Choose a move, or pick cards from your hand to play them your own way.";

/** What a move is and gains, and on advice what to expect of it. @param {Option} option */
export const optionWords = ({ text, note, expected, share = 0, reason }) => [
  h("span", withCards(text)),
  h("span.small.muted", withCards(note)),
  expected && [gauge(share), h("span.small", expected)],
  reason && h("span.small.muted", withCards(sentence(reason))),
];

/** @param {string[]} verdicts */
export const verdictsOf = (verdicts) => verdicts.map((text) => h("p", withCards(sentence(text))));

/**
 * @param {View} view @param {GameInProgress} game
 * @param {(cards: string[]) => void} light Marks cards on the course.
 */
export function movePanel(view, { play, ask, dropQuestion }, light) {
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
    const others = view.options.filter(({ text }) => !options.some((shown) => shown.text === text));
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
    display(h("p.small.muted", HOW), view.options);
  }

  /** @param {string} name @param {object} body @param {string} busy */
  async function consult(name, body, busy) {
    dropQuestion();
    display(h("p.small.muted", `${busy}…`), view.options);
    const onError = (/** @type {string} */ why) => display(notice("bad", why), view.options);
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

/** @param {View} view @param {GameInProgress} game */
export function endingPanel({ score, ending, real_deck, rules }, { ask, another }) {
  const scored = h("p", h("strong", `You scored ${score}.`));
  const result = h("div.stack", { role: "status" }, scored);
  const reviewed = h("div.stack.game-answer", { role: "status" });
  const bestLine = h("div.game-answer");

  async function findCeiling() {
    /** @type {Ceiling | undefined} */
    const ceiling = await ask("ceiling", {}, { busy: "Working out this deal’s ceiling" });
    if (!ceiling) return fill(result, scored, button("Find the ceiling", findCeiling));
    const { text, caveat, most, story } = ceiling;
    fill(result, h("p", h("strong", text)), gauge(score / (most || 1)), h("p.small", caveat));
    fill(bestLine, h("details", h("summary", "See the best line"), storyList(story)));
  }

  async function review() {
    /** @type {Review | undefined} */
    const found = await ask("review", {}, { busy: "Reviewing your moves" });
    if (!found) return;
    const [summary, all] = [verdictsOf(found.summary), storyList(found.moves)];
    const mistakes = found.mistakes.map((lines) =>
      notice("bad", h("div.tight", verdictsOf(lines))),
    );
    fill(reviewed, summary, mistakes, h("details", h("summary", "Every move"), all));
    reveal(reviewed);
  }

  const next = { real_deck, hearts: rules.hearts, min_ceiling: thisTab.load(MIN_CEILING, 0) };
  const actions = h(
    "div.row",
    button("New deal", () => another("new", next), { kind: "primary" }),
    button("Review my game", review, { icon: "hint" }),
    !real_deck && button("Try this deal again", () => another("restart"), { icon: "restart" }),
  );
  if (!real_deck) findCeiling().then(() => reviewed.firstChild || reveal(result, actions));
  return [notice("info", result), verdictsOf(ending.slice(1)), actions, reviewed, bestLine];
}
