// A sitting at one game: it sends moves, keeps each reply on the shelf, and has it drawn.

import { button, notice } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { download } from "../shared/files.js";
import { icon } from "../shared/icons.js";
import { caller } from "../shell/server.js";
import { shelve, shelved } from "./shelf.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { CallOptions } from "../shell/server.js" */
/** @import { GameName, Kept } from "./shelf.js" */

/**
 * @typedef {object} Sitting
 * @property {string} id
 * @property {(name: string, body?: object, options?: CallOptions) => Promise<void>} send makes a
 *   call that answers with the game
 * @property {(name: string, body?: object, options?: CallOptions) => Promise<any>} ask about the
 *   game as it stands; the answer is undefined if the game has moved on
 * @property {() => void} dropQuestion
 */

/**
 * @template Sight
 * @typedef {object} Screen
 * @property {GameName} game
 * @property {string} title
 * @property {(place: HTMLElement, signal: AbortSignal) => Promise<void>} showLobby
 * @property {() => {layout: HTMLElement, draw: (sight: Sight, sitting: Sitting) => void}} layOut
 * @property {(sight: Sight, sitting: Sitting) => Child} tools those before Download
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

/**
 * @template {Kept} Sight
 * @param {Screen<Sight>} screen @param {string} id
 * @param {{tools: HTMLElement, place: HTMLElement}} page @param {AbortSignal} signal
 */
async function sit(screen, id, { tools, place }, signal) {
  const { game } = screen;
  const { layout, draw } = screen.layOut();
  const [moves, questions] = [caller(signal), caller(signal)];
  let save = "";

  const saveAs = () => download(`${FILE_NAMES[game]}-${id}.json`, save);
  const lastingTools = () => [
    save && button("Download", saveAs, { icon: "download", kind: "quiet" }),
    h("a.button.quiet", { href: `#/${game}` }, icon("back"), h("span", "All games")),
  ];

  /** @type {Sitting} */
  const sitting = {
    id,
    async send(name, body, options) {
      const sight = await moves(`${game}/${name}`, { save, ...body }, options);
      if (!sight) return;
      questions.cancel();
      save = sight.save;
      shelve(game, id, sight);
      fill(tools, screen.tools(sight, sitting), lastingTools());
      draw(sight, sitting);
      if (!layout.isConnected) fill(place, layout);
    },
    ask: (name, body, options) => questions(`${game}/${name}`, { save, ...body }, options),
    dropQuestion: questions.cancel,
  };

  /** @param {string} message */
  function cannotShow(message) {
    fill(tools, lastingTools());
    fill(place, notice("bad", message), save && h("div.row", button("Try again", look)));
  }

  async function look() {
    save = shelved(game, id)?.save ?? "";
    const onCancel = () => cannotShow("The game was not opened.");
    if (save) await sitting.send("look", {}, { busy: "Opening", onError: cannotShow, onCancel });
    else cannotShow("This browser holds no such game. Open its saved file, or start another.");
  }

  // A move made in another tab would otherwise be overwritten by the next one made here.
  addEventListener("storage", () => (shelved(game, id)?.save ?? "") !== save && look(), { signal });
  ignoreStrayClicks(place);
  await look();
}

/**
 * The first half of a double click may bring a new screen. The second must not make a move there,
 * or uncover the next player's hand.
 * @param {HTMLElement} place
 */
function ignoreStrayClicks(place) {
  /** @type {Node} */
  let first = place;
  /** @param {MouseEvent} event */
  const sift = (event) => {
    if (event.detail < 2) first = /** @type {Node} */ (event.target);
    else if (!first.isConnected) event.stopPropagation();
  };
  place.addEventListener("click", sift, { capture: true });
}
