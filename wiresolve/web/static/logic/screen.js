// Logic puzzles: #/logic to choose one, #/logic/learn for the lesson, and #/logic/ID to play.

import { puzzlePlayer } from "../player/player.js";
import { button, notice } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { copy } from "../shared/files.js";
import { caller } from "../shell/server.js";
import { makePuzzle, menu } from "./menu.js";
import { remember } from "./recent.js";

/** @param {import("../shell/router.js").Visit} visit */
export async function show({ root, path: [id], signal }) {
  if (!id) {
    fill(root, menu(signal));
    return;
  }
  /** @param {string} message */
  const onError = (message) => {
    const back = h("a.button", { href: "#/logic" }, "All puzzles");
    fill(root, h("h1", "This puzzle did not open"), notice("bad", message), h("div.row", back));
  };
  const call = caller(signal);
  const options = { busy: "Opening the puzzle", onError, onCancel: () => onError("Cancelled.") };
  const found = await call(id === "learn" ? "logic/learn" : "logic/read", { text: id }, options);
  if (!found) return;
  const puzzle = found.lesson ? found : remember(found);
  const onward = found.lesson
    ? h("a.button.primary", { href: "#/logic" }, "Choose a puzzle")
    : button("Another puzzle", () => makePuzzle(call), { kind: "primary" });
  const extras = !found.lesson && [
    button("Copy ID", () => copy(puzzle.id, "ID"), { icon: "copy" }),
    button("Copy link", () => copy(location.href, "Link"), { icon: "link" }),
    !puzzle.unique && notice("info", "This puzzle may have several routes. Any of them will do."),
  ];
  const heading = puzzle.title || "Logic puzzle";
  fill(root, puzzlePlayer(puzzle, { heading, back: "#/logic", onward, extras, signal }));
}
