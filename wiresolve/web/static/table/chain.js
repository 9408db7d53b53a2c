// Solving the puzzle on the table: trace a route, see the parts that it takes, and lay them.

import { isEndPoint, linksOf, stepsOf } from "../board/grid.js";
import { boardInput } from "../board/input.js";
import { button, notice } from "../shared/controls.js";
import { counted, fill, h } from "../shared/dom.js";
import { reveal } from "../shared/view.js";
import { draftFor, keepDraft } from "./draft.js";
import { hintBox } from "./hints.js";
import { handTrays, supplyChooser } from "./supply.js";
import { described, Trail } from "./trail.js";

/** @import { Hint, Lay, Puzzle, Turn } from "./sight.js" */

const HOW = "Drag from S to E, tap the cells in turn, or use the arrow keys.";
const KEYS = "Backspace takes back a step, and Enter lays the chain.";

/** @param {Turn} turn @param {Puzzle} puzzle */
export function chainPanel(turn, puzzle) {
  const { id, sight, own, play, ask, dropQuestion } = turn;
  const { board } = puzzle;
  const draft = draftFor(id, `${id} ${sight.table.round} ${board}`);
  const trail = new Trail(board, draft.cells);
  /** @type {Lay | undefined} */
  let ready;
  /** @type {Promise<void> | undefined} */
  let checking;

  const input = trailInput(trail, traced, layIt);
  const supply = supplyChooser(turn, draft, retraced);
  const [status, hands] = [h("div.table-status", { role: "status" }), h("div.row.table-hands")];
  const hints = hintBox(turn, {
    status,
    plan: () => ({ begun: stepsOf(trail.cells), from_end: !trail.isFromStart, ...supply.chosen() }),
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
    if (lay) return offer(lay);
    display(h("p.muted", trail.isComplete ? "Fitting your parts to the route…" : HOW));
    if (trail.isComplete) checking = check();
  }

  async function check() {
    const onError = (/** @type {string} */ reason) => display(notice("bad", reason));
    const lay = await ask("lay", { route: trail.route, ...supply.chosen() }, { onError });
    if (lay) offer(lay);
  }

  /** @param {Hint} hint */
  function adopt({ route, move }) {
    trail.cells = route;
    retraced(/** @type {Lay} */ (move));
  }

  /** @param {Lay} lay */
  function offer(lay) {
    display(notice("good", `Connected, with ${counted(lay.owners.length, "part")}.`), lay);
  }

  /** @param {Node} message @param {Lay} [lay] */
  function display(message, lay) {
    ready = lay;
    layButton.disabled = !lay;
    fill(status, message);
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

  const held = sight.table.players[own.seat - 1]?.parts ?? 0;
  const cost = counted(Math.min(held, sight.rules.failure_cost[puzzle.die] ?? 0), "part");
  const controls = h(
    "div.stack",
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

/**
 * The board on which a trail is traced.
 * @param {Trail} trail @param {() => void} onchange @param {() => void} onenter
 */
function trailInput(trail, onchange, onenter) {
  let beforeStroke = trail.cells;

  /** @template T @param {() => T} change */
  function edit(change) {
    const before = String(trail.cells);
    const result = change();
    if (String(trail.cells) !== before) onchange();
    return result;
  }

  /** @type {import("../board/input.js").Handlers} */
  const handlers = {
    grips: (cell) => trail.indexOf(cell) >= 0 || isEndPoint(trail.board, cell),
    press: () => (beforeStroke = trail.cells),
    drag: (from, to) => edit(() => trail.drag(from, to)),
    tap: (cell) => edit(() => trail.tap(cell)),
    cancel: () => edit(() => (trail.cells = beforeStroke)),
    release: () => input.moveCursor(trail.head),
    describe: () => trail.surroundings,
    key({ key }) {
      if (key === "Enter") onenter();
      else if (key === "Backspace") edit(() => trail.retreat());
      else if (key === "Escape") edit(() => trail.clear());
      else return false;
      return true;
    },
  };
  const input = boardInput(`${described(trail.board)} ${HOW} ${KEYS}`, handlers, {
    arrowsDrag: true,
  });
  return input;
}
