// Best combo: a Parkour hand and its lanes go in, and the best run and the advice come out. In a
// combo puzzle, the player finds that run.

import { cardChip, cardFace, course, light, withCards, wordsOf } from "../parkour/cards.js";
import { optionWords, verdictsOf } from "../parkour/moves.js";
import { serverRules } from "../parkour/rulebook.js";
import { button, linkButton, moreBelow, notice } from "../shared/controls.js";
import { capitalised, fill, h, sentence } from "../shared/dom.js";
import { copyLink } from "../shared/files.js";
import { reveal } from "../shared/view.js";
import { Memory } from "../shell/memory.js";
import { AnswerPanel, caller } from "../shell/server.js";
import { blank, fromLink, tableEntry, toLink } from "./entry.js";

/** @import { Answer, Attempt, Rulebook, Table } from "../parkour/replies.js" */
/** @import { Question } from "./entry.js" */
/** @import { Visit } from "../shell/app.js" */
/** @typedef {Answer & {table: Table | null, read: Record<string, string[]>}} Best */

const HOW = "Choose a row, and tap or type its cards. A second tap takes one out.";
const TASK = "Choose an obstacle above, and tap its cards below. A second tap takes one back.";
const LEVELS = ["easy", "medium", "hard"];
const MOST_AT_A_GLANCE = 8; // cards; a longer run is summed up
const ADVICE_AFTER_MS = 200; // it is long work, so it waits for a pause in the tapping

/** @param {Visit} visit */
export const show = (visit) => (visit.path[0] === "puzzle" ? showPuzzle : showTable)(visit);

/** @param {Visit} visit */
async function showTable({ root, query, signal }) {
  /** @type {Rulebook | undefined} */
  let rules;
  /** With the rule for hearts spelled out, and a run-up only where it counts. @param {Question} typed */
  const settled = (typed) => {
    const hearts = typed.hearts || rules?.hearts || "";
    return { ...typed, hearts, run_up: hearts === "run-up" ? typed.run_up : "" };
  };
  const linkTo = (/** @type {Question} */ typed) => toLink(settled(typed));
  const memory = new Memory("combo", linkTo, signal);
  const question = memory.here() ?? (query.size ? fromLink(query) : memory.latest(blank()));

  const entry = tableEntry(question, edited);
  const answers = answerPanels(signal);
  const { chooser, book } = serverRules(question, signal, applyRules);

  function edited() {
    memory.keep(question);
    answers.ask(settled(question)).then((best) => best && entry.learn(best.read));
  }

  /** @param {Rulebook} inForce */
  function applyRules(inForce) {
    rules = inForce;
    entry.setTerms({ mostLanes: 1 + rules.side_routes, hasRunUp: rules.hearts === "run-up" });
    edited();
  }

  /** Back returns to the cards that were here. */
  function clear() {
    memory.push(Object.assign(question, blank(question.hearts)));
    entry.restart();
    edited();
  }

  const share = () => copyLink(linkTo(question));
  const tools = h(
    "div.row",
    linkButton("Try a puzzle", "#/combo/puzzle", { kind: "quiet" }),
    button("Copy link", share, { icon: "link", kind: "quiet" }),
    button("Clear", clear, { kind: "quiet" }),
  );
  const rulesBelow = h("div.stack", chooser, book);
  const bar = h("div.combo-bar", answers.glance, moreBelow("Rules", rulesBelow));
  const table = h("div.stack", h("section.tight", bar, entry.children), rulesBelow);
  const layout = h("div.split.combo-layout", table, h("div.stack", answers.sections));
  fill(root, h("div.spread.game-bar", h("h1", "Best combo"), tools), layout);
  edited();
}

/** The table as it was read, the best combo on it and the advice. @param {AbortSignal} signal */
function answerPanels(signal) {
  const felt = h("section.parkour-felt", { "aria-label": "The table", hidden: true });
  const onBlank = (why = "") => {
    felt.classList.add("combo-outdated");
    light(felt, []);
    fill(glance, why ? "No answer: see why" : "…");
  };
  const panel = () => h("div.stack", { role: "status" });
  const best = new AnswerPanel(panel(), signal, { busy: "Finding the best combo", onBlank });
  const advice = new AnswerPanel(h("div.stack"), signal, { busy: "Playing it out", minor: true });
  const bestCard = h("section.card.stack", h("h2", "The best run on this table"), best.element);
  const adviceCard = h("section.card.stack", h("h2", "Advice"), advice.element);
  // On a phone the answer lies below the picker, so its gist stays above it.
  const glance = button("", () => reveal(felt, bestCard), { class: "combo-glance" });
  let pause = 0;

  /** @param {Best} reply */
  function drawBest({ table, verdicts, options: [run] }) {
    felt.hidden = adviceCard.hidden = !table;
    felt.classList.remove("combo-outdated");
    fill(felt, table && course(table, table.seen));
    light(felt, run?.cards ?? []);
    const gist = run && run.cards.length <= MOST_AT_A_GLANCE ? run.text : sentence(verdicts[0]);
    // A complaint may show how to spell a card, so its cards are not drawn.
    fill(glance, h("span", table ? withCards(gist) : gist));
    if (!table) return notice("bad", gist);
    const move = run && h("p.tight.combo-move", optionWords(run));
    return [notice(run ? "good" : "info", verdictsOf(verdicts)), move];
  }

  /** @param {Answer} reply */
  function drawAdvice({ verdicts, options, basis }) {
    const moves = options.map((option) => h("li.tight.combo-move", optionWords(option)));
    return [verdictsOf(verdicts), h("ol.tight.combo-moves", moves), h("p.small.muted", basis)];
  }

  /** @param {Question} question @returns {Promise<Best | undefined>} */
  async function ask(question) {
    clearTimeout(pause);
    if (!question.lanes.some((lane) => lane.trim())) {
      felt.hidden = adviceCard.hidden = true;
      fill(glance, h("span", HOW));
      best.show(h("p.muted", `Enter your hand, and in lane 1 the card in front of you. ${HOW}`));
      return void advice.show(null);
    }
    advice.outdate();
    pause = setTimeout(() => advice.ask("parkour/rate", question, drawAdvice), ADVICE_AFTER_MS);
    return best.ask("parkour/best", question, drawBest);
  }

  return { sections: [felt, bestCard, adviceCard], glance, ask };
}

/** @param {Visit} visit */
async function showPuzzle({ root, query, signal }) {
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
    fill(felt, h("ol", { "aria-label": "The lane" }, columns), h("p.small", TASK), cards);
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
