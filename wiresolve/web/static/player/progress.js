// The work on each puzzle and its time, kept in the browser, and lists that show how far it has got.

import { boardPicture } from "../board/picture.js";
import { icon } from "../shared/controls.js";
import { counted, fill, h } from "../shared/dom.js";
import { load, save } from "../shared/storage.js";
import { sceneOf } from "./position.js";
import { gradeOf, prepare } from "./puzzle.js";

/** @import { Marks, Playable, Puzzle } from "./puzzle.js" */
/** @typedef {Pick<Partial<Work>, "marks" | "trial">} Move */
/** @typedef {Record<string, any>} Change the marks to set, with null for those to rub out; and so for `trial` */

/**
 * @typedef {object} Work
 * @property {Marks} marks
 * @property {Marks} [trial] during a trial, the marks as they were when it began
 * @property {Change[]} undo
 * @property {Change[]} redo
 * @property {number} hints this and the other help are counted until it is first solved
 * @property {number} [checks]
 * @property {boolean} [walked] the walk-through was shown
 * @property {boolean} solved at any time
 * @property {boolean} [again] it was taken up again after that
 * @property {number} [seconds] work that was begun with no timer has none
 * @property {number} [time] in which it was first solved
 */

const MOST_UNDOS = 500;
const HIDDEN = "timer:hidden";
const BEST = "timer:best";
const TICK_MS = 250;

/** @param {string} id @returns {Work} */
function savedWork(id) {
  const fresh = { marks: {}, undo: [], redo: [], hints: 0, solved: false };
  return { ...fresh, ...load(`puzzle:${id}`, { seconds: 0 }) };
}

/** @param {string} id @returns {"solved" | "started" | "new"} */
export function standing(id) {
  const { solved, marks } = savedWork(id);
  if (solved) return "solved";
  return Object.keys(marks).length ? "started" : "new";
}

export class Progress {
  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.work = savedWork(id);
  }

  /** Make a move that can be undone. Returns whether it changed anything. @param {Move} move */
  commit(move) {
    const back = changeFrom({ ...this.work, ...move }, this.work);
    if (!Object.keys(back).length) return false;
    this.note({ ...move, undo: [...this.work.undo, back].slice(-MOST_UNDOS), redo: [] });
    return true;
  }

  /** Returns whether there was a move to go over. @param {"undo" | "redo"} way */
  travel(way) {
    const change = this.work[way].at(-1);
    if (!change) return false;
    const changed = Object.entries({ ...asChange(this.work), ...change });
    const { trial, ...marks } = Object.fromEntries(changed.filter(([, to]) => to !== null));
    const other = way === "undo" ? "redo" : "undo";
    const back = changeFrom({ marks, trial }, this.work);
    const steps = { [way]: this.work[way].slice(0, -1), [other]: [...this.work[other], back] };
    this.note({ marks, trial, ...steps });
    return true;
  }

  /** Only a solve with no help can be a best time. @param {Puzzle} puzzle */
  noteFirstSolve(puzzle) {
    const [time, grade] = [puzzle.lesson ? undefined : this.work.seconds, gradeOf(puzzle)];
    this.note({ solved: true, time });
    if (time === undefined || helpTaken(this.work).length) return;
    save(BEST, { ...bestTimes(), [grade]: Math.min(time, bestTimes()[grade] ?? time) });
  }

  /** @param {Partial<Work>} help */
  noteHelp(help) {
    if (!this.work.solved) this.note(help);
  }

  /** @param {Partial<Work>} news */
  note(news) {
    this.work = { ...this.work, ...news };
    save(`puzzle:${this.id}`, this.work);
  }
}

/** @param {Move} work @returns {Change} */
const asChange = ({ marks, trial }) => ({ ...marks, trial });

/** @param {Move} from @param {Move} to @returns {Change} */
function changeFrom(from, to) {
  const [before, after] = [asChange(from), asChange(to)];
  const keys = Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
  return Object.fromEntries(keys.map((key) => [key, after[key] ?? null]));
}

/** Each kind of help that was taken, such as "2 hints". @param {Work} work */
function helpTaken({ hints, checks, walked }) {
  const kinds = [hints && counted(hints, "hint"), checks && counted(checks, "check")];
  return [...kinds, walked && "the walk-through"].filter((kind) => typeof kind === "string");
}

/** @param {Puzzle} puzzle @param {Work} work */
export function howSolved(puzzle, work) {
  const help = new Intl.ListFormat("en-GB").format(helpTaken(work)) || "no hints";
  const [{ time, again }, best] = [work, bestTimes()[gradeOf(puzzle)]];
  const record = best !== undefined && (time === best ? ", your best" : `; best ${clock(best)}`);
  const timed = time !== undefined && [` Time ${clock(time)}`, record, "."];
  return [`You ${again ? "first " : ""}solved it with ${help}.`, timed];
}

/** It runs while the puzzle is unsolved and in sight. Pressing it hides the time, or shows it. */
export class Timer {
  #isWanted = false;
  /** When it last began to run, if it is running. @type {number | undefined} */
  #since;
  element = h("button.quiet.muted.player-timer", { onclick: () => this.#toggle() });

  /** @param {Progress} progress @param {AbortSignal} signal */
  constructor(progress, signal) {
    this.progress = progress;
    for (const type of ["visibilitychange", "pagehide", "focus", "blur"]) {
      addEventListener(type, () => this.run(this.#isWanted), { signal });
    }
    const ticks = setInterval(() => this.#draw(), TICK_MS);
    signal.addEventListener("abort", () => {
      clearInterval(ticks);
      this.run(false);
    });
  }

  /** Add the time so far to the work, and run on or stop. @param {boolean} isWanted */
  run(isWanted) {
    const seconds = this.#seconds();
    if (seconds !== this.progress.work.seconds) this.progress.note({ seconds });
    // A book in a frame may be far down its page, so it waits for the reader.
    const isInSight = !document.hidden && (self === top || document.hasFocus());
    this.#isWanted = isWanted;
    this.#since = isWanted && isInSight ? Date.now() : undefined;
    this.#draw();
  }

  #seconds() {
    const { seconds } = this.progress.work;
    if (seconds === undefined || this.#since === undefined) return seconds;
    return seconds + Math.max(0, Date.now() - this.#since) / 1000;
  }

  #toggle() {
    save(HIDDEN, !load(HIDDEN, false));
    this.#draw();
  }

  #draw() {
    const seconds = this.#seconds();
    this.element.hidden = seconds === undefined;
    const time = load(HIDDEN, false) ? "" : clock(seconds ?? 0);
    const name = time ? `${time}. Hide the timer` : "Show the timer";
    if (name === this.element.ariaLabel) return;
    this.element.ariaLabel = this.element.title = name;
    fill(this.element, time || icon("clock"));
  }
}

/** Such as "1:05" or "1:00:05". @param {number} seconds */
function clock(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ count) => String(Math.floor(count)).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** In seconds, by level, size and theme. @returns {Record<string, number>} */
const bestTimes = () => load(BEST, {});

/** @param {string[]} [grades] those to list, if not all */
export function bestTimesCard(grades) {
  const times = Object.entries(bestTimes()).filter(([grade]) => grades?.includes(grade) ?? true);
  const rows = times
    .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
    .map(([grade, seconds]) => h("p.spread", grade, " ", h("b", clock(seconds))));
  const terms = "Only a first solve counts, with no hint, check or walk-through.";
  const content = [h("h2", "Best times"), rows, h("p.small.muted", terms)];
  return rows.length > 0 && h("section.card.tight.best-times", content);
}

/** A book may hold thousands, so each picture is drawn as it comes into view. @param {{puzzle: Playable, name: string, href: string}[]} items */
export function shelf(items) {
  const cards = items.map(({ puzzle, name, href }) => {
    const frame = h("div.shelf-picture");
    /** @param {IntersectionObserverEntry[]} sightings */
    const draw = (sightings) =>
      !frame.firstChild && sightings.at(-1)?.isIntersecting && frame.append(thumbnail(puzzle));
    new IntersectionObserver(draw, { rootMargin: "100%" }).observe(frame);
    const caption = h("div.spread.small.muted", gradeOf(puzzle), stamp(puzzle.id));
    return h("li", h("a.card.tight", { href }, frame, h("b", name), caption));
  });
  return h("ul.gallery.shelf", cards);
}

/** @param {string} id */
export function stamp(id) {
  const { solved, time } = savedWork(id);
  if (!solved) return standing(id) === "started" && h("span.badge", "Started");
  return h("span.badge.good", icon("check"), "Solved", time !== undefined && ` ${clock(time)}`);
}

/** @param {Playable} playable */
export function thumbnail(playable) {
  const scene = sceneOf(prepare(playable), savedWork(playable.id).marks);
  return boardPicture({ ...scene, numbers: false, current: undefined });
}
