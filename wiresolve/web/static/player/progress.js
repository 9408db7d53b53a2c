// The work on each puzzle, kept in the browser, and lists of puzzles that show how far it has got.

import { boardPicture } from "../board/picture.js";
import { icon } from "../shared/controls.js";
import { capitalised, h } from "../shared/dom.js";
import { load, save } from "../shared/storage.js";
import { sceneOf } from "./position.js";
import { prepare, sizeOf } from "./puzzle.js";

/** @import { Marks, Playable } from "./puzzle.js" */
/** @typedef {Record<string, boolean | null>} Change the marks to set, and null for those to rub out */
/** @typedef {{marks: Marks, undo: Change[], redo: Change[], hints: number, solved: boolean}} Saved */

const MOST_UNDOS = 500;

/** @param {string} id @returns {Saved} */
function savedWork(id) {
  return { marks: {}, undo: [], redo: [], hints: 0, solved: false, ...load(`puzzle:${id}`, {}) };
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

  /** Make these the marks, as one move to undo. Returns whether that changed any. @param {Marks} marks */
  commit(marks) {
    const back = changeFrom(marks, this.work.marks);
    if (!Object.keys(back).length) return false;
    this.note({ marks, undo: [...this.work.undo, back].slice(-MOST_UNDOS), redo: [] });
    return true;
  }

  /** Returns whether there was a move to go over. @param {"undo" | "redo"} way */
  travel(way) {
    const change = this.work[way].at(-1);
    if (!change) return false;
    const kept = Object.entries({ ...this.work.marks, ...change }).filter(
      ([, wire]) => wire !== null,
    );
    const marks = /** @type {Marks} */ (Object.fromEntries(kept));
    const other = way === "undo" ? "redo" : "undo";
    const back = changeFrom(marks, this.work.marks);
    this.note({ marks, [way]: this.work[way].slice(0, -1), [other]: [...this.work[other], back] });
    return true;
  }

  /** @param {Partial<Saved>} news */
  note(news) {
    this.work = { ...this.work, ...news };
    save(`puzzle:${this.id}`, this.work);
  }
}

/** @param {Marks} before @param {Marks} after @returns {Change} */
function changeFrom(before, after) {
  const keys = Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
  return Object.fromEntries(keys.map((key) => [key, after[key] ?? null]));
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
    const facts = [
      puzzle.level && capitalised(puzzle.level),
      sizeOf(puzzle.board),
      puzzle.theme?.title,
    ];
    const caption = h(
      "div.spread.small.muted",
      facts.filter(Boolean).join(" · "),
      stamp(puzzle.id),
    );
    return h("li", h("a.card.tight", { href }, frame, h("b", name), caption));
  });
  return h("ul.gallery.shelf", cards);
}

/** @param {string} id */
export function stamp(id) {
  const stamps = {
    solved: h("span.badge.done", icon("check"), "Solved"),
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
