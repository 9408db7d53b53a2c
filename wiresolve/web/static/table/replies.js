/**
 * The shape of the server's replies: see `screens/table.py`.
 *
 * @typedef {import("../board/picture.js").Hand} Hand
 * @typedef {import("../board/picture.js").Placement} Placement
 * @typedef {import("../board/grid.js").Cell} Cell
 * @typedef {{move: string, part?: string}} Move
 * @typedef {{move: "lay", placements: Placement[], owners: number[]}} Lay
 * @typedef {{text: string, placements: Placement[], move: Move | null, route: Cell[]}} Hint
 * @typedef {{die: number, side: number, points: number, cost: number}} Stakes
 * @typedef {{seat: number, name: string, score: number, parts: number}} Player
 *
 * @typedef {object} Puzzle
 * @property {number} die
 * @property {string} board
 * @property {number} points
 * @property {{seat: number, price: number}[]} helpers
 *
 * @typedef {object} Table What everyone can see.
 * @property {Player[]} players
 * @property {number} round
 * @property {number} turn
 * @property {number} actions_left
 * @property {number} events_in_deck
 * @property {Puzzle | null} puzzle
 *
 * @typedef {object} Own What only the person at the screen can see.
 * @property {number} seat
 * @property {string | null} decision
 * @property {Hand} hand
 * @property {{seat: number, hand: Hand}[]} pooled
 * @property {number} to_lose
 * @property {{move: Move, text: string, note: string}[]} choices
 * @property {boolean} may_ask
 * @property {Stakes[]} prospects
 *
 * @typedef {object} EventCard
 * @property {string} name
 * @property {string} title
 * @property {string} text
 * @property {number} copies
 * @property {boolean} house_rule
 * @property {Record<string, number>} effects
 *
 * @typedef {object} Rulebook
 * @property {number} target
 * @property {boolean} long_double
 * @property {Record<number, number>} failure_cost
 * @property {Record<string, [lead: string, words: string][]>} chapters
 * @property {string[][]} stakes
 * @property {EventCard[]} cards
 * @property {string[]} changed
 *
 * @typedef {object} Line
 * @property {string} kind
 * @property {string} text
 * @property {string | null} board
 * @property {Placement[]} placements
 * @property {string | null} event
 * @property {boolean} routine
 *
 * @typedef {object} Standing
 * @property {number[]} winners
 * @property {number | null} to_move
 * @property {(string | null)[]} bots
 * @property {boolean} can_undo
 * @property {string | null} seed
 * @property {Rulebook} rules
 * @property {Table} table
 * @property {string} heading The target, and what holds for everyone.
 * @property {string[][]} effects Those that last, by seat.
 * @property {Own | null} own Null while the screen is being passed.
 * @property {Line[]} story
 * @property {number} news_from The first line since this person last moved.
 *
 * @typedef {import("../games/games.js").Kept & Standing} View
 * @typedef {import("../games/games.js").GameInProgress & {view: View, own: Own}} Turn
 */

export {};
