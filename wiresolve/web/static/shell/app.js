// Where the app starts. Each screen is a folder with screen.js and screen.css.

import { button, notice } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { start } from "../shared/frame.js";
import { serverBack, trouble } from "./server.js";

/** @typedef {import("../shared/frame.js").Visit} Visit its path leaves out the screen's name */

const TABS = { check: "Check", logic: "Puzzles", parkour: "Parkour", table: "Table game" };
/** The screens that have no tab, and the tab that each comes under. @type {Record<string, string>} */
const UNDER = { combo: "parkour", desk: "logic" };

const tabs = Object.entries(TABS).map(([screen, name]) => h("a", { href: `#/${screen}` }, name));
/** @type {Record<string, Promise<unknown>>} */
const styles = {};

/** @param {Visit} visit */
async function show({ path: [named, ...path], ...visit }) {
  const screen = Object.hasOwn({ ...TABS, ...UNDER }, named) ? named : "home";
  const current = `#/${UNDER[screen] ?? screen}`;
  for (const tab of tabs) tab.ariaCurrent = tab.hash === current ? "page" : null;
  styles[screen] ??= new Promise((onload, onerror) => {
    const href = `${screen}/screen.css`;
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
  const loading = Promise.all([import(`../${screen}/screen.js`), styles[screen]]);
  const [module] = await loading.catch(() => []);
  if (!visit.signal.aborted) await (module?.show ?? cannotLoad)({ ...visit, path });
}

/** A browser never asks twice for a module that failed, so only a reload helps. @param {Visit} visit */
async function cannotLoad({ root, signal }) {
  const why = await trouble();
  const reload = button("Reload", () => location.reload(), { kind: "primary" });
  fill(root, h("h1", "This screen did not load"), why ? notice("bad", why) : h("div.row", reload));
  if (why) serverBack(why).then(() => signal.aborted || location.reload());
}

// A shared link's key is in a cookie by now. Left in the address, it would go into every link.
if (location.search) history.replaceState(history.state, "", location.pathname + location.hash);
start("wiresolve", show, h("nav", { "aria-label": "Screens" }, tabs));
