// Calls to the server, and what the page does while it is slow or gone.

import { button, notice, toast, tray } from "../shared/controls.js";
import { fill, h, sentence } from "../shared/dom.js";
import { noteSharing } from "../shared/files.js";

/** @import { Child } from "../shared/dom.js" */
/**
 * @typedef {object} CallOptions
 * @property {string | false} [busy] what to show, beside Cancel, while it takes long
 * @property {(message: string) => unknown} [onError] in place of a toast
 * @property {(message: string) => unknown} [onWarning] in place of a toast; the reply follows
 * @property {(message: string) => unknown} [onLost] when the call starts to wait for the server
 * @property {() => unknown} [onBack] when it is sent again
 * @property {() => unknown} [onCancel] when the user presses Cancel
 */

const BUSY_AFTER_MS = 250;
// A call that keeps failing while the server answers others must itself be breaking the connection.
const MOST_BREAKS = 2;
const BROKEN = "The connection broke before the answer came.";
// An outdated answer stays this long, with its buttons dead, so that a quick one does not flicker.
const GRACE_MS = 100;
const RETRY_MS = 250;
const PATIENCE_MS = 5000; // a call to a computer that has gone to sleep can hang for minutes
const SHARE = ["127.0.0.1", "localhost"].includes(location.hostname) ? "" : " --share";
const PORT = location.port === "8473" ? "" : ` --port ${location.port || 80}`;
const LOST = `The server is not answering. Run “wiresolve web${SHARE}${PORT}” to carry on.`;
const NO_KEY = "The app is now shared under another key. Open its new link, or scan its QR code.";
const FAULT = "This is a fault in wiresolve. Its terminal has the details to report.";

/** Stands for the rules under which the server last answered. @type {string | undefined} */
let rules;
/** @type {Promise<boolean> | undefined} */
let outage;

/**
 * Hear when the server has been restarted with other rules, to ask again for all that they shape.
 * @param {() => unknown} listener @param {AbortSignal} signal
 */
export const onNewRules = (listener, signal) => addEventListener("rules", listener, { signal });

/**
 * One try at a call. `lost` says why it did not get through.
 * @param {string} name @param {object} body @param {AbortSignal} [signal]
 * @returns {Promise<{reply?: any, error?: string, lost?: string}>}
 */
export async function post(name, body, signal) {
  const headers = { "Content-Type": "application/json" };
  try {
    const request = { method: "POST", headers, body: JSON.stringify(body), signal };
    const response = await fetch(`api/${name}`, request);
    if (response.status === 401) return { lost: NO_KEY };
    if (response.status === 500) return { error: FAULT };
    const reply = await response.json();
    noteSharing(response.headers.get("Wiresolve-Shared-At"));
    noteRules(response.headers.get("Wiresolve-Rules") ?? rules);
    return response.ok ? { reply } : { error: sentence(reply.error) };
  } catch {
    return { lost: LOST };
  }
}

/** Why the server cannot be reached just now, if it cannot. */
export const trouble = async () =>
  (await post("home/house_rules", {}, AbortSignal.timeout(PATIENCE_MS))).lost;

/** Say why the server cannot be reached, until it can. False if it can at once. @param {string} why */
export function serverBack(why) {
  outage ??= (async () => {
    const banner = h("p.toast", { role: "alert" }, why);
    tray.prepend(banner);
    const first = await trouble();
    for (let still = first; still; still = await trouble()) {
      if (banner.textContent !== still) banner.textContent = still;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    banner.remove();
    outage = undefined;
    return Boolean(first);
  })();
  return outage;
}

/** @param {string | undefined} latest */
function noteRules(latest) {
  const changed = rules !== undefined && rules !== latest;
  rules = latest;
  if (!changed) return;
  toast("The server was restarted with other rules.");
  dispatchEvent(new Event("rules"));
}

// Whoever restarts the server does so in another window, and then comes back to this one.
addEventListener("focus", trouble);

/**
 * A lane of calls, in which each cancels the one before.
 * @param {AbortSignal} left aborts when the user leaves the screen
 */
export function caller(left) {
  let latest = new AbortController();

  /**
   * The reply, or undefined if the call failed, was cancelled or was overtaken.
   * @param {string} name such as "check/solve"
   * @param {object | (() => object)} body a function gives it afresh for each try, so that a call
   *   which waited for the server asks for what is wanted by then
   * @param {CallOptions} [options]
   * @returns {Promise<any>}
   */
  async function call(name, body, options = {}) {
    const { busy = "Working", onError = toast, onWarning = toast } = options;
    latest.abort();
    latest = new AbortController();
    const signal = AbortSignal.any([left, latest.signal]);
    const aborted = new Promise((resolve) => signal.addEventListener("abort", resolve));
    const latestBody = typeof body === "function" ? body : () => body;
    const cancel = button("Cancel", () => {
      latest.abort();
      options.onCancel?.();
    });
    const bar = h("div.toast.row.busy", { role: "status" }, h("span.spinner"), `${busy}…`, cancel);
    let breaks = 0;
    while (!signal.aborted) {
      const timer = setTimeout(() => busy && tray.prepend(bar), BUSY_AFTER_MS);
      const { reply, lost, error = lost && BROKEN } = await post(name, latestBody(), signal);
      clearTimeout(timer);
      bar.remove();
      if (signal.aborted) break;
      if (!lost || breaks === MOST_BREAKS) {
        if (error) onError(error);
        if (reply?.warnings?.length) onWarning(reply.warnings.map(sentence).join(" "));
        return reply;
      }
      options.onLost?.(lost);
      const wasAway = await Promise.race([serverBack(lost), aborted]);
      if (!wasAway) breaks++;
      if (!signal.aborted) options.onBack?.();
    }
    return undefined;
  }

  return Object.assign(call, { cancel: () => latest.abort() });
}

/**
 * A button's action, in a lane of its own, so that pressing its neighbour does not cancel it.
 * @param {AbortSignal} left @param {string} name @param {object} body @param {(reply: any) => unknown} use @param {CallOptions} [options]
 */
export function asking(left, name, body, use, options) {
  const call = caller(left);
  return () => call(name, body, options).then((reply) => reply && use(reply));
}

/**
 * Ask for what only the rules shape: now, and whenever the server is restarted with others.
 * @param {AbortSignal} left @param {string} name @param {(reply: any) => unknown} use @param {CallOptions} [options]
 */
export function followRules(left, name, use, options) {
  const ask = asking(left, name, {}, use, { busy: false, ...options });
  onNewRules(ask, left);
  return ask();
}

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
    const cancel = () => {
      this.call.cancel();
      this.#explain("Cancelled.");
    };
    this.#grace = setTimeout(() => {
      const { busy, minor, onBlank } = this.options;
      const style = { "min-height": `${this.element.offsetHeight}px` };
      const stop = button("Cancel", cancel, { kind: "quiet" });
      const words = minor ? `${busy}…` : [h("span.spinner"), `${busy}…`, stop];
      onBlank?.();
      this.#put(h("div.row.muted.centred", { style }, words));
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

  /** @param {string} why */
  #explain(why) {
    const again = button("Try again", () => this.again?.());
    const inFull = notice("info", h("div.spread", why, again));
    this.options.onBlank?.(why);
    this.#put(this.options.minor ? h("p.muted", "Not worked out.") : inFull);
  }

  /** @param {Child} content */
  #put(content) {
    clearTimeout(this.#grace);
    this.#grace = 0;
    fill(this.element, content);
    this.element.ariaBusy = null;
  }
}
