// Solving the puzzle on the table: trace a route, see the parts that it takes, and lay them.

import { linksOf } from "../board/grid.js";
import { boardInput } from "../board/input.js";
import { button, notice } from "../shared/controls.js";
import { counted, fill, h } from "../shared/dom.js";
import { load, save } from "../shared/storage.js";
import { hintBox } from "./hints.js";
import { handTrays, supplyChooser } from "./supply.js";
import { described, Trail } from "./trail.js";

/** @import { Hint, Lay, Placement, Puzzle, Turn } from "./sight.js" */

const DRAFT = "table:trail";
const HOW = "Drag from S to E, tap the cells in turn, or use the arrow keys.";
const KEYS = "Backspace takes back a step, and Enter lays the chain.";

/** @param {Turn} turn @param {Puzzle} puzzle */
export function chainPanel(turn, puzzle) {
  const { id, sight, own, play, ask, dropQuestion } = turn;
  const { board } = puzzle;
  const puzzleKey = `${id} ${sight.table.round} ${board}`;
  const draft = load(DRAFT, { puzzleKey: "", cells: [] });
  const trail = new Trail(board, draft.puzzleKey === puzzleKey ? draft.cells : undefined);
  /** @type {Lay | undefined} */
  let ready;

  const layIt = () => ready && play(ready);
  const input = trailInput(trail, retraced, layIt);
  const supply = supplyChooser(turn, retraced);
  const hints = hintBox(turn, drawHint);
  const [status, hands] = [h("div.table-status", { role: "status" }), h("div.stack")];
  const boardSide = h("div.stack", input.element, status, hints.box);
  const share = puzzle.helpers.reduce((left, { price }) => left - price, puzzle.points);
  const layButton = button(`Lay it for ${counted(share, "point")}`, layIt, { kind: "primary" });

  async function retraced() {
    dropQuestion();
    save(DRAFT, { puzzleKey, cells: trail.cells });
    display(h("p.muted", HOW));
    input.moveCursor(trail.head);
    if (!trail.isComplete) return;
    const onError = (/** @type {string} */ reason) => display(notice("bad", reason));
    const lay = await ask("lay", { route: trail.route, ...supply.chosen }, { onError });
    if (lay) offer(lay);
  }

  /** @param {Lay} lay */
  function offer(lay) {
    display(notice("good", `Connected, with ${counted(lay.owners.length, "part")}.`), lay);
  }

  /** @param {Node} message @param {Lay} [lay] @param {Placement[]} [placements] */
  function display(message, lay, placements = lay?.placements) {
    ready = lay;
    layButton.disabled = !lay;
    const links = lay?.placements.length ? [] : linksOf(trail.cells);
    input.show({ board, placements, links, powered: !!lay });
    fill(status, message);
    fill(hands, handTrays(turn, lay));
  }

  function clear() {
    trail.clear();
    retraced();
  }

  /** @param {Hint} hint */
  function drawHint({ placements, move }) {
    if (placements.length) {
      clear();
      if (move) offer(/** @type {Lay} */ (move));
      else display(h("p.muted", HOW), undefined, placements);
    }
    boardSide.scrollIntoView({ block: "nearest" });
  }

  const cost = counted(sight.rules.failure_cost[puzzle.die], "part");
  const moves = h(
    "div.table-moves",
    layButton,
    own.may_ask && button("Ask for help", () => play({ move: "ask-for-help" })),
    button(`Give up (costs ${cost})`, () => play({ move: "give-up" }), { kind: "danger" }),
  );
  const aids = h(
    "div.row",
    hints.button,
    button("Clear", clear, { icon: "restart", kind: "quiet" }),
  );
  retraced();
  return h("div.table-puzzle", boardSide, h("div.stack", hands, moves, aids, supply.controls));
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
