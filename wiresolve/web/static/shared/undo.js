// Undo and redo, for a screen whose whole state is one value that is never changed in place.

import { button } from "./controls.js";

const MOST_STEPS = 200;

/** @template T */
export class UndoHistory {
  /** @type {Record<"undo" | "redo", T[]>} */
  #steps = { undo: [], redo: [] };
  /** @type {unknown} */
  #gesture;
  buttons = /** @type {const} */ (["undo", "redo"]).map((way) => {
    const label = way === "undo" ? "Undo" : "Redo";
    return button("", () => this.travel(way), { icon: way, "aria-label": label, title: label });
  });

  /**
   * Ctrl+Z and Ctrl+Y work too, until `signal` aborts.
   * @param {T} present @param {(value: T) => unknown} restore @param {AbortSignal} signal
   */
  constructor(present, restore, signal) {
    this.present = present;
    this.restore = restore;
    this.#showButtons();
    onUndoKeys((way) => this.travel(way), signal);
  }

  /**
   * Note a new state. Changes in a row that name the same `gesture`, such as one drag or typing in
   * one field, are one step, and none if they end where they began.
   * @param {T} value @param {unknown} [gesture]
   */
  record(value, gesture) {
    const { undo } = this.#steps;
    const goesOn = gesture !== undefined && gesture === this.#gesture;
    const before = goesOn ? /** @type {T} */ (undo.pop()) : this.present;
    const changed = JSON.stringify(before) !== JSON.stringify(value);
    if (changed) this.#steps = { undo: [...undo, before].slice(-MOST_STEPS), redo: [] };
    this.#gesture = changed ? gesture : undefined;
    this.present = value;
    this.#showButtons();
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    if (!this.#steps[way].length) return;
    this.#steps[way === "undo" ? "redo" : "undo"].push(this.present);
    this.present = /** @type {T} */ (this.#steps[way].pop());
    this.#gesture = undefined;
    this.#showButtons();
    this.restore(this.present);
  }

  /** Not `disabled`, which would drop the focus at the last step. */
  #showButtons() {
    this.buttons[0].ariaDisabled = String(!this.#steps.undo.length);
    this.buttons[1].ariaDisabled = String(!this.#steps.redo.length);
  }
}

/** Ctrl+Z, and Ctrl+Y. @param {(way: "undo" | "redo") => unknown} travel @param {AbortSignal} signal */
export function onUndoKeys(travel, signal) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    const typing = document.activeElement?.closest(
      "dialog, textarea, [type=text]:not([inputmode])",
    );
    if (typing || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    travel(key === "y" || event.shiftKey ? "redo" : "undo");
  };
  addEventListener("keydown", onKey, { signal });
}
