// Choosing the level and the theme of a new puzzle.

import { choice } from "../shared/controls.js";
import { capitalised, fill, h } from "../shared/dom.js";

/** @type {Record<string, string>} */
const LEVELS = {
  easy: "One cell or one meter at a time.",
  medium: "Loops, cut-off corners and the hand come into it.",
  hard: "Patterns to learn: bottlenecks, borders and distances.",
  expert: "Suppose a mark, and follow it to a contradiction.",
};
/** By their names in the library. @type {Record<string, string>} */
const THEMES = {
  classic: "Meters, houses and laid wire lead the way.",
  "few-curves": "Any straights, but only a few curves.",
  zigzag: "Any curves, but hardly a straight.",
  doubles: "Straights come only two cells long.",
};

/**
 * Themes begin at medium, so choosing one leaves easy, and choosing easy leaves the theme.
 * @param {() => {level: string, theme?: string}} current
 * @param {(change: {level: string, theme: string}) => void} onchange
 */
export function gradeChoices(current, onchange) {
  const element = h("div.stack");
  /** @param {Record<string, string>} table @returns {[string, string][]} */
  const named = (table) => Object.keys(table).map((it) => [it, capitalised(it.replace("-", " "))]);
  /** @param {string} level @param {string} theme */
  const choose = (level, theme) => {
    onchange({ level, theme });
    draw();
  };
  function draw() {
    const { level, theme = "classic" } = current();
    fill(
      element,
      choice("Level", named(LEVELS), level, (to) => choose(to, to === "easy" ? "classic" : theme)),
      choice("Theme", named(THEMES), theme, (to) =>
        choose(level === "easy" && to !== "classic" ? "medium" : level, to),
      ),
      h("p.muted.small", `${LEVELS[level]} ${THEMES[theme]}`),
    );
  }
  draw();
  return element;
}
