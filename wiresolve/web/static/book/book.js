// Where a book starts: #/ is its contents, #/learn its lesson, and #/3 its third puzzle.

import { puzzlePlayer } from "../player/player.js";
import { standing } from "../player/progress.js";
import { shelf } from "../player/shelf.js";
import { button } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { copy } from "../shared/files.js";
import { arrive, mountFrame, newScreen } from "../shared/frame.js";
import { icon } from "../shared/icons.js";

/** @import { Playable } from "../player/puzzle.js" */
/** @typedef {{number: string, section: string, puzzle: Playable}} Page a race has 3a, 3b and so on */

/** @type {{title: string, lesson: Playable, pages: Page[]}} */
const { title, lesson, pages } = JSON.parse(document.getElementById("book")?.textContent ?? "");

/** @param {Page} page */
const addressOf = ({ number }) => `#/${number}`;

/** @param {Page} page */
const nameOf = ({ number, puzzle }) =>
  puzzle.title ? `${number}. ${puzzle.title}` : `Puzzle ${number}`;

/** @param {Page} page */
const isUnsolved = ({ puzzle }) => standing(puzzle.id) !== "solved";

function contents() {
  const unsolved = pages.filter(isUnsolved);
  const solved = pages.length - unsolved.length;
  const next = unsolved.find(({ puzzle }) => standing(puzzle.id) === "started") ?? unsolved[0];
  const untouched = pages.every(({ puzzle }) => standing(puzzle.id) === "new");
  return [
    h("h1", title),
    h(
      "div.card.book-progress",
      h(
        "label",
        h("b", `${solved} of ${pages.length} solved`),
        h("progress", { max: pages.length, value: solved }),
      ),
      h("a.button", { href: "#/learn" }, icon("help"), "Learn the rules"),
      next &&
        h(
          "a.button.primary",
          { href: addressOf(next) },
          icon("play"),
          untouched ? "Start" : "Continue",
        ),
    ),
    sections().map((run) => [
      h("h2.book-section", run[0].section),
      shelf(
        run.map((page) => ({ puzzle: page.puzzle, name: nameOf(page), href: addressOf(page) })),
      ),
    ]),
  ];
}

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

/** The lesson is at -1, before the first page. @param {number} at @param {AbortSignal} signal */
function playerAt(at, signal) {
  const page = pages[at];
  const next = [...pages.slice(at + 1), ...pages.slice(0, Math.max(at, 0))].find(isUnsolved);
  const onward = next
    ? h("a.button.primary", { href: addressOf(next) }, "Next puzzle")
    : h("a.button.primary", { href: "#/" }, "That is the whole book");
  /** @param {Page | undefined} to @param {string} label */
  const turn = (to, label) => to && h("a.button", { href: addressOf(to) }, label);
  const extras = [
    turn(pages[at - 1], "Previous"),
    turn(pages[at + 1], "Next"),
    page?.puzzle.kind === "logic" &&
      button("Copy ID", () => copy(page.puzzle.id, "ID"), { icon: "copy" }),
  ];
  const heading = page ? nameOf(page) : lesson.title;
  return puzzlePlayer(page?.puzzle ?? lesson, { heading, back: "#/", onward, extras, signal });
}

let stay = new AbortController();

function show() {
  stay.abort();
  stay = new AbortController();
  const at = pages.findIndex((page) => addressOf(page) === location.hash);
  const root = newScreen();
  fill(root, at >= 0 || location.hash === "#/learn" ? playerAt(at, stay.signal) : contents());
  arrive(root, title);
}

mountFrame(h("a.brand", { href: "#/" }, icon("wire"), h("span", title)));
addEventListener("hashchange", show);
show();
