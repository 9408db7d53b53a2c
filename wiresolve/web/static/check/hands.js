// Setting the hand, and the helpers with theirs.

import { PARTS, partIcon, partName } from "../board/picture.js";
import { button, field, stepper } from "../shared/controls.js";
import { capitalised, h } from "../shared/dom.js";

/** @import { Hand } from "../board/picture.js" */
/** @import { Helper, Question, Terms } from "./question.js" */

const HELPER_NAMES = ["Red", "Blue", "Green"];
const MOST_PARTS = 1_000_000;

/**
 * @param {Terms} terms
 * @param {() => Question} current
 * @param {(change: Partial<Question>) => void} edit
 * @param {(change: Partial<Question>) => void} rebuild for a change that these cards must be redrawn for
 */
export function handCards(terms, current, edit, rebuild) {
  const { helpers } = current();
  /** @param {Helper} _ @param {number} at */
  const helperCard = (_, at) => {
    /** @param {Partial<Helper>} change */
    const set = (change) =>
      edit({ helpers: current().helpers.with(at, { ...current().helpers[at], ...change }) });
    const name = h("input", {
      value: helpers[at].name,
      maxlength: 40,
      oninput: () => set({ name: name.value }),
    });
    const remove = () => rebuild({ helpers: current().helpers.toSpliced(at, 1) });
    const label = `helper ${at + 1}`;
    return h(
      "section.card.stack",
      h(
        "div.check-helper",
        field(capitalised(label), name),
        button("", remove, {
          icon: "close",
          kind: "quiet",
          "aria-label": `Remove ${label}`,
          "data-key": "Add a helper",
        }),
      ),
      steppers(
        terms,
        () => current().helpers[at].hand,
        (hand) => set({ hand }),
        label,
      ),
    );
  };
  const add = () => {
    const { helpers } = current();
    const name = HELPER_NAMES.find((name) => helpers.every((helper) => helper.name !== name));
    rebuild({ helpers: [...helpers, { name: name ?? "", hand: {} }] });
  };
  return [
    h(
      "section.card.stack",
      h(
        "div.spread",
        h("h2", "Your hand"),
        button("Clear", () => rebuild({ hand: {} }), { kind: "quiet" }),
      ),
      steppers(
        terms,
        () => current().hand,
        (hand) => edit({ hand }),
      ),
    ),
    helpers.map(helperCard),
    helpers.length < terms.helpers && button("Add a helper", add, { icon: "plus" }),
  ];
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
