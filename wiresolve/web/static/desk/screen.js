// The setter's desk: draw a route and get a puzzle, or enter clues. Every edit is reviewed.
// #/desk?puzzle=ID puts that puzzle on it.

import { parseBoard } from "../board/grid.js";
import { explainer } from "../board/words.js";
import { notes, stage } from "../player/panels.js";
import { describe, sceneOf } from "../player/position.js";
import { prepare } from "../player/puzzle.js";
import { button, field, notice, toast } from "../shared/controls.js";
import { capitalised, fill, h, sentence } from "../shared/dom.js";
import { UndoHistory } from "../shared/undo.js";
import { resetView } from "../shared/view.js";
import { Memory } from "../shell/memory.js";
import { AnswerPanel, caller } from "../shell/server.js";
import { order, orderCard, paster, typedFields, waysOut } from "./cards.js";
import { blank, edited, isBare, routeOf, wireFault } from "./draft.js";
import { draftInput } from "./tools.js";

/** @import { Cell } from "../board/grid.js" */
/** @import { Playable } from "../player/puzzle.js" */
/** @import { Draft, Sheet } from "./draft.js" */

/**
 * @typedef {object} Verdict see screens/desk.py
 * @property {boolean | null} fair null where time ran out
 * @property {string | null} level
 * @property {string[]} says the first is the verdict itself
 * @property {boolean} finished
 * @property {Cell[]} shaded where routes differ, reasoning stops, or the slip could be. A meter
 *   is at (x, 0) or (0, y)
 * @property {string[]} advice a sentence for each mend, after one more if there are several
 * @property {Sheet[]} mends
 * @property {boolean} corrects whether they change the user's clues, and do not just add some
 * @property {string} [refusal] why the route that is drawn does not fit
 */

const FIRST_SIDE = 7;
const HOW =
  "Drag to draw a route, and press Make. Or enter a puzzle: put S and E where its track leaves the grid, lay its wire, and type its meters below.";

/** @param {import("../shell/app.js").Visit} visit */
export function show({ root, query, signal }) {
  const desk = new Desk(signal);
  fill(root, desk.layOut());
  if (query.has("puzzle") && desk.isNewHere) desk.paste.read(`#/desk?${query}`, desk.draft.puzzle);
}

class Desk {
  notes = notes();
  /** One by the board, and one by the fields, which a phone does not show together. */
  badges = [h("span.desk-badge"), h("span.desk-badge")];
  /** Why the draft cannot be read, said again by the fields. */
  fault = h("p.small.desk-fault", { "aria-hidden": true });
  hand = h("p.small.one-line");
  fields = h("div.stack");
  /** It is never drawn again, so that typing in it can go on while a puzzle arrives. */
  title = h("input", { type: "text", oninput: () => this.retitle() });
  /** @type {Cell[]} */
  shaded = [];
  /** Whether the board shows a stroke that is under way. */
  isPreview = false;
  /** Stands for the design that is under way. @type {symbol | undefined} */
  making;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    /** @type {Memory<Draft>} */
    this.memory = new Memory("desk", () => "#/desk", signal);
    this.isNewHere = !this.memory.here();
    const first = this.memory.here() ?? this.memory.latest(blank(FIRST_SIDE, FIRST_SIDE));
    this.history = new UndoHistory(first, () => this.changed(), signal);
    const onBlank = (why = "") => this.showVerdict(undefined, why);
    this.answer = new AnswerPanel(this.notes.words, signal, { busy: "Reviewing", onBlank });
    this.longCall = caller(signal);
    const [current, commit] = [() => this.draft, this.commit.bind(this)];
    this.board = draftInput({
      current,
      preview: (draft) => this.draw(draft, []),
      commit,
      describe: (cell) => describe(asPuzzle(this.draft.puzzle), this.draft.wire, cell),
    });
    this.paste = paster(current, commit, signal);
    this.out = waysOut(current, signal);
    this.changed();
  }

  /** @returns {Draft} */
  get draft() {
    return this.history.present;
  }

  layOut() {
    const [undo, redo] = this.history.buttons;
    undo.append("Undo");
    redo.append("Redo");
    const clear = () => {
      const { width, height } = parseBoard(this.draft.puzzle.board);
      this.commit(blank(width, height));
    };
    const actions = h(
      "div.player-actions",
      undo,
      redo,
      button("Clear", clear, { icon: "restart" }),
      button("Paste", this.paste.ask, { icon: "upload" }),
      button("Make", () => this.make(), { icon: "dice" }),
      button("Play", this.out.play, { icon: "play" }),
    );
    const screen = stage({
      heading: "Setter's desk",
      back: "#/logic",
      badge: this.badges[0],
      gauges: this.hand,
      board: this.board,
      panel: h("div.card.stack.player-panel", this.board.tools, actions, this.notes.box),
      below: "Clues, level and link",
      more: [
        h(
          "section.card.stack",
          h("div.spread.desk-watch", h("h2", "Clues to type"), this.badges[1], this.fault),
          this.fields,
          field("Title", this.title),
        ),
        orderCard(() => this.make()),
        h("div.row", this.out.buttons),
      ],
    });
    screen.classList.add("desk");
    return screen;
  }

  /** @param {Draft} draft @param {unknown} [typing] the field whose text is the change */
  commit(draft, typing) {
    /** @param {Draft} it */
    const gist = (it) => JSON.stringify([it.puzzle, it.wire]);
    if (gist(draft) === gist(this.draft)) return this.draw(this.draft, this.shaded);
    this.history.record(draft, typing);
    this.changed(!typing);
  }

  /** A title is only a label, so no review and no design has to begin again. */
  retitle() {
    const puzzle = { ...this.draft.puzzle, title: this.title.value };
    this.history.record({ ...this.draft, puzzle }, "Title");
    this.memory.keep(this.draft);
  }

  changed(retype = true) {
    this.memory.keep(this.draft);
    this.longCall.cancel();
    if (this.making) toast("The draft changed, so no puzzle was made. Press Make again.");
    if (!this.draft.own) this.board.pickUp();
    this.making = undefined;
    this.isPreview = false;
    this.showVerdict();
    const fields = retype && typedFields(() => this.draft, this.commit.bind(this));
    if (fields) fill(this.fields, fields);
    this.title.value = this.draft.puzzle.title;
    this.hand.textContent = `Hand: ${this.draft.puzzle.hand.trim() || "none, so any parts will do"}`;
    this.review();
  }

  /** The badge and the shading, which go as soon as the draft changes. @param {Verdict} [verdict] */
  showVerdict(verdict, fault = "") {
    this.fault.textContent = fault;
    this.shaded = verdict?.shaded ?? [];
    for (const badge of this.badges) fill(badge, verdict && badgeOf(verdict));
    if (!this.isPreview) this.draw(this.draft, this.shaded);
  }

  /** @param {Draft} draft @param {Cell[]} shaded */
  draw(draft, shaded) {
    this.isPreview = draft !== this.draft;
    const scene = sceneOf(asPuzzle(draft.puzzle), draft.wire);
    for (const [x, y] of shaded.filter((cell) => cell.includes(0))) {
      const meter = x ? scene.columns?.[x - 1] : scene.rows?.[y - 1];
      if (meter) meter.state = "broken";
    }
    const spotlight = shaded.filter((cell) => !cell.includes(0));
    this.board.show({ ...scene, spotlight, powered: false, current: undefined });
  }

  /** A glance comes at once. What it had no time for follows. */
  async review() {
    const { draft } = this;
    const hasWire = Object.keys(draft.wire).length > 0;
    if (!hasWire && !draft.own && isBare(draft) && !draft.puzzle.board.includes("#")) {
      return this.answer.show(h("p.small", HOW));
    }
    const question = { puzzle: draft.puzzle, route: routeOf(draft) };
    /** @param {Verdict} verdict @param {boolean} isLast */
    const render = (verdict, isLast) => {
      this.showVerdict(verdict);
      const fault = hasWire && wireFault(draft);
      const shown = isLast ? verdict : { ...verdict, says: [verdict.says[0]] };
      return [
        fault && notice("info", `${fault}, so the review leaves it out.`),
        inWords(shown, (puzzle) => this.take(puzzle, verdict.corrects)),
        !isLast && h("p.row.small.muted", h("span.spinner"), "Looking further…"),
        !this.board.hasTool() && h("p.small.muted", "To change it, choose a tool."),
      ];
    };
    const glance = await this.answer.ask("desk/review", question, (it) => render(it, it.finished));
    if (!glance || glance.finished) return;
    const onError = () => this.answer.show(render(glance, true));
    const inFull = { ...question, in_full: true };
    const verdict = await this.longCall("desk/review", inFull, { busy: false, onError });
    if (verdict) this.answer.show(render(verdict, true));
  }

  /** A mend, in place of the draft's clues. @param {Sheet} mend @param {boolean} corrects */
  take(mend, corrects) {
    const { wire, own = this.draft.puzzle } = this.draft;
    const puzzle = { ...mend, title: this.draft.puzzle.title };
    this.commit(corrects ? edited(this.draft, puzzle) : { puzzle, wire, own });
  }

  async make() {
    const { wire, own = this.draft.puzzle } = this.draft;
    const [route, fault] = [routeOf(this.draft), wireFault(this.draft)];
    /** @param {string} why */
    const onError = (why) => this.answer.show(notice("bad", why));
    resetView();
    if (fault) return onError(`${fault}. Draw one wire from S to E first.`);
    // This drops a review that is under way, whose second half would cancel the design.
    this.answer.show(h("p.small.muted", "Making a puzzle…"));
    const making = Symbol("this design");
    this.making = making;
    const options = { busy: "Making a puzzle", onError, onCancel: () => this.review() };
    const body = () => ({ puzzle: own, route, ...order() });
    const made = await this.longCall("desk/design", body, options);
    if (this.making === making) this.making = undefined;
    if (!made) return;
    const before = this.draft;
    this.board.putDown();
    this.commit({ puzzle: { ...made, title: before.puzzle.title }, wire, own });
    if (this.draft === before) this.review();
  }
}

/** @param {Verdict} verdict */
function badgeOf({ fair, level }) {
  if (fair) return h("span.badge.good", `Fair · ${capitalised(level ?? "")}`);
  return h("span.badge", fair === null ? "Unknown" : "Not fair");
}

/** @param {Verdict} verdict @param {(puzzle: Sheet) => void} take */
function inWords({ fair, says: [first, ...rest], advice, mends, refusal }, take) {
  const offers = mends.map((mend, at) => {
    const label = mends[1] ? `Take ${at + 1}` : "Take the suggestion";
    const words = advice[at - mends.length + advice.length];
    return h(
      "div.desk-mend",
      h("p.small", words),
      button(label, () => take(mend)),
    );
  });
  return [
    refusal && notice("bad", sentence(refusal)),
    notice(fair ? "good" : "info", h("p", h("b", first), mends[1] && ` ${advice[0]}`)),
    offers,
    rest.map((words) => h("p.small", words)),
    h("p.small", explainer([...advice, ...rest].join(" "))),
  ];
}

/** As the player's rules take it, which then judge all but the hand. @param {Sheet} sheet */
function asPuzzle({ board, clues }) {
  return prepare(/** @type {Playable} */ ({ kind: "logic", board, clues, hand: null }));
}
