// A whole number, to type or to step.

import { button } from "./controls.js";
import { capitalised, h } from "./dom.js";
import { toast } from "./feedback.js";

/**
 * @param {string} label
 * @param {number} value
 * @param {(value: number) => unknown} onchange
 * @param {{min?: number, max: number, picture?: Element, owner?: string, patient?: boolean}} options
 *   `owner` tells apart steppers of the same label, for those who cannot see where they stand;
 *   a `patient` one waits until the typing is done, where the 1 of 12 would do harm
 */
export function stepper(label, value, onchange, { min = 0, max, picture, owner, patient }) {
  const name = owner ? `${label} (${owner})` : label;
  /** It leaves the text alone, since rewriting that would move the caret. @param {number} wanted */
  const take = (wanted) => {
    const before = value;
    if (Number.isFinite(wanted)) value = Math.min(max, Math.max(min, Math.trunc(wanted)));
    if (value !== before) onchange(value);
  };
  /** @param {number} wanted */
  const set = (wanted) => {
    take(wanted);
    input.value = String(value);
  };
  const input = h("input", {
    type: "number",
    inputmode: "numeric",
    min,
    max,
    value,
    "aria-label": name,
    "data-key": name,
    oninput: () => !patient && input.validity.valid && take(input.valueAsNumber),
    onchange() {
      const range = `from ${min} to ${max.toLocaleString("en")}`;
      if (!input.validity.valid) toast(`${capitalised(label)} takes a whole number ${range}.`);
      set(input.valueAsNumber);
    },
  });
  return h(
    "div.stepper",
    picture,
    h("span.stepper-label", label),
    button("", () => set(value - 1), { icon: "minus", "aria-label": `${name}: one fewer` }),
    input,
    button("", () => set(value + 1), { icon: "plus", "aria-label": `${name}: one more` }),
  );
}
