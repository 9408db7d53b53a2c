// Playing cards: drawn whole, drawn small inside a sentence, laid out to pick from, and as they lie.

import { glyph } from "../shared/controls.js";
import { capitalised, h, svg } from "../shared/dom.js";

/** @import { Table, View } from "./replies.js" */

const RANKS = [..."23456789TJQKA"];
const SUITS = [..."SCHD"];
export const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

/** @type {Record<string, string>} */
const NAMES = {
  ...{ T: "10", J: "jack", Q: "queen", K: "king", A: "ace" },
  ...{ S: "spades", C: "clubs", H: "hearts", D: "diamonds" },
};

/** Drawn in a square of 24, since fonts differ and phones turn the symbols into emoji.
 * @type {Record<string, string>} */
const SHAPES = {
  S: "M12 1C9 6 2 9.5 2 14.5a4.8 4.8 0 0 0 8.8 2.6C10.6 20 9.6 21.8 8 23h8c-1.6-1.2-2.6-3-2.8-5.9A4.8 4.8 0 0 0 22 14.5C22 9.5 15 6 12 1z",
  C: "M12 1a5 5 0 0 0-3.9 8.2 5.1 5.1 0 1 0 2.8 7.6C10.7 20 9.6 21.8 8 23h8c-1.6-1.2-2.7-3-2.9-6.2a5.1 5.1 0 1 0 2.8-7.6A5 5 0 0 0 12 1z",
  H: "M12 22.5C9 17.5 1.5 13.5 1.5 7.7A5.4 5.4 0 0 1 12 6a5.4 5.4 0 0 1 10.5 1.7c0 5.8-7.5 9.8-10.5 14.8z",
  D: "M12 .5c2.5 4.2 5.5 8 9 11.5-3.5 3.5-6.5 7.3-9 11.5C9.5 19.3 6.5 15.5 3 12 6.5 8.5 9.5 4.7 12 .5z",
};

/** @param {string} card */
const printedRank = (card) => card.charAt(0).replace("T", "10");

/** @param {string} card */
const colourOf = (card) => (/[HD]/.test(card.charAt(1)) ? "parkour-red" : "");

/** Such as "queen of spades". @param {string} card */
export const cardName = ([rank = "", suit = ""]) => `${NAMES[rank] ?? rank} of ${NAMES[suit]}`;

const CARD_IN_TEXT = /\b([2-9TJQKA][SCHD])\b/;

/**
 * The words of a text, with each card that is plainly spelled as "TS" or "7H". Only the server
 * reads the other spellings, so those stay as they are.
 * @param {string} text
 */
export function wordsOf(text) {
  return (text.match(/[^\s,]+/g) ?? []).map((word) => {
    const card = word.toUpperCase().replace("10", "T");
    return DECK.includes(card) ? card : word;
  });
}

/** A sentence as it should be spoken. @param {string} text */
export const spoken = (text) => text.replace(new RegExp(CARD_IN_TEXT, "g"), cardName);

/** @param {string} card @param {string} [transform] */
const suitOf = (card, transform) => svg("path", { d: SHAPES[card.charAt(1)], transform });

/**
 * A card's face. Where its value is not its printed rank, the value stands in the corner.
 * @param {string} card @param {Record<string, number>} [values] By rank.
 */
export function cardFace(card, values) {
  const rank = printedRank(card);
  const value = String(values?.[card.charAt(0)] ?? rank);
  const label = cardName(card) + (value === rank ? "" : `, worth ${value}`);
  return svg(
    "svg.parkour-face",
    { viewBox: "0 0 60 84", role: "img", "aria-label": label, class: colourOf(card) },
    svg("text", { x: 6, y: 22 }, rank),
    suitOf(card, "translate(6 27) scale(.52)"),
    suitOf(card, "translate(21 44) scale(1.4)"),
    value !== rank && svg("text.parkour-value", { x: 54, y: 16 }, value),
  );
}

/** @param {string} card */
export function cardChip(card) {
  const attributes = { role: "img", "aria-label": cardName(card), class: colourOf(card) };
  const suit = svg("svg", { viewBox: "0 0 24 24" }, suitOf(card));
  return h("span.parkour-chip", attributes, printedRank(card), suit);
}

/** A sentence with each card in it drawn. @param {string} text */
export function withCards(text) {
  // Each word is held together, so that a comma stays on the line of its card.
  return capitalised(text)
    .split(/( )/)
    .map((word) => {
      const pieces = word.split(CARD_IN_TEXT);
      const drawn = pieces.map((piece, index) => (index % 2 ? cardChip(piece) : piece));
      return pieces.length > 1 ? h("span.unbroken", drawn) : word;
    });
}

/** A row for each suit. @param {Node[]} drawn Something for each card of the deck. */
const suitRows = (drawn) =>
  SUITS.map((_, row) => h("div.gallery.parkour-suit", drawn.slice(13 * row, 13 * (row + 1))));

/** @param {string[]} seen */
export const cardsLeft = (seen) =>
  h("div.tight", suitRows(DECK.map((card) => h("span", !seen.includes(card) && cardChip(card)))));

/** @param {string[]} story */
export const storyList = (story) =>
  h("ol.parkour-story", ...story.map((line) => h("li", withCards(line))));

/** @type {Record<string, number>} */
const DIRECTIONS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * A button for each of the 52 cards. It is made once and then only marked, so no tap is lost to a
 * redraw and the focus stays where it is.
 * @param {(card: string) => void} onpick
 */
export function cardPicker(onpick) {
  /** @type {HTMLButtonElement[]} */
  const buttons = DECK.map((card, index) => {
    const onclick = () => isOpen(buttons[index]) && onpick(card);
    const onfocus = () => tabTo(buttons[index]);
    return h("button", { type: "button", tabindex: -1, onclick, onfocus }, cardChip(card));
  });
  const attributes = { role: "toolbar", "aria-label": "Cards", onkeydown };
  const element = h("div.gallery.parkour-picker", attributes, suitRows(buttons));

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

  /** Show some cards as chosen, and bar others. @param {{picked?: string[], barred?: string[]}} marks */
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

const HEAD = "M15.3 4a1.2 1.2 0 1 0 2.4 0 1.2 1.2 0 1 0-2.4 0";
const RUNNER = `${HEAD}M8 8.5 12 7l3.5 1.5 1.5 3 3 .5M14 8l-3 6 3.5 2.5-1 4.5M11 14l-2.5 3H4`;

/** The score, the deck, and any house rule for hearts. @param {View} view */
export function tally({ score, deck_size, rules: { hearts, heart_rules } }) {
  return h(
    "div.spread.parkour-tally",
    h("p.parkour-score", h("span", "Score "), h("strong", score)),
    hearts !== "open" && h("p.badge", heart_rules[hearts].title),
    h("p.parkour-deck", h("span", "Deck "), h("strong", deck_size)),
  );
}

/**
 * @param {Table & {awaited?: View["awaited"]}} view
 * @param {string[]} known The cards that were on show before. The others are dealt in.
 * @param {(cards: string[]) => void} [onselect] Is told which cards of the hand are picked.
 *   Without it, none can be.
 */
export function course(view, known, onselect) {
  const { hand, lanes, awaited, rules, run_up } = view;
  const fresh = view.seen.filter((card) => !known.includes(card));
  /** @type {Set<string>} */
  const picked = new Set();

  /** @param {string} card */
  const dealt = (card) => ({
    "data-card": card,
    class: fresh.includes(card) ? "parkour-fresh" : "",
    style: { "--order": Math.min(fresh.indexOf(card), 8) },
  });

  /** @param {number | null} lane */
  const gap = (lane) =>
    awaited?.lane === lane &&
    h("li.parkour-card.parkour-gap", { "aria-label": "The next card" }, "?");

  /** @param {string[]} cards @param {number} index */
  function laneRow(cards, index) {
    const faces = cards.map((card) =>
      h("li.parkour-card", dealt(card), cardFace(card, rules.ranks)),
    );
    const name = `Lane ${index + 1}`;
    const label = h("span", { "aria-hidden": true }, index === 0 && glyph(RUNNER), name);
    return h(
      "div.abreast.parkour-lane",
      label,
      h("ol", { "aria-label": name }, faces, gap(index + 1)),
    );
  }

  /** @param {string} card */
  function heldCard(card) {
    const onclick = () => {
      if (!picked.delete(card)) picked.add(card);
      element.setAttribute("aria-pressed", String(picked.has(card)));
      onselect?.([...picked]);
    };
    const disabled = !onselect;
    const attributes = { type: "button", "aria-pressed": false, onclick, disabled, ...dealt(card) };
    const element = h("button.parkour-card", attributes, cardFace(card, rules.ranks));
    return h("li", element);
  }

  const rows = (awaited?.lane ?? 0) > lanes.length ? [...lanes, []] : lanes;
  const boost = run_up && `Run-up: ${run_up} adds ${rules.ranks[run_up[0]]} to your next payment.`;
  return [
    boost && h("p.small", withCards(boost)),
    h("div.stack.parkour-lanes", rows.map(laneRow)),
    h(
      "div.stack.parkour-hand",
      h("h2.small", hand.length || awaited ? "Your hand" : "Your hand is empty"),
      h("ul", { "aria-label": "Your hand" }, hand.map(heldCard), gap(null)),
    ),
  ];
}

/**
 * Mark the cards that a move is about, and no others.
 * @param {Element} place Where the course is drawn. @param {string[]} cards
 */
export function light(place, cards) {
  for (const element of place.querySelectorAll("[data-card]")) {
    const card = element.getAttribute("data-card") ?? "";
    element.classList.toggle("parkour-lit", cards.includes(card));
  }
}
