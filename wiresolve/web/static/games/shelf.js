// The games kept in this browser. Each is the text of its saved file, under a short ID.

import { button } from "../shared/controls.js";
import { fill, h, sentence } from "../shared/dom.js";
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
 * @typedef {Kept & {id: string, begun?: number, played?: number}} Shelved The times are as
 *   `Date.now` gives them. A game that an earlier release stored has none.
 * @typedef {ReturnType<typeof import("../shell/server.js").caller>} Caller
 */

const MINUTE_MS = 60_000;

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

/**
 * @param {GameName} game @param {string} id @param {Kept} reply
 * @param {Pick<Shelved, "begun" | "played">} news The times that have changed.
 */
export function shelve(game, id, { save: text, title, standing, over }, news) {
  const { begun, played } = { ...shelved(game, id), ...news };
  save(`${game}:games`, [
    { id, save: text, title, standing, over, begun, played },
    ...allBut(game, id),
  ]);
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
export function begin(game, reply) {
  if (!reply) return;
  const id = Math.random().toString(36).slice(2, 8);
  shelve(game, id, reply, { begun: Date.now(), played: Date.now() });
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

  /** @param {Shelved} kept @param {string} dates */
  async function remove({ id, title, standing }, dates) {
    const sure = await dialog("Delete this game?", h("p", `${title}. ${standing} ${dates}`), [
      ["Keep it", false],
      ["Delete", true, "danger"],
    ]);
    if (!sure) return;
    save(`${game}:games`, allBut(game, id));
    drawList();
    opener.focus();
  }

  /** @param {Shelved} kept @param {string} dates */
  const row = (kept, dates) =>
    h(
      "li",
      h(
        "a",
        { href: `#/${game}/${kept.id}` },
        h("strong", kept.title, " ", kept.over && h("span.badge", "Finished")),
        h("span.small.muted", kept.standing),
        h("span.small.muted", dates),
      ),
      button("", () => remove(kept, dates), {
        icon: "close",
        kind: "quiet",
        "aria-label": `Delete ${kept.title}. ${dates}`,
      }),
    );

  function drawList() {
    const games = shelf(game);
    const none = h("p.muted", "Games are kept in this browser as you play them.");
    const rows = games.map((kept) => row(kept, datesOf(kept, games)));
    fill(list, games.length ? h("ul.game-shelf", rows) : none);
  }

  drawList();
  return h("section.card.stack", h("h2", "Your games"), list, h("div.row", opener), fault);
}
