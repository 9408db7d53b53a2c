// Calls to the server. Only the latest call of a lane is ever answered.

import { button } from "../shared/controls.js";
import { h, sentence } from "../shared/dom.js";
import { toast, tray } from "../shared/feedback.js";

const BUSY_AFTER_MS = 250;
export const LOST =
  "The server is not answering. Start it again with “wiresolve web”: nothing here is lost.";

/**
 * @typedef {object} CallOptions
 * @property {string} [busy] what to show while it takes long
 * @property {(message: string) => unknown} [onError] in place of a toast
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
  async function call(name, body, { busy = "Working", onError = toast, onCancel } = {}) {
    latest.abort();
    latest = new AbortController();
    const signal = AbortSignal.any([left, latest.signal]);
    const done = showBusySoon(busy, () => {
      latest.abort();
      onCancel?.();
    });
    const { reply, error } = await post(name, body, signal);
    done();
    if (signal.aborted) return undefined;
    if (error) onError(error);
    return reply;
  }

  return Object.assign(call, { cancel: () => latest.abort() });
}

/**
 * @param {string} name
 * @param {object} body
 * @param {AbortSignal} signal
 * @returns {Promise<{reply?: unknown, error?: string}>}
 */
async function post(name, body, signal) {
  const headers = { "Content-Type": "application/json" };
  try {
    const request = { method: "POST", headers, body: JSON.stringify(body), signal };
    const response = await fetch(`api/${name}`, request);
    if (response.status === 500) {
      return { error: "This is a fault in wiresolve. Its terminal has the details to report." };
    }
    const reply = await response.json();
    return response.ok ? { reply } : { error: sentence(reply.error) };
  } catch {
    return { error: LOST };
  }
}

/** Returns the function that takes it away. @param {string} label @param {() => void} cancel */
function showBusySoon(label, cancel) {
  const bar = h(
    "div.toast.busy",
    { role: "status" },
    h("span.spinner"),
    `${label}…`,
    button("Cancel", cancel),
  );
  const timer = setTimeout(() => tray.prepend(bar), BUSY_AFTER_MS);
  return () => {
    clearTimeout(timer);
    bar.remove();
  };
}
