// Icons, buttons, fields and messages, as every screen has them.

import { capitalised, h, svg } from "./dom.js";
import { focusOn } from "./view.js";

/** @import { Attributes, Child, Children } from "./dom.js" */
/** @typedef {keyof typeof PATHS} IconName */

const RING = "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0";
const TOAST_MS = 4000;
const MS_PER_LETTER = 50;

const PATHS = {
  alert: `${RING}M12 7.5v5.5M12 16.5v.1`,
  back: "M14.5 5.5 8 12l6.5 6.5",
  check: "M4.5 12.5l5 5 10-11",
  clock: `${RING}M12 7v5l3 3`,
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  dice: "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
  dot: "M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
  down: "M5.5 9 12 15.5 18.5 9",
  download: "M12 4v11M7.5 10.5 12 15l4.5-4.5M5 20h14",
  eye: "M2.5 12q9.5-13 19 0-9.5 13-19 0M9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  gap: "M2 12h3.5M18.5 12H22M9 9l6 6M15 9l-6 6",
  help: `${RING}M9.5 9.5c0-3 5-3 5 0 0 2-2.5 1.8-2.5 4M12 17v.1`,
  hint: "M9 16.5C9 14 6 13 6 9a6 6 0 0 1 12 0c0 4-3 5-3 7.5zM10 20.5h4",
  info: `${RING}M12 11v5.5M12 7.5v.1`,
  link: "M9 15l6-6M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11",
  minus: "M6 12h12",
  next: "M9.5 5.5 16 12l-6.5 6.5",
  play: "M7.5 5v14L19 12z",
  plus: "M6 12h12M12 6v12",
  redo: "M15.5 4.5 20 9l-4.5 4.5M20 9H9.5a5.25 5.25 0 0 0 0 10.5H13",
  restart: "M4.5 4v5h5M4.8 9A8 8 0 1 1 4.5 14.5",
  theme: `${RING}M12 3v18M12 8l4-4M12 13l7-7M12 18l8.5-8.5`,
  trial: "M9 3.5h6M10 3.5V9L4.5 19q-.5 1.5 1 1.5h13q1.5 0 1-1.5L14 9V3.5M7 15h10",
  undo: "M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H11",
  upload: "M12 15V4M7.5 8.5 12 4l4.5 4.5M5 20h14",
  wire: "M4 6h2a6 6 0 0 1 6 6 6 6 0 0 0 6 6h2",
  zoom: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 21 21M8 10.5h5M10.5 8v5",
};

/** A line drawing, in a square of 24. @param {string} d its path */
export const glyph = (d) =>
  svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d }));

/** @param {IconName} name */
export const icon = (name) => glyph(PATHS[name]);

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {{icon?: IconName, kind?: "primary" | "quiet" | "danger"} & Attributes} [options]
 */
export function button(label, onclick, { icon: name, kind, ...attributes } = {}) {
  const key = attributes["aria-label"] ?? (typeof label === "string" ? label : null);
  const all = { type: "button", onclick, "data-key": key, class: kind, ...attributes };
  return h("button", all, name && icon(name), label && h("span", label));
}

/**
 * A link that looks like a button.
 * @param {Child} label @param {string} href @param {Parameters<typeof button>[2]} [options]
 */
export function linkButton(label, href, { icon: name, kind, ...attributes } = {}) {
  const all = { href, class: kind, ...attributes };
  return h("a.button", all, name && icon(name), label && h("span", label));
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
export const field = (label, input) => h("label.tight.field", h("span", label), input);

/** For what the browser should neither suggest nor correct. @param {Attributes} attributes */
export const textBox = (attributes) =>
  h("input", { type: "text", autocomplete: "off", spellcheck: "false", ...attributes });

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

/**
 * A sign that more lies below, and the way there. It goes last in what fills a small window.
 * @param {string} label such as "Rules" @param {Element} target
 */
export function moreBelow(label, target) {
  const go = () => {
    focusOn(target);
    target.scrollIntoView({ block: "start" });
  };
  return h("div.more-below", button(label, go, { icon: "down", kind: "quiet" }));
}

/** A bar that repeats a figure beside it. @param {number} share from 0 to 1 */
export const gauge = (share) => h("span.gauge", { style: { "--share": share } });

/** @param {string[]} changed options, as `--set` takes them */
export function houseRules(changed) {
  const options = changed.map((option) => h("code", option));
  return changed.length > 0 && h("p.row.house-rules", h("strong", "House rules: "), options);
}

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
  /** While it is typed, the text is left alone: rewriting it would move the caret. @param {number} wanted */
  const set = (wanted, isTyping = false) => {
    const before = value;
    if (Number.isFinite(wanted)) value = Math.min(max, Math.max(min, Math.trunc(wanted)));
    if (!isTyping) input.value = String(value);
    if (value !== before) onchange(value);
  };
  const input = h("input", {
    type: "number",
    inputmode: "numeric",
    min,
    max,
    value,
    "aria-label": name,
    "data-key": name,
    oninput: () => !patient && input.validity.valid && set(input.valueAsNumber, true),
    onchange() {
      const range = `from ${min} to ${max.toLocaleString("en")}`;
      if (!input.validity.valid) toast(`${capitalised(label)} takes a whole number ${range}.`);
      set(input.valueAsNumber);
    },
  });
  return h(
    "div.row.stepper",
    picture,
    h("span.stepper-label", label),
    button("", () => set(value - 1), { icon: "minus", "aria-label": `${name}: one fewer` }),
    input,
    button("", () => set(value + 1), { icon: "plus", "aria-label": `${name}: one more` }),
  );
}

const spoken = h("div.sr-only", { "aria-live": "polite" });
const toasts = h("div", { role: "status" });

/** The strip along the bottom of the window, for whatever comes and goes. */
export const tray = h("aside.tray", { "aria-label": "Messages" }, toasts, spoken);
document.body.append(tray);

/** Say something to a screen reader only. @param {string} text */
export function announce(text) {
  spoken.replaceChildren(h("p", text));
}

/** @param {string} text */
export function toast(text) {
  const note = h("p.toast", text);
  toasts.replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MS + MS_PER_LETTER * text.length);
}

/**
 * Ask a question, and give the label of the answer. The first is the way out: like Escape, or
 * leaving the screen, it gives "".
 * @param {string} title @param {Child} body @param {string[]} labels
 * @param {"primary" | "danger"} [kind] of the last button
 * @returns {Promise<string>}
 */
export function dialog(title, body, labels, kind) {
  return new Promise((resolve) => {
    const close = (answer = "") => {
      box.close();
      box.remove();
      resolve(answer);
    };
    const buttons = labels.map((label, at) =>
      button(label, () => close(at ? label : ""), label === labels.at(-1) ? { kind } : {}),
    );
    const box = h(
      "dialog.card",
      { "aria-label": title, onclose: () => close() },
      h("div.stack", h("h2", title), body, h("div.row.answers", buttons)),
    );
    addEventListener("hashchange", () => close(), { once: true });
    document.body.append(box);
    box.showModal();
  });
}
