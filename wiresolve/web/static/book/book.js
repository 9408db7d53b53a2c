// Where a book starts: #/ is its contents, #/learn/NAME a lesson, and #/3 its third puzzle. A book
// of one puzzle opens on that puzzle, with no top bar, to stand in a frame on another page.

import { boardPicture } from "../board/picture.js";
import { explainer } from "../board/words.js";
import { partsPanel } from "../player/panels.js";
import { puzzlePlayer } from "../player/player.js";
import { judge, sceneOf } from "../player/position.js";
import { bestTimesCard, shelf, standing } from "../player/progress.js";
import { gradeOf, marksOf, prepare } from "../player/puzzle.js";
import { button, gauge, linkButton } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { copy } from "../shared/files.js";
import { start } from "../shared/frame.js";

/** @import { Mark } from "../board/picture.js" */
/** @import { Playable, Step } from "../player/puzzle.js" */
/** @typedef {{title: string, teaches: string, puzzle: Playable, marks: Mark[], step: Step & {level: string}, first: string}} Technique `marks` are known before its `step`, and `first` numbers the first page to need it */
/** @typedef {{number: string, section: string, puzzle: Playable}} Page a race has 3a, 3b and so on */

/**
 * @typedef {object} Book
 * @property {string} title
 * @property {string} author
 * @property {string[]} introduction its paragraphs
 * @property {Record<string, Playable>} lessons by the kind of puzzle, or the theme, that each teaches
 * @property {Technique[]} techniques
 * @property {Page[]} pages
 * @property {boolean} [hints]
 */

const NOTE = "In the pictures, the shaded cells are those to look at, and the blue marks follow.";

/** @type {Book} */
const { title, author, introduction, lessons, techniques, pages, hints } = JSON.parse(
  document.getElementById("book")?.textContent ?? "",
);
const isSingle = pages.length === 1;
const kinds = ["plain", "logic"].filter((kind) => kind in lessons);

const foreword = () => [
  author && h("p.lead", { dir: "auto" }, `by ${author}`),
  introduction.map((paragraph) => h("p.book-introduction", { dir: "auto" }, paragraph)),
];

/** @param {string} name */
function lessonLink(name) {
  const rules = kinds.length > 1 ? `the ${name} rules` : "the rules";
  const label = kinds.includes(name) ? `Learn ${rules}` : lessons[name].title;
  return linkButton(label, `#/learn/${name}`, { icon: "help" });
}

/** @param {Page} page */
const addressOf = ({ number }) => `#/${number}`;

/** @param {Page} page */
const nameOf = ({ number, puzzle }) =>
  puzzle.title ? `${number}. ${puzzle.title}` : `Puzzle ${number}`;

/** @param {Page} page */
const isUnsolved = ({ puzzle }) => standing(puzzle.id) !== "solved";

/** @param {Page} page */
const isUntouched = ({ puzzle }) => standing(puzzle.id) === "new";

function contents() {
  const unsolved = pages.filter(isUnsolved);
  const solved = pages.length - unsolved.length;
  const next = unsolved.find(({ puzzle }) => standing(puzzle.id) === "started") ?? unsolved[0];
  const begin = pages.every(isUntouched) ? "Start" : "Continue";
  return [
    h("h1", title),
    foreword(),
    h(
      "div.card.row.book-progress",
      h("div.tight", h("b", `${solved} of ${pages.length} solved`), gauge(solved / pages.length)),
      kinds.map(lessonLink),
      next && linkButton(begin, addressOf(next), { icon: "play", kind: "primary" }),
    ),
    bestTimesCard(pages.map(({ puzzle }) => gradeOf(puzzle))),
    sections().map((run) => [
      h("div.row.book-section", h("h2", run[0].section), themesBegunIn(run).map(lessonLink)),
      techniquesCard(run, run.every(isUntouched)),
      shelf(run.map((page) => ({ ...page, name: nameOf(page), href: addressOf(page) }))),
    ]),
  ];
}

/** The themes that the book first has in these pages. @param {Page[]} run */
const themesBegunIn = (run) =>
  Object.keys(lessons).filter((name) => run.some((page) => page === firstOfTheme.get(name)));

const firstOfTheme = new Map(pages.toReversed().map((page) => [page.puzzle.theme?.name, page]));

/** Runs of neighbours under one heading. */
function sections() {
  /** @type {Page[][]} */
  const runs = [];
  for (const [at, page] of pages.entries()) {
    if (page.section !== pages[at - 1]?.section) runs.push([]);
    runs[runs.length - 1].push(page);
  }
  return runs;
}

/** @param {number} at @param {AbortSignal} signal */
function playerAt(at, signal) {
  const { puzzle, number } = pages[at];
  const learn = (/** @type {string} */ name) => name in lessons && `#/learn/${name}?from=${number}`;
  const copyId =
    puzzle.kind === "logic" && button("Copy ID", () => copy(puzzle.id, "ID"), { icon: "copy" });
  // Start and Next pass the contents by, so a puzzle repeats what it is the first to need.
  const taught = techniquesCard([pages[at]], false);
  if (isSingle) {
    const extras = [h("div.stack.optional.book-foreword", foreword()), taught, copyId];
    return puzzlePlayer(puzzle, { heading: puzzle.title || title, extras, hints, learn, signal });
  }
  const next = [...pages.slice(at + 1), ...pages.slice(0, at)].find(isUnsolved);
  const onward = next
    ? linkButton("Next puzzle", addressOf(next), { kind: "primary" })
    : linkButton("That is the whole book", "#/", { kind: "primary" });
  /** @param {Page | undefined} to @param {string} label */
  const turn = (to, label) => to && linkButton(label, addressOf(to));
  const extras = [taught, turn(pages[at - 1], "Previous"), turn(pages[at + 1], "Next"), copyId];
  const heading = nameOf(pages[at]);
  return puzzlePlayer(puzzle, { heading, back: "#/", onward, extras, hints, learn, signal });
}

/**
 * It leads back to the puzzle that it was opened from, or else on to one of the sort that it teaches.
 * @param {string} name @param {URLSearchParams} query @param {AbortSignal} signal
 */
function lessonOn(name, query, signal) {
  const from = pages.find(({ number }) => number === query.get("from"));
  const taught = pages.filter(({ puzzle }) => [puzzle.kind, puzzle.theme?.name].includes(name));
  const href = addressOf(from ?? taught.find(isUnsolved) ?? taught[0]);
  const backLabel = from && "Back to your puzzle";
  const onward = linkButton(backLabel ?? "Next puzzle", href, { kind: "primary" });
  const [heading, back] = [lessons[name].title, from ? href : "#/"];
  return puzzlePlayer(lessons[name], { heading, back, backLabel, onward, signal });
}

/** Of those that these pages are the first to need. Its pictures wait until it is opened. @param {Page[]} run @param {boolean} open */
function techniquesCard(run, open) {
  const begun = techniques.filter(({ first }) => run.some(({ number }) => number === first));
  const [summary, body] = [h("summary", "New techniques"), h("div.stack")];
  const ontoggle = () => fill(body, h("p.small.muted", NOTE), h("ul.gallery", begun.map(lesson)));
  if (open) ontoggle();
  return begun.length > 0 && h("details.card.book-techniques", { open, ontoggle }, summary, body);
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
    h("p.small", h("b", "Here: "), step.says, explainer(`${teaches} ${step.says}`)),
  );
}

/** @param {import("../shared/frame.js").Visit} visit */
function screenAt({ path: [place, name = kinds[kinds.length - 1]], query, signal }) {
  if (place === "learn" && Object.hasOwn(lessons, name)) return lessonOn(name, query, signal);
  const at = isSingle ? 0 : pages.findIndex(({ number }) => number === place);
  return at < 0 ? contents() : playerAt(at, signal);
}

document.body.classList.toggle("single", isSingle);
// Chromium silently gives a page from disk a storage that keeps nothing, if the page asks before the
// browser has registered it. Once any other question is answered, even by a refusal, it has.
await navigator.locks?.query().catch(() => {});
start(title, (visit) => fill(visit.root, screenAt(visit)));
