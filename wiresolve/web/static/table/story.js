// What everyone can see: the scores, and what has happened, told in moments. A moment is the start
// of a turn, an event card, or a puzzle.

import { boardPicture } from "../board/picture.js";
import { gauge } from "../shared/controls.js";
import { capitalised, counted, h } from "../shared/dom.js";
import { eventFace } from "./pieces.js";

/**
 * @import { Line, Player, View } from "./replies.js"
 * @typedef {{first: Line, lines: Line[], isNews: boolean}} Moment
 */

const OPENERS = ["turn", "event", "puzzle"];
const MOST_NEWS = 12; // two rounds of three rivals who each act twice

/** @param {View} view @param {Player} player */
function playerTile(view, player) {
  const { seat, name, score, parts } = player;
  const [won, playing] = [view.winners.includes(seat), !view.over && view.table.turn === seat];
  const role = won ? "Winner" : playing ? "To play" : view.bots[seat - 1] && "Bot";
  const effects = view.effects[seat - 1] ?? [];
  const badges = effects.map((effect) => h("span.badge", capitalised(effect)));
  return h(
    "li.card",
    { class: won || playing ? "table-leading" : "" },
    h("strong.table-name", name),
    h("span.table-score", score, h("span.sr-only", " points")),
    gauge(score / view.rules.target),
    h(
      "span.spread.small.muted.table-facts",
      h("span", counted(parts, "part")),
      role && h("span.table-role", role),
    ),
    effects.length > 0 && h("span.row.table-effects", badges),
  );
}

/** @param {View} view */
export function scoreboard(view) {
  const tiles = view.table.players.map((player) => playerTile(view, player));
  return [
    h("p.small.muted", `Round ${view.table.round} · ${view.heading}`),
    h("ol.table-players", { "aria-label": "Players" }, tiles),
  ];
}

/** @param {View} view */
function momentsOf({ story, news_from }) {
  /** @type {Moment[]} */
  const moments = [];
  story.forEach((line, index) => {
    const last = moments.at(-1);
    const isNews = index >= news_from;
    if (!last || OPENERS.includes(line.kind)) moments.push({ first: line, lines: [line], isNews });
    else Object.assign(last, { lines: [...last.lines, line], isNews });
  });
  return moments;
}

/** @param {View} view @param {Moment} moment */
function pictureOf(view, { first, lines }) {
  const card = view.rules.cards.find(({ name }) => name === first.event);
  if (card) return eventFace(card);
  const { board, placements = [] } = lines.find((line) => line.board) ?? {};
  if (!board) return null;
  const label = placements.length ? "The solved puzzle" : "The puzzle";
  return h("span.table-thumb", boardPicture({ board, placements, numbers: false }, label));
}

/** @param {View} view @param {Moment} moment @param {Line[]} lines those to tell */
function told(view, moment, lines = moment.lines) {
  const [first, ...rest] = lines.map((line) => line.text);
  const words = h("span.table-words", h("span", first), " ", h("span.muted", rest.join(" ")));
  return [pictureOf(view, moment), words];
}

/** The moment that led to the present decision. @param {View} view */
export function presentMoment(view) {
  const moment = momentsOf(view).at(-1);
  if (view.over || !moment) return null;
  const isSettled = !!view.table.puzzle?.helpers.length && view.own?.decision === "solve";
  return h(
    "p.abreast.table-moment",
    told(view, moment, isSettled ? inBrief(moment) : moment.lines),
  );
}

/** A turn's start at which nothing happened but the draw and the roll for actions. */
const isRoutine = (/** @type {Moment} */ { first, lines }) =>
  first.kind === "turn" && lines.every(({ routine, kind }) => routine || kind === "parts");

/** Of the bargaining, only how it ended. @param {Moment} moment */
const inBrief = ({ lines }) =>
  lines.filter((line, index) => line.kind !== "help" || lines[index + 1]?.kind !== "help");

/** What has happened since this person last moved, up to that moment. @param {View} view */
export function news(view) {
  const moments = momentsOf(view).slice(0, view.over ? undefined : -1);
  const fresh = moments.filter((moment) => moment.isNews && !isRoutine(moment)).slice(-MOST_NEWS);
  const items = fresh.map((moment, index) =>
    h(
      "li.abreast.table-moment",
      { style: { "--order": index } },
      told(view, moment, inBrief(moment)),
    ),
  );
  return items.length > 0 && [h("h2", "What just happened"), h("ol", items)];
}

/** The whole game, latest first. @param {View} view */
export function history(view) {
  const moments = momentsOf(view).reverse();
  return moments.map((moment) => h("li.abreast.table-moment", told(view, moment)));
}
