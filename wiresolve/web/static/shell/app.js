// Where the app starts. It shows the screen that the address names: a folder with screen.js and
// screen.css.

import { button, notice } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { arrive, mountFrame, newScreen } from "../shared/frame.js";
import { serverBack, trouble } from "./server.js";

/**
 * @typedef {object} Visit
 * @property {HTMLElement} root for the screen to fill
 * @property {string[]} path what follows the screen's name in the address
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborts when the user leaves
 */

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/**
 * @param {string[]} screens the first is for any address that names no other
 * @param {(screen: string) => void} onMove
 */
export function route(screens, onMove) {
  let stay = new AbortController();
  const go = () => {
    stay.abort();
    stay = new AbortController();
    const [address, ...query] = location.hash.slice(1).split("?");
    const [named, ...path] = address.split("/").filter(Boolean).map(decoded);
    const screen = screens.includes(named) ? named : screens[0];
    onMove(screen);
    const place = { path, query: new URLSearchParams(query.join("?")) };
    show(screen, { root: newScreen(), ...place, signal: stay.signal });
  };
  addEventListener("hashchange", go);
  go();
}

/** @param {string} screen @param {Visit} visit */
async function show(screen, visit) {
  visit.root.ariaBusy = "true";
  const loading = Promise.all([import(`../${screen}/screen.js`), styleOf(screen)]);
  const [module] = await loading.catch(() => []);
  if (visit.signal.aborted) return;
  await (module ? module.show(visit) : cannotLoad(visit));
  visit.root.ariaBusy = null;
  if (!visit.signal.aborted) arrive(visit.root, "wiresolve");
}

/** A browser never asks twice for a module that failed, so only a reload helps. @param {Visit} visit */
async function cannotLoad({ root, signal }) {
  const why = await trouble();
  const reload = h(
    "div.row",
    button("Reload", () => location.reload(), { kind: "primary" }),
  );
  fill(root, h("h1", "This screen did not load"), why ? notice("bad", why) : reload);
  if (why) serverBack(why).then(() => signal.aborted || location.reload());
}

/** @param {string} screen */
function styleOf(screen) {
  if (!styles.has(screen)) {
    const href = `${screen}/screen.css`;
    const loaded = new Promise((onload, onerror) => {
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
    styles.set(screen, loaded);
  }
  return styles.get(screen);
}

/** @param {string} segment */
function decoded(segment) {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

const TABS = { check: "Check", logic: "Puzzles", parkour: "Parkour", table: "Table game" };
/** The screens that have no tab, and the tab that each comes under. @type {Record<string, string>} */
const UNDER = { combo: "parkour", desk: "logic" };

// A shared link's key is in a cookie by now. Left in the address, it would go into every link.
if (location.search) history.replaceState(history.state, "", location.pathname + location.hash);

const tabs = Object.entries(TABS).map(([screen, name]) => h("a", { href: `#/${screen}` }, name));

mountFrame(
  h("a.brand", { href: "#/" }, h("img", { src: "shell/icon.svg", alt: "" }), "wiresolve"),
  h("nav", { "aria-label": "Screens" }, tabs),
);

route(["home", ...Object.keys({ ...TABS, ...UNDER })], (screen) => {
  const current = `#/${UNDER[screen] ?? screen}`;
  for (const tab of tabs) tab.ariaCurrent = tab.hash === current ? "page" : null;
});
