// The game's pieces as pictures: dice, event cards and hands of parts; and its rules to read.

import { kindsIn, partIcon, partName } from "../board/picture.js";
import { foldout } from "../games/games.js";
import { glyph, houseRules } from "../shared/controls.js";
import { h, svg } from "../shared/dom.js";

/** @import { Children } from "../shared/dom.js" */
/** @import { EventCard, Hand, Rulebook, View } from "./replies.js" */

/** @param {View} view @param {number} seat */
export const nameOf = (view, seat) => view.table.players[seat - 1]?.name ?? "";

/** The places of each face's pips, on a grid of nine that is counted row by row. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** @param {number} face */
export function die(face) {
  const pips = [...(PIPS[face - 1] ?? "")].map(Number).map((place) => {
    const [cx, cy] = [7 + 5 * (place % 3), 7 + 5 * Math.floor(place / 3)];
    return svg("circle", { cx, cy, r: 1.9 });
  });
  const body = svg("rect", { x: 1.5, y: 1.5, width: 21, height: 21, rx: 5 });
  const attributes = { viewBox: "0 0 24 24", role: "img", "aria-label": `Die: ${face}` };
  return svg("svg.table-die", attributes, body, pips);
}

export const dice = () => h("span.table-fan", { "aria-hidden": true }, die(5), die(3));

/** @param {number} amount */
const signed = (amount) => (amount < 0 ? `−${-amount}` : `+${amount}`);

/**
 * For each effect, a line drawing and how its amount is written. A card is drawn from its effects,
 * so one that a house rule adds has a face too.
 * @type {Record<string, [string, (amount: number) => string]>}
 */
const EFFECTS = {
  draw: ["M4 4h16v16H4zM4 12h4a4 4 0 0 1 4 4v4", signed],
  pick: ["M4 10a6 6 0 1 0 12 0a6 6 0 1 0-12 0M14.5 14.5 21 21", signed],
  steal: ["M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3", signed],
  lose: ["M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5", (parts) => signed(-parts)],
  lose_percent: ["M11 4H4v16h7l-2-5 3-3-3-4zM16 4h4v16h-4l-2-5 3-3-3-4z", (n) => `−${n}%`],
  score: ["m12 3 2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1L7.6 14 3 9.6l6.3-.8z", signed],
  obstacles: ["M4 4h16v16H4zM9 9l6 6M15 9l-6 6", signed],
  skip_turns: ["M3 7h18v7H3zM6 14v6M18 14v6M6 14l5-7M13 14l5-7", (turns) => signed(-turns)],
  tremor: ["M2 12h4l2-6 3 13 3-15 2.5 11 1.5-3h4", () => ""],
  persuade: ["M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12h5", () => ""],
  next_puzzle_points: ["M4 18 3 7l5 4 4-6 4 6 5-4-1 11z", (points) => `=${points}`],
};

/** A card's face. Its title and text always stand beside it. @param {EventCard} card */
export function eventFace(card) {
  const marks = Object.entries(card.effects).map(([effect, amount]) => {
    const [drawing, write] = EFFECTS[effect] ?? ["", String];
    return h("span", glyph(drawing), write(amount));
  });
  return h("span.table-event", { "aria-hidden": true }, marks);
}

export function eventBack() {
  const bolt = glyph("M13 2 5 14h6l-1 8 9-12h-6z");
  return h("span.table-event.table-back", { "aria-hidden": true }, bolt);
}

const CUP = "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4v1a4 4 0 0 0 3 4M17 6h3v1a4 4 0 0 1-3 4M12 15v5M8 20h8";
export const trophy = () => h("span.table-trophy", glyph(CUP));

/** @param {View} view @param {string} part */
export const partFace = ({ rules }, part) => partIcon(part, { longDouble: rules.long_double });

/**
 * A stack for each kind of part.
 * @param {View} view @param {string} label @param {Hand} hand
 * @param {{part: string}[]} [spent] Parts of this hand that lie on the board.
 */
export function handTray(view, label, hand, spent = []) {
  const stacks = kindsIn(hand).map((part) => {
    const used = spent.filter((laid) => laid.part === part).length;
    return h(
      "li.row",
      { title: partName(part) },
      partFace(view, part),
      h("strong", `×${hand[part]}`),
      h("span.sr-only", partName(part)),
      used > 0 &&
        h("span.badge.primary.table-spent", `−${used}`, h("span.sr-only", " for this chain")),
    );
  });
  const parts = stacks.length ? h("ul.row", stacks) : h("p.muted", "No parts");
  return h(
    "div.tight.table-hand",
    { role: "group", "aria-label": label },
    h("h3.caption", label),
    parts,
  );
}

/** @param {string} caption @param {Children[]} rows The first is of headings. */
export function figures(caption, [headings = [], ...rows]) {
  const head = headings.map((heading) => h("th.muted", { scope: "col" }, heading));
  const cells = (/** @type {Children} */ row) => row.map((cell) => h("td", cell));
  const body = rows.map((row) => h("tr", cells(row)));
  return h(
    "table.table-figures",
    h("caption", h("strong", caption)),
    h("thead", h("tr", head)),
    h("tbody", body),
  );
}

/** @param {Rulebook} rules */
export function rulePanels({ chapters, stakes, changed, cards }) {
  const text = Object.entries(chapters).map(([title, chapter]) => {
    const items = chapter.map(([lead, words]) => h("li", h("strong", lead), " ", words));
    return [h("h2", title), h("ul.stack.game-rules", items)];
  });
  const deck = cards.map((card) => {
    const copies = h("span.muted", ` ×${card.copies} `);
    const ours = card.house_rule && h("span.badge", "House rule");
    const title = h("span", h("strong", card.title), copies, ours);
    return h("li.abreast.table-moment", eventFace(card), h("span.table-words", title, card.text));
  });
  return [
    foldout("How to play", text, figures("What is at stake", stakes), houseRules(changed)),
    foldout("Event cards", deck.length ? h("ul", deck) : h("p.muted", "The event deck is empty.")),
  ];
}
