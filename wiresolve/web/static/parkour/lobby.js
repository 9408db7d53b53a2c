// Starting a deal, or following a real deck, beside the games already begun.

import { begin, foldout, seedInput, shelfPanel } from "../games/games.js";
import { button, field, form } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { caller, onNewRules } from "../shell/server.js";
import { cardFace } from "./cards.js";
import { heartsChoice, howToPlay } from "./rulebook.js";

const FAN = ["7S", "9C", "4H", "QD"];

/** @param {HTMLElement} place @param {AbortSignal} signal */
export async function showLobby(place, signal) {
  const call = caller(signal);
  const [seed, fault] = [seedInput(), h("p.game-fault", { role: "alert" })];
  const fan = h("div.parkour-fan", { "aria-hidden": true });
  const [changes, rules] = [h("div.stack.parkour-terms"), h("div.stack")];
  const onError = (/** @type {string} */ message) => fill(fault, message);
  let hearts = ""; // blank for the rule that the server was started with
  const deal = async () =>
    begin("parkour", await call("parkour/new", { seed: seed.value, hearts }, { onError }));
  const follow = async () =>
    begin("parkour", await call("parkour/new", { real_deck: true, hearts }));

  const drawn = form(
    ".card.stack",
    deal,
    h("h2", "Play a deal"),
    h("p.muted", "The same seed always deals the same cards, here and in the terminal."),
    h("div.row.game-start", field("Seed", seed), h("button.primary", "Deal")),
    fault,
  );
  const real = h(
    "section.card.stack",
    h("h2", "Play with a real deck"),
    h(
      "p.muted",
      "Tap each card as it turns up. The page keeps the score, remembers what has been seen, and advises you.",
    ),
    h(
      "div.row",
      button("Follow my deck", follow),
      h("a.button.quiet", { href: "#/combo" }, "Ask about one table"),
    ),
  );
  fill(
    place,
    h("p.lead", "A solitaire card game: vault, climb and scout your way through the deck."),
    h(
      "div.split",
      h("div.stack", h("section.card.stack", fan, changes), drawn, real),
      h("div.stack", shelfPanel("parkour", caller(signal)), foldout("How to play", rules)),
    ),
  );

  async function showRules() {
    /** @type {import("./replies.js").Rulebook | undefined} */
    const rulebook = await caller(signal)("parkour/lobby", {}, { onError });
    if (!rulebook) return;
    const explain = () =>
      fill(rules, howToPlay({ ...rulebook, hearts: hearts || rulebook.hearts }));
    const choose = (/** @type {string} */ way) => {
      hearts = way;
      explain();
    };
    const faces = FAN.map((card, index) =>
      h("span.parkour-card", { style: { "--order": index } }, cardFace(card, rulebook.ranks)),
    );
    fill(fan, faces);
    fill(changes, heartsChoice(rulebook, hearts || rulebook.hearts, choose));
    explain();
  }

  onNewRules(showRules, signal);
  await showRules();
}
