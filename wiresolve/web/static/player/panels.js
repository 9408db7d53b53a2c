// What stands round a board that is worked on: the layout, the gauges, the rules and the controls.

import {
  countOf,
  endPoint,
  house,
  kindsIn,
  meter,
  partIcon,
  partName,
  patch,
  reelIcon,
  rubble,
  wire,
  wirePath,
} from "../board/picture.js";
import { linkButton, moreBelow } from "../shared/controls.js";
import { h, svg } from "../shared/dom.js";
import { ANY } from "./puzzle.js";

/** @import { Cell } from "../board/grid.js" */
/** @import { Meter } from "../board/picture.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Position, Stock } from "./position.js" */
/** @import { Puzzle } from "./puzzle.js" */

/** @type {Cell} */
export const HERE = [1, 1];

/**
 * The layout of a screen that is worked on a board. On a phone, all but `more` fills the window.
 * @param {object} pieces
 * @param {string} pieces.heading
 * @param {string} [pieces.back] the address of the list that it came from
 * @param {string} [pieces.backLabel]
 * @param {Child} [pieces.badge]
 * @param {Child} [pieces.timer]
 * @param {Child} [pieces.gauges] what is read while drawing; its height must not change
 * @param {{frame: Element, zoomButton: Element}} pieces.board
 * @param {Child} pieces.panel the tools, and what the user is told
 * @param {Child} pieces.more
 * @param {string} pieces.below what `more` holds, for the sign that leads to it
 */
export function stage({ heading, back, backLabel = "All puzzles", board, ...pieces }) {
  const more = h("div.stack.player-more", pieces.more);
  const label = { "aria-label": backLabel };
  const arrow = back && linkButton("", back, { icon: "back", kind: "quiet", ...label });
  const title = h("div.row", h("h1", heading), pieces.badge);
  const inView = [
    h("div.abreast.player-heading", arrow, title, pieces.timer, board.zoomButton),
    h(
      "div.card.tight.player-board",
      h("div.row.centred.optional.player-gauges", pieces.gauges),
      board.frame,
    ),
    pieces.panel,
    moreBelow(pieces.below, more),
  ];
  return h("div.player", h("div.player-stage", inView), more);
}

/** What the user is told, with any words that stand there otherwise. @param {Child} [standing] */
export function notes(standing) {
  const words = h("div.tight.optional.player-words", { "aria-live": "polite" });
  return { words, box: h("div.tight.player-notes", words, h("div.tight", standing)) };
}

/** Beside an endless kind the counted ones are the puzzle, so they show what is used too. @param {Puzzle} puzzle @param {Stock} stock */
export function partsPanel({ hand, long_double }, { left, short }) {
  if (!hand) return [];
  const isLopsided = countOf(hand) === ANY;
  const kinds = kindsIn(hand).map((part) => {
    const isEndless = hand[part] === ANY;
    const used = h("small", "left", h("br"), `${hand[part] - left[part]} of ${hand[part]} used`);
    return h(
      "span.abreast.part-count",
      { class: !left[part] && "muted", title: partName(part) },
      isEndless ? reelIcon(part) : partIcon(part, { longDouble: long_double }),
      h("span.sr-only", `${partName(part)}: `),
      isEndless
        ? h("span.muted", "any")
        : [h("b", left[part]), isLopsided && " ", isLopsided && used],
    );
  });
  const caption = !isLopsided && h("span.muted.small", "Parts left");
  return [caption, kinds, short > 0 && h("b.badge.bad.short", `${short} short`)];
}

/** The meters of one cell's row and column, large enough to read on any board. @param {Position} position @param {Cell} cell */
export function metersPanel({ clues: { rows, columns } }, [x, y]) {
  /** @param {string} line @param {Meter | null} meter */
  const reading = (line, meter) => {
    const figures = meter ? h("b", `${meter.wired} of ${meter.count}`) : "no meter";
    return h("span", { class: meter?.state }, `${line}: `, figures);
  };
  return [reading(`Row ${y}`, rows[y - 1]), " ", reading(`Column ${x}`, columns[x - 1])];
}

/** @param {Child} shapes */
export const sample = (shapes) =>
  svg("svg.part", { viewBox: "0 0 48 48", "aria-hidden": true }, shapes);

const RULES = {
  route: "Lay one wire from S to E. It never branches, and visits no cell twice.",
  meter: "A meter counts the cells with wire in its row or column, S and E included.",
  laid: "Wire on a tile is already laid. The route runs along it",
  logic: "Each cell takes a straight or a curve, and every counted part must be used.",
  plain: "Each cell takes a straight or a curve from the hand, and parts may be left over.",
};

/** @param {Child} picture @param {string} words */
const rule = (picture, words) => h("li.abreast", picture, h("span", words));

/** Only the rules that this puzzle has a use for. @param {Puzzle} puzzle */
export function rulesList(puzzle) {
  const { houses, laid, rows, columns } = puzzle.clues;
  const hasMeters = [...rows, ...columns].some((count) => count !== null);
  const tile = sample([patch("tile", [HERE]), wire([wirePath(HERE, "ES")])]);
  return h(
    "ul.tight.guide.rules-list",
    rule(sample(endPoint(HERE, "S", 18)), RULES.route),
    puzzle.grid.obstacles.length > 0 && rule(sample(rubble([HERE])), "Rubble blocks the way."),
    houses.length > 0 && rule(sample(house(HERE, false)), "The wire passes through every house."),
    hasMeters && rule(sample(meter(HERE, { count: 3 })), RULES.meter),
    laid.length > 0 && rule(tile, RULES.laid + (puzzle.hand ? ", and it takes no part." : ".")),
    handRules(puzzle),
  );
}

/** @param {Puzzle} puzzle */
function handRules({ kind, hand, bare_end_points: bare, long_double: longDouble }) {
  if (!hand) return [];
  const ends = bare ? "S and E take no part." : "S and E each need a part too, of any kind.";
  const overhang = bare ? "" : " On S or E it may hang over a free cell.";
  const double = longDouble
    ? `A double straight covers two straight cells in a row.${overhang}`
    : "A double straight counts as one straight.";
  const endless = kindsIn(hand).find((part) => hand[part] === ANY);
  const wild = ["three-way", "four-way"].find((part) => hand[part]);
  return [
    rule(partIcon("curve"), `${RULES[kind]} ${ends}`),
    endless && rule(reelIcon(endless), "A reel is endless: use any number of that part, or none."),
    wild && rule(partIcon(wild), "A three-way or a four-way stands in for either."),
    hand["double-straight"] > 0 && rule(partIcon("double-straight", { longDouble }), double),
  ];
}

/** Each way to work the board. What stands in [brackets] is a key. */
const CONTROLS = {
  Drag: "lays wire, or lifts it. Choose another tool to make notes. Two fingers zoom a large board, and move it.",
  "Right button": "marks a cell empty, then as having wire. On a cell's side it marks no link.",
  Arrows: "move, and with [Shift] draw. With [Ctrl] they mark no link.",
  Trial: "lets you suppose. What you mark next is purple, until you keep it all or drop it all.",
  Keys: "[X] empty, [O] has wire, [1] to [4] tools, [U] undo, [R] redo, [C] check, [H] hint, [T] trial, then [K] keep or [D] drop.",
};

/** @param {boolean} hasHints */
export function controlsList(hasHints) {
  const ways = Object.entries(CONTROLS).map(([name, words]) => {
    const told = hasHints ? words : words.replace(" [H] hint,", "");
    const pieces = told.split(/[[\]]/).map((text, at) => (at % 2 ? h("kbd", text) : text));
    return h("li", h("b", name), " ", pieces);
  });
  return h("ul.tight.guide", ways);
}
