// The work on each puzzle, kept in the browser, and lists of puzzles that show how far it has got.

import { boardPicture } from "../board/picture.js";
import { icon } from "../shared/controls.js";
import { counted, h } from "../shared/dom.js";
import { load, save } from "../shared/storage.js";
import { sceneOf } from "./position.js";
import { gradeOf, prepare } from "./puzzle.js";
import { clock } from "./timer.js";

/** @import { Marks, Playable } from "./puzzle.js" */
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

  /**
   * Make a move that can be undone. Returns whether it changed anything.
   * @param {Pick<Partial<Work>, "marks" | "trial">} move
   */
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

/** @param {Pick<Work, "marks" | "trial">} work @returns {Change} */
const asChange = ({ marks, trial }) => ({ ...marks, trial });

/** @param {Pick<Work, "marks" | "trial">} from @param {Pick<Work, "marks" | "trial">} to @returns {Change} */
function changeFrom(from, to) {
  const [before, after] = [asChange(from), asChange(to)];
  const keys = Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
  return Object.fromEntries(keys.map((key) => [key, after[key] ?? null]));
}

/** Each kind of help that was taken, such as "2 hints". @param {Work} work */
export function helpTaken({ hints, checks, walked }) {
  const kinds = [hints && counted(hints, "hint"), checks && counted(checks, "check")];
  return [...kinds, walked && "the walk-through"].filter((kind) => typeof kind === "string");
}

/** A book may hold thousands, so each picture is drawn as it comes into view. @param {{puzzle: Playable, name: string, href: string}[]} items */
export function shelf(items) {
  /** @type {Map<Element, Playable>} */
  const frames = new Map();
  const watcher = new IntersectionObserver(
    (sightings) => {
      for (const { target } of sightings.filter(({ isIntersecting }) => isIntersecting)) {
        watcher.unobserve(target);
        target.replaceChildren(thumbnail(/** @type {Playable} */ (frames.get(target))));
      }
    },
    { rootMargin: "100%" },
  );
  const cards = items.map(({ puzzle, name, href }) => {
    const frame = h("div.shelf-picture");
    frames.set(frame, puzzle);
    watcher.observe(frame);
    const caption = h("div.spread.small.muted", gradeOf(puzzle), stamp(puzzle.id));
    return h("li", h("a.card.tight", { href }, frame, h("b", name), caption));
  });
  return h("ul.gallery.shelf", cards);
}

/** @param {string} id */
export function stamp(id) {
  const { time } = savedWork(id);
  const stamps = {
    solved: h("span.badge.done", icon("check"), "Solved", time !== undefined && ` ${clock(time)}`),
    started: h("span.badge", "Started"),
    new: null,
  };
  return stamps[standing(id)];
}

/** @param {Playable} playable */
export function thumbnail(playable) {
  const scene = sceneOf(prepare(playable), savedWork(playable.id).marks);
  return boardPicture({ ...scene, numbers: false, current: undefined });
}
