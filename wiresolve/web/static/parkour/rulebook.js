// The rules in force, as a player reads them, and the choice of what a heart on the table does.

import { foldout } from "../games/games.js";
import { choice, houseRules } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { followRules } from "../shell/server.js";

/** @import { Rulebook } from "./replies.js" */

/** @param {Rulebook} rules */
export function howToPlay(rules) {
  const sections = Object.entries(rules.heart_rules[rules.hearts]?.book ?? {});
  /** @param {[string, string]} rule */
  const paragraph = ([title, text]) => h("p", title && h("strong", title, " "), text);
  const drawn = sections.map(([heading, section]) => [h("h3", heading), section.map(paragraph)]);
  return [drawn, houseRules(rules.changed)];
}

/**
 * The server's rules, with a choice for hearts. They follow a server that is restarted.
 * @param {{hearts: string}} chosen It is changed in place. Blank stands for the server's rule.
 * @param {AbortSignal} signal
 * @param {(rules: Rulebook) => void} [onchange] Is told the rules, with that choice made.
 */
export function serverRules(chosen, signal, onchange) {
  const says = h("p.small.muted", { role: "status" }, "Asking for the rules in force…");
  const [chooser, book] = [h("div.stack.parkour-terms", says), h("div.stack")];

  /** @param {Rulebook} served */
  function apply(served) {
    const rules = { ...served, hearts: chosen.hearts || served.hearts };
    const whose = rules.hearts === "open" ? "The game as written." : "A house rule.";
    const way = rules.heart_rules[rules.hearts];
    fill(says, way && `${whose} ${way.text}`);
    fill(book, howToPlay(rules));
    onchange?.(rules);
  }

  /** @param {Rulebook} served */
  function offer(served) {
    /** @type {[string, string][]} */
    const ways = Object.entries(served.heart_rules).map(([way, { title }]) => [way, title]);
    const radios = choice("Hearts on the table", ways, chosen.hearts || served.hearts, (way) => {
      chosen.hearts = way;
      apply(served);
    });
    fill(chooser, radios, says, houseRules(served.changed));
    apply(served);
  }

  const loaded = followRules(signal, "parkour/lobby", offer);
  return { chooser, book: foldout("How to play", book), loaded };
}
