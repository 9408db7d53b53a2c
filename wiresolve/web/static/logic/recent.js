// The puzzles that this browser has opened, newest first.

import { standing } from "../player/progress.js";
import { load, save } from "../shared/storage.js";

/** @import { Playable } from "../player/puzzle.js" */

// Of those that are solved or untouched. One that is under way is never dropped.
const MOST_KEPT = 18;
// The steps, which give hints their reasons when there is no server, take up to 100 kB a puzzle.
const MOST_WITH_STEPS = 6;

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
