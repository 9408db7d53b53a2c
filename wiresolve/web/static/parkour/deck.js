// The whole deck laid out by suit: to see what is left of it, and to name a card that turns up.

import { field, form } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { cardChip, RANKS, SUITS } from "./cards.js";

/** @import { Sight } from "./sight.js" */

/** @param {(card: string) => Node} draw */
const suitRows = (draw) =>
  SUITS.map((suit) =>
    h(
      "div.parkour-suit",
      RANKS.map((rank) => draw(rank + suit)),
    ),
  );

/** @param {Sight} sight */
export function cardsLeft({ seen }) {
  const draw = (/** @type {string} */ card) => h("span", !seen.includes(card) && cardChip(card));
  return h("div.parkour-left", suitRows(draw));
}

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length };

/**
 * A button for each card not yet seen, and a field to type several.
 * @param {Sight} sight @param {import("../games/sitting.js").Sitting} sitting
 */
export function cardPicker({ seen }, { send }) {
  /** @param {string} card */
  const draw = (card) => {
    const attributes = { type: "button", tabindex: -1, disabled: seen.includes(card) };
    return h(
      "button",
      { ...attributes, onclick: () => send("turn_up", { cards: card }) },
      cardChip(card),
    );
  };
  const grid = h("div.parkour-picker", { role: "toolbar", "aria-label": "Cards" }, suitRows(draw));
  const buttons = [...grid.querySelectorAll("button")];

  // The deck is one stop for Tab, and the arrows move within it.
  buttons.find((button) => !button.disabled)?.setAttribute("tabindex", "0");
  grid.addEventListener("keydown", (event) => {
    const stride = ARROWS[event.key];
    if (!stride) return;
    event.preventDefault();
    let at = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + stride;
    while (buttons[at]?.disabled) at += stride;
    if (!buttons[at]) return;
    for (const button of buttons) button.tabIndex = button === buttons[at] ? 0 : -1;
    buttons[at]?.focus();
  });

  const attributes = { placeholder: "7s 10h ad", autocomplete: "off", "data-key": "typed" };
  const typed = h("input", { type: "text", required: true, ...attributes });
  const fault = h("p.game-fault", { role: "alert" });
  const onError = (/** @type {string} */ message) => fill(fault, message);
  const submit = () => send("turn_up", { cards: typed.value }, { onError });
  const entry = form(
    ".game-start",
    submit,
    field("Or type them, in order", typed),
    h("button", "Enter"),
  );
  return [grid, entry, fault];
}
