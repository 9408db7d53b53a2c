// Solving the puzzle on the table: trace a route, choose whose parts it takes, and lay them.

import * as grid from "../board/grid.js";
import { isEndPoint, linksOf, same, stepsOf } from "../board/grid.js";
import { boardInput } from "../board/input.js";
import { kindsIn, partName } from "../board/picture.js";
import { explainer } from "../board/words.js";
import { shelved } from "../games/games.js";
import { button, choice, notice, stepper } from "../shared/controls.js";
import { counted, fill, h } from "../shared/dom.js";
import { load, save } from "../shared/storage.js";
import { reveal } from "../shared/view.js";
import { hintBox } from "./hints.js";
import { handTray, nameOf, partFace } from "./pieces.js";

/** @import { Board, Cell } from "../board/grid.js" */
/** @import { Hand, Hint, Lay, Puzzle, Turn } from "./replies.js" */

/**
 * @typedef {{seat: number, hand: Hand, label: string}} Holder
 * @typedef {object} Draft What a player has chosen so far, kept so that a reload loses none of it.
 * @property {string} puzzleKey
 * @property {Cell[]} [cells] The route so far.
 * @property {boolean} [borrowFirst]
 * @property {Record<number, Hand>} [limits] By seat, the most of each kind.
 */

const HOW = "Drag from S to E, tap the cells in turn, or use the arrow keys.";
const KEYS = "Backspace takes back a step, and Enter lays the chain.";
const DRAFTS = "table:drafts";
const ONLY_DRAFT = "table:trail"; // where earlier releases kept one route for all games

/** @param {Turn} turn @param {Puzzle} puzzle */
export function chainPanel(turn, puzzle) {
  const { id, view, own, play, ask, dropQuestion } = turn;
  const { board } = puzzle;
  const draft = draftFor(id, `${id} ${view.table.round} ${board}`);
  /** @type {Lay | undefined} */
  let ready;
  /** @type {Promise<void> | undefined} */
  let checking;

  const trail = trailOn(grid.parseBoard(board), draft.cells, traced, layIt);
  const lent = own.pooled.map((one) => ({ ...one, label: `Lent by ${nameOf(view, one.seat)}` }));
  const hands = [{ seat: own.seat, hand: own.hand, label: "Your hand" }, ...lent];
  const supply = supplyChooser(view, hands, draft, retraced);
  const [status, trays] = [h("div.table-status", { role: "status" }), h("div.row")];
  const hints = hintBox(turn, {
    status,
    plan: () => ({ route: stepsOf(trail.cells), from_end: trail.isFromEnd(), ...supply.chosen() }),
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
    if (trail.isComplete()) reveal(hints.box);
  }

  /** @param {Lay} [lay] The move that lays the trail, where it is known already. */
  function retraced(lay) {
    dropQuestion("lay");
    keepDraft(id, { ...draft, cells: trail.cells });
    display(lay);
    if (trail.isComplete() && !lay) checking = check();
  }

  async function check() {
    const onError = (/** @type {string} */ reason) =>
      fill(status, notice("bad", reason, explainer(reason)));
    const route = stepsOf(trail.isFromEnd() ? trail.cells.toReversed() : trail.cells);
    const lay = await ask("lay", { route, ...supply.chosen() }, { onError });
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
    const waiting = trail.isComplete() ? "Fitting your parts to the route…" : HOW;
    fill(status, parts ? notice("good", `Connected, with ${parts}.`) : h("p.muted", waiting));
    fill(trays, hands.map(tray));
    redraw();
  }

  /** A hand, showing what the chain would take from it. @param {Holder} holder */
  function tray({ seat, label, hand }) {
    const laid = ready?.placements.filter((_, index) => ready?.owners[index] === seat);
    return handTray(view, label, hand, laid);
  }

  /** The player's own wire stays on the board, beside whatever parts a hint shows. */
  function redraw() {
    const hinted = hints.draw()?.placements;
    const links = ready?.placements.length ? [] : linksOf(trail.cells);
    trail.input.show({ board, placements: ready?.placements ?? hinted, links, powered: !!ready });
    trail.input.moveCursor(trail.head());
  }

  const clear = button("Clear", trail.clear, { kind: "quiet" });
  const held = view.table.players[own.seat - 1]?.parts ?? 0;
  const cost = counted(Math.min(held, view.rules.failure_cost[puzzle.die] ?? 0), "part");
  const controls = h(
    "div.tight",
    h("div.row.table-moves", layButton, hints.button, clear),
    hints.box, // above Give up, or the scroll to a hint would put that under the finger
    h(
      "div.row.table-moves",
      own.may_ask && button("Ask for help", () => play({ move: "ask-for-help" })),
      button(`Give up (costs ${cost})`, () => play({ move: "give-up" }), { kind: "danger" }),
    ),
    supply.controls,
  );
  retraced();
  return h("div.table-puzzle.table-chain", trays, trail.input.element, controls);
}

/**
 * Lets the player say whose parts are spent first, and which must not be spent at all.
 * @param {Turn["view"]} view @param {Holder[]} hands
 * @param {Draft} draft Where the choices are written.
 * @param {() => void} onchange
 */
function supplyChooser(view, hands, draft, onchange) {
  draft.limits ??= {};
  const { limits } = draft;

  /** The most of a kind that may be spent. @param {number} seat @param {Hand} hand @param {string} part */
  const most = (seat, hand, part) => Math.min(hand[part], limits[seat]?.[part] ?? Infinity);
  /** @param {Holder} holder */
  const allowed = ({ seat, hand }) =>
    Object.fromEntries(kindsIn(hand).map((part) => [part, most(seat, hand, part)]));

  const fieldsets = hands.map(({ seat, label, hand }) => {
    const steppers = kindsIn(hand).map((part) => {
      const limit = (/** @type {number} */ count) => {
        limits[seat] = { ...limits[seat], [part]: count };
        onchange();
      };
      const options = { max: hand[part], picture: partFace(view, part), owner: label };
      return stepper(partName(part), most(seat, hand, part), limit, options);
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

/** A board for someone who cannot see it. @param {Board} board */
export function described({ width, height, start, end, obstacles }) {
  const blocked = obstacles.map(grid.cellName).join(", ") || "none";
  const ends = `S at ${grid.cellName(start)} and E at ${grid.cellName(end)}`;
  return `A ${width} by ${height} puzzle, with ${ends}. Obstacles: ${blocked}.`;
}

/**
 * A route being traced on a board, by dragging, by tapping or with the arrow keys.
 * @param {Board} board @param {Cell[] | undefined} begun It begins at either end point.
 * @param {() => void} onchange @param {() => void} onenter
 */
function trailOn(board, begun, onchange, onenter) {
  let beforeStroke = begun ?? [board.start];
  const head = () => trail.cells[trail.cells.length - 1];
  const indexOf = (/** @type {Cell} */ cell) => trail.cells.findIndex((it) => same(cell, it));
  const holds = (/** @type {Cell} */ cell) => indexOf(cell) >= 0;
  const isComplete = () => holds(board.start) && holds(board.end);
  /** @param {Cell} cell */
  const canEnter = (cell) => !isComplete() && grid.isFree(board, cell) && !holds(cell);

  /** Back to a cell of the trail, or on to one beside its head. Returns whether it could. @param {Cell} cell */
  function goTo(cell) {
    if (holds(cell)) trail.cells = trail.cells.slice(0, indexOf(cell) + 1);
    else if (canEnter(cell)) trail.cells = [...trail.cells, cell];
    return same(head(), cell);
  }

  /** Carry on from a cell of the trail, or begin again from an end point. @param {Cell} from @param {Cell} to */
  function drag(from, to) {
    if (!holds(from) && isEndPoint(board, from)) trail.cells = [from];
    return holds(from) && goTo(from) && goTo(to);
  }

  /** Go back to a cell of the trail, or on to one in a straight line from its head. @param {Cell} cell */
  function tap(cell) {
    const [dx, dy] = [0, 1].map((axis) => Math.sign(cell[axis] - head()[axis]));
    const next = () => /** @type {Cell} */ ([head()[0] + dx, head()[1] + dy]);
    if (holds(cell)) goTo(cell);
    else if (!dx || !dy) while (!same(head(), cell) && canEnter(next())) goTo(next());
  }

  /** The ways on from its head, in words. */
  function describe() {
    const open = grid.SIDES.filter((side) => canEnter(grid.step(head(), side)));
    const names = open.map((side) => grid.SIDE_NAMES[side]);
    return isComplete() ? "" : `Open: ${names.join(", ") || "none"}`;
  }

  /** @template T @param {() => T} change */
  function edit(change) {
    const before = String(trail.cells);
    const result = change();
    if (String(trail.cells) !== before) onchange();
    return result;
  }

  /** @type {import("../board/input.js").Handlers} */
  const handlers = {
    grips: (cell) => holds(cell) || isEndPoint(board, cell),
    press: () => (beforeStroke = trail.cells),
    drag: (from, to) => edit(() => drag(from, to)),
    tap: (cell) => edit(() => tap(cell)),
    cancel: () => edit(() => (trail.cells = beforeStroke)),
    release: () => trail.input.moveCursor(head()),
    describe,
    key({ key }) {
      if (key === "Enter") onenter();
      else if (key === "Backspace") edit(() => goTo(trail.cells.at(-2) ?? head()));
      else if (key === "Escape") trail.clear();
      else return false;
      return true;
    },
  };
  const trail = {
    input: boardInput(`${described(board)} ${HOW} ${KEYS}`, handlers, { arrowsDrag: true }),
    cells: beforeStroke,
    head,
    isComplete,
    isFromEnd: () => indexOf(board.end) === 0,
    /** Whether a route begins with the whole trail. @param {Cell[]} route */
    leadsTo: (route) => trail.cells.every((cell, at) => String(cell) === String(route[at])),
    clear: () => void edit(() => (trail.cells = [board.start])),
  };
  return trail;
}
