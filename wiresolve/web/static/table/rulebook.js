// The rules in force and the event deck, as a player reads them.

import { houseRules } from "../shared/controls.js";
import { counted, h } from "../shared/dom.js";
import { eventFace } from "./pieces.js";

/** @import { Rulebook } from "./sight.js" */

/** @param {Rulebook} rules */
export function howToPlay(rules) {
  const secondAction = rules.two_actions_from <= 6;
  const points = [
    [
      `The first to ${counted(rules.target, "point")} wins`,
      rules.finish_round ? ", once the round is played out." : ".",
    ],
    [
      `On your turn you draw ${counted(rules.parts_per_turn, "part")}, then draw an event card or`,
      " attempt a puzzle.",
      secondAction && ` A roll of ${rules.two_actions_from} or more lets you act twice.`,
    ],
    [
      "The dice set a puzzle. Join S to E with your parts, round the obstacles. ",
      rules.bare_end_points ? "S and E take no part. " : "S and E each take a part too. ",
      "A three-way or a four-way stands in for a straight or a curve.",
      ` A double straight ${rules.long_double ? "covers two cells" : "counts as one straight"}.`,
    ],
    [
      "Solve it and you score, ",
      rules.keep_used_parts ? "and keep the parts. " : "but the parts are spent. ",
      "Give up and you lose parts, as many as the size die calls for.",
    ],
    rules.helpers > 0 && [
      "If you are stuck, ask for help. The others name a price in points, and those whom you",
      " accept pool their parts with yours. They share a failure too.",
      ` At most ${rules.helpers} may help.`,
    ],
    rules.hand_limit > 0 &&
      `At the end of your turn, discard down to ${counted(rules.hand_limit, "part")}.`,
  ];
  const items = points.map((point) => point && h("li", point));
  return [h("ul.game-rules", items), houseRules(rules.changed)];
}

/** @param {Rulebook} rules */
export function eventDeck({ cards }) {
  const items = cards.map((card) => {
    const copies = h("span.muted", ` ×${card.copies} `);
    const ours = card.house_rule && h("span.badge", "House rule");
    const title = h("span", h("strong", card.title), copies, ours);
    return h("li.table-moment", eventFace(card), h("span.table-words", title, card.text));
  });
  return items.length ? h("ul.table-deck", items) : h("p.muted", "The event deck is empty.");
}
