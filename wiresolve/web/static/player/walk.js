// A walk through the solution, one step at a time. It leaves the player's marks alone.

import { cellsOf } from "../board/grid.js";
import { button, notice } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { stepsTo } from "./advice.js";
import { marksOf } from "./marks.js";
import { notes } from "./stage.js";

/** @import { Scene } from "../board/picture.js" */
/** @import { Marks } from "./marks.js" */
/** @import { Puzzle, Step } from "./puzzle.js" */
/** @typedef {Pick<Step, "says" | "because" | "marks"> & {before: Marks, supposing?: boolean}} Frame */

/**
 * @param {Puzzle} puzzle
 * @param {(marks: Marks, overlay: Partial<Scene>) => void} show
 * @param {() => void} onClose
 */
export function walkPanel(puzzle, show, onClose) {
  const frames = framesOf(puzzle);
  const last = frames.length - 1;
  const count = h("span.muted.small");
  const { words, box } = notes();
  const slider = h("input.walk-slider", {
    type: "range",
    max: last,
    value: 0,
    "aria-label": "Step",
    oninput: () => move(0),
  });

  /** @param {number} by */
  function move(by) {
    slider.valueAsNumber += by;
    const at = slider.valueAsNumber;
    const { says, because, marks, before, supposing } = frames[at];
    count.textContent = `${at + 1} of ${frames.length}`;
    fill(words, notice(at === last ? "good" : "info", supposing && h("b", "Supposing so: "), says));
    const { placements = [] } = puzzle;
    const parts = at === last && placements.length > 0 && { placements, links: [] };
    show(before, { spotlight: because, advice: marks, ...parts });
  }

  move(0);
  return h(
    "div.stack.walk",
    h("div.spread", h("h2", "The solution"), count, button("Back to my work", onClose)),
    h(
      "div.walk-controls",
      button("", () => move(-1), { icon: "back", "aria-label": "Previous step" }),
      slider,
      button("", () => move(1), { icon: "next", kind: "primary", "aria-label": "Next step" }),
    ),
    box,
  );
}

/** @param {Puzzle} puzzle @returns {Frame[]} */
function framesOf(puzzle) {
  const steps = stepsTo(puzzle, cellsOf(puzzle.grid.start, puzzle.route));
  const end = { says: "That joins the start to the end.", look: "", because: [], marks: [] };
  return inTurn([...steps, end], {});
}

/** Each step on top of those before it. A supposition is played out, and then taken back. @param {Step[]} steps @param {Marks} before @returns {Frame[]} */
function inTurn(steps, before) {
  return steps.flatMap((step) => {
    const frame = { ...step, before };
    before = { ...before, ...marksOf(step.marks) };
    if (!step.supposed || !step.chain) return [frame];
    const { cells, wire } = step.supposed;
    const what = cells.length === 1 ? "this cell" : "this link";
    const says = `Suppose that ${what} has ${wire ? "wire" : "no wire"}.`;
    const trial = inTurn(step.chain, { ...frame.before, ...marksOf([step.supposed]) });
    return [
      { says, because: cells, marks: [step.supposed], before: frame.before },
      ...trial.map((link) => ({ ...link, supposing: true })),
      frame,
    ];
  });
}
