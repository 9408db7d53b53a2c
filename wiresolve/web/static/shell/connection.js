// Reaching the server: noticing that it has gone, that it is back, and that its rules are new.

import { h, sentence } from "../shared/dom.js";
import { toast, tray } from "../shared/feedback.js";

const RETRY_MS = 700;
const PATIENCE_MS = 5000; // a call to a computer that has gone to sleep can hang for minutes
const FLAGS = [
  !["127.0.0.1", "localhost"].includes(location.hostname) && " --share",
  location.port !== "8473" && ` --port ${location.port || 80}`,
];
const COMMAND = `wiresolve web${FLAGS.filter(Boolean).join("")}`;
const LOST = `The server is not answering. Start it again with “${COMMAND}”, and this page will carry on.`;
const NO_KEY = "The app is now shared under another key. Open its new link, or scan its QR code.";
const FAULT = "This is a fault in wiresolve. Its terminal has the details to report.";

const news = new EventTarget();
/** Stands for the rules under which the server last answered. @type {string | undefined} */
let rules;
/** @type {Promise<boolean> | undefined} */
let outage;

/**
 * Hear when the server has been restarted with other rules, to ask again for all that they shape.
 * @param {() => unknown} listener @param {AbortSignal} signal
 */
export function onNewRules(listener, signal) {
  news.addEventListener("rules", listener, { signal });
}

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
  news.dispatchEvent(new Event("rules"));
}

// Whoever restarts the server does so in another window, and then comes back to this one.
addEventListener("focus", trouble);
