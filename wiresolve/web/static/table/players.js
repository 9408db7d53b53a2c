// What everyone can see of the players: scores, the sizes of hands, and lasting effects.

import { gauge } from "../shared/controls.js";
import { counted, h } from "../shared/dom.js";
import { signed } from "./pieces.js";

/** @import { Player, Sight } from "./sight.js" */

/** @param {Sight} sight @param {number} seat */
export const nameOf = (sight, seat) => sight.table.players[seat - 1]?.name ?? "";

/** @param {Sight} sight @param {Player} player */
function effectsOn({ rules }, player) {
  return [
    player.road_blocks > 0 && `Misses ${counted(player.road_blocks, "turn")}`,
    player.next_puzzle_points > 0 && `Next puzzle worth ${player.next_puzzle_points}`,
    player.persuasive && rules.helpers > 0 && "Persuasive",
  ];
}

/** @param {Sight} sight */
function effectsOnEveryone({ table, rules }) {
  return [
    rules.hand_limit > 0 && `Hand limit ${rules.hand_limit}`,
    table.extra_obstacles !== 0 && `Obstacle rolls ${signed(table.extra_obstacles)}`,
    table.players.some((player) => player.tremor) && "Tremor: boards are a size up",
  ];
}

/** @param {(string | false)[]} texts */
const badges = (texts) => texts.map((text) => text && h("span.badge", text));

/** @param {Sight} sight @param {Player} player */
function playerTile(sight, player) {
  const { seat, name, score, parts } = player;
  const [won, playing] = [sight.winners.includes(seat), !sight.over && sight.table.turn === seat];
  const role = won ? "Winner" : playing ? "To play" : sight.bots[seat - 1] && "Bot";
  const effects = effectsOn(sight, player);
  return h(
    "li",
    { class: won || playing ? "table-leading" : "" },
    h("strong.table-name", name),
    h("span.table-score", score, h("span.sr-only", " points")),
    gauge(score / sight.rules.target),
    h("span.table-facts", h("span", counted(parts, "part")), role && h("em", role)),
    effects.some(Boolean) && h("span.row.table-effects", badges(effects)),
  );
}

/** @param {Sight} sight */
export function scoreboard(sight) {
  const round = `Round ${sight.table.round} · first to ${sight.rules.target}`;
  const tiles = sight.table.players.map((player) => playerTile(sight, player));
  return [
    h("p.row.small", h("span.muted", round), badges(effectsOnEveryone(sight))),
    h("ol.table-players", { "aria-label": "Players" }, tiles),
  ];
}
