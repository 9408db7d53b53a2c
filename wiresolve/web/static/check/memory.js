// Where the question is kept: in storage at every edit, and in the address at every pause.

import { toast } from "../shared/feedback.js";
import { load, save } from "../shared/storage.js";
import { caller } from "../shell/server.js";
import { addressOf, FIRST_QUESTION } from "./question.js";

/** @import { Question } from "./question.js" */

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
let justReloaded = arrival?.type === "reload";

/**
 * The stored question, unless the address is a link to another.
 * @param {URLSearchParams} query @param {AbortSignal} signal @returns {Promise<Question>}
 */
export async function questionAt(query, signal) {
  const kept = load("check", { question: FIRST_QUESTION, address: "", former: "" });
  // A reload that starts just before the pause still asks for the former address.
  const isOurs = location.hash === kept.address || (justReloaded && location.hash === kept.former);
  justReloaded = false;
  if (isOurs || !query.has("board")) return kept.question;
  const link = { ...Object.fromEntries(query), helpers: query.getAll("helper") };
  const onError = (/** @type {string} */ why) => toast(`That link did not open. ${why}`);
  return (await caller(signal)("check/follow", link, { onError })) ?? kept.question;
}

export class Memory {
  address = location.hash;
  former = "";

  /** @param {Question} question */
  keep(question) {
    save("check", { question, address: this.address, former: this.former });
  }

  /** Put it in the address too. @param {Question} question @param {"replaceState" | "pushState"} how */
  publish(question, how = "replaceState") {
    if (location.hash !== this.address) return; // the user has left, and the router is yet to hear
    history[how](null, "", addressOf(question));
    [this.former, this.address] = [this.address, location.hash];
    this.keep(question);
  }
}
