// A combo puzzle: choose an obstacle, and tap the cards that it is to have.

import { cardChip, cardFace, withCards, wordsOf } from "../parkour/cards.js";
import { optionWords, verdictsOf } from "../parkour/moves.js";
import { serverRules } from "../parkour/rulebook.js";
import { button, linkButton, notice } from "../shared/controls.js";
import { capitalised, fill, h } from "../shared/dom.js";
import { copyLink } from "../shared/files.js";
import { Memory } from "../shell/memory.js";
import { AnswerPanel, caller } from "../shell/server.js";
import { blank, fromLink, toLink } from "./entry.js";

/** @import { Attempt, Rulebook } from "../parkour/replies.js" */
/** @import { Question } from "./entry.js" */

const HOW = "Choose an obstacle above, and tap its cards below. A second tap takes one back.";
const LEVELS = ["easy", "medium", "hard"];

/** @param {import("../shell/app.js").Visit} visit */
export async function showPuzzle({ root, query, signal }) {
  const linkTo = (/** @type {Question} */ shown) => toLink(shown).replace("?", "/puzzle?");
  const memory = new Memory("combo-puzzle", linkTo, signal);
  const kept = memory.here() ?? (query.size ? fromLink(query) : memory.latest(blank()));
  /** `given` has the obstacle for each card. @type {Question & {given: Record<string, string>}} */
  let puzzle = { given: {}, ...kept };
  /** @type {Rulebook | undefined} */
  let rules;
  let target = "";
  const [felt, help] = [h("section.parkour-felt", { "aria-label": "The puzzle" }), h("div.stack")];
  const verdict = new AnswerPanel(h("div", { role: "status" }), signal, { busy: "Checking" });
  const [call, next] = [caller(signal), { hearts: puzzle.hearts }];
  const { chooser, loaded } = serverRules(next, signal, (inForce) => (rules = inForce));

  /** Back returns to the last one. @param {string} level */
  async function setPuzzle(level) {
    const made = await call("parkour/puzzle", () => ({ level, ...next }), { busy: "Making one" });
    if (!made) return;
    const isFirst = !puzzle.hand;
    [puzzle, target] = [{ ...blank(), ...made, given: {} }, ""];
    if (!isFirst) memory.push(puzzle);
    fill(help);
    edited();
  }

  /** @param {string} card @param {boolean} isPressed @param {(() => unknown) | false} act */
  function cardButton(card, isPressed, act) {
    const state = { "aria-pressed": isPressed, disabled: !act, "data-key": card };
    const onclick = () => {
      if (act) act();
      edited();
    };
    return h("button.parkour-card", { ...state, onclick }, cardFace(card, rules?.ranks));
  }

  function edited() {
    const [{ given }, lane, hand] = [puzzle, wordsOf(puzzle.lanes[0]), wordsOf(puzzle.hand)];
    const isSprint = (puzzle.hearts || rules?.hearts) === "sprint";
    const isObstacle = (/** @type {string} */ card) => isSprint || !card.endsWith("H");
    target ||= lane.find(isObstacle) ?? "";
    const columns = lane.map((card) => {
      const top = cardButton(card, card === target, isObstacle(card) && (() => (target = card)));
      return h("li.tight", top, hand.filter((held) => given[held] === card).map(cardChip));
    });
    const give = (/** @type {string} */ card) => () => (given[card] = given[card] ? "" : target);
    const held = hand.map((card) => h("li", cardButton(card, !!given[card], give(card))));
    const cards = h("ul", { "aria-label": "Your hand" }, held);
    fill(felt, h("ol", { "aria-label": "The lane" }, columns), h("p.small", HOW), cards);
    memory.keep(puzzle);
    verdict.ask("parkour/attempt", puzzle, drawVerdict);
  }

  /** The help is drawn once, so what is open stays so. @param {Attempt} reply */
  function drawVerdict({ solved, verdict, rule, hint, answer }) {
    const tip = h("details", h("summary", "Hint"), withCards(hint));
    const run = h("p.tight.combo-move", answer.map(optionWords));
    const told = h("details", h("summary", "Show the answer"), run);
    if (!help.firstChild) fill(help, h("p.small.muted", rule), tip, told);
    return notice(solved ? "good" : "info", verdictsOf([verdict]));
  }

  const share = () => copyLink(linkTo(puzzle));
  const back = linkButton("Best combo", "#/combo", { icon: "back", kind: "quiet" });
  const tools = h("div.row", button("Copy link", share, { icon: "link", kind: "quiet" }), back);
  const levels = LEVELS.map((level) => button(capitalised(level), () => setPuzzle(level)));
  const board = h("div.stack", h("div.row", "New:", levels), felt, verdict.element);
  const side = h("div.stack", help, h("h2", "For the next puzzle"), chooser);
  const bar = h("div.spread.game-bar", h("h1", "Combo puzzle"), tools);
  fill(root, bar, h("div.split.combo-puzzle", board, side));
  await loaded;
  await (puzzle.hand ? edited() : setPuzzle("easy"));
}
