// Where the app starts.

import { h } from "../shared/dom.js";
import { mountFrame } from "../shared/frame.js";
import { route } from "./router.js";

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
