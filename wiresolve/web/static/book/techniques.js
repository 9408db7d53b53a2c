// The techniques that a section is the first to need, each at work in a small puzzle.

import { boardPicture } from "../board/picture.js";
import { marksOf } from "../player/marks.js";
import { partsPanel } from "../player/panels.js";
import { judge } from "../player/position.js";
import { prepare } from "../player/puzzle.js";
import { sceneOf } from "../player/scene.js";
import { fill, h } from "../shared/dom.js";

/** @import { Mark } from "../board/picture.js" */
/** @import { Playable, Step } from "../player/puzzle.js" */
/** @typedef {{title: string, teaches: string, puzzle: Playable, marks: Mark[], step: Step & {level: string}, first: string}} Technique `marks` are known before its `step`, and `first` numbers the first page to need it */

const NOTE = "In the pictures, the shaded cells are those to look at, and the blue marks follow.";

/** @param {Technique[]} techniques @param {boolean} open */
export function techniquesCard(techniques, open) {
  const body = h("div");
  const ontoggle = () => fill(body, h("p.small.muted", NOTE), h("ul", techniques.map(lesson)));
  const summary = h("summary", "New techniques");
  if (open) ontoggle();
  return (
    techniques.length > 0 && h("details.card.book-techniques", { open, ontoggle }, summary, body)
  );
}

/** With its hand, but for an easy technique: none of those uses it. @param {Technique} technique */
function lesson({ title, teaches, puzzle: playable, marks, step }) {
  const [puzzle, known] = [prepare(playable), marksOf(marks)];
  const scene = { ...sceneOf(puzzle, known), spotlight: step.because, advice: step.marks };
  return h(
    "li.stack",
    h("h3", title),
    h("p", teaches),
    step.level !== "easy" && h("div.row", partsPanel(puzzle, judge(puzzle, known).stock)),
    boardPicture(scene),
    h("p.small", h("b", "Here: "), step.says),
  );
}
