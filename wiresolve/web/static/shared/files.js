// Text in and out of the page: files and the clipboard.

import { dialog, toast } from "./controls.js";
import { h } from "./dom.js";
import { focusOn } from "./view.js";

const OUR_LINK = /^\s*\S*?(#\/(?:check|combo|desk|logic|parkour|table)\b[^\s"'<>]*)["'>]?\s*$/;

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
  const input = h("input", { type: "file", accept, hidden: true });
  document.body.append(input); // iOS can lose the choice made for an input that is not on the page
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  input.remove();
  const file = input.files?.[0];
  return file && { name: file.name, text: await file.text() };
}

/** @param {string} text @param {string} what such as "Link" */
export async function copy(text, what) {
  // A page that is shared over plain HTTP has no `navigator.clipboard`.
  const written = navigator.clipboard?.writeText(text).then(() => true);
  if ((await written?.catch(() => false)) || copyByCommand(text)) return toast(`${what} copied.`);
  const box = h("textarea", { readonly: true, rows: 4, "aria-label": what }, text);
  dialog("Copy this by hand", box, [["Done", true]]);
  box.select();
}

/** @param {string} address such as "#/logic" */
export const copyLink = (address = location.hash) =>
  copy(new URL(address, location.href).href, "Link");

/** The "#/screen…" of a pasted link to the app, with or without its http://. @param {string} text */
export const addressIn = (text) => OUR_LINK.exec(text)?.[1];

/** Whether the browser did it. @param {string} text */
function copyByCommand(text) {
  const focused = document.activeElement;
  const box = h("textarea.sr-only", { readonly: true, style: { position: "fixed", top: 0 } }, text);
  (focused?.closest("dialog") ?? document.body).append(box);
  focusOn(box);
  box.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  box.remove();
  focusOn(focused);
  return copied;
}
