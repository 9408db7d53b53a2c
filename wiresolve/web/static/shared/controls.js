// Buttons, switches and notices, as every screen has them.

import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Attributes, Child, Children } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {{icon?: IconName, kind?: "primary" | "quiet" | "danger"} & Attributes} [options]
 */
export function button(label, onclick, { icon: name, kind, ...attributes } = {}) {
  const key = attributes["aria-label"] ?? (typeof label === "string" ? label : null);
  const all = { type: "button", onclick, "data-key": key, ...attributes };
  const element = h("button", all, name && icon(name), label && h("span", label));
  if (kind) element.classList.add(kind);
  return element;
}

let groups = 0;

/**
 * One of a few values, as a row of radio buttons.
 * @template T
 * @param {string} legend
 * @param {readonly (readonly [T, Child])[]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} onchange
 */
export function choice(legend, options, chosen, onchange) {
  const name = `choice-${++groups}`;
  const radios = options.map(([value, label]) => {
    const radio = h("input", {
      type: "radio",
      name,
      value: String(value),
      checked: value === chosen,
      "data-key": `${legend}: ${value}`,
      onchange: () => onchange(value),
    });
    return h("label", radio, h("span", label));
  });
  return h("fieldset.choice", h("legend", legend), h("div", radios));
}

/** @param {string} label @param {Element} input */
export const field = (label, input) => h("label.field", h("span", label), input);

const SIGNS = /** @type {const} */ ({ good: "check", bad: "alert", info: "info" });

/** @param {keyof typeof SIGNS} kind @param {Children} children */
export function notice(kind, ...children) {
  return h("div.notice", { class: kind }, icon(SIGNS[kind]), h("div", children));
}

/**
 * A form that stays on the page when it is submitted.
 * @param {string} classes such as ".card.stack"
 * @param {() => unknown} submit
 * @param {Children} children
 */
export function form(classes, submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return /** @type {HTMLFormElement} */ (h(`form${classes}`, { onsubmit }, ...children));
}

/** A bar that repeats a figure beside it. @param {number} share from 0 to 1 */
export const gauge = (share) => h("span.gauge", { style: { "--share": share } });

/** @param {string[]} changed options, as `--set` takes them */
export function houseRules(changed) {
  const options = changed.map((option) => h("code", option));
  return changed.length > 0 && h("p.row.house-rules", h("strong", "House rules: "), options);
}
