// Choosing a logic puzzle: a new one, today's, one by its ID, or one from before.

import { parseBoard } from "../board/grid.js";
import { shelf, stamp, thumbnail } from "../player/shelf.js";
import { button, choice, field, form, notice } from "../shared/controls.js";
import { capitalised, fill, h } from "../shared/dom.js";
import { addressIn } from "../shared/files.js";
import { icon } from "../shared/icons.js";
import { load, save } from "../shared/storage.js";
import { AnswerPanel } from "../shell/answer.js";
import { caller } from "../shell/server.js";
import { recentPuzzles, remember } from "./recent.js";
import { gradeChoices } from "./wishes.js";

/** @import { Playable } from "../player/puzzle.js" */
/** @typedef {ReturnType<typeof caller>} Call */

const SIZES = [5, 6, 7, 8, 10, 12, 15, 20];

const wishes = () => load("logic:wishes", { size: 6, level: "easy" });

/** @param {AbortSignal} signal */
export function menu(signal) {
  const call = caller(signal);
  const recent = recentPuzzles().map((puzzle) => ({
    puzzle,
    name: puzzle.title || "Logic puzzle",
    href: addressOf(puzzle),
  }));
  return [
    h(
      "div.spread",
      h("h1", "Logic puzzles"),
      h(
        "div.row",
        h("a.button", { href: "#/logic/learn" }, icon("help"), "Learn the rules"),
        h("a.button", { href: "#/desk" }, icon("wire"), "Setter's desk"),
      ),
    ),
    h("p.lead", "Each has exactly one route from S to E, and you never need to guess."),
    h("div.logic-ways", newPuzzleCard(call), dailyCard(signal), openCard(call)),
    recent.length > 0 && [h("h2.logic-recent", "Your puzzles"), shelf(recent)],
  ];
}

/** @param {Call} call @param {object} wished */
async function makePuzzle(call, wished) {
  play(await call("logic/generate", wished, { busy: "Making a puzzle" }));
}

/** Of the same size, level and theme. @param {Call} call @param {Playable} solved */
export function makeAnother(call, { board, level, theme }) {
  const { width, height } = parseBoard(board);
  return makePuzzle(call, {
    size: [width, height],
    level: level ?? wishes().level,
    theme: theme?.name,
  });
}

/** @param {Playable} puzzle */
const addressOf = (puzzle) => `#/logic/${puzzle.id}`;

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
    choice(
      "Cells a side",
      SIZES.map((side) => [side, side]),
      wishes().size,
      (size) => wish({ size }),
    ),
    gradeChoices(wishes, wish),
    button("Play", () => makePuzzle(call, wishes()), { icon: "play", kind: "primary" }),
  );
}

/** @param {AbortSignal} signal */
function dailyCard(signal) {
  const now = new Date();
  const day = { year: now.getFullYear(), month: now.getMonth() + 1, day: now.getDate() };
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
    const text = box.value;
    const onError = (/** @type {string} */ message) => fill(trouble, notice("bad", message));
    play(await call("logic/read", { text }, { busy: "Opening the puzzle", onError }));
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
