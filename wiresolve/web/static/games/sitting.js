// A sitting at one game: it sends moves, keeps each reply on the shelf, and has it drawn.

import { button, notice } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { download } from "../shared/files.js";
import { icon } from "../shared/icons.js";
import { caller, inOrder } from "../shell/server.js";
import { shelve, shelved } from "./shelf.js";

/** @import { Visit } from "../shell/router.js" */
/** @import { CallOptions } from "../shell/server.js" */
/** @import { Caller, GameName, Kept } from "./shelf.js" */

/**
 * @typedef {object} Sitting
 * @property {string} id
 * @property {(name: string, body?: object, options?: CallOptions) => Promise<void>} send makes a
 *   call that answers with the game, once those before it are answered
 * @property {(body: object) => boolean} isLastInLine whether the latest `send` has this body and
 *   still waits its turn, so that more may be added to it
 * @property {(move: object) => void} play makes a move, unless the game on show is about to change
 * @property {(name: string, body?: object, options?: CallOptions) => Promise<any>} ask about the
 *   game as it stands; the answer is undefined if the game has moved on, or it is asked again
 * @property {(name?: string) => void} dropQuestion that one, or all of them
 */

/**
 * @template Sight
 * @typedef {object} Screen
 * @property {GameName} game
 * @property {string} title
 * @property {(place: HTMLElement, signal: AbortSignal) => Promise<void>} showLobby
 * @property {(sitting: Sitting, tools: HTMLElement) => Drawn<Sight>} layOut
 */

/**
 * @template Sight
 * @typedef {object} Drawn
 * @property {HTMLElement} layout
 * @property {(sight: Sight, cause: string) => void} draw The cause is the name of the call.
 */

const FILE_NAMES = { parkour: "parkour", table: "electrician" };

/**
 * Show a game's lobby at #/GAME, or one game at #/GAME/ID.
 * @template {Kept} Sight
 * @param {Screen<Sight>} screen @param {Visit} visit
 */
export async function showScreen(screen, { root, path: [id], signal }) {
  const [tools, place] = [h("div.row"), h("div.stack")];
  fill(root, h("div.spread.game-bar", h("h1", screen.title), tools), place);
  await (id ? sit(screen, id, { tools, place }, signal) : screen.showLobby(place, signal));
}

/** @param {{can_undo: boolean}} sight @param {Sitting} sitting @param {object} [body] */
export function undoButton({ can_undo }, { send }, body) {
  const attributes = /** @type {const} */ ({ icon: "undo", kind: "quiet" });
  const undo = () => can_undo && send("undo", body);
  return button("Undo", undo, { ...attributes, "aria-disabled": !can_undo });
}

/**
 * @template {Kept} Sight
 * @param {Screen<Sight>} screen @param {string} id
 * @param {{tools: HTMLElement, place: HTMLElement}} page @param {AbortSignal} signal
 */
async function sit(screen, id, { tools, place }, signal) {
  const { game } = screen;
  const [call, inTurn] = [caller(signal), inOrder()];
  /** Each kind of question has its own, so that a hint cancels no other. @type {Record<string, Caller>} */
  const questions = {};
  let save = "";
  let unanswered = 0;
  /** @type {object | undefined} */
  let lastInLine;

  /** @type {Sitting} */
  const sitting = {
    id,
    async send(name, body = {}, options = {}) {
      lastInLine = body;
      countUnanswered(+1);
      await inTurn(() => exchange(name, body, options)).finally(() => countUnanswered(-1));
    },
    isLastInLine: (body) => body === lastInLine,
    play: (move) => unanswered || sitting.send("move", { move }, { busy: "Playing" }),
    ask(name, body, options) {
      questions[name] ??= caller(signal);
      return questions[name](`${game}/${name}`, { save, ...body }, options);
    },
    dropQuestion(name) {
      for (const each of name ? [name] : Object.keys(questions)) questions[each]?.cancel();
    },
  };
  const gameTools = h("div.row");
  const { layout, draw } = screen.layOut(sitting, gameTools);
  const saveAs = () => download(`${FILE_NAMES[game]}-${id}.json`, save);
  const saver = button("Download", saveAs, { icon: "download", kind: "quiet" });

  /** @param {number} change */
  function countUnanswered(change) {
    unanswered += change;
    layout.classList.toggle("game-waiting", unanswered > 0);
  }

  /** @param {string} name @param {object} body @param {CallOptions} options */
  async function exchange(name, body, options) {
    if (lastInLine === body) lastInLine = undefined;
    const sight = await call(`${game}/${name}`, { save, ...body }, options);
    if (!sight) return;
    sitting.dropQuestion();
    save = sight.save;
    shelve(game, id, sight, name === "look" ? {} : { played: Date.now() });
    if (!layout.isConnected) fill(place, layout);
    draw(sight, name);
  }

  /** @param {string} message */
  function cannotShow(message) {
    fill(gameTools);
    fill(place, notice("bad", message), save && h("div.row", button("Try again", look)));
  }

  async function look() {
    save = shelved(game, id)?.save ?? "";
    saver.hidden = !save;
    const onCancel = () => cannotShow("The game was not opened.");
    const options = { busy: "Opening", onError: cannotShow, onCancel };
    if (save) await sitting.send("look", { save }, options);
    else cannotShow("This browser holds no such game. Open its saved file, or start another.");
  }

  const back = h("a.button.quiet", { href: `#/${game}` }, icon("back"), h("span", "All games"));
  fill(tools, gameTools, saver, back);
  // A move made in another tab would otherwise be overwritten by the next one made here.
  addEventListener("storage", () => (shelved(game, id)?.save ?? "") !== save && look(), { signal });
  await look();
}
