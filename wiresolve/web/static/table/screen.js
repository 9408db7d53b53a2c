// The table game, against bots or round one screen.

import { begin, foldout, question, showScreen, turnTo, undoButton } from "../games/games.js";
import { announce, button, moreBelow } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { decisionFor } from "./decisions.js";
import { showLobby } from "./lobby.js";
import { eventBack, eventDeck, howToPlay, nameOf, trophy } from "./pieces.js";
import { history, news, presentMoment, scoreboard, spokenNews } from "./story.js";

/** @import { GameInProgress } from "../games/games.js" */
/** @import { View } from "./replies.js" */

/** @param {import("../shell/app.js").Visit} visit */
export const show = (visit) =>
  showScreen({ game: "table", title: "Table game", showLobby, layOut }, visit);

/** @param {GameInProgress} game @param {HTMLElement} tools */
function layOut(game, tools) {
  const scores = h("section.table-scores.tight");
  const recent = h("section.table-news.card");
  const decision = h("section.table-decision.card.stack");
  const [rules, deck] = [h("div.stack"), h("div")];
  const moments = h("ol.table-history", { tabindex: 0, "aria-label": "Latest first" });
  const past = foldout("The whole game", moments);
  const more = h(
    "div.table-more.stack",
    past,
    foldout("How to play", rules),
    foldout("Event cards", deck),
  );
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
    fill(rules, howToPlay(view.rules));
    fill(deck, eventDeck(view.rules));
    announce(spokenNews(view));
    const isAbove = recent.offsetTop < decision.offsetTop;
    turnTo(heading, cause, isAbove ? [recent, decision] : [decision]);
  }

  /** A move can be undone before it is answered. */
  function drawTools() {
    const { own, bots } = latest;
    const mayHide = own && !hidden && bots.filter((bot) => !bot).length > 1;
    const can_undo = latest.can_undo || game.waiting().at(-1)?.name === "move";
    fill(
      tools,
      mayHide && button("Hide my hand", hide, { icon: "eye", kind: "quiet" }),
      undoButton({ can_undo }, game, { holder: hidden ? undefined : own?.seat }),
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
function ending({ table, bots, winners, seed }, { ask }) {
  const seats = table.players.map(({ name }, index) => ({ name, bot: bots[index] }));
  const again = async () => begin("table", await ask("new", { seats }));
  const others = h("a.button", { href: "#/table" }, "Change the players");
  return h(
    "div.table-stage.stack",
    winners.length > 0 && trophy(),
    h("div.row", button("Play again", again, { kind: "primary" }), others),
    h("p.small.muted", `This game had the seed ${seed}.`),
  );
}
