// Pieces of page that both games use.

import { h } from "../shared/dom.js";

/** @import { Children } from "../shared/dom.js" */

/**
 * A panel that opens on request. Make it once, so that it stays open as the game is redrawn.
 * @param {string} title @param {Children} children
 */
export function foldout(title, ...children) {
  return h("details.card.game-foldout", h("summary", title), h("div.stack", children));
}

/** An input for the seed, which may be left blank. */
export function seedInput() {
  const attributes = { inputmode: "numeric", autocomplete: "off", placeholder: "Any" };
  return h("input", { type: "text", ...attributes });
}

/** What the player is asked now. It takes the focus after a move. @param {string} text */
export const question = (text) => h("h2.game-question", { tabindex: -1 }, text);

/**
 * Bring the player to the next question, unless they are at work elsewhere, as on Undo.
 * @param {HTMLElement} heading
 * @param {Element[]} sections to show where they are stacked; the later, the more it matters
 */
export function turnTo(heading, sections) {
  if (document.activeElement !== document.body) return;
  heading.focus({ preventScroll: true });
  const wanted = matchMedia("(width < 860px)").matches ? sections : [heading];
  for (const element of wanted) element.scrollIntoView({ block: "nearest" });
}
