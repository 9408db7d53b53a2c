// Setting the hand, and the helpers with theirs.

import { PARTS, partIcon, partName } from "../board/picture.js";
import { button, field } from "../shared/controls.js";
import { capitalised, h } from "../shared/dom.js";
import { focusOn } from "../shared/focus.js";
import { stepper } from "../shared/stepper.js";
import { reveal } from "../shared/view.js";

/** @import { Hand } from "../board/picture.js" */
/** @import { Helper, Question, Terms } from "./question.js" */

const HELPER_NAMES = ["Red", "Blue", "Green"];
const MOST_PARTS = 1_000_000;

/**
 * @typedef {object} Owner What holds the question.
 * @property {Terms} terms
 * @property {Question} question as it stands
 * @property {HTMLElement} hands where these cards go
 * @property {(change: Partial<Question>, gesture?: unknown) => void} edit
 * @property {(change: Partial<Question>) => void} rebuild for a change that redraws these cards
 */

/** @param {Owner} owner */
export function handCards(owner) {
  const { terms, question } = owner;
  const clear = button("Clear", () => owner.rebuild({ hand: {} }), { kind: "quiet" });
  const add = button("Add a helper", () => addHelper(owner), { icon: "plus" });
  return [
    h(
      "section.card.stack",
      h("div.spread", h("h2", "Your hand"), clear),
      steppers(
        terms,
        () => owner.question.hand,
        (hand) => owner.edit({ hand }),
      ),
    ),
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
  return h(
    "section.card.stack",
    { "aria-label": `The hand of ${label}` },
    h(
      "div.check-helper",
      field(capitalised(label), name),
      button("", remove, { icon: "close", kind: "quiet", ...attributes }),
    ),
    steppers(
      owner.terms,
      () => helper().hand,
      (hand) => set({ hand }),
      label,
    ),
  );
}

/** @param {Terms} terms @param {() => Hand} current @param {(hand: Hand) => void} onChange @param {string} [owner] */
function steppers({ long_double }, current, onChange, owner) {
  const rows = PARTS.map((part) => {
    const picture = partIcon(part, { longDouble: long_double });
    const options = { max: MOST_PARTS, picture, owner };
    const set = (/** @type {number} */ count) => onChange({ ...current(), [part]: count });
    return stepper(capitalised(partName(part)), current()[part] ?? 0, set, options);
  });
  return h("div.check-steppers", rows);
}
