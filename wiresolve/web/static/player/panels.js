// What stands beside the board: the parts left, and what the player is told.

import { kindsIn, partIcon, partName } from "../board/picture.js";
import { button, notice } from "../shared/controls.js";
import { counted, h } from "../shared/dom.js";

/** @import { Scene } from "../board/picture.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Hint, review } from "./advice.js" */
/** @import { Problem } from "./position.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @typedef {{words: Child, overlay?: Partial<Scene>}} Remark words, and what goes with them on the board */

const MOST_PROBLEMS = 3;

/** @param {Puzzle} puzzle @param {import("./parts.js").Stock} stock */
export function partsPanel({ hand, long_double }, { left, short }) {
  if (!hand) return h("span.muted.small", "No hand: any parts will do");
  const kinds = kindsIn(hand).map((part) =>
    h(
      "span.part-count",
      { class: !left[part] && "spent", title: partName(part) },
      partIcon(part, { longDouble: long_double }),
      h("span.sr-only", `${partName(part)}: `),
      h("b", left[part]),
    ),
  );
  return [h("span.muted.small", "Parts left"), kinds, short > 0 && h("b.short", `${short} short`)];
}

/** @param {Problem[]} problems */
export function problemsNotice(problems) {
  const lines = problems.slice(0, MOST_PROBLEMS).map(({ says }) => h("p", says));
  const more = problems.length - lines.length;
  return notice("bad", lines, more > 0 && h("p", `And ${more} more.`));
}

/** Where to look; then why; then the marks themselves. @param {Hint} hint @param {number} stage from 1 to 3 @returns {Remark} */
export function hintRemark(hint, stage) {
  const drawn = hint.mistake
    ? "What to rub out is boxed on the board."
    : "It is drawn on the board.";
  const words = notice(
    "info",
    h("b", `Hint ${stage} of 3. `),
    stage === 1 ? hint.look : hint.says,
    stage === 3 && ` ${drawn}`,
  );
  const marks = hint.mistake ? { mistakes: hint.marks } : { advice: hint.marks };
  return { words, overlay: { spotlight: hint.because, ...(stage === 3 && marks) } };
}

/** @param {Hint} hint @returns {Remark} */
export function lessonRemark(hint) {
  const slip = "The boxed marks are not on the way. Go over them again to lift them, or undo.";
  return hint.mistake
    ? { words: notice("bad", slip), overlay: { mistakes: hint.marks } }
    : { words: notice("info", hint.says), overlay: { spotlight: hint.because } };
}

/**
 * @param {string} complaint
 * @param {ReturnType<typeof review>} reviewed
 * @param {() => void} rubOut
 * @returns {Remark}
 */
export function checkRemark(complaint, { wrong, proved }, rubOut) {
  if (!wrong.length) return { words: notice("good", "No mistakes so far.") };
  const mend = button(wrong.length === 1 ? "Rub it out" : "Rub them out", rubOut);
  const words = notice(proved ? "bad" : "info", h("div.spread", complaint, mend));
  return { words, overlay: { mistakes: wrong } };
}

/** @param {number} hints @param {Child} onward */
export function successPanel(hints, onward) {
  const help = hints ? `with ${counted(hints, "hint")}` : "with no hints";
  return h("div.success", h("h2", "Power restored!"), h("p", `You solved it ${help}.`), onward);
}
