// A button for each of the 52 cards. It is made once and then only marked, so no tap is lost to a
// redraw and the focus stays where it is.

import { h } from "../shared/dom.js";
import { cardChip, DECK, suitRows } from "./cards.js";

/**
 * @typedef {object} Marks
 * @property {string[]} [picked] Cards to show as chosen.
 * @property {string[]} [barred] Cards that cannot be chosen.
 */

/** @type {Record<string, number>} */
const DIRECTIONS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {(card: string) => void} onpick */
export function cardPicker(onpick) {
  const element = h(
    "div.parkour-picker",
    { role: "toolbar", "aria-label": "Cards", onkeydown },
    suitRows(cardButton),
  );
  const buttons = [...element.querySelectorAll("button")];

  /** @param {string} card */
  function cardButton(card) {
    const onclick = () => isOpen(button) && onpick(card);
    const attributes = { type: "button", tabindex: -1, onclick, onfocus: () => tabTo(button) };
    /** @type {HTMLButtonElement} */
    const button = h("button", attributes, cardChip(card));
    return button;
  }

  /** The picker is one stop for Tab, and the arrows move within it. @param {Element} [stop] */
  function tabTo(stop) {
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const direction = DIRECTIONS[event.key];
    if (!direction) return;
    event.preventDefault();
    const from = /** @type {HTMLButtonElement} */ (event.target);
    const inOrder = direction > 0 ? buttons : buttons.toReversed();
    const onward = inOrder.slice(inOrder.indexOf(from) + 1).filter(isOpen);
    (/Left|Right/.test(event.key) ? onward[0] : inNextRow(from, onward))?.focus();
  }

  /** @param {Marks} marks */
  function mark({ picked = [], barred = [] }) {
    buttons.forEach((button, index) => {
      button.ariaPressed = String(picked.includes(DECK[index]));
      // A button that is really disabled would drop the focus.
      button.ariaDisabled = String(barred.includes(DECK[index]));
    });
    if (!element.contains(document.activeElement)) tabTo(buttons.find(isOpen));
  }

  return { element, mark };
}

/** @param {Element} button */
const isOpen = (button) => button.ariaDisabled !== "true";

/**
 * The nearest button in the next row as it is laid out, which depends on the width.
 * @param {HTMLElement} from @param {HTMLElement[]} onward
 */
function inNextRow(from, onward) {
  const top = onward.find((button) => button.offsetTop !== from.offsetTop)?.offsetTop;
  const aside = (/** @type {HTMLElement} */ button) =>
    Math.abs(button.offsetLeft - from.offsetLeft);
  const row = onward.filter((button) => button.offsetTop === top);
  return row.sort((one, other) => aside(one) - aside(other))[0];
}
