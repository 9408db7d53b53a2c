// What is in view, and where the keyboard is.

const CONTROLS = "button, a, label, summary, input, select, textarea, [data-key]";
const GAP_PX = 14; // between the pieces of a stack, at most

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
  const places = new Map(ancestry(element).map((box) => [box, [box.scrollLeft, box.scrollTop]]));
  element.focus({ preventScroll: true });
  for (const [box, [left, top]] of places) {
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
function heirOf(element, within = document) {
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
  const heir = heirOf(focused, parent);
  if (!hasFocus(focused)) focusOn(heir);
  // Or what is typed next would go before what was typed so far.
  if (heir !== focused && isTextBox(heir) && isTextBox(focused)) {
    heir.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  }
  queueMicrotask(() => {
    if (!hasFocus(document.body)) return;
    shelter = ancestry(parent).find((box) => box.clientHeight > 0);
    focusOn(shelter);
  });
}

/** @param {unknown} it @returns {it is HTMLInputElement} */
const isTextBox = (it) => it instanceof HTMLInputElement && it.type === "text";

/** An element and all that hold it, from the inside out. @param {Element | null} element @returns {Element[]} */
const ancestry = (element) => (element ? [element, ...ancestry(element.parentElement)] : []);

/** @type {{control: Element, top: number, scrolled: number} | undefined} */
let pinned;
/** @type {{control: Element, box: DOMRect} | undefined} */
let lastClicked;
let fingerIsDown = false;
/** What to reveal once the finger lifts. @type {Element[]} */
let awaited = [];

/**
 * Scroll as little as shows these elements. If not all fit, the later ones win. It waits for a
 * finger that is down to lift. `scroll-margin` keeps an element clear of a sticky bar.
 * @param {(Element | null | undefined | false)[]} elements
 */
export function reveal(...elements) {
  awaited = elements.filter((element) => element instanceof Element);
  if (fingerIsDown) return;
  holdStill();
  for (const element of awaited.splice(0)) {
    const tooTall = element.getBoundingClientRect().height > innerHeight;
    element.scrollIntoView({ block: tooTall ? "start" : "nearest", inline: "nearest" });
  }
}

/**
 * Reveal what a button brought. Where a scroll would take the button from under the finger, the
 * answer takes the roomier side of it. The buttons come first in a stack, and the answer second.
 * @param {Element} buttons @param {HTMLElement} answer
 */
export function revealBeside(buttons, answer) {
  answer.style.order = "";
  holdStill();
  const { top, bottom } = buttons.getBoundingClientRect();
  const [above, below] = [top - GAP_PX, innerHeight - bottom - GAP_PX];
  if (pinned && answer.offsetHeight > below && above > below) answer.style.order = "-1";
  reveal(answer);
}

/** Start at the top, with nothing held in place. */
export function resetView() {
  unpin();
  document.body.style.minHeight = "";
  scrollTo(0, 0);
}

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** @param {PointerEvent} event */
function press(event) {
  fingerIsDown = true;
  unpin();
  const control = controlOf(event);
  if (!control?.closest("main")) return;
  pinned = { control, top: control.getBoundingClientRect().top, scrolled: scrollY };
  // Otherwise the browser scrolls too: to hold something else still, or as the page gets shorter.
  document.documentElement.style.overflowAnchor = "none";
  document.body.style.minHeight = `${scrollY + document.documentElement.clientHeight}px`;
}

function lift() {
  fingerIsDown = false;
  setTimeout(() => awaited.length && reveal(...awaited)); // after the click that the lift makes
}

function unpin() {
  pinned = undefined;
  document.documentElement.style.overflowAnchor = "";
}

function holdStill() {
  if (pinned?.scrolled !== scrollY) return unpin();
  const box = heirOf(pinned.control)?.getBoundingClientRect();
  if (!box?.height || Math.abs(box.top - pinned.top) < 1) return;
  scrollBy(0, box.top - pinned.top);
  pinned.scrolled = scrollY;
}

/** The second half of a double click must not press what has taken the first one's place. @param {MouseEvent} event */
function siftClick(event) {
  const control = controlOf(event);
  if (event.detail > 1 && lastClicked) {
    const { left, right, top, bottom } = lastClicked.box;
    const sameSpot = left <= event.x && event.x <= right && top <= event.y && event.y <= bottom;
    const heir = heirOf(lastClicked.control);
    if (!heir || (sameSpot && !heir.contains(control))) {
      event.preventDefault();
      return event.stopPropagation();
    }
  }
  lastClicked = control ? { control, box: control.getBoundingClientRect() } : undefined;
}

addEventListener("pointerdown", press, true);
for (const end of ["pointerup", "pointercancel", "keydown"]) addEventListener(end, lift, true);
addEventListener("keydown", unpin, true);
addEventListener("resize", unpin);
addEventListener("scroll", holdStill);
addEventListener("click", siftClick, true);
// At once, since the next tap may come before the next frame.
new MutationObserver(() => pinned && holdStill()).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["class", "hidden", "open"],
});
