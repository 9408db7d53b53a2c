// The layout of a screen that is worked on a board. On a phone, all but `more` fills the window.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

/** @import { Child } from "../shared/dom.js" */

/**
 * @param {object} pieces
 * @param {string} pieces.heading
 * @param {string} [pieces.back] the address of the list that it came from
 * @param {Child} [pieces.badge]
 * @param {Child} [pieces.gauges] what is read while drawing; its height must not change
 * @param {{frame: Element, zoomButton: Element}} pieces.board
 * @param {Child} pieces.panel the tools, and what the user is told
 * @param {Child} pieces.more
 */
export function stage({ heading, back, badge, gauges, board, panel, more }) {
  return h(
    "div.player",
    h(
      "div.player-stage",
      h(
        "div.player-heading",
        back && h("a.button.quiet", { href: back, "aria-label": "All puzzles" }, icon("back")),
        h("div", h("h1", heading), badge),
        board.zoomButton,
      ),
      h("div.card.player-board", h("div.row.player-gauges", gauges), board.frame),
      panel,
    ),
    h("div.stack.player-more", more),
  );
}

/**
 * What the user is told, above any words that always stand there. It scrolls where they are too
 * long for a phone, so the keyboard must reach it.
 * @param {Child} [standing]
 */
export function notes(standing) {
  const words = h("div.player-words", { "aria-live": "polite" });
  return { words, box: h("div.player-notes", { tabindex: 0 }, words, standing) };
}
