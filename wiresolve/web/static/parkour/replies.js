/**
 * The shape of the server's replies: see `screens/parkour/replies.py`. A card is text such as "TS".
 *
 * @typedef {object} Option A move that the player can make.
 * @property {object} move
 * @property {string} text
 * @property {string} note What it gains.
 * @property {string[]} cards Those that it spends or passes.
 * @property {string} [expected] On advice, the further points to expect.
 * @property {number} [share] The same, beside the best move's.
 * @property {string} [reason] On advice, what the move leaves.
 *
 * @typedef {{verdicts: string[], options: Option[], basis?: string}} Answer
 * @typedef {{solved: boolean, verdict: string, rule: string, hint: string, answer: Option[]}} Attempt
 * @typedef {{summary: string[], mistakes: string[][], moves: string[]}} Review
 * @typedef {{text: string, caveat: string, most: number, story: string[]}} Ceiling
 *
 * @typedef {Record<string, [title: string, text: string][]>} Book How to play, by heading.
 *
 * @typedef {object} Rulebook
 * @property {number} side_routes
 * @property {Record<string, number>} ranks
 * @property {string} hearts
 * @property {Record<string, {title: string, text: string, book: Book}>} heart_rules
 * @property {string[]} changed Besides the rule for hearts, which the page names in words.
 *
 * @typedef {object} Table
 * @property {string[]} hand
 * @property {string[][]} lanes
 * @property {string[]} seen
 * @property {number} score
 * @property {number} deck_size
 * @property {string} [run_up]
 * @property {Rulebook} rules
 *
 * @typedef {object} Standing
 * @property {boolean} real_deck Whether the page follows a deck that the player holds.
 * @property {{text: string, lane: number | null} | null} awaited A real deck's next card, and the
 *   lane that it goes to, unless it goes to the hand.
 * @property {Option[]} options
 * @property {string[]} story A line for the deal, and one for each move.
 * @property {string[]} ending Why the game is over, if it is.
 * @property {boolean} can_undo
 * @property {string[]} steps A real deck's cards and moves, in order.
 *
 * @typedef {import("../games/games.js").Kept & Table & Standing} View
 */

export {};
