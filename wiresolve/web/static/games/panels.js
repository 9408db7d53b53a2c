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

/** @param {string[]} changed Options as `name = value`. */
export function changedOptions(changed) {
  const options = changed.map((option) => h("code", option));
  return changed.length > 0 && h("p.game-changes", h("strong", "Changed rules: "), options);
}

/** An input for the seed, which may be left blank. */
export function seedInput() {
  const attributes = { inputmode: "numeric", autocomplete: "off", placeholder: "Any" };
  return h("input", { type: "text", ...attributes });
}

/**
 * A form that stays on the page when it is submitted.
 * @param {string} classes Such as ".card.stack".
 * @param {() => void} submit
 * @param {Children} children
 */
export function form(classes, submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return h(`form${classes}`, { onsubmit }, ...children);
}

/** What the player is asked now. It takes the focus after a move. @param {string} text */
export const question = (text) => h("h2.game-question", { tabindex: -1 }, text);

/** A bar that repeats a figure beside it. @param {number} share from 0 to 1 */
export const meter = (share) => h("span.game-meter", { style: { "--share": share } });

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
