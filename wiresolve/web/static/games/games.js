// What both games' screens share: the game in progress, and the list of those kept in this browser.

import { button, dialog, field, linkButton, notice, textBox } from "../shared/controls.js";
import { fill, h, sentence } from "../shared/dom.js";
import { download, openFile } from "../shared/files.js";
import { load, newKey, save } from "../shared/storage.js";
import { focusIsAdrift, focusOn, reveal } from "../shared/view.js";
import { caller } from "../shell/server.js";

/** @import { Children } from "../shared/dom.js" */
/** @import { Visit } from "../shell/app.js" */
/** @import { CallOptions } from "../shell/server.js" */
/**
 * @typedef {object} GameInProgress
 * @property {string} id
 * @property {(name: string, body?: object, options?: CallOptions) => Promise<unknown>} send makes
 *   a call that answers with the game, once those before it are answered. Until then it is kept
 *   with the game, and is sent when that is next opened, though without its options
 * @property {() => Input[]} waiting what was sent and has no answer yet, oldest first
 * @property {(move: object) => void} play makes a move, unless the game on show is about to change
 * @property {(name: string, body?: object) => Promise<void>} another begins the game that a call gives
 * @property {(name: string, body?: object, options?: CallOptions) => Promise<any>} ask about the
 *   game as it stands; the answer is undefined if the game has moved on, or it is asked again
 * @property {(name?: string) => void} dropQuestion that one, or all of them
 */

/**
 * @template View
 * @typedef {object} Screen
 * @property {GameName} game
 * @property {string} title
 * @property {string} lead
 * @property {(starts: HTMLElement, rules: HTMLElement, signal: AbortSignal) => Promise<unknown>} showLobby
 * @property {(game: GameInProgress, tools: HTMLElement) => Drawn<View>} layOut
 */

/**
 * @template View
 * @typedef {object} Drawn
 * @property {HTMLElement} layout
 * @property {(view: View, cause: string) => void} draw The cause is the name of the call.
 * @property {() => void} [onWaiting] The inputs that wait have changed.
 */

/**
 * @typedef {"parkour" | "table"} GameName
 * @typedef {object} Kept What every reply about a game holds.
 * @property {string} save The saved file.
 * @property {string} title
 * @property {string} standing
 * @property {boolean} over
 * @typedef {{key: string, name: string, body: any}} Input
 * @typedef {Kept & {id: string, begun?: number, played?: number, waiting?: Input[]}} Shelved The
 *   times are as `Date.now` gives them. A game that an earlier release stored has none.
 * @typedef {ReturnType<typeof import("../shell/server.js").caller>} Caller
 */

const MINUTE_MS = 60_000;
const KEPT = "The game is kept, with all that you entered. It will open when the server is back.";
const FIELDS_KEPT = ["id", "save", "title", "standing", "over", "begun", "played", "waiting"];
const FILE_NAMES = { parkour: "parkour", table: "electrician" };

/**
 * Show a game's lobby at #/GAME, or one game at #/GAME/ID.
 * @template {Kept} View
 * @param {Screen<View>} screen @param {Visit} visit
 */
export async function showScreen(screen, { root, path: [id], signal }) {
  const [tools, place] = [h("div.row"), h("div.stack")];
  fill(root, h("div.spread.game-bar", h("h1", screen.title), tools), place);
  if (id) return playOn(screen, id, { tools, place }, signal);
  const [starts, rules] = [h("div.stack"), h("div.stack")];
  const side = h("div.stack", shelfPanel(screen.game, caller(signal)), rules);
  fill(place, h("p.lead", screen.lead), h("div.split", starts, side));
  await screen.showLobby(starts, rules, signal);
}

/** @param {boolean} canUndo @param {GameInProgress} game @param {object} body */
export function undoButton(canUndo, { send }, body) {
  const undo = () => canUndo && send("undo", body);
  return button("Undo", undo, { icon: "undo", kind: "quiet", "aria-disabled": !canUndo });
}

/**
 * @template {Kept} View
 * @param {Screen<View>} screen @param {string} id
 * @param {{tools: HTMLElement, place: HTMLElement}} page @param {AbortSignal} signal
 */
async function playOn(screen, id, { tools, place }, signal) {
  const { game } = screen;
  const call = caller(signal);
  /** Each kind of question has its own, so that a hint cancels no other. @type {Record<string, Caller>} */
  const questions = {};
  /** Of the inputs that were made in this visit, by their keys. @type {Map<string, CallOptions>} */
  const optionsOf = new Map();
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  let shown = ""; // the saved file of the game as it is drawn
  const stored = () => shelved(game, id)?.save ?? "";
  const waiting = () => shelved(game, id)?.waiting ?? [];

  /** @type {GameInProgress} */
  const inPlay = {
    id,
    waiting,
    send(name, body = {}, options = {}) {
      const input = { key: newKey(), name, body };
      optionsOf.set(input.key, options);
      if (name === "look") return inTurn(input); // it changes nothing, so it need not be kept
      amend(game, id, { waiting: [...waiting(), input] });
      onWaiting?.();
      return sendWaiting();
    },
    play: (move) =>
      layout.matches(".game-waiting") || inPlay.send("move", { move }, { busy: "Playing" }),
    another: async (name, body) => begin(game, await inPlay.ask(name, body)),
    ask(name, body, options) {
      questions[name] ??= caller(signal);
      return questions[name](`${game}/${name}`, { save: shown, ...body }, options);
    },
    dropQuestion(name) {
      for (const each of name ? [name] : Object.keys(questions)) questions[each]?.cancel();
    },
  };
  const gameTools = h("div.row");
  const { layout, draw, onWaiting } = screen.layOut(inPlay, gameTools);
  const saveAs = () => download(`${FILE_NAMES[game]}-${id}.json`, stored());
  const saver = button("Download", saveAs, { icon: "download", kind: "quiet" });
  const sendWaiting = () => Promise.all(waiting().map(inTurn));

  /** @param {Input} input */
  function inTurn(input) {
    const task = () => exchange(input);
    const turn = last.then(task, task);
    last = turn;
    layout.classList.add("game-waiting");
    return turn.finally(() => turn === last && layout.classList.remove("game-waiting"));
  }

  /** Another tab may have answered it, or have moved while it was under way. @param {Input} input @returns {Promise<void>} */
  async function exchange(input) {
    const { key, name, body } = input;
    const isDue = () => name === "look" || waiting().some((other) => other.key === key);
    const save = stored();
    if (!save || !isDue() || (name !== "look" && !layout.isConnected)) return;
    const options = optionsOf.get(key);
    let view = await call(`${game}/${name}`, { save, ...body }, options);
    // Whoever holds the screen now may not be the one whose hand that reply shows.
    if (view && !options) view = await call(`${game}/look`, { save: view.save });
    if (signal.aborted || !isDue()) return;
    if (save !== stored()) return exchange(input);
    const played = view && name !== "look" && { played: Date.now() };
    amend(game, id, { ...view, ...played, waiting: waiting().filter((it) => it.key !== key) });
    if (view) {
      inPlay.dropQuestion();
      shown = view.save;
      if (!layout.isConnected) fill(place, layout);
      draw(view, name);
    }
    if (name !== "look") onWaiting?.();
  }

  /** @param {string} message */
  function cannotShow(message) {
    fill(gameTools);
    fill(place, notice("bad", message), stored() && h("div.row", button("Try again", open)));
  }

  async function look() {
    saver.hidden = !stored();
    const onCancel = () => cannotShow("The game was not opened.");
    const onLost = () => layout.isConnected || fill(place, notice("info", KEPT));
    const options = { busy: "Opening", onError: cannotShow, onCancel, onLost };
    if (stored()) await inPlay.send("look", {}, options);
    else cannotShow("This browser holds no such game. Open its saved file, or start another.");
  }

  async function open() {
    await look();
    sendWaiting();
  }

  const back = linkButton("All games", `#/${game}`, { icon: "back", kind: "quiet" });
  fill(tools, gameTools, saver, back);
  addEventListener("storage", () => stored() !== shown && look(), { signal });
  await open();
}

/**
 * Read afresh each time, since another tab may have played meanwhile.
 * @param {GameName} game
 * @returns {Shelved[]} The last opened comes first.
 */
const shelf = (game) => load(`${game}:games`, []);

/** @param {GameName} game @param {string} id */
export const shelved = (game, id) => shelf(game).find((kept) => kept.id === id);

/** @param {GameName} game @param {string} id */
const allBut = (game, id) => shelf(game).filter((kept) => kept.id !== id);

/** Keep what has changed, and put the game first. @param {GameName} game @param {string} id @param {Partial<Shelved>} news */
function amend(game, id, news) {
  const kept = { ...shelved(game, id), ...news, id };
  const entry = Object.entries(kept).filter(([field]) => FIELDS_KEPT.includes(field));
  save(`${game}:games`, [Object.fromEntries(entry), ...allBut(game, id)]);
}

/** When a game was played. It gives the seconds if another began in the same minute.
 * @param {Shelved} kept @param {Shelved[]} games */
function datesOf({ id, begun, played }, games) {
  if (!played) return "Saved before dates were kept.";
  const isClose = games.some(
    (other) => other.id !== id && Math.abs((other.begun ?? 0) - (begun ?? NaN)) < MINUTE_MS,
  );
  const format = new Intl.DateTimeFormat([], {
    dateStyle: "medium",
    timeStyle: isClose ? "medium" : "short",
  });
  const last = `last played ${format.format(played)}`;
  if (!begun) return sentence(last);
  return `Begun ${format.format(begun)}${played - begun < MINUTE_MS ? "" : `; ${last}`}.`;
}

/**
 * Keep a game under a new ID, and go to it.
 * @param {GameName} game @param {Kept | undefined} reply Nothing happens if the call failed.
 */
function begin(game, reply) {
  if (!reply) return;
  const id = newKey();
  amend(game, id, { ...reply, begun: Date.now(), played: Date.now() });
  location.hash = `#/${game}/${id}`;
}

/**
 * The panel that lists the games, and opens one from a file.
 * @param {GameName} game @param {Caller} call
 */
function shelfPanel(game, call) {
  const list = h("div");
  const fault = h("p.game-fault", { role: "alert" });
  const opener = button("Open a saved game", open, { icon: "upload" });

  async function open() {
    const file = await openFile(".json,application/json");
    if (!file) return;
    fill(fault);
    const onError = (/** @type {string} */ message) => fill(fault, `${file.name}: ${message}`);
    begin(game, await call(`${game}/look`, { save: file.text }, { busy: "Opening", onError }));
  }

  /** @param {Shelved} kept @param {string} dates */
  async function remove({ id, title, standing }, dates) {
    const which = h("p", `${title}. ${standing} ${dates}`);
    if (!(await dialog("Delete this game?", which, ["Keep it", "Delete"], "danger"))) return;
    save(`${game}:games`, allBut(game, id));
    drawList();
    opener.focus();
  }

  /** @param {Shelved} kept @param {string} dates */
  function row(kept, dates) {
    const name = h("strong", kept.title, " ", kept.over && h("span.badge", "Finished"));
    const facts = [kept.standing, dates].map((fact) => h("span.small.muted", fact));
    const label = { "aria-label": `Delete ${kept.title}. ${dates}` };
    const cross = button("", () => remove(kept, dates), { icon: "close", kind: "quiet", ...label });
    return h("li.row", h("a", { href: `#/${game}/${kept.id}` }, name, facts), cross);
  }

  function drawList() {
    const games = shelf(game);
    const none = h("p.muted", "Games are kept in this browser as you play them.");
    const rows = games.map((kept) => row(kept, datesOf(kept, games)));
    fill(list, games.length ? h("ul.game-shelf", rows) : none);
  }

  drawList();
  return h("section.card.stack", h("h2", "Your games"), list, h("div.row", opener), fault);
}

/**
 * A panel that opens on request. Make it once, so that it stays open as the game is redrawn.
 * @param {string} title @param {Children} children
 */
export function foldout(title, ...children) {
  return h("details.card.game-foldout", h("summary", title), h("div.stack", children));
}

/** The seed and the button that start a game, and a place for why it did not start.
 * @param {GameName} game @param {string} label @param {AbortSignal} signal */
export function starter(game, label, signal) {
  const [call, fault] = [caller(signal), h("p.game-fault", { role: "alert" })];
  const seed = textBox({ inputmode: "numeric", placeholder: "Any" });
  const row = h("div.row.fields", field("Seed", seed), h("button.primary", label));

  /** The form is read again at each try, as it may change while the server is down. @param {() => object} wishes */
  async function start(wishes) {
    const body = () => ({ seed: seed.value, ...wishes() });
    begin(game, await call(`${game}/new`, body, { onError: (why) => fill(fault, why) }));
  }
  return { row, fault, start };
}

/** What the player is asked now. It takes the focus after a move. @param {string} text */
export const question = (text) => h("h2.game-question", { tabindex: -1 }, text);

/**
 * Bring the player to the next question. After Undo the page stays still, for another Undo.
 * @param {HTMLElement} heading
 * @param {string} cause The name of the call that brought the question.
 * @param {Element[]} sections To show; the later, the more it matters.
 */
export function turnTo(heading, cause, sections) {
  const isOnTools = document.activeElement?.closest(".game-bar .row");
  if (focusIsAdrift() || !isOnTools) focusOn(heading);
  if (cause !== "undo") reveal(...sections);
}
