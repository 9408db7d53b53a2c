// What stands beside the board: the parts left, and what the player is told.

import { countOf, kindsIn, partIcon, partName, reelIcon } from "../board/picture.js";
import { button, notice } from "../shared/controls.js";
import { counted, h } from "../shared/dom.js";
import { ANY } from "./puzzle.js";

/** @import { Meter } from "../board/artwork.js" */
/** @import { Cell } from "../board/grid.js" */
/** @import { Scene } from "../board/picture.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Hint, review } from "./advice.js" */
/** @import { Marks } from "./marks.js" */
/** @import { Position, Problem } from "./position.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @typedef {{words: Child, overlay?: Partial<Scene>, marks?: Marks}} Remark words, what goes with them on the board, and any marks to show in place of the player's */

const MOST_PROBLEMS = 3;

/** Beside an endless kind the counted ones are the puzzle, so they show what is used too. @param {Puzzle} puzzle @param {import("./parts.js").Stock} stock */
export function partsPanel({ hand, long_double }, { left, short }) {
  if (!hand) return [];
  const isLopsided = countOf(hand) === ANY;
  const kinds = kindsIn(hand).map((part) => {
    const isEndless = hand[part] === ANY;
    const used = h("small", "left", h("br"), `${hand[part] - left[part]} of ${hand[part]} used`);
    return h(
      "span.part-count",
      { class: !left[part] && "spent", title: partName(part) },
      isEndless ? reelIcon(part) : partIcon(part, { longDouble: long_double }),
      h("span.sr-only", `${partName(part)}: `),
      isEndless
        ? h("span.muted", "any")
        : [h("b", left[part]), isLopsided && " ", isLopsided && used],
    );
  });
  const caption = !isLopsided && h("span.muted.small", "Parts left");
  return [caption, kinds, short > 0 && h("b.short", `${short} short`)];
}

/** The meters of one cell's row and column, large enough to read on any board. @param {Position} position @param {Cell} cell */
export function metersPanel({ rows, columns }, [x, y]) {
  /** @param {string} line @param {Meter | null} meter */
  const reading = (line, meter) =>
    h(
      "span",
      { class: meter?.state },
      `${line}: `,
      meter ? h("b", `${meter.wired} of ${meter.count}`) : "no meter",
    );
  return [reading(`Row ${y}`, rows[y - 1]), " ", reading(`Column ${x}`, columns[x - 1])];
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
    hint.earlier && "Leave your faded marks aside for a moment. ",
    stage === 1 ? hint.look : hint.says,
    stage === 3 && ` ${drawn}`,
  );
  const marks = hint.mistake ? { mistakes: hint.marks } : { advice: hint.marks };
  const overlay = {
    spotlight: hint.because,
    faded: hint.earlier?.faded,
    ...(stage === 3 && marks),
  };
  return { words, overlay, marks: hint.earlier?.marks };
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
