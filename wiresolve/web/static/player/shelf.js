// Puzzles to choose from, each with a picture of how far the player has got.

import { boardPicture } from "../board/picture.js";
import { capitalised, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { savedWork, standing } from "./progress.js";
import { prepare, sizeOf } from "./puzzle.js";
import { sceneOf } from "./scene.js";

/** @import { Playable } from "./puzzle.js" */

/** A book may hold thousands, so each picture is drawn as it comes into view. @param {{puzzle: Playable, name: string, href: string}[]} items */
export function shelf(items) {
  /** @type {Map<Element, Playable>} */
  const frames = new Map();
  const watcher = new IntersectionObserver(
    (sightings) => {
      for (const { target } of sightings.filter(({ isIntersecting }) => isIntersecting)) {
        watcher.unobserve(target);
        target.replaceChildren(thumbnail(/** @type {Playable} */ (frames.get(target))));
      }
    },
    { rootMargin: "100%" },
  );
  const cards = items.map(({ puzzle, name, href }) => {
    const frame = h("div.shelf-picture");
    frames.set(frame, puzzle);
    watcher.observe(frame);
    const facts = [
      puzzle.level && capitalised(puzzle.level),
      sizeOf(puzzle.board),
      puzzle.theme?.title,
    ];
    const caption = h(
      "div.spread.small.muted",
      facts.filter(Boolean).join(" · "),
      stamp(puzzle.id),
    );
    return h("li", h("a.card", { href }, frame, h("b", name), caption));
  });
  return h("ul.shelf", cards);
}

/** @param {string} id */
export function stamp(id) {
  const stamps = {
    solved: h("span.badge.done", icon("check"), "Solved"),
    started: h("span.badge", "Started"),
    new: null,
  };
  return stamps[standing(id)];
}

/** @param {Playable} playable */
export function thumbnail(playable) {
  const scene = sceneOf(prepare(playable), savedWork(playable.id).marks);
  return boardPicture({ ...scene, numbers: false, current: undefined });
}
