// A heading and a panel for each thing that a player can be asked.

import { parseBoard } from "../board/grid.js";
import { boardPicture, countOf, kindsIn, partName } from "../board/picture.js";
import { button, field, form, stepper } from "../shared/controls.js";
import { capitalised, counted, fill, h } from "../shared/dom.js";
import { reveal } from "../shared/view.js";
import { chainPanel, described } from "./chain.js";
import { hintBox } from "./hints.js";
import { dice, die, eventBack, figures, handTray, nameOf, partFace } from "./pieces.js";

/** @import { Children } from "../shared/dom.js" */
/** @import { Hand, Move, Puzzle, Turn } from "./replies.js" */

/** @param {Turn} turn @returns {[heading: string, panel: Node]} */
export function decisionFor(turn) {
  const { view, own } = turn;
  const { puzzle, actions_left } = view.table;
  const player = nameOf(view, view.table.turn);
  if (puzzle && own.decision === "solve")
    return ["Lay a chain from S to E", chainPanel(turn, puzzle)];
  if (puzzle && own.decision === "offer")
    return [`Will you help ${player}?`, withHand(turn, offer(turn, puzzle))];
  if (own.decision === "action") return [`Choose an action: ${actions_left} left`, action(turn)];
  const asked = {
    persuade: "Who must help you, unpaid?",
    accept: "Whose help do you accept?",
    scavenge: "Take a part from the deck",
    "hand-over": `Hand a part to ${player}`,
  }[own.decision ?? ""];
  if (asked) return [asked, withHand(turn, choiceButtons(turn))];
  return [`Choose ${counted(own.to_lose, "part")} to lose`, withHints(turn, discard(turn))];
}

/** @param {Turn} turn @param {Node} panel @param {Children} others Buttons to stand beside Hint. */
function withHints(turn, panel, ...others) {
  const hints = hintBox(turn);
  return h("div.stack", panel, h("div.stack", h("div.row", others, hints.button), hints.box));
}

/** And beside the board, if one is rolled. @param {Turn} turn @param {Node} controls @param {Children} others */
function withHand(turn, controls, ...others) {
  const hand = handTray(turn.view, "Your hand", turn.own.hand);
  const panel = withHints(turn, h("div.stack", hand, controls), ...others);
  const board = turn.view.table.puzzle?.board;
  if (!board) return panel;
  return h("div.table-puzzle", boardPicture({ board }, described(parseBoard(board))), panel);
}

/** @param {Turn} turn @param {Move} move @param {string} note @param {Children} label */
const moveButton = ({ play }, move, note, ...label) =>
  h("button", { onclick: () => play(move) }, label, note && h("span.small.muted", note));

/** @param {Turn} turn */
function action(turn) {
  const { view, own, play, ask } = turn;
  const points = own.prospects.map((stakes) => stakes.points);
  const [least, most] = [Math.min(...points), Math.max(...points)];
  const worth = `Worth ${least < most ? `${least} to ` : ""}${counted(most, "point")}`;
  const inDeck = `${counted(view.table.events_in_deck, "card")} in the deck`;
  const actions = h(
    "div.table-actions",
    moveButton(turn, { move: "draw-event" }, inDeck, eventBack(), h("strong", "Draw an event")),
    moveButton(turn, { move: "attempt" }, worth, dice(), h("strong", "Attempt a puzzle")),
  );

  const odds = h("div.game-answer", { role: "status" });
  async function showOdds() {
    const chances = await ask("odds", {}, { busy: "Working out the odds" });
    if (!chances) return;
    const headings = ["Die", "Board", "Points", "Failing costs", "You solve"];
    const rows = own.prospects.map(({ die: face, side, points, cost }, index) => {
      return [die(face), `${side}×${side}`, points, cost, chances[index]];
    });
    fill(odds, figures("The next puzzle, with your hand alone", [headings, ...rows]));
    reveal(odds);
  }

  const mayEnd = own.choices.some(({ move }) => move.move === "end-turn");
  const end = mayEnd && button("End the turn", () => play({ move: "end-turn" }));
  const oddsButton = button("Odds", showOdds, { icon: "dice", kind: "quiet" });
  return h("div.stack", withHand(turn, actions, end, oddsButton), odds);
}

/** Parts stand side by side, and people one below another. @param {Turn} turn */
function choiceButtons(turn) {
  const { view, own } = turn;
  const buttons = own.choices.map(({ move, text, note }) => {
    const face = move.part && partFace(view, move.part);
    return moveButton(turn, move, note, face, h("span", capitalised(text)));
  });
  return h(view.table.puzzle ? "div.game-options" : "div.table-actions", buttons);
}

/** @param {Turn} turn @param {Puzzle} puzzle */
function offer({ view, play }, puzzle) {
  const range = { min: 0, max: puzzle.points, value: Math.floor(puzzle.points / 2) };
  const input = h("input", { type: "number", required: true, ...range });
  const cost = counted(view.rules.failure_cost[puzzle.die] ?? 0, "part");
  return form(
    ".stack",
    () => play({ move: "offer", price: input.valueAsNumber }),
    h(
      "p.small.muted",
      `If accepted, you lend your hand. Success pays your price; failure costs you up to ${cost}.`,
    ),
    h(
      "div.row.fields",
      field(`Your price, 0 to ${puzzle.points}`, input),
      h("button.primary", "Offer"),
      button("Decline", () => play({ move: "decline" })),
    ),
  );
}

/** @param {Turn} turn */
function discard({ view, own, play }) {
  /** @type {Hand} */
  const chosen = {};
  const parts = () => kindsIn(chosen).flatMap((part) => Array(chosen[part]).fill(part));
  const tally = h("span.muted", { role: "status" });
  const lose = () => play({ move: "discard", parts: parts() });
  const confirm = button("Discard", lose, { kind: "primary" });

  function count() {
    fill(tally, `${countOf(chosen)} of ${own.to_lose} chosen`);
    confirm.disabled = countOf(chosen) !== own.to_lose;
  }

  const steppers = kindsIn(own.hand).map((part) => {
    const choose = (/** @type {number} */ number) => {
      chosen[part] = number;
      count();
    };
    const max = Math.min(own.hand[part] ?? 0, own.to_lose);
    const label = `${partName(part)} ×${own.hand[part]}`;
    return stepper(label, 0, choose, { max, picture: partFace(view, part) });
  });
  count();
  return h("div.stack", h("div.tight.table-steppers", steppers), h("div.row", confirm, tally));
}
