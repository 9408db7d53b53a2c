// The odds: of this board with parts off a full deck, and of this hand on a board yet to be rolled.

import { gauge } from "../shared/controls.js";
import { counted, h } from "../shared/dom.js";
import { AnswerPanel } from "../shell/answer.js";

/** @import { Question } from "./question.js" */
/** @typedef {{probability: number, exact: boolean}} Chance */

// The odds wait for a pause in the editing, since they would delay the verdict.
const PAUSE_MS = 200;

export class OddsCard {
  #pause = 0;
  /** The hand whose odds on a rolled board are shown. @type {Question["hand"] | undefined} */
  #rolledFor;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const panel = () => new AnswerPanel(h("div.check-odds"), signal, { minor: true });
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
  return h(
    "div.check-chance",
    h("span", label),
    gauge(chance.probability),
    h("b", percent(chance)),
  );
}

/** @param {Chance & {draw: number}} odds */
function boardOdds(odds) {
  return [h("h3", "This board, with parts off a full deck"), bar(counted(odds.draw, "part"), odds)];
}

/** @param {Chance & {sizes: (Chance & {size: number})[]}} odds */
function rollOdds(odds) {
  return [
    h("h3", "Your hand, on a board yet to be rolled"),
    bar("Any size", odds),
    odds.sizes.map((row) => bar(`${row.size}×${row.size}`, row)),
  ];
}
