// The time spent on a puzzle, and the best time for each sort of puzzle.

import { icon } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { load, save } from "../shared/storage.js";

/** @import { Progress } from "./progress.js" */

const HIDDEN = "timer:hidden";
const BEST = "timer:best";
const TICK_MS = 250;

/** It runs while the puzzle is unsolved and in sight. Pressing it hides the time, or shows it. */
export class Timer {
  #isWanted = false;
  /** When it last began to run, if it is running. @type {number | undefined} */
  #since;
  element = h("button.quiet.player-timer", { onclick: () => this.#toggle() });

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
export function clock(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(
    Math.floor,
  );
  const padded = (/** @type {number} */ count) => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(rest)}`;
}

/** In seconds, by level, size and theme. @returns {Record<string, number>} */
export const bestTimes = () => load(BEST, {});

/** @param {string} grade @param {number} seconds */
export function offerTime(grade, seconds) {
  const best = bestTimes();
  save(BEST, { ...best, [grade]: Math.min(seconds, best[grade] ?? seconds) });
}

/** @param {string[]} [grades] those to list, if not all */
export function bestTimesCard(grades) {
  const times = Object.entries(bestTimes()).filter(([grade]) => grades?.includes(grade) ?? true);
  const rows = times
    .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
    .map(([grade, seconds]) => h("p.spread", grade, " ", h("b", clock(seconds))));
  const terms = h(
    "p.small.muted",
    "Only a first solve counts, with no hint, check or walk-through.",
  );
  return rows.length > 0 && h("section.card.tight.best-times", h("h2", "Best times"), rows, terms);
}
