// Telling the user something: aloud, in passing, or with a question.

import { button } from "./controls.js";
import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

const TOAST_MS = 4000;
const MS_PER_LETTER = 50;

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
 * Ask a question. Escape, or leaving the screen, answers undefined.
 * @template T
 * @param {string} title
 * @param {Child} body
 * @param {readonly (readonly [string, T, ("primary" | "quiet" | "danger")?])[]} answers
 * @returns {Promise<T | undefined>}
 */
export function dialog(title, body, answers) {
  return new Promise((resolve) => {
    /** @param {T} [value] */
    const close = (value) => {
      box.close();
      box.remove();
      resolve(value);
    };
    const buttons = answers.map(([label, value, kind]) =>
      button(label, () => close(value), { kind }),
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
