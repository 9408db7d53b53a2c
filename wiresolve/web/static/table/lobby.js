// Seating the players of a new game, beside the games already begun.

import { partIcon } from "../board/picture.js";
import { begin, foldout, seedInput, shelfPanel } from "../games/games.js";
import { button, field, form, houseRules, notice } from "../shared/controls.js";
import { capitalised, fill, h } from "../shared/dom.js";
import { load, save } from "../shared/storage.js";
import { focusOn } from "../shared/view.js";
import { caller, onNewRules } from "../shell/server.js";
import { dice, eventDeck, eventFace, howToPlay } from "./pieces.js";

/**
 * @typedef {{name: string, bot: string | null}} Seat
 * @typedef {object} Terms What a new game can be made of.
 * @property {string[]} bots
 * @property {string} default_bot
 * @property {number} fewest
 * @property {number} most
 * @property {import("./replies.js").Rulebook} rules
 */

const LAST_SEATS = "table:seats";

/** @param {HTMLElement} place @param {AbortSignal} signal */
export async function showLobby(place, signal) {
  const [main, rules, seed] = [h("div"), h("div.stack"), seedInput()];
  fill(
    place,
    h("p.lead", "Collect parts, and rewire the city faster than your rivals can."),
    h("div.split", main, h("div.stack", shelfPanel("table", caller(signal)), rules)),
  );

  async function showTerms() {
    const onError = (/** @type {string} */ message) => fill(main, notice("bad", message));
    /** @type {Terms | undefined} */
    const terms = await caller(signal)("table/lobby", {}, { busy: false, onError });
    if (!terms) return;
    fill(main, seatingForm(terms, seed, caller(signal)));
    fill(
      rules,
      foldout("How to play", howToPlay(terms.rules)),
      foldout("Event cards", eventDeck(terms.rules)),
    );
  }

  fill(main, h("div.card.row.awaited.table-unseated", h("span.spinner"), "Setting the table…"));
  onNewRules(showTerms, signal);
  await showTerms();
}

/** Some of the game's pieces. @param {Terms["rules"]} rules */
function banner({ cards }) {
  const parts = ["curve", "three-way", "straight"].map((part) => partIcon(part));
  const pieces = [cards.slice(-1).map(eventFace), h("span.table-run", parts), dice()];
  return h("div.row.table-banner", { "aria-hidden": true }, pieces);
}

/** @param {Terms} terms @param {HTMLInputElement} seed @param {import("../games/games.js").Caller} call */
function seatingForm(terms, seed, call) {
  const newBot = () => ({ name: "", bot: terms.default_bot });
  /** @type {Seat[]} */
  const seats = load(LAST_SEATS, [{ name: "", bot: null }, newBot()]);
  const [rows, fault] = [h("div.stack"), h("p.game-fault", { role: "alert" })];
  const keepSeats = () => save(LAST_SEATS, seats);

  /** @param {Seat} seat @param {number} index */
  function seatRow(seat, index) {
    const label = `Seat ${index + 1}`;
    const options = terms.bots.map((bot) =>
      h("option", { value: bot, selected: bot === seat.bot }, `${capitalised(bot)} bot`),
    );
    const who = { "aria-label": `${label}: who plays`, "data-key": `who-${index}` };
    const name = { "aria-label": `${label}: name`, placeholder: "Name", value: seat.name };
    const select = h("select", who, h("option", { value: "" }, "Person"), options);
    const input = h("input", { type: "text", autocomplete: "off", ...name });
    return h(
      "div.row.table-seat",
      { oninput: () => Object.assign(seat, { name: input.value, bot: select.value || null }) },
      h("strong.muted", { "aria-hidden": true }, index + 1),
      [select, input],
      button("", () => reseat(() => seats.splice(index, 1)), {
        icon: "close",
        kind: "quiet",
        "aria-label": `Remove seat ${index + 1}`,
        disabled: seats.length <= terms.fewest,
      }),
    );
  }

  function drawSeats() {
    const add = button("Add a player", () => reseat(() => seats.push(newBot())), { icon: "plus" });
    fill(rows, seats.map(seatRow), seats.length < terms.most && h("div.row", add));
  }

  /** @param {() => void} change */
  function reseat(change) {
    change();
    keepSeats();
    drawSeats();
    focusOn([...rows.querySelectorAll("select")].at(-1));
  }

  async function start() {
    const onError = (/** @type {string} */ message) => fill(fault, message);
    begin("table", await call("table/new", () => ({ seats, seed: seed.value }), { onError }));
  }

  rows.addEventListener("input", keepSeats);
  drawSeats();
  return form(
    ".card.stack",
    start,
    banner(terms.rules),
    h("h2", "New game"),
    h("p.muted", "Seat 1 goes first. People share this screen, and each sees only their own hand."),
    rows,
    houseRules(terms.rules.changed),
    h("div.row.game-start", field("Seed", seed), h("button.primary", "Start the game")),
    fault,
  );
}
