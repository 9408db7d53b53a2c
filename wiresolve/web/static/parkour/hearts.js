// Choosing what a heart on the table does.

import { choice } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";

/**
 * @param {import("./sight.js").Rulebook} rules
 * @param {string} chosen
 * @param {(hearts: string) => void} onchange
 */
export function heartsChoice({ heart_rules }, chosen, onchange) {
  const says = h("p.small.muted", { role: "status" });
  /** @param {string} hearts */
  const explain = (hearts) => {
    const whose = hearts === "open" ? "The game as written." : "A house rule.";
    fill(says, hearts in heart_rules && `${whose} ${heart_rules[hearts].sentence}`);
  };
  const ways = Object.entries(heart_rules).map(
    ([hearts, { title }]) => /** @type {const} */ ([hearts, title]),
  );
  const choose = (/** @type {string} */ hearts) => {
    explain(hearts);
    onchange(hearts);
  };
  explain(chosen);
  return h("div.stack.parkour-hearts", choice("Hearts on the table", ways, chosen, choose), says);
}
