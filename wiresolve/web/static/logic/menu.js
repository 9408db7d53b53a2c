// Choosing a logic puzzle: a new one, today's, one by its ID, or one from before.

import { parseBoard } from "../board/grid.js";
import { bestTimesCard, shelf, stamp, standing, thumbnail } from "../player/progress.js";
import { button, choice, field, form, linkButton, notice } from "../shared/controls.js";
import { capitalised, fill, h } from "../shared/dom.js";
import { addressIn, copyLink } from "../shared/files.js";
import { load, save } from "../shared/storage.js";
import { AnswerPanel, caller } from "../shell/server.js";

/** @import { Playable } from "../player/puzzle.js" */
/** @typedef {ReturnType<typeof caller>} Call */

const SIZES = [5, 6, 7, 8, 10, 12, 15, 20].map((side) => /** @type {const} */ ([side, side]));
// Of those that are solved or untouched. One that is under way is never dropped.
const MOST_KEPT = 18;
// The steps, which give hints their reasons when there is no server, take up to 100 kB a puzzle.
const MOST_WITH_STEPS = 6;

const wishes = () => load("logic:wishes", { size: 6, level: "easy" });

/** @param {AbortSignal} signal */
export function menu(signal) {
  const call = caller(signal);
  const learn = linkButton("Learn the rules", "#/logic/learn", { icon: "help" });
  const desk = linkButton("Setter's desk", "#/desk", { icon: "wire" });
  const recent = recentPuzzles().map((puzzle) => ({
    puzzle,
    name: puzzle.title || "Logic puzzle",
    href: addressOf(puzzle),
  }));
  const ways = [newPuzzleCard(call), dailyCard(signal), openCard(call), bestTimesCard()];
  return [
    h("div.spread", h("h1", "Logic puzzles"), h("div.row", learn, desk)),
    h("p.lead", "Each has exactly one route from S to E, and you never need to guess."),
    h("div.gallery.logic-ways", ways),
    recent.length > 0 && [h("h2", "Your puzzles"), shelf(recent)],
  ];
}

/** @param {Call} call @param {object} wished */
async function makePuzzle(call, wished) {
  play(await call("logic/generate", wished, { busy: "Making a puzzle" }));
}

/** Of the same size, level and theme. @param {Call} call @param {Playable} solved */
export function makeAnother(call, { board, level, theme }) {
  const { width, height } = parseBoard(board);
  const grade = { level: level ?? wishes().level, theme: theme?.name };
  return makePuzzle(call, { size: [width, height], ...grade });
}

/** @param {Playable} puzzle */
const addressOf = (puzzle) => `#/logic/${puzzle.id}`;

/** Only a puzzle that the library has made playable has a link that opens. @param {Playable} puzzle */
export function copyLinkTo(puzzle) {
  const { title } = puzzle;
  return copyLink(addressOf(puzzle) + (title && `?${new URLSearchParams({ title })}`));
}

/** @param {Playable | undefined} puzzle */
export function play(puzzle) {
  if (puzzle) location.hash = addressOf(remember(puzzle));
}

/** @param {Call} call */
function newPuzzleCard(call) {
  /** @param {object} change */
  const wish = (change) => save("logic:wishes", { ...wishes(), ...change });
  return h(
    "section.card.stack",
    h("h2", "A new puzzle"),
    choice("Cells a side", SIZES, wishes().size, (size) => wish({ size })),
    gradeChoices(wishes, wish),
    button("Play", () => makePuzzle(call, wishes), { icon: "play", kind: "primary" }),
  );
}

/** @param {AbortSignal} signal */
function dailyCard(signal) {
  const day = { day: new Date().toLocaleDateString("sv") }; // Swedish dates are ISO dates
  const body = h("div.stack.logic-daily");
  new AnswerPanel(body, signal, { busy: "Fetching it" }).ask("logic/daily", day, (puzzle) => {
    const facts = [puzzle.title, capitalised(puzzle.level), puzzle.theme?.title];
    return [
      h("div.shelf-picture", thumbnail(puzzle)),
      h("div.spread.muted.small", facts.filter(Boolean).join(" · "), stamp(puzzle.id)),
      button("Play today's", () => play(puzzle)),
    ];
  });
  return h("section.card.stack", h("h2", "Puzzle of the day"), body);
}

/** @param {Call} call */
function openCard(call) {
  const box = h("textarea", {
    rows: 4,
    required: true,
    spellcheck: "false",
    placeholder: "logic1-6x6-…",
  });
  const trouble = h("div", { role: "alert" });
  const open = async () => {
    const link = addressIn(box.value);
    if (link) return void location.assign(link);
    const onError = (/** @type {string} */ message) => fill(trouble, notice("bad", message));
    play(await call("logic/read", { text: box.value }, { busy: "Opening the puzzle", onError }));
  };
  const card = form(
    ".card.stack",
    open,
    h("h2", "Open a puzzle"),
    field("Its ID, a link, the text of its file, or a Tracks game ID", box),
    trouble,
    h("button", "Open"),
  );
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !/^\s*(logic\d|\d+x\d+:|\S*#\/)\S+\s*$/.test(box.value)) return;
    event.preventDefault(); // one word is complete, and needs no second line
    card.requestSubmit();
  });
  return card;
}

/** @type {Record<string, string>} */
const LEVELS = {
  easy: "One cell or one meter at a time.",
  medium: "Loops, cut-off corners and the hand come into it.",
  hard: "Patterns to learn: bottlenecks, borders and distances.",
  expert: "Suppose a mark, and follow it to a contradiction.",
};
/** By their names in the library. @type {Record<string, string>} */
const THEMES = {
  classic: "Meters, houses and laid wire lead the way.",
  "few-curves": "Any straights, but only a few curves.",
  zigzag: "Any curves, but hardly a straight.",
  doubles: "Straights come only two cells long.",
};

/**
 * Themes begin at medium, so choosing one leaves easy, and choosing easy leaves the theme.
 * @param {() => {level: string, theme?: string}} current
 * @param {(change: {level: string, theme: string}) => void} onchange
 */
export function gradeChoices(current, onchange) {
  const element = h("div.stack");
  /** @param {Record<string, string>} table @returns {[string, string][]} */
  const named = (table) => Object.keys(table).map((it) => [it, capitalised(it.replace("-", " "))]);
  /** @param {string} level @param {string} theme */
  const choose = (level, theme) => {
    onchange({ level, theme });
    draw();
  };
  function draw() {
    const { level, theme = "classic" } = current();
    fill(
      element,
      choice("Level", named(LEVELS), level, (to) => choose(to, to === "easy" ? "classic" : theme)),
      choice("Theme", named(THEMES), theme, (to) =>
        choose(level === "easy" && to !== "classic" ? "medium" : level, to),
      ),
      h("p.muted.small", `${LEVELS[level]} ${THEMES[theme]}`),
    );
  }
  draw();
  return element;
}

/** @returns {Playable[]} */
export const recentPuzzles = () => load("logic:recent", []);

/** Returns the puzzle with the title that it had before, since an ID holds none. @param {Playable} found */
export function remember(found) {
  const recent = recentPuzzles();
  const title = found.title || recent.find(({ id }) => id === found.id)?.title || "";
  const others = recent.filter(
    ({ id }, at) => id !== found.id && (at < MOST_KEPT - 1 || standing(id) === "started"),
  );
  const all = [{ ...found, title }, ...others];
  const kept = all.map((puzzle, at) => (at < MOST_WITH_STEPS ? puzzle : { ...puzzle, steps: [] }));
  save("logic:recent", kept);
  return all[0];
}
