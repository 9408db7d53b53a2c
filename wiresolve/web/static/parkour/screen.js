// Parkour: a drawn deal, or a real deck that the page follows.

import { foldout, question, showScreen, turnTo, undoButton } from "../games/games.js";
import { announce } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { cardsLeft, spoken, storyList, withCards } from "./cards.js";
import { course, light, tally } from "./course.js";
import { endingPanel } from "./ending.js";
import { showLobby } from "./lobby.js";
import { movePanel } from "./moves.js";
import { deckFollower } from "./real_deck.js";
import { howToPlay } from "./rulebook.js";

/** @import { GameInProgress } from "../games/games.js" */
/** @import { Sight } from "./sight.js" */
/** @typedef {{title: string, element: Element, select?: (cards: string[]) => void}} Stage */

/** @param {import("../shell/app.js").Visit} visit */
export const show = (visit) =>
  showScreen({ game: "parkour", title: "Parkour", showLobby, layOut }, visit);

/** @param {GameInProgress} sitting @param {HTMLElement} tools */
function layOut(sitting, tools) {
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
  /** @type {Sight | undefined} */
  let shown;
  const follower = deckFollower(sitting, () => shown && draw(shown, "mend"));

  /** @param {MouseEvent} event */
  function pointAt({ target }) {
    const place = /** @type {Element} */ (target).closest("li");
    const card = (place?.querySelector("button") ?? place)?.dataset.card;
    if (card) follower.pointAt(card);
  }

  /** @param {Sight} sight @returns {Stage} */
  function moveOrEnding(sight) {
    const mend = sight.real_deck && follower.mendButton();
    if (sight.over) {
      const element = h("div.stack", endingPanel(sight, sitting), h("div.row", mend));
      return { title: sight.ending[0], element };
    }
    const { children, select } = movePanel(sight, sitting, (cards) => light(felt, cards));
    return { title: "Your move", element: h("div.stack", children, h("div.row", mend)), select };
  }

  /** @param {Sight} sight @param {string} cause */
  function draw(sight, cause) {
    const naming = follower.stage(sight);
    /** @type {Stage} */
    const { title, element, select } = naming || moveOrEnding(sight);
    const latest = sight.story.at(-1) ?? "";
    layout.classList.toggle("parkour-naming", !!naming);
    fill(tools, undoButton(sight, sitting));
    fill(
      felt,
      tally(sight),
      course(sight, shown?.seen ?? [], select),
      latest && h("p.parkour-latest", withCards(latest)),
    );
    fill(heading, withCards(title));
    fill(left, cardsLeft(sight.seen));
    fill(story, h("p.muted", sight.title), storyList(sight.story));
    fill(rules, howToPlay(sight.rules));
    announce(spoken(`${latest} ${title}`));
    if (!shown && sight.real_deck) follower.resume(sight);
    shown = sight;
    // The picker that is there already stays, with its focus and its place under the finger.
    if (element.isConnected && cause !== "mend") return;
    if (!element.isConnected) fill(body, element);
    const first = naming ? follower.picker : body.querySelector(".game-options button");
    turnTo(heading, cause, [panel, felt, heading, first ?? panel]);
  }

  return { layout, draw };
}
