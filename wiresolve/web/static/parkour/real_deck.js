// Following a real deck: naming each card as it turns up, and replacing one that was named wrongly.

import { button, field, form, textBox } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { thisTab } from "../shared/storage.js";
import { cardPicker, DECK, wordsOf } from "./cards.js";

/** @import { View } from "./replies.js" */

/** A move that waits for its reply stands among the steps as "move". */
const isMove = (step = "") => /^(move|run|swap|side|ahead|draw|decline)\b/.test(step);

/**
 * @param {import("../games/games.js").GameInProgress} game
 * @param {() => void} redraw Draws the screen again, with no new reply.
 */
export function deckFollower({ id, send, waiting }, redraw) {
  let foreseenFor = "";
  let takenBack = "";
  /** The cards that have been named, and those of them that no reply has taken yet. */
  let [named, tapped] = /** @type {string[][]} */ ([[], []]);
  /** While a card is being replaced. @type {{wrong?: string} | undefined} */
  let mending;

  const picker = cardPicker(pick);
  const mendButton = () => button("Replace a wrong card", () => setMending({}), { kind: "quiet" });
  const mend = mendButton();
  const cancel = button("Keep the cards as they are", () => setMending(undefined));
  const entry = typedEntry(send);
  const element = h("div.stack", picker.element, h("div.row", mend, cancel), entry);

  /** @param {typeof mending} state */
  function setMending(state) {
    mending = state;
    redraw();
  }

  /** @param {string} card */
  function pick(card) {
    const { wrong } = mending ?? {};
    if (!mending) return send("turn_up", { cards: card }, { busy: false });
    if (wrong) send("replace", { wrong, right: card }, { busy: false });
    setMending(wrong ? undefined : { wrong: card });
  }

  /** A wrong card may be tapped where it lies on the table. @param {MouseEvent} event */
  function pointAt({ target }) {
    const place = /** @type {Element} */ (target).closest("li");
    const card = (place?.querySelector("button") ?? place)?.dataset.card;
    if (card && mending && !mending.wrong) pick(card);
  }

  /** The view with all that waits for a reply already done, as far as the page can tell. @param {View} view */
  function foreseen(view) {
    foreseenFor = JSON.stringify(waiting());
    if (!view.real_deck) return view;
    let [steps, kept] = [view.steps, view.steps.length];
    takenBack = "";
    for (const { name, body } of waiting()) {
      /** @type {Record<string, string>} */
      const other = { [body.wrong]: body.right, [body.right]: body.wrong };
      if (name === "replace") steps = steps.map((step) => other[step] ?? step);
      else if (name === "undo") [takenBack, steps] = [steps.at(-1) ?? "", steps.slice(0, -1)];
      else steps = [...steps, ...wordsOf(body.cards ?? name)];
      kept = Math.min(kept, steps.length);
    }
    /** @param {string[]} cards */
    const now = (cards) =>
      cards.flatMap((card) => steps.slice(0, kept)[view.steps.indexOf(card)] ?? []);
    [named, tapped] = [steps, steps.slice(kept)];
    const table = { hand: now(view.hand), lanes: view.lanes.map(now), seen: now(view.seen) };
    return { ...view, ...table, steps, can_undo: steps.length > 0 };
  }

  /** The question and its panel, or nothing if it is time for a move. @param {View} view */
  function stage(view) {
    if (mending?.wrong) picker.mark({ picked: [mending.wrong], barred: [mending.wrong] });
    else if (mending) picker.mark({ barred: DECK.filter((card) => !named.includes(card)) });
    else picker.mark({ picked: tapped, barred: named });
    mend.disabled = !named.length;
    [mend.hidden, entry.hidden, cancel.hidden] = [!!mending, !!mending, !mending];
    if (mending?.wrong) return { title: `Which card is it, if not ${mending.wrong}?`, element };
    if (mending) return { title: "Which card is wrong?", element };
    const cardWaits = waiting().findLast(({ name }) => name !== "replace")?.name === "turn_up";
    const isOutdated = cardWaits && (takenBack || tapped.length > 1); // the last reply's question
    if (isOutdated) return { title: "Which is next, if any?", element };
    if (DECK.includes(takenBack)) return { title: `Not ${takenBack}. Which is it?`, element };
    if (isMove(takenBack)) return { title: "Taking back the move…", element: h("div") };
    return view.awaited && { title: view.awaited.text, element };
  }

  /** Version 0.3 kept here the taps that a reload cut off. */
  function resume() {
    const key = `parkour:tapped:${id}`;
    const cutOff = thisTab.load(key, /** @type {string[]} */ ([]));
    if (cutOff.length) thisTab.save(key, []);
    for (const card of cutOff) if (!named.includes(card)) pick(card);
  }

  return {
    foreseen,
    hasNews: () => foreseenFor !== JSON.stringify(waiting()),
    stage,
    resume,
    picker: picker.element,
    /** The last step, if it is a card that waits for its reply. */
    waitingCard: () => (isMove(tapped.at(-1)) ? "" : tapped.at(-1)),
    mendButton,
    pointAt,
  };
}

/** A field for several cards at once. @param {import("../games/games.js").GameInProgress["send"]} send */
function typedEntry(send) {
  const typed = textBox({ placeholder: "7s 10h ad", required: true });
  const fault = h("p.game-fault", { role: "alert" });

  /** The field is free for the next cards at once, and gets these back if they are not taken. */
  function submit() {
    const cards = typed.value;
    const giveBack = (message = "") => {
      typed.value = `${cards} ${typed.value}`.trim();
      fill(fault, message);
    };
    typed.value = "";
    fill(fault);
    send("turn_up", { cards }, { onError: giveBack, onCancel: giveBack });
  }

  const row = h("div.row.fields", field("Or type them, in order", typed), h("button", "Enter"));
  return form(".stack", submit, row, fault);
}
