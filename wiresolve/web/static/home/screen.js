// The first screen: what there is to do.

import { cellsOf, linksOf, parseBoard } from "../board/grid.js";
import { boardPicture } from "../board/picture.js";
import { houseRules, icon } from "../shared/controls.js";
import { fill, h, svg } from "../shared/dom.js";
import { followRules } from "../shell/server.js";

/** @import { Scene } from "../board/picture.js" */
/** @import { Child } from "../shared/dom.js" */

/** @type {Partial<Scene>} */
const A_LAYOUT = {
  placements: [
    { part: "straight", cells: [[1, 1]], ports: "EW" },
    { part: "curve", cells: [[2, 1]], ports: "SW" },
    { part: "four-way", cells: [[2, 2]], ports: "NESW" },
    { part: "curve", cells: [[2, 3]], ports: "NE" },
    { part: "straight", cells: [[3, 3]], ports: "EW" },
  ],
};
/** @type {Partial<Scene>} */
const SOME_CLUES = {
  houses: [{ cell: [1, 2], lit: true }, { cell: [3, 1] }],
  marks: [{ cells: [[1, 3]], wire: false }],
  columns: [{ count: 2, state: "met" }, null, { count: 3 }],
  rows: [{ count: 3 }, null, { count: 1, state: "met" }],
};

/** @param {import("../shell/app.js").Visit} visit */
export function show({ root, signal }) {
  const rules = h("div");
  followRules(signal, "home/house_rules", (changes) =>
    fill(rules, changes.length > 0 && h("div.card", houseRules(changes))),
  );
  const lead = "Earthquake Electrician and Parkour: play them, or ask for an answer with proof.";
  fill(
    root,
    h("div.tight.home-intro", h("h1", "Get the power back on."), h("p.lead", lead)),
    h("div.gallery.home-doors", doors()),
    rules,
  );
}

const doors = () => [
  door("check", "Check a hand", wired("S.#/#../..E", "", A_LAYOUT), [
    "Set out a board and your parts. See the best layout, or what is missing, and the odds.",
  ]),
  door("combo", "Best combo", badged(fan("7♠", "8♣", "Q♠"), "Best"), [
    "Tap in a Parkour hand and its lanes. See the best combo, and what to do next.",
  ]),
  door("logic", "Logic puzzles", wired("S../.../..E", "SEN", SOME_CLUES), [
    "One route, and no guessing. Four levels, hints that explain, and a new puzzle every day.",
  ]),
  door("parkour", "Parkour", fan("9♣", "4♥", "K♦"), [
    "Run the rooftops with one deck of cards. Play a deal here, or get advice on a real one.",
  ]),
  door("table", "The table game", badged(wired("#.E/.../S#.", "NEE"), icon("dice")), [
    "Collect parts, bargain for help and wire up the town, against bots or round one screen.",
  ]),
  door("desk", "Setter's desk", wired("S../.../..E", "EESWWSEE"), [
    "Draw a route and get a puzzle for it, or enter one from a newspaper and see if it is fair.",
  ]),
];

/** @param {string} screen @param {string} title @param {Child} picture @param {Child} words */
function door(screen, title, picture, words) {
  return h(
    "a.card.home-door",
    { href: `#/${screen}` },
    h("div.home-picture", { "aria-hidden": true }, picture),
    h("div.tight", h("h2.row", title, icon("next")), h("p.muted", words)),
  );
}

/** @param {string} board @param {string} route @param {Partial<Scene>} [more] */
function wired(board, route, more) {
  const links = linksOf(cellsOf(parseBoard(board).start, route));
  return boardPicture({ ...more, board, links, numbers: false });
}

/** @param {string[]} cards */
function fan(...cards) {
  const faces = cards.map(([rank, suit], at) => {
    const transform = `translate(26 16) rotate(${19 * (at - 1)} 24 88)`;
    return svg(
      "g",
      { transform, fill: "♥♦".includes(suit) ? "#cc2b2b" : "#1f2430" },
      svg("rect", { width: 48, height: 68, rx: 5, fill: "#fff", stroke: "#b8bec9" }),
      svg("text", { x: 5, y: 16, "font-size": 14, "font-weight": 700 }, rank),
      svg("text", { x: 24, y: 52, "font-size": 32, "text-anchor": "middle" }, suit),
    );
  });
  return svg("svg", { viewBox: "0 0 100 100" }, faces);
}

/** @param {Child} picture @param {Child} sign */
const badged = (picture, sign) => [picture, h("b.badge.primary", sign)];
