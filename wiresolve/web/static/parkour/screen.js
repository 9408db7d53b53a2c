// Parkour: a drawn deal, or a real deck that the page follows.

import { foldout, question, turnTo } from "../games/panels.js";
import { showScreen } from "../games/sitting.js";
import { button } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { announce } from "../shared/feedback.js";
import { spoken, storyList, withCards } from "./cards.js";
import { course, light } from "./course.js";
import { cardPicker, cardsLeft } from "./deck.js";
import { endingPanel } from "./ending.js";
import { showLobby } from "./lobby.js";
import { movePanel } from "./moves.js";
import { howToPlay } from "./rulebook.js";

/** @import { Sitting } from "../games/sitting.js" */
/** @import { Children } from "../shared/dom.js" */
/** @import { Sight } from "./sight.js" */

/** @param {import("../shell/router.js").Visit} visit */
export const show = (visit) =>
  showScreen({ game: "parkour", title: "Parkour", showLobby, layOut, tools }, visit);

function layOut() {
  const felt = h("section.parkour-felt", { "aria-label": "The table" });
  const panel = h("section.parkour-panel.card.stack");
  const [left, story, rules] = [h("div"), h("div"), h("div.stack")];
  const more = h(
    "div.parkour-more.stack",
    foldout("Cards left in the deck", left),
    foldout("The run so far", story),
    foldout("How to play", rules),
  );
  const layout = h("div.parkour-layout", felt, panel, more);
  /** @type {string[]} */
  let known = [];

  /** @param {Sight} sight @param {Sitting} sitting */
  function draw(sight, sitting) {
    const { title, children, select = () => {} } = stage(sight, sitting, felt);
    const [heading, latest] = [question(title), sight.story.at(-1) ?? ""];
    fill(felt, course(sight, known, select), latest && h("p.parkour-latest", withCards(latest)));
    fill(panel, heading, children);
    fill(left, cardsLeft(sight));
    fill(story, h("p.muted", sight.title), storyList(sight.story));
    fill(rules, howToPlay(sight.rules));
    known = sight.seen;
    announce(spoken(latest));
    turnTo(heading, sight.awaited || sight.over ? [panel] : [panel, felt]);
  }

  return { layout, draw };
}

/**
 * @param {Sight} sight @param {Sitting} sitting @param {Element} felt
 * @returns {{title: string, children: Children, select?: (cards: string[]) => void}}
 */
function stage(sight, sitting, felt) {
  if (sight.awaited) return { title: sight.awaited.text, children: cardPicker(sight, sitting) };
  if (sight.over) return { title: sight.ending[0], children: endingPanel(sight, sitting) };
  return { title: "Your move", ...movePanel(sight, sitting, (cards) => light(felt, cards)) };
}

/** @param {Sight} sight @param {Sitting} sitting */
function tools({ can_undo }, { send }) {
  return button("Undo", () => send("undo"), { icon: "undo", kind: "quiet", disabled: !can_undo });
}
