// Text in and out of the page: files and the clipboard.

import { h } from "./dom.js";
import { dialog, toast } from "./feedback.js";

/** @param {string} name @param {string} text */
export function download(name, text, type = "application/json") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Let the user pick a file.
 * @param {string} accept such as ".json"
 * @returns {Promise<{name: string, text: string} | undefined>}
 */
export async function openFile(accept) {
  const input = h("input", { type: "file", accept });
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  const file = input.files?.[0];
  return file && { name: file.name, text: await file.text() };
}

/** @param {string} text @param {string} what such as "Link" */
export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    toast(`${what} copied.`);
  } catch {
    const box = h("textarea", { readonly: true, rows: 4, "aria-label": what }, text);
    dialog("Copy this by hand", box, [["Done", true]]);
    box.select();
  }
}
