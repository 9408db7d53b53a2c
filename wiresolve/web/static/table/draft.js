// What a player has chosen for the puzzle on the table, kept so that a reload loses none of it.

import { shelved } from "../games/games.js";
import { load, save } from "../shared/storage.js";

/**
 * @typedef {object} Draft
 * @property {string} puzzleKey
 * @property {import("../board/grid.js").Cell[]} [cells] The route so far.
 * @property {boolean} [borrowFirst]
 * @property {Record<number, import("./sight.js").Hand>} [limits] By seat, the most of each kind.
 */

const DRAFTS = "table:drafts";
const ONLY_DRAFT = "table:trail"; // where earlier releases kept one route for all games

/** @returns {Record<string, Draft>} By the ID of the game. */
const drafts = () => load(DRAFTS, {});

/** @param {string} id @param {string} puzzleKey @returns {Draft} */
export function draftFor(id, puzzleKey) {
  const draft = drafts()[id] ?? load(ONLY_DRAFT, { puzzleKey });
  return draft.puzzleKey === puzzleKey ? draft : { puzzleKey };
}

/** @param {string} id @param {Draft} draft */
export function keepDraft(id, draft) {
  const others = Object.entries(drafts()).filter(
    ([other]) => other !== id && shelved("table", other),
  );
  save(DRAFTS, { ...Object.fromEntries(others), [id]: draft });
}
