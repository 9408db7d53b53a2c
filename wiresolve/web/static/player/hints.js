// Check, hints and the walk-through, from the route and the steps that the library worked out.

import {
  cellName,
  cellsOf,
  isFree,
  linksOf,
  SIDE_NAMES,
  SIDES,
  same,
  sideTowards,
  step,
} from "../board/grid.js";
import { explainer, unbroken } from "../board/words.js";
import { button, notice } from "../shared/controls.js";
import { counted, fill, h } from "../shared/dom.js";
import { notes } from "./panels.js";
import { judge, reach } from "./position.js";
import { against, keyOf, listOf, marksOf, wireAlong, without } from "./puzzle.js";

/** @import { Cell } from "../board/grid.js" */
/** @import { Mark, Scene } from "../board/picture.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Marks, Puzzle, Step } from "./puzzle.js" */
/**
 * The marks of a `mistake` are to be rubbed out. A hint with an `earlier` position speaks of that
 * position, in which the player's further marks are `faded`.
 * @typedef {Step & {mistake?: boolean, earlier?: {marks: Marks, faded: Mark[]}}} Hint
 */
/** @typedef {{words: Child, overlay?: Partial<Scene>, marks?: Marks}} Remark words, what goes with them on the board, and any marks to show in place of the player's */
/** @typedef {Pick<Step, "says" | "because" | "marks"> & {before: Marks, supposing?: boolean}} Frame */

// A search gives up after this much work, which takes a moment at most.
const MOST_WORK = 400_000;
const WORK_TO_JUDGE_A_CELL = 5;

/**
 * A route to aim for, and the marks in its way. `proved` is false where those marks might yet
 * fit some other route.
 * @param {Puzzle} puzzle
 * @param {Marks} marks
 * @returns {{route: Cell[], wrong: Mark[], proved: boolean}}
 */
export function review(puzzle, marks) {
  const route = cellsOf(puzzle.grid.start, puzzle.route);
  const wrong = against(marks, route);
  if (puzzle.unique || !wrong.length) return { route, wrong, proved: true };
  const { found, finished } = search(puzzle, marks);
  return found ? { route: found, wrong: [], proved: true } : { route, wrong, proved: finished };
}

/** What to say of a review that found marks in the way. @param {Puzzle} puzzle @param {ReturnType<typeof review>} reviewed */
function complaint(puzzle, { wrong, proved }) {
  const marks = counted(wrong.length, "mark");
  if (puzzle.unique) return `${marks} ${wrong.length === 1 ? "is" : "are"} wrong.`;
  const verdict = proved ? "No route" : "There are too many routes to tell whether one";
  return `${verdict} fits all of this. Without ${marks}, one does.`;
}

/** @param {Puzzle} puzzle @param {Marks} marks @param {(marks: Marks) => void} mend @returns {Remark} */
export function checkRemark(puzzle, marks, mend) {
  const reviewed = review(puzzle, marks);
  const { wrong, proved } = reviewed;
  if (!wrong.length) return { words: notice("good", "No mistakes so far.") };
  const rubOut = button(wrong[1] ? "Rub them out" : "Rub it out", () =>
    mend(without(marks, wrong)),
  );
  const words = h("div.spread", complaint(puzzle, reviewed), rubOut);
  return { words: notice(proved ? "bad" : "info", words), overlay: { mistakes: wrong } };
}

/**
 * A mistake, or else the first step that has a mark which the player lacks.
 *
 * The player has all the marks of the steps before it. Its words count cells and open sides as they
 * were after those steps, so if the player has gone further, it is shown on that earlier position.
 * @param {Puzzle} puzzle @param {Marks} marks
 * @returns {Hint | undefined}
 */
export function nextHint(puzzle, marks) {
  const reviewed = review(puzzle, marks);
  if (reviewed.wrong.length) {
    return {
      mistake: true,
      look: "Look again at what you have drawn in the shaded cells.",
      says: complaint(puzzle, reviewed),
      because: reviewed.wrong.flatMap(({ cells }) => cells),
      marks: reviewed.wrong,
    };
  }
  const { known } = judge(puzzle, marks);
  /** @param {Mark} mark */
  const lacks = ({ cells }) => known(cells) === undefined;
  const next = stepsTo(puzzle, reviewed.route).find((step) => step.marks.some(lacks));
  const at = next ? puzzle.steps.indexOf(next) : -1;
  if (!next || at < 0) return next;
  const before = marksOf(puzzle.steps.slice(0, at).flatMap((step) => step.marks));
  const knownBefore = judge(puzzle, before).known;
  const faded = listOf(marks).filter(({ cells }) => knownBefore(cells) === undefined);
  return faded.length ? { ...next, earlier: { marks: before, faded } } : next;
}

/** Where to look; then why; then the marks themselves. @param {Hint} hint @param {number} stage from 1 to 3 @returns {Remark} */
export function hintRemark({ look, says, because, marks, mistake, earlier }, stage) {
  const drawn = mistake ? "What to rub out is boxed on the board." : "It is drawn on the board.";
  const told = stage === 1 ? look : says;
  const words = notice(
    "info",
    h("b", `Hint ${stage} of 3. `),
    earlier && "Leave your faded marks aside for a moment. ",
    unbroken(told),
    stage === 3 && ` ${drawn}`,
    explainer(told),
  );
  const shown = stage === 3 && (mistake ? { mistakes: marks } : { advice: marks });
  const overlay = { spotlight: because, faded: earlier?.faded, ...shown };
  return { words, overlay, marks: earlier?.marks };
}

/** @param {Hint} hint @returns {Remark} */
export function lessonRemark(hint) {
  const slip = "The boxed marks are not on the way. Go over them again to lift them, or undo.";
  return hint.mistake
    ? { words: notice("bad", slip), overlay: { mistakes: hint.marks } }
    : { words: notice("info", hint.says), overlay: { spotlight: hint.because } };
}

/** The marks once a hint has been followed. @param {Marks} marks @param {Hint} hint */
export const followed = (marks, hint) =>
  hint.mistake ? without(marks, hint.marks) : { ...marks, ...marksOf(hint.marks) };

/**
 * Whether a move does nothing but what a hint's step says, and leaves some of that to do.
 * @param {Puzzle} puzzle @param {Marks} before @param {Marks} after @param {Hint} hint
 */
export function followsPartWay(puzzle, before, after, hint) {
  const [goal, { known }] = [followed(before, hint), judge(puzzle, after)];
  const keys = Object.keys({ ...before, ...after });
  const isOnTheWay = keys.every((key) => [before[key], goal[key]].includes(after[key]));
  return isOnTheWay && !hint.mistake && hint.marks.some(({ cells }) => known(cells) === undefined);
}

/** The library's steps, and then whatever they leave of the route, link by link. @param {Puzzle} puzzle @param {Cell[]} route @returns {Step[]} */
function stepsTo(puzzle, route) {
  const deduced = puzzle.steps.flatMap(({ marks }) => marks.map(({ cells }) => keyOf(cells)));
  const settled = new Set([...deduced, ...Object.keys(puzzle.given)]);
  const isBeyond = puzzle.kind === "logic" && !puzzle.level;
  const preface = isBeyond ? "The techniques do not finish this puzzle. " : "";
  const which = puzzle.unique ? "The route" : "One route that works";
  const told = linksOf(route)
    .filter((link) => !settled.has(keyOf(link)))
    .map(([from, to]) => ({
      look: `Where can the wire go from ${cellName(from)}?`,
      says: `${preface}${which} goes ${SIDE_NAMES[sideTowards(from, to) ?? ""]} from ${cellName(from)}.`,
      because: [from],
      marks: [{ cells: [from, to], wire: true }],
    }));
  return [...puzzle.steps, ...told];
}

/** Look for a route that solves the puzzle and fits every mark. @param {Puzzle} puzzle @param {Marks} marks */
function search(puzzle, marks) {
  const { grid } = puzzle;
  const { known } = judge(puzzle, marks);
  const longest = Math.min(reach(puzzle), 2000); // deeper would overflow the stack
  const route = [grid.start];
  const visited = new Set([String(grid.start)]);
  let work = 0;
  /** @param {Cell} cell */
  const distance = ([x, y]) => Math.abs(x - grid.end[0]) + Math.abs(y - grid.end[1]);

  /** @param {Cell} from @returns {boolean} */
  function extend(from) {
    if (same(from, grid.end)) {
      work += WORK_TO_JUDGE_A_CELL * route.length;
      return !against(marks, route).length && judge(puzzle, wireAlong(route)).solved;
    }
    const open = SIDES.map((side) => step(from, side)).filter(
      (to) => isFree(grid, to) && !visited.has(String(to)),
    );
    const drawn = open.filter((to) => known([from, to]));
    const choices = drawn.length ? drawn : open.filter((to) => known([from, to]) !== false);
    for (const to of choices.sort((a, b) => distance(a) - distance(b))) {
      if (route.length + distance(to) >= longest || ++work > MOST_WORK) continue;
      route.push(to);
      visited.add(String(to));
      if (extend(to)) return true;
      visited.delete(String(route.pop()));
    }
    return false;
  }

  const found = extend(grid.start) ? route : undefined;
  return { found, finished: work <= MOST_WORK && longest === reach(puzzle) };
}

/**
 * @param {Puzzle} puzzle
 * @param {(marks: Marks, overlay: Partial<Scene>) => void} show
 * @param {() => void} onClose
 */
export function walkPanel(puzzle, show, onClose) {
  const steps = stepsTo(puzzle, cellsOf(puzzle.grid.start, puzzle.route));
  const end = { says: "That joins the start to the end.", look: "", because: [], marks: [] };
  const frames = inTurn([...steps, end], {});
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
    const told = [supposing && h("b", "Supposing so: "), unbroken(says), explainer(says)];
    fill(words, notice(at === last ? "good" : "info", told));
    const { placements = [] } = puzzle;
    const parts = at === last && placements.length > 0 && { placements, links: [] };
    show(before, { spotlight: because, advice: marks, ...parts });
  }

  move(0);
  return h(
    "div.tight.walk",
    h("div.spread", h("h2", "The solution"), count, button("Back to my work", onClose)),
    h(
      "div.row",
      button("", () => move(-1), { icon: "back", "aria-label": "Previous step" }),
      slider,
      button("", () => move(1), { icon: "next", kind: "primary", "aria-label": "Next step" }),
    ),
    box,
  );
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
