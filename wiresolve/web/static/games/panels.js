// Pieces of page that both games use.

import { h } from "../shared/dom.js";
import { focusIsAdrift, focusOn } from "../shared/focus.js";
import { reveal } from "../shared/view.js";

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
 * Bring the player to the next question. After Undo the page stays still, for another Undo.
 * @param {HTMLElement} heading
 * @param {string} cause The name of the call that brought the question.
 * @param {Element[]} sections To show; the later, the more it matters.
 */
export function turnTo(heading, cause, sections) {
  const isOnTools = document.activeElement?.closest(".game-bar .row");
  if (focusIsAdrift() || !isOnTools) focusOn(heading);
  if (cause !== "undo") reveal(...sections);
}
