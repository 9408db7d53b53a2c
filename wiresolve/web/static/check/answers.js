// The library's answers in words: the verdict and the mend.

import { kindsIn, partName } from "../board/picture.js";
import { button, notice } from "../shared/controls.js";
import { counted, h, sentence } from "../shared/dom.js";

/** @import { Hand } from "../board/picture.js" */

/**
 * As `solve --json` prints it, with the parts to spare.
 * @typedef {object} Answer
 * @property {"solved" | "unsolvable" | "unknown"} status
 * @property {import("../board/artwork.js").Placement[]} placements
 * @property {string} board
 * @property {string | null} route
 * @property {boolean} optimal
 * @property {Hand} spare
 * @property {Record<string, Hand>} [borrowed]
 * @property {string} reason
 * @property {Hand[] | null} missing
 */

const MOST_MENDS = 6;

/** @param {Hand} hand */
function inWords(hand) {
  const held = kindsIn(hand).map((part) => counted(hand[part], partName(part)));
  return held.join(", ") || "nothing";
}

/** @param {Answer} answer @param {(parts: Hand) => void} add */
export function verdict(answer, add) {
  if (answer.status === "unknown")
    return notice("info", h("b", "Unknown. "), sentence(answer.reason));
  if (answer.status === "unsolvable") {
    return notice(
      "bad",
      h("b", "Unsolvable. "),
      sentence(answer.reason),
      mends(answer.missing, add),
    );
  }
  const loans = Object.entries(answer.borrowed ?? {});
  return notice(
    "good",
    h("b", `Solved with ${counted(answer.placements.length, "part")}. `),
    answer.optimal ? "Proved best." : "Time ran out before that was proved best.",
    loans.map(([name, parts]) => h("p", h("bdi", name), ` gives ${inWords(parts)}.`)),
    loans.length > 0 && h("p.small", "Borrowed parts have dashed edges."),
    h("p", `To spare: ${inWords(answer.spare)}.`),
  );
}

/** @param {Hand[] | null} missing @param {(parts: Hand) => void} add */
function mends(missing, add) {
  if (!missing) return h("p", "What to add was not worked out, as that would take long.");
  if (!missing.length) return h("p", "No further parts would help.");
  const offers = missing
    .slice(0, MOST_MENDS)
    .map((parts) => button(inWords(parts), () => add(parts), { icon: "plus" }));
  const more = missing.length - offers.length;
  return [
    h("p", missing.length === 1 ? "To mend it, add:" : "To mend it, add any one of these:"),
    h("div.row.check-mends", offers, more > 0 && `or one of ${more} more`),
  ];
}
