// What the browser keeps between visits. The server keeps nothing.

import { toast } from "./controls.js";

const PREFIX = "wiresolve:";

/** @param {() => Storage} storage a function, since even naming it throws where it is off */
function store(storage) {
  /** What could not be stored still lasts until the page is closed. @type {Map<string, string>} */
  const unsaved = new Map();
  return {
    /** @template T @param {string} key @param {T} fallback @returns {T} */
    load(key, fallback) {
      try {
        return JSON.parse(unsaved.get(key) ?? storage().getItem(PREFIX + key) ?? "") ?? fallback;
      } catch {
        return fallback;
      }
    },
    /** @param {string} key @param {unknown} value */
    save(key, value) {
      const text = JSON.stringify(value);
      try {
        storage().setItem(PREFIX + key, text);
        unsaved.delete(key);
      } catch {
        if (!unsaved.size) {
          toast("This browser's storage is full or off, so a reload will lose this.");
        }
        unsaved.set(key, text);
      }
    },
  };
}

/** For every tab, and for good. */
export const { load, save } = store(() => localStorage);

/** For this tab alone. It outlasts a reload. */
export const thisTab = store(() => sessionStorage);

/** A short name for something that is kept. */
export const newKey = () => Math.random().toString(36).slice(2, 10);
