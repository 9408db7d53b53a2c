// The games kept in this browser. Each is the text of its saved file, under a short ID.

import { button } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { dialog } from "../shared/feedback.js";
import { openFile } from "../shared/files.js";
import { load, save } from "../shared/storage.js";

/**
 * @typedef {"parkour" | "table"} GameName
 * @typedef {object} Kept What every reply about a game holds.
 * @property {string} save The saved file.
 * @property {string} title
 * @property {string} standing
 * @property {boolean} over
 * @typedef {ReturnType<typeof import("../shell/server.js").caller>} Caller
 */

/**
 * Read afresh each time, since another tab may have played meanwhile.
 * @param {GameName} game
 * @returns {(Kept & {id: string})[]} The last played comes first.
 */
const shelf = (game) => load(`${game}:games`, []);

/** @param {GameName} game @param {string} id */
export const shelved = (game, id) => shelf(game).find((kept) => kept.id === id);

/** @param {GameName} game @param {string} id */
const allBut = (game, id) => shelf(game).filter((kept) => kept.id !== id);

/** @param {GameName} game @param {string} id @param {Kept} reply */
export function shelve(game, id, { save: text, title, standing, over }) {
  save(`${game}:games`, [{ id, save: text, title, standing, over }, ...allBut(game, id)]);
}

/**
 * Keep a game under a new ID, and go to it.
 * @param {GameName} game @param {Kept | undefined} reply Nothing happens if the call failed.
 */
export function begin(game, reply) {
  if (!reply) return;
  const id = Math.random().toString(36).slice(2, 8);
  shelve(game, id, reply);
  location.hash = `#/${game}/${id}`;
}

/**
 * The panel that lists the games, and opens one from a file.
 * @param {GameName} game @param {Caller} call
 */
export function shelfPanel(game, call) {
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

  /** @param {Kept & {id: string}} kept */
  async function remove({ id, title, standing }) {
    const sure = await dialog("Delete this game?", h("p", `${title}. ${standing}`), [
      ["Keep it", false],
      ["Delete", true, "danger"],
    ]);
    if (!sure) return;
    save(`${game}:games`, allBut(game, id));
    drawList();
    opener.focus();
  }

  /** @param {Kept & {id: string}} kept */
  const row = (kept) =>
    h(
      "li",
      h(
        "a",
        { href: `#/${game}/${kept.id}` },
        h("strong", kept.title, " ", kept.over && h("span.badge", "Finished")),
        h("span.small.muted", kept.standing),
      ),
      button("", () => remove(kept), {
        icon: "close",
        kind: "quiet",
        "aria-label": `Delete ${kept.title}`,
      }),
    );

  function drawList() {
    const games = shelf(game);
    const none = h("p.muted", "Games are kept in this browser as you play them.");
    fill(list, games.length ? h("ul.game-shelf", games.map(row)) : none);
  }

  drawList();
  return h("section.card.stack", h("h2", "Your games"), list, h("div.row", opener), fault);
}
