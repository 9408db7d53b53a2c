// Logic puzzles: #/logic to choose one, #/logic/learn[/THEME] for a lesson, and #/logic/ID to play.

import { puzzlePlayer } from "../player/player.js";
import { button, linkButton, notice } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { copy, copyLink } from "../shared/files.js";
import { caller, post } from "../shell/server.js";
import { makeAnother, menu, recentPuzzles, remember } from "./menu.js";

/** @import { Playable } from "../player/puzzle.js" */

const HINT_PATIENCE_MS = 8000; // after which the player gives one of the puzzle's own steps

/** @param {import("../shell/app.js").Visit} visit */
export async function show({ root, path: [id, theme], signal }) {
  if (!id) {
    fill(root, menu(signal));
    return;
  }
  /** @param {string} message */
  const onError = (message) => {
    const back = linkButton("All puzzles", "#/logic");
    fill(root, h("h1", "This puzzle did not open"), notice("bad", message), h("div.row", back));
  };
  const call = caller(signal);
  // What this browser has opened before plays with no server.
  const kept = recentPuzzles().find((puzzle) => puzzle.id === id);
  const onCancel = () => onError("Cancelled.");
  const onLost = kept ? call.cancel : () => onError("It will open when the server is back.");
  const [name, body] = id === "learn" ? ["logic/learn", { theme }] : ["logic/read", { text: id }];
  const found = await call(name, body, { busy: "Opening the puzzle", onError, onCancel, onLost });
  if (found) fill(root, player(found.lesson ? found : remember(found), signal));
  else if (kept && !signal.aborted) fill(root, player(kept, signal));
}

/** @param {Playable} puzzle @param {AbortSignal} signal */
function player(puzzle, signal) {
  const { id, lesson, teaches } = puzzle;
  const call = caller(signal);
  /** @param {import("../board/picture.js").Mark[]} marks */
  const reason = async (marks) =>
    (await post("logic/hint", { id, marks }, AbortSignal.timeout(HINT_PATIENCE_MS))).reply;
  const setting = { heading: puzzle.title || "Logic puzzle", back: "#/logic", signal };
  if (lesson) {
    const onward = linkButton("Choose a puzzle", "#/logic", { kind: "primary" });
    return puzzlePlayer(puzzle, { ...setting, onward, reason: teaches ? reason : undefined });
  }
  const onward = button("Another puzzle", () => makeAnother(call, puzzle), { kind: "primary" });
  const extras = [
    button("Copy ID", () => copy(id, "ID"), { icon: "copy" }),
    button("Copy link", () => copyLink(), { icon: "link" }),
    linkButton("Edit at the desk", `#/desk?puzzle=${id}`),
    !puzzle.unique && notice("info", "This puzzle may have several routes. Any of them will do."),
  ];
  const learn = (/** @type {string} */ name) => `#/logic/learn/${name}`;
  return puzzlePlayer(puzzle, { ...setting, onward, extras, learn, reason });
}
