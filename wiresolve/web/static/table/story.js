// What has happened, told in moments: the start of a turn, an event card, or a puzzle.

import { boardPicture } from "../board/picture.js";
import { h } from "../shared/dom.js";
import { eventFace } from "./pieces.js";

/**
 * @import { Line, Sight } from "./sight.js"
 * @typedef {{first: Line, lines: Line[], isNews: boolean}} Moment
 */

const OPENERS = ["turn", "event", "puzzle"];
const MOST_NEWS = 12; // two rounds of three rivals who each act twice

/** @param {Sight} sight */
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

/** @param {Sight} sight @param {Moment} moment */
function pictureOf(sight, { first, lines }) {
  const card = sight.rules.cards.find(({ name }) => name === first.event);
  if (card) return eventFace(card);
  const { board, placements = [] } = lines.find((line) => line.board) ?? {};
  if (!board) return null;
  const label = placements.length ? "The solved puzzle" : "The puzzle";
  return h("span.table-thumb", boardPicture({ board, placements, numbers: false }, label));
}

/** @param {Sight} sight @param {Moment} moment @param {Line[]} lines those to tell */
function told(sight, moment, lines = moment.lines) {
  const [first, ...rest] = lines.map((line) => line.text);
  const words = h("span.table-words", h("span", first), " ", h("span.muted", rest.join(" ")));
  return [pictureOf(sight, moment), words];
}

/**
 * The moment that the game is in, which is what led to the present decision.
 * @param {Sight} sight
 */
export function presentMoment(sight) {
  const moment = momentsOf(sight).at(-1);
  if (sight.over || !moment) return null;
  const isSettled = !!sight.table.puzzle?.helpers.length && sight.own?.decision === "solve";
  return h("p.table-moment", told(sight, moment, isSettled ? inBrief(moment) : moment.lines));
}

/** A turn's start at which nothing happened but the draw and the roll for actions. */
const isRoutine = (/** @type {Moment} */ { first, lines }) =>
  first.kind === "turn" && lines.every(({ routine, kind }) => routine || kind === "parts");

/** Of the bargaining, only how it ended. @param {Moment} moment */
const inBrief = ({ lines }) =>
  lines.filter((line, index) => line.kind !== "help" || lines[index + 1]?.kind !== "help");

/**
 * What has happened since this person last moved, up to the present moment.
 * @param {Sight} sight
 */
export function news(sight) {
  const moments = momentsOf(sight).slice(0, sight.over ? undefined : -1);
  const fresh = moments.filter((moment) => moment.isNews && !isRoutine(moment)).slice(-MOST_NEWS);
  const items = fresh.map((moment, index) =>
    h("li.table-moment", { style: { "--order": index } }, told(sight, moment, inBrief(moment))),
  );
  return items.length > 0 && [h("h2", "What just happened"), h("ol", items)];
}

/** The same for a screen reader, with nothing left out. @param {Sight} sight */
export const spokenNews = ({ story, news_from }) =>
  story
    .slice(news_from)
    .map((line) => line.text)
    .join(" ");

/**
 * The whole game, latest first.
 * @param {Sight} sight
 */
export function history(sight) {
  const moments = momentsOf(sight).reverse();
  return moments.map((moment) => h("li.table-moment", told(sight, moment)));
}
