// Check a hand: every edit is answered with the layout, or with the cause and the mend.

import { cellsOf, linksOf, parseBoard } from "../board/grid.js";
import { PARTS } from "../board/picture.js";
import { button, houseRules, notice, stepper } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { caller } from "../shell/server.js";
import { boardOdds, rollOdds, verdict } from "./answers.js";
import { boardEditor } from "./editor.js";
import { shareButtons, sourceButtons } from "./exchange.js";
import { handCards } from "./hands.js";
import { Memory, questionAt } from "./memory.js";
import { resized } from "./question.js";

/** @import { Hand, Scene } from "../board/picture.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Question, Terms } from "./question.js" */

const LARGEST_SIDE = 200;
// The odds and the address wait for a pause in the editing, since either would delay the answer.
const PAUSE_MS = 200;

/** Without a server, the screen can still show the question. @type {Terms} */
const USUAL_TERMS = { long_double: true, helpers: 3, changed: [] };

/** @param {import("../shell/router.js").Visit} visit */
export async function show({ root, query, signal }) {
  const [terms = USUAL_TERMS, question] = await Promise.all([
    caller(signal)("check/terms", {}, { onError() {} }),
    questionAt(query, signal),
  ]);
  if (!signal.aborted) fill(root, new Checker(terms, question, signal).layOut(signal));
}

class Checker {
  verdict = h("div.check-verdict", { "aria-live": "polite" });
  size = h("div.row.check-size");
  hands = h("div.stack");
  boardOdds = h("div.check-odds");
  rollOdds = h("div.check-odds");
  /** The hand that `rollOdds` is about. @type {Hand | undefined} */
  rolledFor;
  pause = 0;
  title = h("h2.check-title");
  memory = new Memory();
  /** What lies on the board. @type {Partial<Scene>} */
  layout = {};

  /** @param {Terms} terms @param {Question} question @param {AbortSignal} signal */
  constructor(terms, question, signal) {
    this.terms = terms;
    this.question = question;
    this.lanes = { solve: caller(signal), board: caller(signal), roll: caller(signal) };
    this.editor = boardEditor(
      () => this.question.board,
      (board) => board !== this.question.board && this.edit({ board }),
    );
    signal.addEventListener("abort", () => clearTimeout(this.pause));
    this.rebuild(question);
  }

  /** @param {AbortSignal} signal */
  layOut(signal) {
    const sources = sourceButtons((change) => this.replace(change), signal);
    const share = shareButtons(() => this.question, signal);
    return [
      h("div.spread", h("h1", "Check a hand"), h("div.row", sources)),
      houseRules(this.terms.changed),
      h(
        "div.split.check",
        h(
          "section.card.stack",
          this.title,
          h("div.check-tools", this.editor.tools, this.size),
          this.editor.element,
          this.verdict,
        ),
        h(
          "div.stack",
          this.hands,
          h("section.card.stack", h("h2", "The odds"), this.boardOdds, this.rollOdds),
        ),
        h("div.row", share),
      ),
    ];
  }

  /** An edit that the controls did not make, so they are redrawn too. @param {Partial<Question>} change */
  rebuild(change) {
    this.edit(change);
    this.title.textContent = this.question.title;
    this.title.hidden = !this.question.title;
    fill(
      this.hands,
      handCards(
        this.terms,
        () => this.question,
        (to) => this.edit(to),
        (to) => this.rebuild(to),
      ),
    );
    const board = parseBoard(this.question.board);
    /** @param {string} label @param {"width" | "height"} side */
    const sideStepper = (label, side) => {
      const set = (/** @type {number} */ cells) => {
        const board = resized(this.question.board, { [side]: cells });
        if (board === this.question.board)
          this.rebuild({}); // one cell cannot hold both ends
        else this.edit({ board });
      };
      return stepper(label, board[side], set, { min: 1, max: LARGEST_SIDE, patient: true });
    };
    fill(this.size, sideStepper("Width", "width"), sideStepper("Height", "height"));
  }

  /** A whole new board. Going back brings the old one back. @param {Partial<Question>} change */
  replace(change) {
    this.memory.publish(this.question);
    this.memory.publish({ ...this.question, ...change }, "pushState");
    this.rebuild(change);
  }

  /** @param {Partial<Question>} change */
  async edit(change) {
    this.question = { ...this.question, ...change };
    this.memory.keep(this.question);
    // The old layout stays until the pause, so that a quick answer does not flicker.
    if (change.board) this.draw(this.layout);
    this.lanes.board.cancel();
    this.boardOdds.ariaBusy = "true";
    if (this.rolledFor !== this.question.hand) {
      this.lanes.roll.cancel();
      this.rollOdds.ariaBusy = "true";
    }
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.settle(), PAUSE_MS);
    await this.ask(this.verdict, "solve", "check/solve", "Solving", (answer) => {
      this.draw(layoutOf(answer));
      return verdict(answer, (parts) => this.add(parts));
    });
  }

  /** @param {Partial<Scene>} layout */
  draw(layout) {
    this.layout = layout;
    this.editor.show({ ...layout, board: this.question.board });
  }

  async settle() {
    if (this.verdict.ariaBusy) this.draw({});
    this.memory.publish(this.question);
    const { hand } = this.question;
    const busy = "Working out the odds";
    const answered = await this.ask(this.boardOdds, "board", "check/board_odds", busy, boardOdds);
    const overtaken = !answered && this.boardOdds.ariaBusy;
    if (overtaken || this.rolledFor === hand) return;
    if (await this.ask(this.rollOdds, "roll", "check/roll_odds", busy, rollOdds))
      this.rolledFor = hand;
  }

  /**
   * Put the question, and fill a panel with the reply or with why there is none.
   * @param {HTMLElement} panel
   * @param {keyof Checker["lanes"]} lane
   * @param {string} name
   * @param {string} busy
   * @param {(reply: any) => Child} render
   */
  async ask(panel, lane, name, busy, render) {
    /** @param {Child} content */
    const put = (content) => {
      fill(panel, content);
      panel.ariaBusy = null;
    };
    /** @param {string} why */
    const onError = (why) => {
      if (panel === this.verdict) this.draw({});
      const again = button("Try again", () => this.edit({}));
      put(
        panel === this.verdict
          ? notice("info", h("div.spread", why, again))
          : h("p.muted", "Not worked out."),
      );
    };
    panel.ariaBusy = "true";
    const reply = await this.lanes[lane](name, this.question, {
      busy,
      onError,
      onCancel: () => onError("Cancelled."),
    });
    if (reply) put(render(reply));
    return Boolean(reply);
  }

  /** @param {Hand} parts */
  add(parts) {
    const { hand } = this.question;
    this.rebuild({
      hand: Object.fromEntries(PARTS.map((part) => [part, (hand[part] ?? 0) + (parts[part] ?? 0)])),
    });
    this.editor.element.focus({ preventScroll: true });
  }
}

/** End points that take no part may be joined with none at all. @param {import("./answers.js").Answer} answer */
function layoutOf({ board, route, placements }) {
  if (placements.length || !route) return { placements };
  return { links: linksOf(cellsOf(parseBoard(board).start, route)) };
}
