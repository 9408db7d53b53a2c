// A panel that shows the server's answer to the latest question, and never one to an earlier.

import { button, notice } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { caller } from "./server.js";

/** @import { Child } from "../shared/dom.js" */

// An outdated answer stays this long, with its buttons dead, so that a quick one does not flicker.
const GRACE_MS = 100;

export class AnswerPanel {
  #grace = 0;

  /**
   * @param {HTMLElement} element
   * @param {AbortSignal} left aborts when the user leaves the screen
   * @param {{busy?: string, onBlank?: (why?: string) => unknown, minor?: boolean}} [options] `onBlank` takes
   *   away what else showed the old answer, and hears why if no new one is coming; a `minor` panel
   *   leaves it to another to explain a failure
   */
  constructor(element, left, { busy = "Working", onBlank, minor = false } = {}) {
    this.element = element;
    this.options = { busy, onBlank, minor };
    this.call = caller(left);
    element.addEventListener("click", (event) => this.#grace && event.stopPropagation(), true);
  }

  /** The question has changed. Call this if the next `ask` does not come at once. */
  outdate() {
    this.call.cancel();
    this.again = undefined;
    this.#await();
  }

  #await() {
    if (this.element.ariaBusy) return;
    this.element.ariaBusy = "true";
    this.#grace = setTimeout(() => {
      const height = this.element.offsetHeight;
      const stop = button("Cancel", () => this.#cancel(), { kind: "quiet" });
      const { busy, minor } = this.options;
      const words = minor ? `${busy}…` : [h("span.spinner"), `${busy}…`, stop];
      this.#blank(h("div.row.awaited", { style: { "min-height": `${height}px` } }, words));
      this.element.ariaBusy = "true";
    }, GRACE_MS);
  }

  /**
   * Show the reply, or why there is none. Gives the reply if it was shown.
   * @param {string} name @param {object} body @param {(reply: any) => Child} render
   */
  async ask(name, body, render) {
    this.outdate();
    this.again = () => this.ask(name, body, render);
    const onError = (/** @type {string} */ why) => this.#explain(why);
    const onLost = () => this.#explain("The server is not answering.");
    const onBack = () => this.#await();
    const reply = await this.call(name, body, { busy: false, onError, onLost, onBack });
    if (reply) this.show(render(reply));
    return reply;
  }

  /** Show this, and drop any question that is under way. @param {Child} content */
  show(content) {
    this.call.cancel();
    this.#put(content);
  }

  #cancel() {
    this.call.cancel();
    this.#explain("Cancelled.");
  }

  /** @param {string} why */
  #explain(why) {
    const again = button("Try again", () => this.again?.());
    const inFull = notice("info", h("div.spread", why, again));
    this.#blank(this.options.minor ? h("p.muted", "Not worked out.") : inFull, why);
  }

  /** @param {Child} content @param {string} [why] */
  #blank(content, why) {
    this.options.onBlank?.(why);
    this.#put(content);
  }

  /** @param {Child} content */
  #put(content) {
    clearTimeout(this.#grace);
    this.#grace = 0;
    fill(this.element, content);
    this.element.ariaBusy = null;
  }
}
