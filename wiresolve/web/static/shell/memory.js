// Where a screen keeps its question. Each entry of each tab's history has its own, so a reload or
// Back finds it with no server. The address gets a link to it at every pause.

import { load, newKey, save, thisTab } from "../shared/storage.js";

// Safari refuses a page that changes its address too often.
const PAUSE_MS = 200;

/** @template Question */
export class Memory {
  #entry = history.state?.entry ?? newKey();
  #address = location.hash;
  #pause = 0;

  /**
   * @param {string} screen
   * @param {(question: Question) => string} addressOf such as "#/check?board=SE"
   * @param {AbortSignal} left aborts when the user leaves the screen
   */
  constructor(screen, addressOf, left) {
    this.screen = screen;
    this.addressOf = addressOf;
    this.left = left;
  }

  /** What was here before a reload or Back. It is newer than the address. @returns {Question | undefined} */
  here() {
    return thisTab.load(`${this.screen}:${this.#entry}`, undefined);
  }

  /** For an address with no link: this tab's last question, or else any tab's. @param {Question} first */
  latest(first) {
    return thisTab.load(this.screen, load(this.screen, { question: first })).question;
  }

  /** Call it at every edit. @param {Question} question */
  keep(question) {
    thisTab.save(`${this.screen}:${this.#entry}`, question);
    thisTab.save(this.screen, { question });
    save(this.screen, { question });
    clearTimeout(this.#pause);
    if (history.state?.entry !== this.#entry) this.#publish(question, "replaceState");
    else this.#pause = setTimeout(() => this.#publish(question, "replaceState"), PAUSE_MS);
  }

  /** Keep a whole new question, so that Back returns to the last. @param {Question} question */
  push(question) {
    this.#publish(this.here() ?? question, "replaceState");
    this.#entry = newKey();
    this.#publish(question, "pushState");
    this.keep(question);
  }

  /** @param {Question} question @param {"replaceState" | "pushState"} how */
  #publish(question, how) {
    // The address changes a moment before the router hears that the user has left.
    if (this.left.aborted || location.hash !== this.#address) return;
    history[how]({ entry: this.#entry }, "", this.addressOf(question));
    this.#address = location.hash;
  }
}
