// What stands round every screen, in the app and in a book: the top bar, the theme and the address.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { load, save } from "./storage.js";
import { focusOn, resetView } from "./view.js";

/**
 * @typedef {object} Visit
 * @property {HTMLElement} root for the screen to fill
 * @property {string[]} path the parts of the address
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborts when the user leaves
 */

const page = document.documentElement;

/**
 * Put up the top bar, and have a screen shown for this address and each that follows.
 * @param {string} site @param {(visit: Visit) => unknown} show @param {Element} [tabs]
 */
export function start(site, show, tabs) {
  const src = document.querySelector("[rel=icon]")?.getAttribute("href");
  const name = h("span.one-line", site);
  const brand = h("a.abreast.brand", { href: "#/" }, h("img", { src, alt: "" }), name);
  const label = "Switch between light and dark";
  const theme = button("", switchTheme, { icon: "theme", kind: "quiet", "aria-label": label });
  const main = h("main");
  let stay = new AbortController();

  async function go() {
    stay.abort();
    stay = new AbortController();
    const { signal } = stay;
    const root = h("div.stack.screen", { "aria-busy": true });
    main.replaceChildren(root);
    resetView();
    const [address, ...query] = location.hash.slice(1).split("?");
    const path = address.split("/").filter(Boolean).map(decoded);
    await show({ root, path, query: new URLSearchParams(query.join("?")), signal });
    root.ariaBusy = null;
    if (signal.aborted) return;
    const heading = root.querySelector("h1");
    document.title = [...new Set([heading?.textContent ?? site, site])].join(" · ");
    // A frame that took the focus as it loaded would scroll its page, and take the reader's keys.
    const mayFocus = self === top || document.hasFocus();
    if (mayFocus && !root.contains(document.activeElement)) focusOn(heading);
  }

  const chosen = load("theme", "system");
  if (chosen !== "system") page.style.colorScheme = chosen;
  document.body.prepend(h("header.top", h("div.spread.abreast", brand, tabs, theme)), main);
  addEventListener("hashchange", go);
  go();
}

function switchTheme() {
  const opposite = matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark";
  page.style.colorScheme = page.style.colorScheme === opposite ? "" : opposite;
  save("theme", page.style.colorScheme || "system");
}

/** @param {string} segment */
function decoded(segment) {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
