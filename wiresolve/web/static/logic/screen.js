// Logic puzzles: #/logic to choose one, #/logic/learn[/THEME] for a lesson, and #/logic/ID to play.

import { puzzlePlayer } from "../player/player.js";
import { button, linkButton, notice } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { copy } from "../shared/files.js";
import { caller, post } from "../shell/server.js";
import { copyLinkTo, makeAnother, menu, recentPuzzles, remember } from "./menu.js";

/** @import { Playable } from "../player/puzzle.js" */

const LONGEST_TITLE = 200;
const HINT_PATIENCE_MS = 8000; // after which the player gives one of the puzzle's own steps

/** @param {import("../shell/app.js").Visit} visit */
export async function show({ root, path: [id, theme], query, signal }) {
  if (!id) return fill(root, menu(signal));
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
  const title = query.get("title")?.slice(0, LONGEST_TITLE) ?? "";
  if (found?.lesson) fill(root, lesson(found, query.get("from"), signal));
  else if (found) fill(root, player(remember({ ...found, title }), signal));
  else if (kept && !signal.aborted) fill(root, player(kept, signal));
}

/** Asks the library for the next step. @param {Playable} puzzle */
function reasoner({ id }) {
  /** @param {import("../board/picture.js").Mark[]} marks */
  return async (marks) =>
    (await post("logic/hint", { id, marks }, AbortSignal.timeout(HINT_PATIENCE_MS))).reply;
}

/** @param {Playable} puzzle @param {string | null} from the ID of the puzzle to go back to @param {AbortSignal} signal */
function lesson(puzzle, from, signal) {
  const back = from ? `#/logic/${from}` : "#/logic";
  const backLabel = from ? "Back to your puzzle" : undefined;
  const onward = linkButton(backLabel ?? "Choose a puzzle", back, { kind: "primary" });
  const reason = puzzle.teaches ? reasoner(puzzle) : undefined;
  return puzzlePlayer(puzzle, { heading: puzzle.title, back, backLabel, onward, reason, signal });
}

/** @param {Playable} puzzle @param {AbortSignal} signal */
function player(puzzle, signal) {
  const { id, title } = puzzle;
  const call = caller(signal);
  const onward = button("Another puzzle", () => makeAnother(call, puzzle), { kind: "primary" });
  const toDesk = new URLSearchParams({ puzzle: id, ...(title && { title }) });
  const extras = [
    button("Copy ID", () => copy(id, "ID"), { icon: "copy" }),
    button("Copy link", () => copyLinkTo(puzzle), { icon: "link" }),
    linkButton("Edit at the desk", `#/desk?${toDesk}`),
    !puzzle.unique && notice("info", "This puzzle may have several routes. Any of them will do."),
  ];
  const learn = (/** @type {string} */ name) => `#/logic/learn/${name}?from=${id}`;
  const setting = { heading: title || "Logic puzzle", back: "#/logic", reason: reasoner(puzzle) };
  return puzzlePlayer(puzzle, { ...setting, onward, extras, learn, signal });
}
