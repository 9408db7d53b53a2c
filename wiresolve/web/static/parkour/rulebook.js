// The rules in force, as a player reads them, and the choice of what a heart on the table does.

import { choice, houseRules } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { caller, onNewRules } from "../shell/server.js";

/** @import { Rulebook } from "./replies.js" */

/** @param {Rulebook} rules */
export function howToPlay(rules) {
  const sections = Object.entries(rules.heart_rules[rules.hearts]?.book ?? {});
  /** @param {[string, string]} rule */
  const paragraph = ([title, text]) => h("p", title && h("strong", title, " "), text);
  const drawn = sections.map(([heading, section]) => [h("h3", heading), section.map(paragraph)]);
  return [drawn, otherHouseRules(rules)];
}

/** Those besides the rule for hearts, which the page names in words. @param {Rulebook} rules */
const otherHouseRules = ({ changed }) =>
  houseRules(changed.filter((option) => !option.startsWith("hearts=")));

/**
 * The server's rules, with a choice for hearts. They follow a server that is restarted.
 * @param {{hearts: string}} chosen It is changed in place. Blank stands for the server's rule.
 * @param {AbortSignal} signal
 * @param {(rules: Rulebook) => void} [onchange] Is told the rules, with that choice made.
 */
export function serverRules(chosen, signal, onchange) {
  const [chooser, book] = [h("div.stack.parkour-terms"), h("div.stack")];
  const says = h("p.small.muted", { role: "status" });

  /** @param {Rulebook} served */
  function apply(served) {
    const rules = { ...served, hearts: chosen.hearts || served.hearts };
    const whose = rules.hearts === "open" ? "The game as written." : "A house rule.";
    const way = rules.heart_rules[rules.hearts];
    fill(says, way && `${whose} ${way.text}`);
    fill(book, howToPlay(rules));
    onchange?.(rules);
  }

  async function load() {
    /** @type {Rulebook | undefined} */
    const served = await caller(signal)("parkour/lobby", {}, { busy: false });
    if (!served) return;
    /** @type {[string, string][]} */
    const ways = Object.entries(served.heart_rules).map(([way, { title }]) => [way, title]);
    const radios = choice("Hearts on the table", ways, chosen.hearts || served.hearts, (way) => {
      chosen.hearts = way;
      apply(served);
    });
    fill(chooser, radios, says, otherHouseRules(served));
    apply(served);
  }

  onNewRules(load, signal);
  return { chooser, book, loaded: load() };
}
