// The rules in force, as a player reads them.

import { houseRules } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { withCards } from "./cards.js";

/** @import { Rulebook } from "./sight.js" */

/** Those besides the rule for hearts, which the page names in words. @param {Rulebook} rules */
export const otherHouseRules = ({ changed }) =>
  houseRules(changed.filter((option) => !option.startsWith("hearts=")));

/** @param {Rulebook} rules */
export function howToPlay(rules) {
  const { side_routes, combo_bonus, decline_draw, hearts } = rules;
  const aside = side_routes ? `, or starts a new lane, a side route (${side_routes} at most)` : "";
  const bonus = combo_bonus
    ? `It earns ${combo_bonus} more to draw for each obstacle after the first.`
    : "Under these rules it earns no extra card.";
  const way = rules.heart_rules[hearts];
  const points = [
    "Run as far as you can. Each card that you pass scores a point.",
    "The cards in your way lie in a lane, and are obstacles. Beat a spade with a spade and a club " +
      "with a club, worth as much or more. Either suit beats a diamond.",
    way && `${way.sentence}${hearts === "open" ? "" : ` This is the house rule “${way.title}”.`}`,
    "When a lane runs out, the next card is laid." +
      (hearts === "sprint"
        ? ""
        : " If it is a heart, you pass it at once and score it, and another is laid. So it is " +
          "with the very first card too."),
    "Hearts in your hand add to the card that you play, as 5S with 3H. Or swap one for a new card.",
    `Spend a diamond to scout: the next card is laid at the far end of a lane${aside}.`,
    `A run goes down one lane${side_routes ? ", and the other lanes are discarded unscored" : ""}. ` +
      `If it beats an obstacle, you ${decline_draw ? "may " : ""}draw a card.`,
    `A combo is one run that beats two or more obstacles, each with cards of its own. ${bonus}`,
    "The game ends when you have no move.",
  ];
  const items = points.map((point) => point && h("li", withCards(point)));
  return [h("ul.game-rules", items), otherHouseRules(rules)];
}
