// Where the app starts.

import { h } from "../shared/dom.js";
import { mountFrame } from "../shared/frame.js";
import { route } from "./router.js";

const TABS = { check: "Check", logic: "Puzzles", parkour: "Parkour", table: "Table game" };

const tabs = Object.entries(TABS).map(([screen, name]) => h("a", { href: `#/${screen}` }, name));

mountFrame(
  h("a.brand", { href: "#/" }, h("img", { src: "shell/icon.svg", alt: "" }), "wiresolve"),
  h("nav", { "aria-label": "Screens" }, tabs),
);

route(["home", ...Object.keys(TABS)], (screen) => {
  for (const tab of tabs) tab.ariaCurrent = tab.hash === `#/${screen}` ? "page" : null;
});
