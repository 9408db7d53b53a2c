// Following a real deck: naming each card as it turns up, and replacing one that was named wrongly.

import { button, field, form } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { thisTab } from "../shared/storage.js";
import { cardPicker, DECK } from "./cards.js";

/** @import { View } from "./replies.js" */

/**
 * @param {import("../games/games.js").GameInProgress} game
 * @param {() => void} redraw Draws the screen again, with no new reply.
 */
export function deckFollower({ id, send, isLastInLine }, redraw) {
  const TAPPED = `parkour:tapped:${id}`;
  /** Cards that were tapped, and that no reply has taken yet. @type {string[]} */
  let tapped = [];
  let batch = { cards: tapped };
  /** @type {string[]} */
  let seen = [];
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
  async function pick(card) {
    if (!mending) return take(card);
    if (!mending.wrong) return setMending({ wrong: card });
    const body = { wrong: mending.wrong, right: card };
    setMending(undefined);
    await send("replace", body, { busy: "Replacing the card" });
  }

  /** Cards that are tapped while a reply is awaited go together in the next call. @param {string} card */
  async function take(card) {
    setTapped([...tapped, card]);
    if (isLastInLine(batch)) return void batch.cards.push(card);
    const cards = [card];
    batch = { cards };
    await send("take", batch, { busy: false });
    setTapped(tapped.filter((each) => !cards.includes(each)));
  }

  /** @param {string[]} cards */
  function setTapped(cards) {
    tapped = cards;
    thisTab.save(TAPPED, cards);
    markCards();
  }

  function markCards() {
    const { wrong } = mending ?? {};
    if (wrong) picker.mark({ picked: [wrong], barred: [wrong] });
    else if (mending) picker.mark({ barred: DECK.filter((card) => !seen.includes(card)) });
    else picker.mark({ picked: tapped, barred: [...seen, ...tapped] });
  }

  /** The question and its panel, or nothing if it is time for a move. @param {View} view */
  function stage(view) {
    seen = view.seen;
    markCards();
    mend.disabled = !seen.length;
    [mend.hidden, entry.hidden, cancel.hidden] = [!!mending, !!mending, !mending];
    if (mending?.wrong) return { title: `Which card is it, if not ${mending.wrong}?`, element };
    if (mending) return { title: "Which card is wrong?", element };
    return view.awaited && { title: view.awaited.text, element };
  }

  /** Send again the taps that a reload cut off. @param {View} view */
  function resume(view) {
    const cutOff = thisTab.load(TAPPED, tapped).filter((card) => !view.seen.includes(card));
    setTapped([]);
    cutOff.forEach(take);
  }

  return {
    stage,
    resume,
    picker: picker.element,
    mendButton,
    /** A card on the table was tapped. @param {string} card */
    pointAt: (card) => mending && !mending.wrong && pick(card),
  };
}

/** A field for several cards at once. @param {import("../games/games.js").GameInProgress["send"]} send */
function typedEntry(send) {
  const attributes = { placeholder: "7s 10h ad", autocomplete: "off", spellcheck: "false" };
  const typed = h("input", { type: "text", required: true, ...attributes });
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

  const row = h("div.row.game-start", field("Or type them, in order", typed), h("button", "Enter"));
  return form(".stack", submit, row, fault);
}
