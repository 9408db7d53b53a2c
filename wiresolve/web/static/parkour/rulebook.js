// The rules in force, as a player reads them.

import { houseRules } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { withCards } from "./cards.js";

/** @param {import("./sight.js").Rulebook} rules */
export function howToPlay({ side_routes, combo_bonus, decline_draw, changed }) {
  const bonus = combo_bonus ? `, and ${combo_bonus} more for each further one` : "";
  const aside = side_routes ? `, or as a side route (${side_routes} at most)` : "";
  const points = [
    "Run as far as you can. Each card that you pass scores a point.",
    "Beat a spade with a spade and a club with a club, worth as much or more. Either suit beats " +
      "a diamond. A heart in your way is open ground, and costs nothing.",
    "Hearts in your hand add to the card that you play, as 5S with 3H. Or swap one for a new card.",
    `Spend a diamond to scout: the next card is laid at the far end of a lane${aside}.`,
    `A run goes down one lane. You ${decline_draw ? "may " : ""}draw a card for the first ` +
      `obstacle that it beats${bonus}.`,
    "The game ends when you have no move.",
  ];
  return [
    h(
      "ul.game-rules",
      points.map((point) => h("li", withCards(point))),
    ),
    houseRules(changed),
  ];
}
