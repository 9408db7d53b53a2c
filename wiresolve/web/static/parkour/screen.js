// Parkour: the lobby, and a game with a drawn deal or with a real deck that the page follows.

import * as games from "../games/games.js";
import { announce, button, choice, form, linkButton } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { thisTab } from "../shared/storage.js";
import {
  cardFace,
  cardsLeft,
  course,
  light,
  spoken,
  storyList,
  tally,
  withCards,
} from "./cards.js";
import { endingPanel, MIN_CEILING, movePanel } from "./moves.js";
import { deckFollower } from "./real_deck.js";
import { howToPlay, serverRules } from "./rulebook.js";

/** @import { GameInProgress } from "../games/games.js" */
/** @import { View } from "./replies.js" */
/** @typedef {{title: string, element: Element, select?: (cards: string[]) => void}} Stage */

const lead = "A solitaire card game: vault, climb and scout your way through the deck.";
const FAN = ["7S", "9C", "4H", "QD"];

/** @param {import("../shell/app.js").Visit} visit */
export const show = (visit) =>
  games.showScreen({ game: "parkour", title: "Parkour", lead, showLobby, layOut }, visit);

/** @param {HTMLElement} starts @param {HTMLElement} rules @param {AbortSignal} signal */
function showLobby(starts, rules, signal) {
  const { row, fault, start } = games.starter("parkour", "Deal", signal);
  const faces = FAN.map((card, index) =>
    h("span.parkour-card", { style: { "--order": index } }, cardFace(card)),
  );
  const fan = h("div.game-banner.parkour-fan", { "aria-hidden": true }, faces);
  const chosen = { hearts: "" };
  const { chooser, book, loaded } = serverRules(chosen, signal);
  const ceilings = [0, 10, 15, 20, 25].map((n) => /** @type {const} */ ([n, n || "Any"]));
  const least = () => thisTab.load(MIN_CEILING, 0);
  const begin = (real_deck = false) =>
    start(() => ({ real_deck, min_ceiling: least(), ...chosen }));

  const drawn = form(
    ".card.stack",
    begin,
    h("h2", "Play a deal"),
    h("p.muted", "The same seed always deals the same cards, here and in the terminal."),
    row,
    choice("A deck that allows at least", ceilings, least(), (n) => thisTab.save(MIN_CEILING, n)),
    fault,
  );
  const follow = button("Follow my deck", () => begin(true));
  const real = h(
    "section.card.stack",
    h("h2", "Play with a real deck"),
    h("p.muted", "Tap each card as it turns up. The page scores, counts cards and advises you."),
    h("div.row", follow, linkButton("Ask about one table", "#/combo", { kind: "quiet" })),
  );
  fill(starts, h("section.card.stack", fan, chooser), drawn, real);
  fill(rules, book);
  return loaded;
}

/** @param {GameInProgress} game @param {HTMLElement} tools */
function layOut(game, tools) {
  const felt = h("section.parkour-felt", { "aria-label": "The table" });
  const [heading, body] = [games.question(""), h("div")];
  const panel = h("section.parkour-panel.card.stack", heading, body);
  const [left, story] = [h("div"), h("div")];
  const more = h(
    "div.parkour-more.stack",
    games.foldout("Cards left in the deck", left),
    games.foldout("The run so far", story),
  );
  const layout = h("div.split.parkour-layout", felt, panel, more);
  /** @type {View | undefined} */
  let shown;
  const follower = deckFollower(game, () => shown && draw(shown, "mend"));
  felt.onclick = follower.pointAt;

  /** @param {View} view @returns {Stage} */
  function moveOrEnding(view) {
    const mend = h("div.row", view.real_deck && follower.mendButton());
    if (view.over)
      return { title: view.ending[0], element: h("div.stack", endingPanel(view, game), mend) };
    const { children, select } = movePanel(view, game, (cards) => light(felt, cards));
    return { title: "Your move", element: h("div.stack", children, mend), select };
  }

  /** @param {View} reply @param {string} cause */
  function draw(reply, cause) {
    const isFirst = !shown;
    const view = follower.foreseen(reply);
    const naming = follower.stage(view);
    /** @type {Stage} */
    const { title, element, select } = naming || moveOrEnding(view);
    const latest = view.story.at(-1) ?? "";
    layout.classList.toggle("parkour-naming", !!naming);
    fill(tools, games.undoButton(view.can_undo, game, { cards: follower.waitingCard() }));
    fill(
      felt,
      tally(view),
      course(view, shown?.seen ?? [], select),
      latest && h("p.small.parkour-latest", withCards(latest)),
    );
    fill(heading, withCards(title));
    fill(left, cardsLeft(view.seen));
    fill(story, h("p.muted", view.title), storyList(view.story));
    announce(spoken(`${latest} ${title}`));
    shown = reply;
    if (isFirst) more.append(games.foldout("How to play", howToPlay(view.rules)));
    if (isFirst) follower.resume();
    // The picker that is there already stays, with its focus and its place under the finger.
    if (element.isConnected && cause !== "mend") return;
    if (!element.isConnected) fill(body, element);
    const first = naming ? follower.picker : body.querySelector(".game-options button");
    games.turnTo(heading, cause, [panel, felt, heading, first ?? panel]);
  }

  const onWaiting = () => shown?.real_deck && follower.hasNews() && draw(shown, "undo");
  return { layout, draw, onWaiting };
}
