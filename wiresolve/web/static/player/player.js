// The puzzle player, as the app and the book both have it. It needs no server.

import { isLarge } from "../board/picture.js";
import { explainer, wordsKey } from "../board/words.js";
import { button, notice } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { onUndoKeys } from "../shared/undo.js";
import { focusOn, resetView, reveal } from "../shared/view.js";
import * as hints from "./hints.js";
import { controlsList, metersPanel, notes, partsPanel, rulesList, stage } from "./panels.js";
import { pencil, Stroke } from "./pencil.js";
import { describe, judge, sceneOf } from "./position.js";
import { howSolved, Progress, Timer } from "./progress.js";
import { gradeOf, listOf, prepare } from "./puzzle.js";

/** @import { Mark, Scene } from "../board/picture.js" */
/** @import { IconName } from "../shared/controls.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Hint, Remark } from "./hints.js" */
/** @import { Move } from "./progress.js" */
/** @import { Marks, Playable, Step } from "./puzzle.js" */

/**
 * @typedef {object} Setting
 * @property {string} heading
 * @property {string} [back] the address of the list that it came from
 * @property {string} [backLabel] if that is no list
 * @property {Child} [onward] what to offer once it is solved
 * @property {Child} [extras] more buttons
 * @property {boolean} [hints] false leaves out Hint and the walk-through
 * @property {(name: string) => string | false} [learn] the address of the lesson on a kind of puzzle, or a theme
 * @property {(marks: Mark[]) => Promise<Step | null | undefined>} [reason] asks the library for
 *   the next step from right marks. Without an answer, a hint is one of the puzzle's own steps
 * @property {AbortSignal} signal aborts when the user leaves
 */

const HINT_LABELS = ["Hint", "Why?", "Show", "Do it"];
const DO_IT = HINT_LABELS.length - 1;
const MOST_PROBLEMS = 2;
const NO_MARKS = { marks: {}, trial: undefined };
const ON_TRIAL = "What you mark now is purple. Keep it all, or drop it all.";
const HOW_TO_ZOOM = "Pinch to zoom in. Two fingers move the board.";

/** @param {Playable} playable @param {Setting} setting */
export const puzzlePlayer = (playable, setting) => new Player(playable, setting).element;

class Player {
  /** The hint being given, and how many of its stages are out. @type {{hint: Hint, stage: number} | undefined} */
  hinting;
  /** What the last check or hint said, until the next move. @type {Remark | undefined} */
  remark;
  /** The reply that a hint is waiting for. @type {Promise<Step | null | undefined> | undefined} */
  asking;
  walking = false;
  /** Of the marks on show. @type {import("./position.js").Position | undefined} */
  position;

  parts = h("div.row.centred.parts-left");
  meters = h("div.player-meters");
  actions = h("div.player-actions");
  walker = button("Walk through the solution", () => this.walk(), { icon: "play", kind: "quiet" });
  panel = h("div.card.stack.player-panel");

  /** @param {Playable} playable @param {Setting} setting */
  constructor(playable, setting) {
    this.puzzle = prepare(playable);
    this.setting = setting;
    this.progress = new Progress(playable.id);
    this.timer = playable.lesson ? undefined : new Timer(this.progress, setting.signal);
    this.board = pencil(this.paper());
    this.notes = notes(this.standingWords());
    this.element = this.layOut();
    this.element.classList.add("solving");
    if (playable.lesson) this.startLesson();
    this.resume();
    this.moved();
    const { signal } = setting;
    onUndoKeys((way) => this.walking || this.travel(way), signal);
    addEventListener("storage", () => this.catchUp(), { signal });
  }

  get marks() {
    return this.progress.work.marks;
  }

  get trial() {
    return this.progress.work.trial;
  }

  /** Whether the player is drawing what the words on show ask for. */
  get isGuided() {
    return this.puzzle.lesson || (this.hinting && !this.hinting.hint.earlier);
  }

  layOut() {
    const { level, board, grid, hand, clues, kind } = this.puzzle;
    const { extras, learn, hints: helps = true } = this.setting;
    const hasMeters = [...clues.rows, ...clues.columns].some((count) => count !== null);
    const lesson = learn && h("a", { href: learn(kind) }, "Learn the rules");
    const rules = h("div.stack", rulesList(this.puzzle), lesson);
    return stage({
      ...this.setting,
      badge: h("span.badge", gradeOf({ level, board })),
      timer: this.timer?.element,
      below: helps ? "Rules, walk-through and more" : "Rules and more",
      gauges: [hand && this.parts, hasMeters && isLarge(grid) && this.meters],
      board: this.board,
      panel: this.panel,
      more: [
        h("div.row", extras, helps && this.walker),
        h("details.card", { open: true }, h("summary", "Rules"), rules),
        helps && h("details.card", h("summary", "The words in hints"), h("div.tight", wordsKey())),
        h("details.card", h("summary", "Controls"), controlsList(helps)),
      ],
    });
  }

  /** A lesson starts afresh, unless the user comes back to an unfinished one by a reload or Back. */
  startLesson() {
    if (this.solved || !history.state?.inLesson) this.progress.commit(NO_MARKS);
    history.replaceState({ ...history.state, inLesson: true }, "");
  }

  get solved() {
    return judge(this.puzzle, this.marks).solved;
  }

  /** @returns {import("./pencil.js").Paper} */
  paper() {
    return {
      begin: () => (this.walking || this.solved ? undefined : new Stroke(this.puzzle, this.marks)),
      preview: (marks) => {
        // A hint that came in mid-stroke could resize the board under the finger.
        if (this.asking) this.asking = this.remark = undefined;
        this.showBoard(marks, this.isGuided ? this.remark?.overlay : {});
      },
      end: (marks = this.marks) => this.commit({ marks }),
      describe: (cell) => (this.walking ? "" : describe(this.puzzle, this.marks, cell, this.trial)),
      point: (cell) => this.position && fill(this.meters, metersPanel(this.position, cell)),
      buttonFor: (letter) =>
        this.panel.querySelector(`[aria-keyshortcuts="${CSS.escape(letter)}"]`),
    };
  }

  /**
   * A gesture that changes no mark leaves a hint or a check standing, and so does one that follows
   * a hint part of the way. One that solves the puzzle ends a trial.
   * @param {Move} move
   */
  commit(move) {
    const [before, { marks = before }, hint] = [this.marks, move, this.hinting?.hint];
    const isSolved = judge(this.puzzle, marks).solved;
    const changed = this.progress.commit(isSolved ? { marks, trial: undefined } : move);
    const isPartWay =
      hint && this.isGuided && hints.followsPartWay(this.puzzle, before, marks, hint);
    if (changed && (isSolved || !isPartWay)) this.moved();
    else this.render();
  }

  /** The timer goes back too, but only once the puzzle has been solved. */
  restart() {
    this.board.pick("wire");
    if (this.solved) this.progress.note({ seconds: 0 });
    this.commit(NO_MARKS);
  }

  /** A move by a button that then goes, so that the focus has to go to the board. @param {Move} move */
  handOver(move) {
    this.commit(move);
    focusOn(this.board.element);
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    if (this.progress.travel(way)) this.moved();
  }

  /** Take up what another tab has done, rather than save over it. */
  catchUp() {
    const before = JSON.stringify([this.marks, this.trial]);
    this.progress.work = new Progress(this.puzzle.id).work;
    if (JSON.stringify([this.marks, this.trial]) !== before) this.moved();
  }

  moved() {
    this.hinting = this.remark = this.asking = undefined;
    const { solved } = this;
    this.timer?.run(!solved);
    if (solved && !this.progress.work.solved) this.progress.noteFirstSolve(this.puzzle);
    if (!solved && this.progress.work.solved) this.progress.note({ again: true });
    const guides = this.puzzle.lesson && !this.puzzle.teaches;
    const lesson = guides && !solved && hints.nextHint(this.puzzle, this.marks);
    if (lesson) this.remark = hints.lessonRemark(lesson);
    this.render();
  }

  check() {
    this.progress.noteHelp({ checks: (this.progress.work.checks ?? 0) + 1 });
    this.hinting = this.asking = undefined;
    this.tell(hints.checkRemark(this.puzzle, this.marks, (marks) => this.handOver({ marks })));
  }

  /** @param {Remark} remark */
  tell(remark) {
    this.remark = remark;
    this.render();
    this.point(remark.overlay);
    reveal(this.notes.words);
  }

  /** On a large board, go to the cells that the words are about. @param {Partial<Scene>} [overlay] */
  point({ advice = [], mistakes = [], spotlight = [] } = {}) {
    const [cell] = [...advice, ...mistakes][0]?.cells ?? spotlight;
    if (cell && isLarge(this.puzzle.grid)) this.board.moveCursor(cell);
    this.board.reveal(".advice, .mistake, .spotlight");
  }

  async hint() {
    if (this.asking) return;
    const { hint = await this.findHint(), stage = 0 } = this.hinting ?? {};
    if (!hint) return;
    if (stage === DO_IT) return this.commit({ marks: hints.followed(this.marks, hint) });
    if (!stage) this.progress.noteHelp({ hints: this.progress.work.hints + 1 });
    this.hinting = { hint, stage: stage + 1 };
    this.tell(hints.hintRemark(hint, stage + 1));
  }

  /** Undefined if the player has moved on before it came. @returns {Promise<Hint | undefined>} */
  async findHint() {
    const { marks } = this;
    const { reason } = this.setting;
    const own = hints.nextHint(this.puzzle, marks);
    if (!reason || own?.mistake) return own;
    const asking = reason(listOf(marks));
    this.asking = asking;
    this.tell({ words: h("p.muted", { "aria-busy": true }, "Looking for a hint…") });
    const step = await asking;
    if (this.asking !== asking) return undefined;
    this.asking = undefined;
    return step ?? own;
  }

  walk() {
    this.walking = true;
    this.progress.noteHelp({ walked: true });
    const close = () => {
      this.resume();
      focusOn(this.board.element);
    };
    /** @param {Marks} marks @param {Partial<Scene>} overlay */
    const show = (marks, overlay) => {
      this.showBoard(marks, overlay);
      this.point(overlay);
    };
    resetView();
    this.walker.hidden = true;
    fill(this.panel, hints.walkPanel(this.puzzle, show, close));
    focusOn(this.panel.querySelector("input"));
  }

  resume() {
    this.walking = this.walker.hidden = false;
    fill(this.panel, this.board.tools, this.actions, this.notes.box);
    this.render();
  }

  /** @param {Marks} marks @param {Partial<Scene>} [overlay] */
  showBoard(marks, overlay) {
    const position = judge(this.puzzle, marks);
    const firm = this.walking || this.remark?.marks === marks ? undefined : this.trial;
    this.position = position;
    this.board.show({ ...sceneOf(this.puzzle, marks, position, firm), ...overlay });
    fill(this.parts, partsPanel(this.puzzle, position.stock));
    return position;
  }

  /** What is said when nothing else is. */
  standingWords() {
    const { theme, teaches, grid } = this.puzzle;
    const href = theme && this.setting.learn?.(theme.name);
    const lesson = href && h("a", { href }, "Lesson");
    return [
      theme && h("p.guide", h("b", `${theme.title}. `), theme.rule, " ", lesson),
      teaches && notice("info", teaches, explainer(teaches)),
      isLarge(grid) && h("p.player-zoom.small.muted", HOW_TO_ZOOM),
    ];
  }

  render() {
    if (this.walking) return;
    const { marks = this.marks, overlay } = this.remark ?? {};
    const { problems } = this.showBoard(marks, overlay);
    const onTrial = this.trial && notice("info", h("b", "Trial. "), ON_TRIAL);
    const more = problems.length > MOST_PROBLEMS && ` And ${problems.length - MOST_PROBLEMS} more.`;
    const trouble = problems[0] && notice("bad", problems.slice(0, MOST_PROBLEMS).join(" "), more);
    const { solved } = this;
    fill(this.notes.words, solved ? this.success() : this.remark?.words || trouble || onTrial);
    fill(this.actions, this.buttons(solved));
    this.element.classList.toggle("solved", solved);
  }

  success() {
    const { puzzle, progress, setting } = this;
    const says = puzzle.lesson ? "That is the lesson done." : howSolved(puzzle, progress.work);
    return h("div.row.centred.success", h("h2", "Power restored!"), h("p", says), setting.onward);
  }

  /** @param {boolean} solved */
  buttons(solved) {
    const { marks, undo, redo, trial } = this.progress.work;
    const hintLabel = HINT_LABELS[this.hinting?.stage ?? 0];
    return [
      action("Undo", "undo", () => this.travel("undo"), !undo.length),
      action("Redo", "redo", () => this.travel("redo"), !redo.length),
      trial
        ? action("Drop", "close", () => this.handOver({ marks: trial, trial: undefined }))
        : action("Restart", "restart", () => this.restart(), !Object.keys(marks).length),
      trial
        ? action("Keep", "plus", () => this.handOver({ trial: undefined }))
        : action("Trial", "trial", () => this.handOver({ trial: marks }), solved),
      action("Check", "check", () => this.check(), solved),
      this.setting.hints !== false && action("Hint", "hint", () => this.hint(), solved, hintLabel),
    ];
  }
}

/**
 * Its initial presses it, though Restart has no key. An idle one stays focusable.
 * @param {string} name @param {IconName} icon @param {() => void} act
 */
function action(name, icon, act, idle = false, label = name) {
  const aria = { "aria-disabled": idle, "aria-keyshortcuts": name === "Restart" ? null : name[0] };
  return button(label, () => idle || act(), { icon, "data-key": name, ...aria });
}
