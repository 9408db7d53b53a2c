// The puzzle player, as the app and the book both have it. It needs no server.

import { button } from "../shared/controls.js";
import { capitalised, fill, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { complaint, nextHint, review } from "./advice.js";
import { controlsList, rulesList } from "./guide.js";
import { marksOf, without } from "./marks.js";
import * as panels from "./panels.js";
import { pencil } from "./pencil.js";
import { judge } from "./position.js";
import { Progress } from "./progress.js";
import { prepare, sizeOf } from "./puzzle.js";
import { describe, sceneOf } from "./scene.js";
import { Stroke } from "./stroke.js";
import { walkPanel } from "./walk.js";

/** @import { Scene } from "../board/picture.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { IconName } from "../shared/icons.js" */
/** @import { Hint } from "./advice.js" */
/** @import { Marks } from "./marks.js" */
/** @import { Playable } from "./puzzle.js" */

/**
 * @typedef {object} Setting
 * @property {string} heading
 * @property {string} back the address of the list that it came from
 * @property {Child} onward what to offer once it is solved
 * @property {Child} [extras] more buttons
 * @property {AbortSignal} signal aborts when the user leaves
 */

const HINT_LABELS = ["Hint", "Why?", "Show", "Do it"];
const MOST_IN_VIEW = 10; // the cells a side that a phone shows well
const HOW_TO_ZOOM = "Pinch to zoom in. Two fingers move the board.";

/** @param {Playable} playable @param {Setting} setting */
export const puzzlePlayer = (playable, setting) => new Player(playable, setting).element;

class Player {
  /** The hint being given, and how many of its stages are out. @type {{hint: Hint, stage: number} | undefined} */
  hinting;
  /** What the last check or hint said, until the next move. @type {panels.Remark | undefined} */
  remark;
  walking = false;

  parts = h("div.parts-left");
  actions = h("div.player-actions");
  words = h("div.player-words", { "aria-live": "polite" });
  walkButton = button("Walk through the solution", () => this.walk(), {
    icon: "play",
    kind: "quiet",
  });
  panel = h("div.card.stack.player-panel");

  /** @param {Playable} playable @param {Setting} setting */
  constructor(playable, setting) {
    this.puzzle = prepare(playable);
    this.setting = setting;
    this.progress = new Progress(playable.id);
    this.board = pencil(this.paper());
    this.element = this.layOut();
    this.resume();
    const { signal } = setting;
    addEventListener("keydown", (event) => this.undoKey(event), { signal });
    addEventListener("storage", () => this.catchUp(), { signal });
  }

  get marks() {
    return this.progress.work.marks;
  }

  layOut() {
    const { level, board, grid } = this.puzzle;
    const { heading, back, extras } = this.setting;
    return h(
      "div.stack.player",
      { class: grid.height > MOST_IN_VIEW && grid.height > grid.width && "tall" },
      h(
        "div.player-heading",
        h("a.button.quiet", { href: back, "aria-label": "All puzzles" }, icon("back")),
        h("h1", heading),
        h("span.badge", level && `${capitalised(level)} · `, sizeOf(board)),
      ),
      h(
        "div.split",
        h(
          "div.card.stack.player-board",
          this.parts,
          this.board.element,
          grid.width > MOST_IN_VIEW && h("p.player-zoom.small.muted", HOW_TO_ZOOM),
        ),
        h(
          "div.stack.player-aside",
          this.panel,
          extras && h("div.row", extras),
          h("details.card", { open: true }, h("summary", "Rules"), rulesList(this.puzzle)),
          h("details.card", h("summary", "Controls"), controlsList()),
        ),
      ),
    );
  }

  get solved() {
    return judge(this.puzzle, this.marks).solved;
  }

  /** @returns {import("./pencil.js").Paper} */
  paper() {
    /** @param {() => void} act */
    const unlessWalking = (act) => () => this.walking || act();
    return {
      begin: () => (this.walking || this.solved ? undefined : new Stroke(this.puzzle, this.marks)),
      preview: (marks) => this.showBoard(marks, this.puzzle.lesson ? this.remark?.overlay : {}),
      end: (marks = this.marks) => this.commit(marks),
      describe: (cell) => (this.walking ? "" : describe(this.puzzle, this.marks, cell)),
      shortcuts: {
        u: unlessWalking(() => this.travel("undo")),
        r: unlessWalking(() => this.travel("redo")),
        c: unlessWalking(() => this.check()),
        h: unlessWalking(() => this.hint()),
      },
    };
  }

  /** @param {KeyboardEvent} event */
  undoKey(event) {
    const key = event.key.toLowerCase();
    if (this.walking || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    this.travel(key === "y" || event.shiftKey ? "redo" : "undo");
  }

  /** @param {Marks} marks */
  commit(marks) {
    this.progress.commit(marks);
    this.moved();
    this.words.querySelector(".success")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    this.progress.travel(way);
    this.moved();
  }

  /** Take up what another tab has done, rather than save over it. */
  catchUp() {
    const before = JSON.stringify(this.progress.work);
    this.progress = new Progress(this.puzzle.id);
    if (!this.walking && JSON.stringify(this.progress.work) !== before) this.moved();
  }

  moved() {
    this.hinting = this.remark = undefined;
    const { solved } = this;
    if (solved && !this.progress.work.solved) this.progress.note({ solved });
    const lesson = this.puzzle.lesson && !solved && nextHint(this.puzzle, this.marks);
    if (lesson) this.remark = panels.lessonRemark(lesson);
    this.render();
  }

  check() {
    const reviewed = review(this.puzzle, this.marks);
    this.hinting = undefined;
    const rubOut = () => {
      this.commit(without(this.marks, reviewed.wrong));
      this.board.element.focus({ preventScroll: true });
    };
    this.tell(panels.checkRemark(complaint(this.puzzle, reviewed), reviewed, rubOut));
  }

  /** @param {panels.Remark} remark */
  tell(remark) {
    this.remark = remark;
    this.render();
    this.words.scrollIntoView({ block: "nearest" });
    this.revealCells();
  }

  /** Scroll to the cells that the words are about. */
  revealCells() {
    this.board.element.querySelector(".spotlight, .mistake")?.scrollIntoView({ block: "nearest" });
  }

  hint() {
    if (this.solved) return;
    const { hint = nextHint(this.puzzle, this.marks), stage = 0 } = this.hinting ?? {};
    if (!hint) return;
    if (stage === HINT_LABELS.length - 1) {
      const { marks } = this;
      this.commit(hint.mistake ? without(marks, hint.marks) : { ...marks, ...marksOf(hint.marks) });
      return;
    }
    if (!stage) this.progress.note({ hints: this.progress.work.hints + 1 });
    this.hinting = { hint, stage: stage + 1 };
    this.tell(panels.hintRemark(hint, stage + 1));
  }

  walk() {
    this.walking = true;
    const close = () => {
      this.resume();
      this.walkButton.focus({ preventScroll: true });
    };
    /** @param {Marks} marks @param {Partial<Scene>} overlay */
    const show = (marks, overlay) => {
      this.showBoard(marks, overlay);
      if (this.element.matches(".tall")) this.revealCells();
    };
    this.element.scrollIntoView({ block: "start" });
    fill(this.panel, walkPanel(this.puzzle, show, close));
    this.panel.querySelector("input")?.focus({ preventScroll: true });
  }

  resume() {
    this.walking = false;
    fill(this.panel, this.board.tools, this.actions, this.words, this.walkButton);
    this.moved();
  }

  /** @param {Marks} marks @param {Partial<Scene>} [overlay] */
  showBoard(marks, overlay) {
    const position = judge(this.puzzle, marks);
    this.board.show({ ...sceneOf(this.puzzle, marks, position), ...overlay });
    fill(this.parts, panels.partsPanel(this.puzzle, position.stock));
    return position;
  }

  render() {
    const { solved, problems } = this.showBoard(this.marks, this.remark?.overlay);
    const { undo, redo, hints } = this.progress.work;
    const trouble = problems.length > 0 && panels.problemsNotice(problems);
    const success = solved && panels.successPanel(hints, this.setting.onward);
    fill(this.words, success || this.remark?.words || trouble);
    this.element.classList.toggle("solved", solved);
    /** Idle ones stay focusable. @param {string} name @param {IconName} sign @param {() => void} act @param {boolean} idle */
    const action = (name, sign, act, idle, label = name) =>
      button(label, () => idle || act(), { icon: sign, "data-key": name, "aria-disabled": idle });
    fill(
      this.actions,
      action("Undo", "undo", () => this.travel("undo"), !undo.length),
      action("Redo", "redo", () => this.travel("redo"), !redo.length),
      action("Restart", "restart", () => this.commit({}), !Object.keys(this.marks).length),
      action("Check", "check", () => this.check(), solved),
      action("Hint", "hint", () => this.hint(), solved, HINT_LABELS[this.hinting?.stage ?? 0]),
    );
  }
}
