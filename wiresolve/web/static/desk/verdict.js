// A review in words, with the change that it offers.

import { button, notice } from "../shared/controls.js";
import { capitalised, h, sentence } from "../shared/dom.js";

/** @import { Cell } from "../board/grid.js" */
/** @import { Sheet } from "./draft.js" */

/**
 * @typedef {object} Verdict see screens/desk.py
 * @property {boolean | null} fair null where time ran out
 * @property {string | null} level
 * @property {string[]} says the first is the verdict itself
 * @property {boolean} finished
 * @property {Cell[]} shaded where routes differ, reasoning stops, or a clue is at fault
 * @property {Sheet | null} suggestion
 * @property {string} [refusal] why the route that is drawn does not fit
 */

/** @param {Verdict} verdict */
export function badgeOf({ fair, level }) {
  if (fair) return h("span.badge.done", `Fair · ${capitalised(level ?? "")}`);
  return h("span.badge", fair === null ? "Unknown" : "Not fair");
}

/** @param {Verdict} verdict @param {(puzzle: Sheet) => void} take */
export function inWords({ fair, says: [first, ...rest], suggestion, refusal }, take) {
  const offer = suggestion && button("Take the suggestion", () => take(suggestion));
  return [
    refusal && notice("bad", sentence(refusal)),
    notice(fair ? "good" : "info", h("div.spread", h("b", first), offer)),
    rest.map((words) => h("p.small", words)),
  ];
}
