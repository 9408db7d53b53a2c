// Calls to the server. Only the latest call of a lane is ever answered. A call that finds the
// server gone waits for it and is sent again, which is safe because the server keeps nothing.

import { button } from "../shared/controls.js";
import { h, sentence } from "../shared/dom.js";
import { toast, tray } from "../shared/feedback.js";
import { post, serverBack } from "./connection.js";

const BUSY_AFTER_MS = 250;
// A call that keeps failing while the server answers others must itself be breaking the connection.
const MOST_BREAKS = 2;
const BROKEN = "The connection broke before the answer came.";

/**
 * @typedef {object} CallOptions
 * @property {string | false} [busy] what to show, beside Cancel, while it takes long
 * @property {(message: string) => unknown} [onError] in place of a toast
 * @property {(message: string) => unknown} [onWarning] in place of a toast; the reply follows
 * @property {(message: string) => unknown} [onLost] when the call starts to wait for the server
 * @property {() => unknown} [onBack] when it is sent again
 * @property {() => unknown} [onCancel] when the user presses Cancel
 */

/**
 * A lane of calls, in which each cancels the one before.
 * @param {AbortSignal} left aborts when the user leaves the screen
 */
export function caller(left) {
  let latest = new AbortController();

  /**
   * The reply, or undefined if the call failed, was cancelled or was overtaken.
   * @param {string} name such as "check/solve"
   * @param {object} body
   * @param {CallOptions} [options]
   * @returns {Promise<any>}
   */
  async function call(name, body, options = {}) {
    const { busy = "Working", onError = toast, onWarning = toast } = options;
    latest.abort();
    latest = new AbortController();
    const signal = AbortSignal.any([left, latest.signal]);
    const aborted = new Promise((resolve) => signal.addEventListener("abort", resolve));
    let breaks = 0;
    while (!signal.aborted) {
      const done = showBusySoon(busy, () => {
        latest.abort();
        options.onCancel?.();
      });
      const { reply, lost, error = lost && BROKEN } = await post(name, body, signal);
      done();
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
 * @param {AbortSignal} left @param {string} name @param {() => object} body @param {(reply: any) => unknown} use
 */
export function asking(left, name, body, use) {
  const call = caller(left);
  return () => call(name, body()).then((reply) => reply && use(reply));
}

/** For input that must all count, such as cards tapped in a hurry: each task waits for the last. */
export function inOrder() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @template T @param {() => T | Promise<T>} task */
  return (task) => {
    const result = last.then(task, task);
    last = result;
    return result;
  };
}

/** Returns the function that takes it away. @param {string | false} label @param {() => void} cancel */
function showBusySoon(label, cancel) {
  const bar = h(
    "div.toast.row.busy",
    { role: "status" },
    h("span.spinner"),
    `${label}…`,
    button("Cancel", cancel),
  );
  const timer = setTimeout(() => label && tray.prepend(bar), BUSY_AFTER_MS);
  return () => {
    clearTimeout(timer);
    bar.remove();
  };
}
