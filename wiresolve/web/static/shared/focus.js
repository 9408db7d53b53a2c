// Where the keyboard is. Moving the focus never scrolls the page: `reveal` in view.js does that.

/** The element that was given the focus for want of a better one. @type {Element | undefined} */
let shelter;

// A heading that takes the focus has a ring only for someone who is using the keyboard.
addEventListener("keydown", () => document.documentElement.classList.add("keyboard"), true);
addEventListener("pointerdown", () => document.documentElement.classList.remove("keyboard"), true);

/** Focus any element, a heading too. @param {Element | null | undefined} element */
export function focusOn(element) {
  if (!(element instanceof HTMLElement || element instanceof SVGElement)) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  // Chrome on Android ignores `preventScroll`, so whatever it scrolls is put back.
  const places = ancestry(element).map((box) => ({
    box,
    top: box.scrollTop,
    left: box.scrollLeft,
  }));
  element.focus({ preventScroll: true });
  for (const { box, top, left } of places) {
    if (box.scrollTop !== top || box.scrollLeft !== left) box.scrollTo(left, top);
  }
}

/** Whether the control that had the focus has gone, and nothing has been chosen in its place. */
export const focusIsAdrift = () => [document.body, shelter].some(hasFocus);

/** @param {Element | undefined} element */
const hasFocus = (element) => element === document.activeElement;

/**
 * What stands for an element after a redraw: itself, or else the one with its `data-key`.
 * @param {Element} element @param {ParentNode} within
 */
export function heirOf(element, within = document) {
  if (element.isConnected) return element;
  const key = element.getAttribute("data-key");
  return key ? within.querySelector(`[data-key="${CSS.escape(key)}"]`) : null;
}

/**
 * Redraw what an element holds, and give the focus back. Where no heir can take it, and the caller
 * does not place it, it goes to the element itself: there a second Enter does no harm.
 * @param {Element} parent @param {() => unknown} redraw
 */
export function keepingFocus(parent, redraw) {
  const focused = document.activeElement;
  const wasInside = focused && parent.contains(focused);
  redraw();
  if (!wasInside) return;
  if (!hasFocus(focused)) focusOn(heirOf(focused, parent));
  queueMicrotask(() => {
    if (!hasFocus(document.body)) return;
    shelter = ancestry(parent).find((box) => box.clientHeight > 0);
    focusOn(shelter);
  });
}

/** An element and all that hold it, from the inside out. @param {Element | null} element @returns {Element[]} */
const ancestry = (element) => (element ? [element, ...ancestry(element.parentElement)] : []);
