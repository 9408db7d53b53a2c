// The parts that a chain can be laid from: the player's own, and those that helpers lend.

import { kindsIn, partName } from "../board/picture.js";
import { choice, stepper } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { handTray, partFace } from "./pieces.js";
import { nameOf } from "./players.js";

/** @import { Hand, Lay, Turn } from "./sight.js" */

/** @param {Turn} turn */
function handsOf({ sight, own }) {
  const lent = own.pooled.map((one) => ({ ...one, label: `Lent by ${nameOf(sight, one.seat)}` }));
  return [{ seat: own.seat, hand: own.hand, label: "Your hand" }, ...lent];
}

/** Each hand, showing what a chain would take from it. @param {Turn} turn @param {Lay} [lay] */
export function handTrays(turn, lay) {
  return handsOf(turn).map(({ seat, label, hand }) => {
    const laid = lay?.placements.filter((_, index) => lay.owners[index] === seat);
    const spent = laid?.map(({ part }) => part);
    return handTray(turn.sight, label, hand, spent);
  });
}

/**
 * Lets the player say whose parts are spent first, and which must not be spent at all.
 * @param {Turn} turn
 * @param {import("./draft.js").Draft} draft Where the choices are written.
 * @param {() => void} onchange
 */
export function supplyChooser(turn, draft, onchange) {
  const hands = handsOf(turn);
  draft.limits ??= {};
  const { limits } = draft;

  /** As much of a hand as may be spent. @param {{seat: number, hand: Hand}} holder */
  function allowed({ seat, hand }) {
    const most = (/** @type {string} */ part) =>
      Math.min(hand[part], limits[seat]?.[part] ?? Infinity);
    return { seat, hand: Object.fromEntries(kindsIn(hand).map((part) => [part, most(part)])) };
  }

  const fieldsets = hands.map(({ seat, label, hand }) => {
    const steppers = kindsIn(hand).map((part) => {
      const limit = (/** @type {number} */ count) => {
        limits[seat] = { ...limits[seat], [part]: count };
        onchange();
      };
      const options = { max: hand[part], picture: partFace(turn.sight, part), owner: label };
      return stepper(partName(part), allowed({ seat, hand }).hand[part], limit, options);
    });
    return h("fieldset.table-steppers", h("legend", `${label}: use at most`), steppers);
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
  return {
    controls,
    chosen: () => ({ using: hands.map(allowed), borrow_first: !!draft.borrowFirst }),
  };
}
