// Text in and out of the page: files and the clipboard.

import { dialog, toast } from "./controls.js";
import { h } from "./dom.js";
import { thisTab } from "./storage.js";
import { focusOn } from "./view.js";

const SHARED = "shared-at";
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
export async function copy(text, what, caveat = "") {
  // A page that is shared over plain HTTP has no `navigator.clipboard`.
  const written = navigator.clipboard?.writeText(text).then(() => true);
  const isCopied = (await written?.catch(() => false)) || copyByCommand(text);
  if (isCopied) return toast(`${what} copied. ${caveat}`);
  const box = h("textarea", { readonly: true, rows: 4, "aria-label": what }, text);
  dialog("Copy this by hand", box, ["Done"]);
  box.select();
}

/** @param {string | null} host where the app is shared, if it is */
export const noteSharing = (host) =>
  host !== thisTab.load(SHARED, null) && thisTab.save(SHARED, host);

/** It has no key in it, since a link travels further than the network. @param {string} address such as "#/logic" */
export function copyLink(address = location.hash) {
  const [link, host] = [new URL(address, location.href), thisTab.load(SHARED, "")];
  if (host) link.hostname = host;
  const where = host ? "a device that has scanned the app's code" : "this computer";
  return copy(link.href, "Link", `It opens on ${where}.`);
}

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
