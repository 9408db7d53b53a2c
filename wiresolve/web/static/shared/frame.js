// What stands round every screen, in the app and in a book: the top bar and the theme.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { load, save } from "./storage.js";
import { focusOn, resetView } from "./view.js";

/** @import { Children } from "./dom.js" */

const main = h("main");

/** @param {Children} bar what the top bar holds, before the theme's switch */
export function mountFrame(...bar) {
  document.documentElement.dataset.theme = load("theme", "system");
  const label = "Switch between light and dark";
  const theme = button("", switchTheme, { icon: "theme", kind: "quiet", "aria-label": label });
  document.body.prepend(h("header.top", h("div", bar, theme)), main);
}

/** Clear the page, and give the next screen an element to fill. */
export function newScreen() {
  const root = h("div.screen");
  main.replaceChildren(root);
  resetView();
  return root;
}

/**
 * Name the tab after the screen's heading, and start the keyboard there.
 * @param {HTMLElement} root
 * @param {string} site
 */
export function arrive(root, site) {
  const heading = root.querySelector("h1");
  document.title = [...new Set([heading?.textContent ?? site, site])].join(" · ");
  if (!root.contains(document.activeElement)) focusOn(heading);
}

function switchTheme() {
  const page = document.documentElement.dataset;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const opposite = systemIsDark ? "light" : "dark";
  page.theme = page.theme === opposite ? "system" : opposite;
  save("theme", page.theme);
}
