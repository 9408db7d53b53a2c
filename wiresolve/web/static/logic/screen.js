// Logic puzzles: #/logic to choose one, #/logic/learn[/THEME] for a lesson, and #/logic/ID to play.

import { puzzlePlayer } from "../player/player.js";
import { button, notice } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { copy } from "../shared/files.js";
import { caller } from "../shell/server.js";
import { makeAnother, menu } from "./menu.js";
import { recentPuzzles, remember } from "./recent.js";

/** @import { Playable } from "../player/puzzle.js" */

/** @param {import("../shell/router.js").Visit} visit */
export async function show({ root, path: [id, theme], signal }) {
  if (!id) {
    fill(root, menu(signal));
    return;
  }
  /** @param {string} message */
  const onError = (message) => {
    // What this browser has opened before needs no server, though its hints then give no reasons.
    const kept = recentPuzzles().find((puzzle) => puzzle.id === id);
    const back = h("a.button", { href: "#/logic" }, "All puzzles");
    const trouble = [notice("bad", message), h("div.row", back)];
    fill(root, kept ? player(kept, signal) : [h("h1", "This puzzle did not open"), trouble]);
  };
  const options = { busy: "Opening the puzzle", onError, onCancel: () => onError("Cancelled.") };
  const [name, body] = id === "learn" ? ["logic/learn", { theme }] : ["logic/read", { text: id }];
  const found = await caller(signal)(name, body, options);
  if (found) fill(root, player(found.lesson ? found : remember(found), signal));
}

/** @param {Playable} puzzle @param {AbortSignal} signal */
function player(puzzle, signal) {
  const { id, lesson, teaches, theme } = puzzle;
  const call = caller(signal);
  /** @param {import("../board/picture.js").Mark[]} marks */
  const reason = (marks) => call("logic/hint", { id, marks }, { busy: "Looking for a hint" });
  const setting = { heading: puzzle.title || "Logic puzzle", back: "#/logic", signal };
  if (lesson) {
    const onward = h("a.button.primary", { href: "#/logic" }, "Choose a puzzle");
    return puzzlePlayer(puzzle, { ...setting, onward, reason: teaches ? reason : undefined });
  }
  const onward = button("Another puzzle", () => makeAnother(call, puzzle), { kind: "primary" });
  const extras = [
    button("Copy ID", () => copy(id, "ID"), { icon: "copy" }),
    button("Copy link", () => copy(location.href, "Link"), { icon: "link" }),
    !puzzle.unique && notice("info", "This puzzle may have several routes. Any of them will do."),
  ];
  const learn = theme ? `#/logic/learn/${theme.name}` : "#/logic/learn";
  return puzzlePlayer(puzzle, { ...setting, onward, extras, learn, reason });
}
