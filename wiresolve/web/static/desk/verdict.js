// A review in words, with the changes that it offers.

import { button, notice } from "../shared/controls.js";
import { capitalised, counted, h, sentence } from "../shared/dom.js";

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
 * @property {{name: string, level: string, puzzle: Sheet}[]} spare
 * @property {string} [refusal] why the route that is drawn does not fit
 */

/** @param {Verdict} verdict */
export function badgeOf({ fair, level }) {
  if (fair) return h("span.badge.done", `Fair · ${capitalised(level ?? "")}`);
  return h("span.badge", fair === null ? "Unknown" : "Not fair");
}

/** @param {Verdict} verdict @param {(puzzle: Sheet) => void} take */
export function inWords({ fair, says: [first, ...rest], suggestion, spare, refusal }, take) {
  const removals = spare.map(({ name, level, puzzle }) =>
    button(`Remove ${name} (then ${level})`, () => take(puzzle)),
  );
  const offer = suggestion && button("Take the suggestion", () => take(suggestion));
  return [
    refusal && notice("bad", sentence(refusal)),
    notice(fair ? "good" : "info", h("div.spread", h("b", first), offer)),
    rest.map((words) => h("p.small", words)),
    spare.length > 0 &&
      h("details", h("summary", counted(spare.length, "spare clue")), h("div.row", removals)),
  ];
}
