// What the browser keeps between visits. The server keeps nothing.

import { toast } from "./feedback.js";

const PREFIX = "wiresolve:";

/** What could not be stored still lasts until the page is closed. @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function load(key, fallback) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {unknown} value */
export function save(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    if (!unsaved.size) toast("This browser's storage is full or off, so a reload will lose this.");
    unsaved.set(key, text);
  }
}
