// The first screen: what there is to do.

import { cellsOf, linksOf } from "../board/grid.js";
import { boardPicture } from "../board/picture.js";
import { houseRules, icon } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { caller, onNewRules } from "../shell/server.js";

/** @import { Child } from "../shared/dom.js" */

/** @param {import("../shell/app.js").Visit} visit */
export function show({ root, signal }) {
  const [call, rules] = [caller(signal), h("div")];
  async function showRules() {
    const changes = await call("home/house_rules", {}, { busy: false });
    fill(rules, changes?.length > 0 && h("div.card", houseRules(changes)));
  }
  onNewRules(showRules, signal);
  showRules();
  fill(
    root,
    h(
      "div.home-intro",
      h("h1", "Get the power back on."),
      h(
        "p.lead",
        "Earthquake Electrician and Parkour: play them, or ask for an answer with proof.",
      ),
    ),
    h(
      "div.home-doors",
      door("check", "Check a hand", checkPicture(), [
        "Set out a board and your parts. See the best layout, or what is missing, and the odds.",
      ]),
      door("combo", "Best combo", comboPicture(), [
        "Tap in a Parkour hand and its lanes. See the best combo, and what to do next.",
      ]),
      door("logic", "Logic puzzles", logicPicture(), [
        "One route, and no guessing. Four levels, hints that explain, and a new puzzle every day.",
      ]),
      door("parkour", "Parkour", fan("9♣", "4♥", "K♦"), [
        "Run the rooftops with one deck of cards. Play a deal here, or get advice on a real one.",
      ]),
      door("table", "The table game", tablePicture(), [
        "Collect parts, bargain for help and wire up the town, against bots or round one screen.",
      ]),
      door("desk", "Setter's desk", deskPicture(), [
        "Draw a route and get a puzzle for it, or enter one from a newspaper and see if it is fair.",
      ]),
    ),
    rules,
  );
}

/** @param {string} screen @param {string} title @param {Child} picture @param {Child} words */
function door(screen, title, picture, words) {
  return h(
    "a.card.home-door",
    { href: `#/${screen}` },
    h("div.home-picture", { "aria-hidden": true }, picture),
    h("div", h("h2", title, icon("next")), h("p.muted", words)),
  );
}

/** @param {string} part @param {number} x @param {number} y @param {string} ports */
const laid = (part, x, y, ports) => ({
  part,
  cells: [/** @type {[number, number]} */ ([x, y])],
  ports,
});

function checkPicture() {
  const placements = [
    laid("straight", 1, 1, "EW"),
    laid("curve", 2, 1, "SW"),
    laid("four-way", 2, 2, "NESW"),
    laid("curve", 2, 3, "NE"),
    laid("straight", 3, 3, "EW"),
  ];
  return boardPicture({ board: "S.#/#../..E", placements, numbers: false });
}

function logicPicture() {
  return boardPicture({
    board: "S../.../..E",
    links: linksOf(cellsOf([1, 1], "SEN")),
    houses: [{ cell: [1, 2], lit: true }, { cell: [3, 1] }],
    marks: [{ cells: [[1, 3]], wire: false }],
    columns: [{ count: 2, state: "met" }, null, { count: 3 }],
    rows: [{ count: 3 }, null, { count: 1, state: "met" }],
    numbers: false,
  });
}

function deskPicture() {
  const links = linksOf(cellsOf([1, 1], "EESWWSEE"));
  return boardPicture({ board: "S../.../..E", links, numbers: false });
}

/** @param {string[]} cards */
function fan(...cards) {
  return cards.map(([rank, suit]) =>
    h("div.home-card", { class: "♥♦".includes(suit) && "red" }, h("b", rank), h("span", suit)),
  );
}

const comboPicture = () => [fan("7♠", "8♣", "Q♠"), h("b.home-bonus", "Best")];

function tablePicture() {
  const pips = [0, 2, 4, 6, 8];
  const face = Array.from({ length: 9 }, (_, at) => h("i", { class: pips.includes(at) && "pip" }));
  const links = linksOf(cellsOf([1, 3], "NEE"));
  return [boardPicture({ board: "#.E/.../S#.", links, numbers: false }), h("div.home-die", face)];
}
