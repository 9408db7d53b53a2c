// Setting the question: the board, the hand, and the helpers with theirs.

import { isEndPoint, isFree, parseBoard, same, withEndPoint, withObstacle } from "../board/grid.js";
import { boardInput } from "../board/input.js";
import { PARTS, partIcon, partName } from "../board/picture.js";
import { button, choice, field, stepper } from "../shared/controls.js";
import { capitalised, h } from "../shared/dom.js";
import { focusOn, reveal } from "../shared/view.js";

/** @import { Cell } from "../board/grid.js" */
/** @import { Hand } from "../board/picture.js" */
/** @typedef {{name: string, hand: Hand}} Helper */
/** @typedef {{board: string, hand: Hand, helpers: Helper[], title: string}} Question */
/** @typedef {{long_double: boolean, helpers: number, changed: string[]}} Terms the rules in force */
/** @typedef {(typeof TOOLS)[number]} Tool */
/** @typedef {import("./screen.js").Checker} Owner what holds the question */

const HELPER_NAMES = ["Red", "Blue", "Green"];
const MOST_PARTS = 1_000_000;
/** @type {Record<string, string>} */
const MARKS = { S: "start", E: "end", "#": "obstacle", ".": "free" };

const TOOLS = /** @type {const} */ (["obstacle", "start", "end"]);

/**
 * @param {() => string} current the board as it stands
 * @param {(word: string, stroke?: object) => void} onChange
 */
export function boardEditor(current, onChange) {
  /** @type {Tool} */
  let tool = "obstacle";
  // What this stroke holds, whether it blocks or clears, and the board before it.
  let stroke = { held: /** @type {Tool} */ (tool), blocks: true, before: current() };

  /** @param {Cell} cell */
  function press(cell) {
    const board = parseBoard(current());
    const grabbed = /** @type {const} */ (["start", "end"]).find((at) => same(board[at], cell));
    const held = tool === "obstacle" ? (grabbed ?? tool) : tool;
    stroke = { held, blocks: isFree(board, cell), before: current() };
  }

  /** An end point is dragged over the board as it was, so that it flattens nothing on its way. @param {Cell[]} cells */
  function touch(...cells) {
    const { held, blocks, before } = stroke;
    onChange(
      held === "obstacle"
        ? cells.reduce((word, cell) => withObstacle(word, cell, blocks), current())
        : withEndPoint(before, held, cells[cells.length - 1]),
      stroke,
    );
  }

  const input = boardInput("Board. Arrows move, Space sets an obstacle, S and E place the ends.", {
    grips: (cell) => isEndPoint(parseBoard(current()), cell),
    press,
    tap: (cell) => touch(cell),
    drag: (from, to) => touch(from, to),
    cancel: () => onChange(stroke.before, stroke),
    key({ key, ctrlKey, metaKey, altKey }, cell) {
      const point = /** @type {const} */ ({ s: "start", e: "end" })[key.toLowerCase()];
      if (!point || ctrlKey || metaKey || altKey) return false;
      onChange(withEndPoint(current(), point, cell));
      return true;
    },
    describe: ([x, y]) => MARKS[current().split("/")[y - 1][x - 1]],
  });
  const faces = TOOLS.map((name) => /** @type {const} */ ([name, capitalised(name)]));
  const tools = choice("A tap places", faces, tool, (picked) => (tool = picked));
  return { ...input, tools };
}

/** @param {Owner} owner */
export function handCards(owner) {
  const { terms, question } = owner;
  const clear = button("Clear", () => owner.rebuild({ hand: {} }), { kind: "quiet" });
  const add = button("Add a helper", () => addHelper(owner), { icon: "plus" });
  const own = steppers(terms, question.hand, (hand) => owner.edit({ hand }));
  return [
    h("section.card.stack", h("div.spread", h("h2", "Your hand"), clear), own),
    question.helpers.map((_, at) => helperCard(owner, at)),
    question.helpers.length < terms.helpers && add,
  ];
}

/** @param {Owner} owner */
function addHelper(owner) {
  const { helpers } = owner.question;
  const name = HELPER_NAMES.find((name) => helpers.every((helper) => helper.name !== name));
  owner.rebuild({ helpers: [...helpers, { name: name ?? "", hand: {} }] });
  // Not its name field, which would bring up a phone's keyboard.
  const card = owner.hands.children[helpers.length + 1];
  focusOn(card);
  reveal(card);
}

/** @param {Owner} owner @param {number} at */
function helperCard(owner, at) {
  const label = `helper ${at + 1}`;
  const helper = () => owner.question.helpers[at];
  /** @param {Partial<Helper>} change @param {unknown} [gesture] */
  const set = (change, gesture) =>
    owner.edit({ helpers: owner.question.helpers.with(at, { ...helper(), ...change }) }, gesture);
  const name = h("input", {
    type: "text",
    value: helper().name,
    maxlength: 40,
    "data-key": label,
    oninput: () => set({ name: name.value }, name),
  });
  const remove = () => owner.rebuild({ helpers: owner.question.helpers.toSpliced(at, 1) });
  // It has no key, so that a second Enter or click cannot remove the next helper too.
  const attributes = { "aria-label": `Remove ${label}`, "data-key": null };
  const cross = button("", remove, { icon: "close", kind: "quiet", ...attributes });
  return h(
    "section.card.stack",
    { "aria-label": `The hand of ${label}` },
    h("div.abreast.fields", field(capitalised(label), name), cross),
    steppers(owner.terms, helper().hand, (hand) => set({ hand }), label),
  );
}

/** @param {Terms} terms @param {Hand} hand @param {(hand: Hand) => void} onChange @param {string} [owner] */
function steppers({ long_double }, hand, onChange, owner) {
  const rows = PARTS.map((part) => {
    const picture = partIcon(part, { longDouble: long_double });
    const options = { max: MOST_PARTS, picture, owner };
    const set = (/** @type {number} */ count) => {
      hand = { ...hand, [part]: count };
      onChange(hand);
    };
    return stepper(capitalised(partName(part)), hand[part] ?? 0, set, options);
  });
  return h("div.tight", rows);
}
