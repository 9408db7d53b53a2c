// Check a hand: every edit is answered with the layout, or with the cause and the mend.

import { parseBoard } from "../board/grid.js";
import { PARTS } from "../board/picture.js";
import { button, notice, stepper } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { toast } from "../shared/feedback.js";
import { load, save } from "../shared/storage.js";
import { caller } from "../shell/server.js";
import { boardOdds, rollOdds, verdict } from "./answers.js";
import { boardEditor } from "./editor.js";
import { shareButtons, sourceButtons } from "./exchange.js";
import { handCards } from "./hands.js";
import { addressOf, FIRST_QUESTION, resized } from "./question.js";

/** @import { Placement } from "../board/artwork.js" */
/** @import { Hand } from "../board/picture.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Question } from "./question.js" */

const LARGEST_SIDE = 200;
// The odds and the address wait for a pause in the editing, since either would delay the answer.
const PAUSE_MS = 200;

/** @param {import("../shell/router.js").Visit} visit */
export async function show({ root, query, signal }) {
  let { question, address } = load("check", { question: FIRST_QUESTION, address: "" });
  if (query.has("board") && location.hash !== address) {
    const link = { ...Object.fromEntries(query), helpers: query.getAll("helper") };
    const onError = (/** @type {string} */ why) => toast(`That link did not open. ${why}`);
    question = (await caller(signal)("check/follow", link, { onError })) ?? question;
  }
  if (!signal.aborted) fill(root, new Checker(question, signal).layOut(signal));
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
  /** @type {Placement[]} */
  placements = [];

  /** @param {Question} question @param {AbortSignal} signal */
  constructor(question, signal) {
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
      h(
        "div.split.check",
        h(
          "section.card.stack",
          h("div.check-tools", this.editor.tools, this.size),
          this.editor.element,
          this.verdict,
        ),
        this.hands,
        h("section.card.stack", h("h2", "The odds"), this.boardOdds, this.rollOdds),
      ),
      h("div.row", share),
    ];
  }

  /** An edit that the controls did not make, so they are redrawn too. @param {Partial<Question>} change */
  rebuild(change) {
    this.edit(change);
    fill(
      this.hands,
      handCards(
        () => this.question,
        (to) => this.edit(to),
        (to) => this.rebuild(to),
      ),
    );
    const board = parseBoard(this.question.board);
    /** @param {string} label @param {"width" | "height"} side */
    const sideStepper = (label, side) => {
      const set = (/** @type {number} */ cells) =>
        this.rebuild({ board: resized(this.question.board, { [side]: cells }) });
      return stepper(label, board[side], set, { min: 1, max: LARGEST_SIDE });
    };
    fill(this.size, sideStepper("Width", "width"), sideStepper("Height", "height"));
  }

  /** A whole new board. Going back brings the old one back. @param {Partial<Question>} change */
  replace(change) {
    history.replaceState(null, "", addressOf(this.question));
    history.pushState(null, "", addressOf({ ...this.question, ...change }));
    this.rebuild(change);
  }

  /** @param {Partial<Question>} change */
  async edit(change) {
    this.question = { ...this.question, ...change };
    this.keep();
    // The old layout stays until the pause, so that a quick answer does not flicker.
    if (change.board) this.draw(this.placements);
    this.lanes.board.cancel();
    this.boardOdds.ariaBusy = "true";
    if (this.rolledFor !== this.question.hand) {
      this.lanes.roll.cancel();
      this.rollOdds.ariaBusy = "true";
    }
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.settle(), PAUSE_MS);
    await this.ask(this.verdict, "solve", "check/solve", "Solving", (answer) => {
      this.draw(answer.placements);
      return verdict(answer, (parts) => this.add(parts));
    });
  }

  /** With the address as it stands, so that a reload before the pause is not taken for a link. */
  keep() {
    save("check", { question: this.question, address: location.hash });
  }

  /** @param {Placement[]} placements */
  draw(placements) {
    this.placements = placements;
    this.editor.show({ board: this.question.board, placements });
  }

  async settle() {
    if (this.verdict.ariaBusy) this.draw([]);
    history.replaceState(null, "", addressOf(this.question));
    this.keep();
    const { hand } = this.question;
    const busy = "Working out the odds";
    const answered = await this.ask(this.boardOdds, "board", "check/board_odds", busy, boardOdds);
    if (!answered || this.rolledFor === hand) return;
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
      if (panel === this.verdict) this.draw([]);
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
