// The table game, against bots or round one screen.

import { begin, foldout, question, showScreen, turnTo, undoButton } from "../games/games.js";
import { announce, button } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { decisionFor } from "./decisions.js";
import { showLobby } from "./lobby.js";
import { eventBack, trophy } from "./pieces.js";
import { nameOf, scoreboard } from "./players.js";
import { eventDeck, howToPlay } from "./rulebook.js";
import { history, news, presentMoment, spokenNews } from "./story.js";

/** @import { GameInProgress } from "../games/games.js" */
/** @import { Sight } from "./sight.js" */

/** @param {import("../shell/app.js").Visit} visit */
export const show = (visit) =>
  showScreen({ game: "table", title: "Table game", showLobby, layOut }, visit);

/** @param {GameInProgress} sitting @param {HTMLElement} tools */
function layOut(sitting, tools) {
  const scores = h("section.table-scores.stack");
  const recent = h("section.table-news");
  const decision = h("section.table-decision.card.stack");
  const [rules, deck] = [h("div.stack"), h("div")];
  const moments = h("ol.table-history", { tabindex: 0, "aria-label": "Latest first" });
  const past = foldout("The whole game", moments);
  const more = [past, foldout("How to play", rules), foldout("Event cards", deck)];
  const layout = h(
    "div.split.table-layout",
    scores,
    recent,
    decision,
    h("div.table-more.stack", more),
  );

  /** Whether the player has hidden their hand. That needs no server, and outlasts a late reply. */
  let hidden = false;
  /** @type {Sight} */
  let latest;

  function hide() {
    hidden = true;
    sitting.dropQuestion();
    draw(latest, "hide");
  }

  function lift() {
    hidden = false;
    if (latest.own) draw(latest, "look");
    else sitting.send("look", { holder: latest.to_move });
  }

  /** @param {Sight} reply @param {string} cause */
  function draw(reply, cause) {
    latest = reply;
    const sight = hidden ? covered(reply) : reply;
    const [title, panel] = stage(sight, sitting, lift);
    const heading = question(title);
    // A long game has hundreds of pictures, so they are drawn only for someone who looks.
    const drawHistory = () => fill(moments, past.open && history(sight));
    past.ontoggle = drawHistory;
    drawHistory();
    layout.classList.toggle("table-over", sight.over);
    fill(scores, scoreboard(sight));
    fill(
      tools,
      mayHide(sight) && button("Hide my hand", hide, { icon: "eye", kind: "quiet" }),
      undoButton(sight, sitting, { holder: sight.own?.seat }),
    );
    fill(recent, cause !== "undo" && news(sight));
    fill(decision, heading, presentMoment(sight), panel);
    fill(rules, howToPlay(sight.rules));
    fill(deck, eventDeck(sight.rules));
    announce(spokenNews(sight));
    const isAbove = recent.offsetTop < decision.offsetTop;
    turnTo(heading, cause, isAbove ? [recent, decision] : [decision]);
  }

  return { layout, draw };
}

/** @param {Sight} sight */
const mayHide = ({ bots, own }) => own && bots.filter((bot) => !bot).length > 1;

/** The game with no hand, and no line that names the parts of one. @param {Sight} sight @returns {Sight} */
function covered(sight) {
  const story = sight.story.map((line) => (line.kind === "parts" ? { ...line, text: "" } : line));
  return { ...sight, own: null, story };
}

/**
 * @param {Sight} sight @param {GameInProgress} sitting @param {() => void} lift Shows the next hand.
 * @returns {[heading: string, panel: Node]}
 */
function stage(sight, sitting, lift) {
  const { own, to_move } = sight;
  if (to_move === null) return [sight.standing, ending(sight, sitting)];
  if (own) return decisionFor({ ...sitting, sight, own });
  const name = nameOf(sight, to_move);
  const curtain = h(
    "div.table-stage.stack",
    h("span.table-fan", eventBack(), eventBack(), eventBack()),
    h("p.muted", "Every hand is hidden until then."),
    button(`I am ${name}: show my hand`, lift, { kind: "primary", icon: "eye" }),
  );
  return [`Pass the screen to ${name}`, curtain];
}

/** @param {Sight} sight @param {GameInProgress} sitting */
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
