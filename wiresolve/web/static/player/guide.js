// The rules and the controls, in words and pictures.

import { endPoint, house, meter, patch, rubble, wire, wirePath } from "../board/artwork.js";
import { kindsIn, partIcon, reelIcon } from "../board/picture.js";
import { h, svg } from "../shared/dom.js";
import { ANY } from "./puzzle.js";

/** @import { Cell } from "../board/grid.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Puzzle } from "./puzzle.js" */

/** @type {Cell} */
export const HERE = [1, 1];

/** @param {Child} shapes */
export const sample = (shapes) =>
  svg("svg.part", { viewBox: "0 0 48 48", "aria-hidden": true }, shapes);

/** @param {Child} picture @param {string} words */
const rule = (picture, words) => h("li", picture, h("span", words));

/** Only the rules that this puzzle has a use for. @param {Puzzle} puzzle */
export function rulesList(puzzle) {
  const { houses, laid, rows, columns } = puzzle.clues;
  return h(
    "ul.rules-list",
    rule(
      sample(endPoint(HERE, "S", 18)),
      "Lay one wire from S to E. It never branches, and visits no cell twice.",
    ),
    puzzle.grid.obstacles.length > 0 && rule(sample(rubble([HERE])), "Rubble blocks the way."),
    houses.length > 0 && rule(sample(house(HERE, false)), "The wire passes through every house."),
    [...rows, ...columns].some((count) => count !== null) &&
      rule(
        sample(meter(HERE, { count: 3 })),
        "A meter counts the cells with wire in its row or column, S and E included.",
      ),
    laid.length > 0 &&
      rule(
        sample([patch("tile", [HERE]), wire([wirePath(HERE, "ES")])]),
        `Wire on a tile is already laid. The route runs along it${puzzle.hand ? ", and it takes no part" : ""}.`,
      ),
    handRules(puzzle),
  );
}

/** @param {Puzzle} puzzle */
function handRules({ kind, hand, bare_end_points, long_double }) {
  if (!hand) return [];
  const ends = bare_end_points
    ? "S and E take no part."
    : "S and E each need a part too, of any kind.";
  const overhang = bare_end_points ? "" : " On S or E it may hang over a free cell.";
  const double = long_double
    ? `A double straight covers two straight cells in a row.${overhang}`
    : "A double straight counts as one straight.";
  const endless = kindsIn(hand).find((part) => hand[part] === ANY);
  const wild = ["three-way", "four-way"].find((part) => hand[part]);
  return [
    rule(
      partIcon("curve"),
      kind === "logic"
        ? `Each cell takes a straight or a curve, and every counted part must be used. ${ends}`
        : `Each cell takes a straight or a curve from the hand, and parts may be left over. ${ends}`,
    ),
    endless && rule(reelIcon(endless), "A reel is endless: use any number of that part, or none."),
    wild && rule(partIcon(wild), "A three-way or a four-way stands in for either."),
    hand["double-straight"] > 0 &&
      rule(partIcon("double-straight", { longDouble: long_double }), double),
  ];
}

/** Each way to work the board. What stands in [brackets] is a key. */
const CONTROLS = {
  Drag: "lays wire, or lifts it. Choose another tool to make notes. Two fingers zoom a large board, and move it.",
  "Right button": "marks a cell empty, then as having wire. On a cell's side it marks no link.",
  Arrows: "move, and with [Shift] draw. With [Ctrl] they mark no link.",
  Keys: "[X] empty, [O] has wire, [1] to [4] tools, [U] undo, [R] redo, [C] check, [H] hint.",
};

export function controlsList() {
  const ways = Object.entries(CONTROLS).map(([name, words]) => {
    const pieces = words.split(/[[\]]/).map((text, at) => (at % 2 ? h("kbd", text) : text));
    return h("li", h("b", name), " ", pieces);
  });
  return h("ul.controls-list", ways);
}
