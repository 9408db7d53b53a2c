// The rules in force, as a player reads them, and the choice of what a heart on the table does.

import { choice, houseRules } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";

/** @import { Rulebook } from "./replies.js" */

/** @param {Rulebook} rules */
export function howToPlay(rules) {
  const sections = Object.entries(rules.heart_rules[rules.hearts]?.book ?? {});
  /** @param {[string, string]} rule */
  const paragraph = ([title, text]) => h("p", title && h("strong", title, " "), text);
  const drawn = sections.map(([heading, section]) => [h("h3", heading), section.map(paragraph)]);
  return [drawn, otherHouseRules(rules)];
}

/** @param {Rulebook} rules @param {string} chosen @param {(hearts: string) => void} onchange */
export function heartsChoice(rules, chosen, onchange) {
  const { heart_rules } = rules;
  const says = h("p.small.muted", { role: "status" });
  /** @param {string} hearts */
  const explain = (hearts) => {
    const whose = hearts === "open" ? "The game as written." : "A house rule.";
    fill(says, hearts in heart_rules && `${whose} ${heart_rules[hearts].text}`);
  };
  const ways = Object.entries(heart_rules).map(
    ([hearts, { title }]) => /** @type {const} */ ([hearts, title]),
  );
  const choose = (/** @type {string} */ hearts) => {
    explain(hearts);
    onchange(hearts);
  };
  explain(chosen);
  const radios = choice("Hearts on the table", ways, chosen, choose);
  return [h("div.parkour-hearts", radios), says, otherHouseRules(rules)];
}

/** Those besides the rule for hearts, which the page names in words. @param {Rulebook} rules */
const otherHouseRules = ({ changed }) =>
  houseRules(changed.filter((option) => !option.startsWith("hearts=")));
