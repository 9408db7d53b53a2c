// The cards as they lie: the lanes ahead of the runner, the deck and the hand.

import { h, svg } from "../shared/dom.js";
import { cardFace, withCards } from "./cards.js";

/** @import { View, Table } from "./replies.js" */

const RUNNER =
  "M8 8.500 12 7l3.500 1.500 1.500 3 3 .5M14 8l-3 6 3.500 2.500-1 4.500M11 14l-2.500 3H4";

function runner() {
  const head = svg("circle", { cx: 16.5, cy: 4, r: 1.2 });
  const attributes = { viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg.icon.parkour-runner", attributes, head, svg("path", { d: RUNNER }));
}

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
    const label = h("span", { "aria-hidden": true }, index === 0 && runner(), name);
    return h("div.parkour-lane", label, h("ol", { "aria-label": name }, faces, gap(index + 1)));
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
