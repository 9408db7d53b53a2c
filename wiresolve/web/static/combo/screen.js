// Best combo: a Parkour hand and its lanes go in, and the best run and the advice come out.

import { foldout } from "../games/games.js";
import { withCards } from "../parkour/cards.js";
import { course, light } from "../parkour/course.js";
import { optionWords, verdictsOf } from "../parkour/moves.js";
import { serverRules } from "../parkour/rulebook.js";
import { button, linkButton, moreBelow, notice } from "../shared/controls.js";
import { fill, h, sentence } from "../shared/dom.js";
import { copyLink } from "../shared/files.js";
import { reveal } from "../shared/view.js";
import { Memory } from "../shell/memory.js";
import { AnswerPanel } from "../shell/server.js";
import { blank, fromLink, tableEntry, toLink } from "./entry.js";
import { showPuzzle } from "./puzzle.js";

/**
 * @import { Answer, Rulebook, Table } from "../parkour/replies.js"
 * @import { Question } from "./entry.js"
 * @typedef {Answer & {table: Table | null, read: Record<string, string[]>}} Best
 */

const HOW = "Choose a row, and tap or type its cards. A second tap takes one out.";
const MOST_AT_A_GLANCE = 8; // cards; a longer run is summed up
const ADVICE_AFTER_MS = 200; // it is long work, so it waits for a pause in the tapping

/** @param {import("../shell/app.js").Visit} visit */
export const show = (visit) => (visit.path[0] === "puzzle" ? showPuzzle : showTable)(visit);

/** @param {import("../shell/app.js").Visit} visit */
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
  const rulesBelow = h("div.stack", chooser, foldout("How to play", book));
  const bar = h("div.combo-bar", answers.glance, moreBelow("Rules", rulesBelow));
  const table = h("div.stack", h("section.tight", bar, entry.children), rulesBelow);
  const layout = h("div.split.combo-layout", table, h("div.stack", answers.sections));
  fill(root, h("div.spread.game-bar", h("h1", "Best combo"), tools), layout);
  edited();
}

/** The table as it was read, the best combo on it and the advice. @param {AbortSignal} signal */
function answerPanels(signal) {
  const felt = h("section.parkour-felt", { "aria-label": "The table", hidden: true });
  const onBlank = () => {
    felt.classList.add("combo-outdated");
    light(felt, []);
    fill(glance, "…");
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
