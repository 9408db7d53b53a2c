// Parkour: a drawn deal, or a real deck that the page follows.

import { foldout, question, showScreen, turnTo, undoButton } from "../games/games.js";
import { announce } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { cardsLeft, spoken, storyList, withCards } from "./cards.js";
import { course, light, tally } from "./course.js";
import { showLobby } from "./lobby.js";
import { endingPanel, movePanel } from "./moves.js";
import { deckFollower } from "./real_deck.js";
import { howToPlay } from "./rulebook.js";

/** @import { GameInProgress } from "../games/games.js" */
/** @import { View } from "./replies.js" */
/** @typedef {{title: string, element: Element, select?: (cards: string[]) => void}} Stage */

/** @param {import("../shell/app.js").Visit} visit */
export const show = (visit) =>
  showScreen({ game: "parkour", title: "Parkour", showLobby, layOut }, visit);

/** @param {GameInProgress} game @param {HTMLElement} tools */
function layOut(game, tools) {
  const felt = h("section.parkour-felt", { "aria-label": "The table", onclick: pointAt });
  const [heading, body] = [question(""), h("div")];
  const panel = h("section.parkour-panel.card.stack", heading, body);
  const [left, story, rules] = [h("div"), h("div"), h("div.stack")];
  const more = h(
    "div.parkour-more.stack",
    foldout("Cards left in the deck", left),
    foldout("The run so far", story),
    foldout("How to play", rules),
  );
  const layout = h("div.split.parkour-layout", felt, panel, more);
  /** @type {View | undefined} */
  let shown;
  const follower = deckFollower(game, () => shown && draw(shown, "mend"));

  /** @param {MouseEvent} event */
  function pointAt({ target }) {
    const place = /** @type {Element} */ (target).closest("li");
    const card = (place?.querySelector("button") ?? place)?.dataset.card;
    if (card) follower.pointAt(card);
  }

  /** @param {View} view @returns {Stage} */
  function moveOrEnding(view) {
    const mend = view.real_deck && follower.mendButton();
    if (view.over) {
      const element = h("div.stack", endingPanel(view, game), h("div.row", mend));
      return { title: view.ending[0], element };
    }
    const { children, select } = movePanel(view, game, (cards) => light(felt, cards));
    return { title: "Your move", element: h("div.stack", children, h("div.row", mend)), select };
  }

  /** @param {View} view @param {string} cause */
  function draw(view, cause) {
    const naming = follower.stage(view);
    /** @type {Stage} */
    const { title, element, select } = naming || moveOrEnding(view);
    const latest = view.story.at(-1) ?? "";
    layout.classList.toggle("parkour-naming", !!naming);
    fill(tools, undoButton(view, game));
    fill(
      felt,
      tally(view),
      course(view, shown?.seen ?? [], select),
      latest && h("p.parkour-latest", withCards(latest)),
    );
    fill(heading, withCards(title));
    fill(left, cardsLeft(view.seen));
    fill(story, h("p.muted", view.title), storyList(view.story));
    fill(rules, howToPlay(view.rules));
    announce(spoken(`${latest} ${title}`));
    if (!shown && view.real_deck) follower.resume(view);
    shown = view;
    // The picker that is there already stays, with its focus and its place under the finger.
    if (element.isConnected && cause !== "mend") return;
    if (!element.isConnected) fill(body, element);
    const first = naming ? follower.picker : body.querySelector(".game-options button");
    turnTo(heading, cause, [panel, felt, heading, first ?? panel]);
  }

  return { layout, draw };
}
