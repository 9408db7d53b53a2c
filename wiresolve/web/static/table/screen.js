// The table game: seating the players, and a game against bots or round one screen.

import { partIcon } from "../board/picture.js";
import { foldout, question, showScreen, starter, turnTo, undoButton } from "../games/games.js";
import { announce, button, form, houseRules, moreBelow, notice } from "../shared/controls.js";
import { capitalised, fill, h } from "../shared/dom.js";
import { load, save } from "../shared/storage.js";
import { focusOn } from "../shared/view.js";
import { followRules } from "../shell/server.js";
import { decisionFor } from "./decisions.js";
import { dice, eventBack, eventFace, nameOf, rulePanels, trophy } from "./pieces.js";
import { history, news, presentMoment, scoreboard } from "./story.js";

/** @import { GameInProgress } from "../games/games.js" */
/** @import { Rulebook, View } from "./replies.js" */

/**
 * @typedef {{name: string, bot: string | null}} Seat
 * @typedef {object} Terms What a new game can be made of.
 * @property {string[]} bots
 * @property {string} default_bot
 * @property {number} fewest
 * @property {number} most
 * @property {Rulebook} rules
 */

const LAST_SEATS = "table:seats";
const lead = "Collect parts, and rewire the city faster than your rivals can.";

/** @param {import("../shell/app.js").Visit} visit */
export const show = (visit) =>
  showScreen({ game: "table", title: "Table game", lead, showLobby, layOut }, visit);

/** @param {HTMLElement} starts @param {HTMLElement} rules @param {AbortSignal} signal */
function showLobby(starts, rules, signal) {
  const newGame = starter("table", "Start the game", signal);
  /** @param {Terms} terms */
  function showTerms(terms) {
    fill(starts, seatingForm(terms, newGame));
    fill(rules, rulePanels(terms.rules));
  }
  const onError = (/** @type {string} */ why) => fill(starts, notice("bad", why));
  fill(starts, h("div.card.row.centred.table-unseated", h("span.spinner"), "Setting the table…"));
  return followRules(signal, "table/lobby", showTerms, { onError });
}

/** Some of the game's pieces. @param {Rulebook} rules */
function banner({ cards }) {
  const parts = ["curve", "three-way", "straight"].map((part) => partIcon(part));
  const pieces = [cards.slice(-1).map(eventFace), h("span", parts), dice()];
  return h("div.row.game-banner.table-banner", { "aria-hidden": true }, pieces);
}

/** @param {Terms} terms @param {ReturnType<typeof starter>} newGame */
function seatingForm(terms, { row, fault, start }) {
  const newBot = () => ({ name: "", bot: terms.default_bot });
  /** @type {Seat[]} */
  const seats = load(LAST_SEATS, [{ name: "", bot: null }, newBot()]);
  const keepSeats = () => save(LAST_SEATS, seats);
  const rows = h("div.stack", { oninput: keepSeats });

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

  drawSeats();
  return form(
    ".card.stack",
    () => start(() => ({ seats })),
    banner(terms.rules),
    h("h2", "New game"),
    h("p.muted", "Seat 1 goes first. People share this screen, and each sees only their own hand."),
    rows,
    houseRules(terms.rules.changed),
    row,
    fault,
  );
}

/** @param {GameInProgress} game @param {HTMLElement} tools */
function layOut(game, tools) {
  const scores = h("section.table-scores.tight");
  const recent = h("section.table-news.card.optional");
  const decision = h("section.table-decision.card.stack");
  const moments = h("ol.table-history", { tabindex: 0, "aria-label": "Latest first" });
  const past = foldout("The whole game", moments);
  const more = h("div.table-more.stack", past);
  const layout = h("div.split.table-layout", scores, recent, decision, more);

  /** Whether the player has hidden their hand. That needs no server, and outlasts a late reply. */
  let hidden = false;
  /** @type {View} */
  let latest;

  function hide() {
    hidden = true;
    game.dropQuestion();
    draw(latest, "hide");
  }

  function lift() {
    hidden = false;
    if (latest.own) draw(latest, "look");
    else game.send("look", { holder: latest.to_move });
  }

  /** @param {View} reply @param {string} cause */
  function draw(reply, cause) {
    if (!latest) more.append(...rulePanels(reply.rules));
    latest = reply;
    const view = hidden ? covered(reply) : reply;
    const [title, panel] = stage(view, game, lift);
    const heading = question(title);
    // A long game has hundreds of pictures, so they are drawn only for someone who looks.
    const drawHistory = () => fill(moments, past.open && history(view));
    past.ontoggle = drawHistory;
    drawHistory();
    layout.classList.toggle("table-over", view.over);
    fill(scores, scoreboard(view));
    drawTools();
    fill(recent, cause !== "undo" && news(view));
    fill(decision, heading, presentMoment(view), panel, moreBelow("Story and rules", more));
    const unheard = view.story.slice(view.news_from); // with nothing left out
    announce(unheard.map((line) => line.text).join(" "));
    const isAbove = recent.offsetTop < decision.offsetTop;
    turnTo(heading, cause, isAbove ? [recent, decision] : [decision]);
  }

  /** A move can be undone before it is answered. */
  function drawTools() {
    const { own, bots } = latest;
    const mayHide = own && !hidden && bots.filter((bot) => !bot).length > 1;
    const canUndo = latest.can_undo || game.waiting().at(-1)?.name === "move";
    fill(
      tools,
      mayHide && button("Hide my hand", hide, { icon: "eye", kind: "quiet" }),
      undoButton(canUndo, game, { holder: hidden ? undefined : own?.seat }),
    );
  }

  return { layout, draw, onWaiting: drawTools };
}

/** The game with no hand, and no line that names the parts of one. @param {View} view @returns {View} */
function covered(view) {
  const story = view.story.map((line) => (line.kind === "parts" ? { ...line, text: "" } : line));
  return { ...view, own: null, story };
}

/**
 * @param {View} view @param {GameInProgress} game @param {() => void} lift Shows the next hand.
 * @returns {[heading: string, panel: Node]}
 */
function stage(view, game, lift) {
  const { own, to_move } = view;
  if (to_move === null) return [view.standing, ending(view, game)];
  if (own) return decisionFor({ ...game, view, own });
  const name = nameOf(view, to_move);
  const curtain = h(
    "div.table-stage.stack",
    h("span.table-fan", eventBack(), eventBack(), eventBack()),
    h("p.muted", "Every hand is hidden until then."),
    button(`I am ${name}: show my hand`, lift, { kind: "primary", icon: "eye" }),
  );
  return [`Pass the screen to ${name}`, curtain];
}

/** @param {View} view @param {GameInProgress} game */
function ending({ table, bots, winners, seed }, { another }) {
  const seats = table.players.map(({ name }, index) => ({ name, bot: bots[index] }));
  const again = () => another("new", { seats });
  const others = h("a.button", { href: "#/table" }, "Change the players");
  return h(
    "div.table-stage.stack",
    winners.length > 0 && trophy(),
    h("div.row", button("Play again", again, { kind: "primary" }), others),
    h("p.small.muted", `This game had the seed ${seed}.`),
  );
}
