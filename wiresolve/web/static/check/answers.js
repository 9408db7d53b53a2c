// The library's answers in words: the verdict, the mend and the odds.

import { kindsIn, partName } from "../board/picture.js";
import { explainer } from "../board/words.js";
import { button, gauge, icon, notice } from "../shared/controls.js";
import { counted, h, sentence } from "../shared/dom.js";
import { AnswerPanel } from "../shell/server.js";

/** @import { Hand } from "../board/picture.js" */
/** @import { Question } from "./editor.js" */
/**
 * As `solve --json` prints it, with the parts to spare.
 * @typedef {object} Answer
 * @property {"solved" | "unsolvable" | "unknown"} status
 * @property {import("../board/picture.js").Placement[]} placements
 * @property {string} board
 * @property {string | null} route
 * @property {boolean} optimal
 * @property {Hand} spare
 * @property {Record<string, Hand>} [borrowed]
 * @property {string} [reason] unless it is solved
 * @property {Hand[] | null} missing
 */
/** @typedef {{probability: number, exact: boolean}} Chance */

const MOST_MENDS = 6;
// The odds wait for a pause in the editing, since they would delay the verdict.
const PAUSE_MS = 200;

/** @param {Hand} hand */
function inWords(hand) {
  const held = kindsIn(hand).map((part) => counted(hand[part], partName(part)));
  return held.join(", ") || "nothing";
}

/** @param {Answer} answer @param {(parts: Hand) => void} add */
export function verdict(answer, add) {
  const why = sentence(answer.reason ?? "");
  if (answer.status === "unknown") return notice("info", h("b", "Unknown. "), why);
  if (answer.status === "unsolvable") {
    return notice("bad", h("b", "Unsolvable. "), why, explainer(why), mends(answer.missing, add));
  }
  const loans = Object.entries(answer.borrowed ?? {});
  return notice(
    "good",
    h("b", `Solved with ${counted(answer.placements.length, "part")}. `),
    answer.optimal ? "Proved best." : "Time ran out before that was proved best.",
    loans.map(([name, parts]) => h("p", h("bdi", name), ` gives ${inWords(parts)}.`)),
    loans.length > 0 && h("p.small", "Borrowed parts have dashed edges."),
    h("p", `To spare: ${inWords(answer.spare)}.`),
  );
}

/** @param {Answer} answer */
export function gistOf({ status, placements }) {
  if (status === "unknown") return h("span.badge.info", "Not known: see why");
  if (status === "unsolvable") return h("span.badge.bad", icon("alert"), "No layout: see why");
  return h("span.badge.good", icon("check"), `Solved: ${counted(placements.length, "part")}`);
}

/** @param {Hand[] | null} missing @param {(parts: Hand) => void} add */
function mends(missing, add) {
  if (!missing) return h("p", "What to add was not worked out, as that would take long.");
  if (!missing.length) return h("p", "No further parts would help.");
  const offers = missing
    .slice(0, MOST_MENDS)
    .map((parts) => button(inWords(parts), () => add(parts), { icon: "plus" }));
  const more = missing.length - offers.length;
  return [
    h("p", missing.length === 1 ? "To mend it, add:" : "To mend it, add any one of these:"),
    h("div.row.check-mends", offers, more > 0 && `or one of ${more} more`),
  ];
}

export class OddsCard {
  #pause = 0;
  /** The hand whose odds on a rolled board are shown. @type {Question["hand"] | undefined} */
  #rolledFor;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const panel = () => new AnswerPanel(h("div.tight"), signal, { minor: true });
    this.board = panel();
    this.roll = panel();
    const panels = [this.board.element, this.roll.element];
    this.element = h("section.card.stack", h("h2", "The odds"), panels);
  }

  /** The same hand now has other odds. */
  forget() {
    this.#rolledFor = undefined;
  }

  /** @param {Question} question */
  askSoon(question) {
    if (this.#rolledFor !== question.hand) this.forget();
    this.board.outdate();
    if (!this.#rolledFor) this.roll.outdate();
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#ask(question), PAUSE_MS);
  }

  /** One after the other, so that a worker stays free for the next edit. @param {Question} question */
  async #ask(question) {
    const pause = this.#pause;
    await this.board.ask("check/board_odds", question, boardOdds);
    if (this.#rolledFor || pause !== this.#pause) return;
    if (await this.roll.ask("check/roll_odds", question, rollOdds)) this.#rolledFor = question.hand;
  }
}

/** Only a certainty is shown as one. @param {Chance} chance */
function percent({ probability, exact }) {
  const shown = (100 * probability).toFixed(1);
  if (exact && Number.isInteger(probability)) return `${100 * probability}%`;
  const bounded = { "0.0": "under 0.1", "100.0": "over 99.9" }[shown] ?? shown;
  return `${bounded}%${exact ? "" : " (estimate)"}`;
}

/** @param {string} label @param {Chance} chance */
function bar(label, chance) {
  const figure = h("b", percent(chance));
  return h("div.check-chance", h("span", label), gauge(chance.probability), figure);
}

/** @param {Chance & {draw: number}} odds */
function boardOdds(odds) {
  return [
    h("h3.caption", "This board, with parts off a full deck"),
    bar(counted(odds.draw, "part"), odds),
  ];
}

/** @param {Chance & {sizes: (Chance & {size: number})[]}} odds */
function rollOdds(odds) {
  return [
    h("h3.caption", "Your hand, on a board yet to be rolled"),
    bar("Any size", odds),
    odds.sizes.map((row) => bar(`${row.size}×${row.size}`, row)),
  ];
}
