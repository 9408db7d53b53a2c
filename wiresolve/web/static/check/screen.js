// Check a hand: every edit is answered with the layout, or with the cause and the mend.

import { cellsOf, linksOf, parseBoard, resized } from "../board/grid.js";
import { PARTS } from "../board/picture.js";
import { button, houseRules, notice, stepper, toast } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { load, save } from "../shared/storage.js";
import { UndoHistory } from "../shared/undo.js";
import { focusOn, reveal } from "../shared/view.js";
import { Memory } from "../shell/memory.js";
import { AnswerPanel, caller, followRules, onNewRules } from "../shell/server.js";
import { gistOf, OddsCard, verdict } from "./answers.js";
import { boardEditor, handCards } from "./editor.js";
import { addressOf, shareButtons, sourceButtons } from "./exchange.js";

/** @import { Hand, Scene } from "../board/picture.js" */
/** @import { Question, Terms } from "./editor.js" */

const TITLE = "Check a hand";
const LARGEST_SIDE = 200;

/** @type {Question} */
const FIRST_QUESTION = {
  board: "S..#./.#.../...#./#...E",
  hand: { straight: 3, curve: 3, "three-way": 1, "double-straight": 1 },
  helpers: [],
  title: "",
};

/** Until the server has said otherwise. @type {Terms} */
const USUAL_TERMS = { long_double: true, helpers: 3, changed: [] };

/** @param {import("../shell/app.js").Visit} visit */
export async function show({ root, query, signal }) {
  /** @type {Memory<Question>} */
  const memory = new Memory("check", addressOf, signal);
  fill(root, h("h1", TITLE));
  const question = memory.here() ?? (await linked(query, signal)) ?? memory.latest(FIRST_QUESTION);
  if (!signal.aborted) fill(root, new Checker(question, memory, signal).layOut(signal));
}

/** @param {URLSearchParams} query @param {AbortSignal} signal @returns {Promise<Question | undefined>} */
async function linked(query, signal) {
  if (!query.has("board")) return undefined;
  const link = { ...Object.fromEntries(query), helpers: query.getAll("helper") };
  const onError = (/** @type {string} */ why) => toast(`That link did not open. ${why}`);
  const read = await caller(signal)("check/follow", link, { busy: "Opening the link", onError });
  return read && { board: read.board, hand: read.hand, helpers: read.helpers, title: read.title };
}

export class Checker {
  terms = load("check:terms", USUAL_TERMS);
  rules = h("div");
  warning = h("div", { role: "alert" });
  title = h("h2.optional");
  size = h("div.spread.check-size");
  hands = h("div.stack");
  /** The verdict in a word, which a phone keeps in view. It leads to the whole of it. */
  gist = h("button.quiet.check-gist", { onclick: () => reveal(this.verdict.element) }, "Working…");
  /** What lies on the board. @type {Partial<Scene>} */
  layout = {};

  /** @param {Question} question @param {Memory<Question>} memory @param {AbortSignal} signal */
  constructor(question, memory, signal) {
    this.memory = memory;
    this.history = new UndoHistory(question, () => this.redraw(), signal);
    const box = h("div.check-verdict", { "aria-live": "polite" });
    /** @param {string} [why] */
    const onBlank = (why) => {
      this.draw({});
      fill(this.gist, h("span.badge.info", why ? "No answer: see why" : "Working…"));
    };
    this.verdict = new AnswerPanel(box, signal, { busy: "Solving", onBlank });
    this.odds = new OddsCard(signal);
    this.editor = boardEditor(
      () => this.question.board,
      (board, stroke) => board !== this.question.board && this.edit({ board }, stroke),
    );
    followRules(signal, "check/terms", (terms) => this.useTerms(terms));
    onNewRules(() => {
      this.odds.forget();
      this.answer();
    }, signal);
    this.redraw();
  }

  /** @returns {Question} */
  get question() {
    return this.history.present;
  }

  /** @param {AbortSignal} signal */
  layOut(signal) {
    const current = () => this.question;
    const sources = sourceButtons(current, this.replace.bind(this), signal);
    const bar = h("div.row", sources, this.history.buttons, this.gist);
    const tools = h("div.row.fields.check-tools", this.editor.tools, this.size);
    return [
      h("div.spread.check-bar", h("h1", TITLE), bar),
      this.rules,
      this.warning,
      h(
        "div.split.check",
        h("section.card.stack", this.title, tools, this.editor.element, this.verdict.element),
        h("div.stack", this.hands, this.odds.element),
        h("div.row", shareButtons(current, signal)),
      ),
    ];
  }

  /** @param {Terms} terms */
  useTerms(terms) {
    if (JSON.stringify(terms) === JSON.stringify(this.terms)) return;
    this.terms = terms;
    save("check:terms", terms);
    this.drawControls();
  }

  /** @param {Partial<Question>} change @param {unknown} [gesture] edits that share one are undone together */
  edit(change, gesture) {
    this.history.record({ ...this.question, ...change }, gesture);
    this.answer();
    // The old layout stays as long as the old verdict, so that a quick answer does not flicker.
    if (change.board) this.draw(this.layout);
  }

  /** An edit that the controls did not make. Those that it spares may be being typed in. @param {Partial<Question>} change */
  rebuild(change) {
    this.edit(change);
    this.drawControls({ hands: "hand" in change || "helpers" in change });
  }

  redraw() {
    this.answer();
    this.draw({});
    this.drawControls();
  }

  /** A whole new board. Going back brings the old one back. @param {Partial<Question>} change @param {string} [warning] */
  replace(change, warning) {
    this.memory.push({ ...this.question, ...change });
    this.layout = {};
    this.rebuild(change);
    const dismiss = button("Got it", () => fill(this.warning));
    fill(this.warning, warning && notice("info", h("div.spread", warning, dismiss)));
    const isAbove = this.editor.element.getBoundingClientRect().top < 0;
    reveal(isAbove && this.editor.element, Boolean(warning) && this.warning);
  }

  answer() {
    const { question } = this;
    this.memory.keep(question);
    this.odds.askSoon(question);
    this.verdict.ask("check/solve", question, (answer) => {
      this.draw(layoutOf(answer));
      fill(this.gist, gistOf(answer));
      return verdict(answer, (parts) => this.add(parts));
    });
  }

  /** @param {Partial<Scene>} layout */
  draw(layout) {
    this.layout = layout;
    this.editor.show({ ...layout, board: this.question.board });
  }

  drawControls({ hands = true } = {}) {
    fill(this.rules, houseRules(this.terms.changed));
    fill(this.title, this.question.title);
    fill(this.size, this.sideStepper("Width", "width"), this.sideStepper("Height", "height"));
    if (hands) fill(this.hands, handCards(this));
  }

  /** @param {string} label @param {"width" | "height"} side */
  sideStepper(label, side) {
    const set = (/** @type {number} */ cells) => {
      const board = resized(this.question.board, { [side]: cells });
      if (board !== this.question.board) this.edit({ board });
      else this.drawControls(); // one cell cannot hold both ends
    };
    const cells = parseBoard(this.question.board)[side];
    return stepper(label, cells, set, { min: 1, max: LARGEST_SIDE, patient: true });
  }

  /** @param {Hand} parts */
  add(parts) {
    const { hand } = this.question;
    const sums = PARTS.map((part) => [part, (hand[part] ?? 0) + (parts[part] ?? 0)]);
    this.rebuild({ hand: Object.fromEntries(sums) });
    focusOn(this.verdict.element);
  }
}

/** End points that take no part may be joined with none at all. @param {import("./answers.js").Answer} answer */
function layoutOf({ board, route, placements }) {
  if (placements.length || !route) return { placements };
  return { links: linksOf(cellsOf(parseBoard(board).start, route)) };
}
