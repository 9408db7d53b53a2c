// Solving the puzzle on the table: trace a route, choose whose parts it takes, and lay them.

import { linksOf, stepsOf } from "../board/grid.js";
import { kindsIn, partName } from "../board/picture.js";
import { explainer } from "../board/words.js";
import { shelved } from "../games/games.js";
import { button, choice, notice, stepper } from "../shared/controls.js";
import { counted, fill, h } from "../shared/dom.js";
import { load, save } from "../shared/storage.js";
import { reveal } from "../shared/view.js";
import { hintBox } from "./hints.js";
import { handTray, nameOf, partFace } from "./pieces.js";
import { HOW, Trail, trailInput } from "./trail.js";

/** @import { Hand, Hint, Lay, Puzzle, Turn } from "./replies.js" */

/**
 * @typedef {object} Draft What a player has chosen so far, kept so that a reload loses none of it.
 * @property {string} puzzleKey
 * @property {import("../board/grid.js").Cell[]} [cells] The route so far.
 * @property {boolean} [borrowFirst]
 * @property {Record<number, Hand>} [limits] By seat, the most of each kind.
 */

const DRAFTS = "table:drafts";
const ONLY_DRAFT = "table:trail"; // where earlier releases kept one route for all games

/** @param {Turn} turn @param {Puzzle} puzzle */
export function chainPanel(turn, puzzle) {
  const { id, view, own, play, ask, dropQuestion } = turn;
  const { board } = puzzle;
  const draft = draftFor(id, `${id} ${view.table.round} ${board}`);
  const trail = new Trail(board, draft.cells);
  /** @type {Lay | undefined} */
  let ready;
  /** @type {Promise<void> | undefined} */
  let checking;

  const input = trailInput(trail, traced, layIt);
  const supply = supplyChooser(turn, draft, retraced);
  const [status, hands] = [h("div.table-status", { role: "status" }), h("div.row")];
  const hints = hintBox(turn, {
    status,
    plan: () => ({ route: stepsOf(trail.cells), from_end: !trail.isFromStart, ...supply.chosen() }),
    onhint: (hint) => (trail.leadsTo(hint.route) ? adopt(hint) : redraw()),
    follow: (hint) =>
      hint.route.length > 0 &&
      !trail.leadsTo(hint.route) &&
      button("Use that route", () => adopt(hint)),
  });
  const share = puzzle.helpers.reduce((left, { price }) => left - price, puzzle.points);
  const layButton = button(`Lay it for ${counted(share, "point")}`, layIt, { kind: "primary" });

  async function layIt() {
    await checking;
    if (ready) play(ready);
  }

  /** The verdict's room is shown now, since a scroll when it arrives could move a button. */
  function traced() {
    retraced();
    if (trail.isComplete) reveal(hints.box);
  }

  /** @param {Lay} [lay] The move that lays the trail, where it is known already. */
  function retraced(lay) {
    dropQuestion("lay");
    keepDraft(id, { ...draft, cells: trail.cells });
    display(lay);
    if (trail.isComplete && !lay) checking = check();
  }

  async function check() {
    const onError = (/** @type {string} */ reason) =>
      fill(status, notice("bad", reason, explainer(reason)));
    const lay = await ask("lay", { route: trail.route, ...supply.chosen() }, { onError });
    if (lay) display(lay);
  }

  /** @param {Hint} hint */
  function adopt({ route, move }) {
    trail.cells = route;
    retraced(/** @type {Lay} */ (move));
  }

  /** @param {Lay} [lay] */
  function display(lay) {
    ready = lay;
    layButton.disabled = !lay;
    const parts = lay && counted(lay.owners.length, "part");
    const waiting = trail.isComplete ? "Fitting your parts to the route…" : HOW;
    fill(status, parts ? notice("good", `Connected, with ${parts}.`) : h("p.muted", waiting));
    fill(hands, handTrays(turn, lay));
    redraw();
  }

  /** The player's own wire stays on the board, beside whatever parts a hint shows. */
  function redraw() {
    const hinted = hints.draw()?.placements;
    const links = ready?.placements.length ? [] : linksOf(trail.cells);
    input.show({ board, placements: ready?.placements ?? hinted, links, powered: !!ready });
    input.moveCursor(trail.head);
  }

  function clear() {
    trail.clear();
    retraced();
  }

  const held = view.table.players[own.seat - 1]?.parts ?? 0;
  const cost = counted(Math.min(held, view.rules.failure_cost[puzzle.die] ?? 0), "part");
  const controls = h(
    "div.tight",
    h("div.row.table-moves", layButton, hints.button, button("Clear", clear, { kind: "quiet" })),
    hints.box, // above Give up, or the scroll to a hint would put that under the finger
    h(
      "div.row.table-moves",
      own.may_ask && button("Ask for help", () => play({ move: "ask-for-help" })),
      button(`Give up (costs ${cost})`, () => play({ move: "give-up" }), { kind: "danger" }),
    ),
    supply.controls,
  );
  retraced();
  return h("div.table-puzzle.table-chain", hands, input.element, controls);
}

/** @param {Turn} turn */
function handsOf({ view, own }) {
  const lent = own.pooled.map((one) => ({ ...one, label: `Lent by ${nameOf(view, one.seat)}` }));
  return [{ seat: own.seat, hand: own.hand, label: "Your hand" }, ...lent];
}

/** Each hand, showing what a chain would take from it. @param {Turn} turn @param {Lay} [lay] */
function handTrays(turn, lay) {
  return handsOf(turn).map(({ seat, label, hand }) => {
    const laid = lay?.placements.filter((_, index) => lay.owners[index] === seat);
    const spent = laid?.map(({ part }) => part);
    return handTray(turn.view, label, hand, spent);
  });
}

/**
 * Lets the player say whose parts are spent first, and which must not be spent at all.
 * @param {Turn} turn
 * @param {Draft} draft Where the choices are written.
 * @param {() => void} onchange
 */
function supplyChooser(turn, draft, onchange) {
  const hands = handsOf(turn);
  draft.limits ??= {};
  const { limits } = draft;

  /** As much of a hand as may be spent. @param {{seat: number, hand: Hand}} holder */
  function allowed({ seat, hand }) {
    const most = (/** @type {string} */ part) =>
      Math.min(hand[part], limits[seat]?.[part] ?? Infinity);
    return Object.fromEntries(kindsIn(hand).map((part) => [part, most(part)]));
  }

  const fieldsets = hands.map(({ seat, label, hand }) => {
    const steppers = kindsIn(hand).map((part) => {
      const limit = (/** @type {number} */ count) => {
        limits[seat] = { ...limits[seat], [part]: count };
        onchange();
      };
      const options = { max: hand[part], picture: partFace(turn.view, part), owner: label };
      return stepper(partName(part), allowed({ seat, hand })[part], limit, options);
    });
    return h("fieldset.tight.table-steppers", h("legend", `${label}: use at most`), steppers);
  });

  const prefer = (/** @type {boolean} */ lent) => {
    draft.borrowFirst = lent;
    onchange();
  };
  const orders = /** @type {const} */ ([
    [false, "My parts"],
    [true, "Lent parts"],
  ]);
  const open = hands.some(({ seat }) => seat in limits);
  const controls = [
    hands.length > 1 && choice("Spend first", orders, !!draft.borrowFirst, prefer),
    h("details", { open }, h("summary", "Choose the parts"), h("div.stack", fieldsets)),
  ];
  const using = () => hands.map((holder) => [holder.seat, allowed(holder)]);
  return { controls, chosen: () => ({ using: using(), borrow_first: !!draft.borrowFirst }) };
}

/** @returns {Record<string, Draft>} By the ID of the game. */
const drafts = () => load(DRAFTS, {});

/** @param {string} id @param {string} puzzleKey @returns {Draft} */
function draftFor(id, puzzleKey) {
  const draft = drafts()[id] ?? load(ONLY_DRAFT, { puzzleKey });
  return draft.puzzleKey === puzzleKey ? draft : { puzzleKey };
}

/** @param {string} id @param {Draft} draft */
function keepDraft(id, draft) {
  const others = Object.entries(drafts()).filter(
    ([other]) => other !== id && shelved("table", other),
  );
  save(DRAFTS, { ...Object.fromEntries(others), [id]: draft });
}
