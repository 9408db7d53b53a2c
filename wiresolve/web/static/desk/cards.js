// The desk's forms: what is typed rather than drawn, and the ways in and out.

import { cellsOf, parseBoard } from "../board/grid.js";
import { resized } from "../check/question.js";
import { play as openPuzzle } from "../logic/menu.js";
import { gradeChoices } from "../logic/wishes.js";
import { wireAlong } from "../player/marks.js";
import { button, choice, field, notice } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { dialog } from "../shared/feedback.js";
import { addressIn, copyLink, download, openFile } from "../shared/files.js";
import { stepper } from "../shared/stepper.js";
import { load, save } from "../shared/storage.js";
import { asking, caller } from "../shell/server.js";
import { edited } from "./draft.js";

/** @import { Draft } from "./draft.js" */

const SIDE = { min: 2, max: 40, patient: true };

/** @returns {{level: string, theme: string, symmetry: string | null}} */
export const order = () =>
  load("desk:order", { level: "medium", theme: "classic", symmetry: null });

/** @param {() => unknown} make */
export function orderCard(make) {
  /** @param {object} change */
  const wish = (change) => save("desk:order", { ...order(), ...change });
  /** @type {[string | null, string][]} */
  const symmetries = [
    [null, "None"],
    ["turn", "Half turn"],
    ["mirror", "Mirror"],
  ];
  return h(
    "section.card.stack",
    h("h2", "A puzzle from your route"),
    gradeChoices(order, wish),
    choice("Symmetry", symmetries, order().symmetry, (symmetry) => wish({ symmetry })),
    button("Make a puzzle", make, { kind: "primary" }),
  );
}

/**
 * @param {() => Draft} current
 * @param {(draft: Draft, typing?: unknown) => void} commit `typing` names the field that changed
 */
export function typedFields(current, commit) {
  const { board, hand, title, clues } = current().puzzle;
  /** @param {string} label @param {"width" | "height"} side */
  const sideStepper = (label, side) => {
    /** @param {number} cells */
    const set = (cells) =>
      commit(edited(current(), { board: resized(current().puzzle.board, { [side]: cells }) }));
    return stepper(label, parseBoard(board)[side], set, SIDE);
  };
  /** @param {string} name @param {unknown} value @param {(text: string) => Draft} change @param {object} [more] */
  function box(name, value, change, more) {
    const oninput = () => commit(change(input.value), name);
    const named = { "aria-label": name, "data-key": name };
    const input = h("input", { type: "text", value, oninput, ...named, ...more });
    return input;
  }
  /** @param {"rows" | "columns"} lines @param {string} line */
  function meters(lines, line) {
    const boxes = clues[lines].map((count, at) => {
      /** What is no count stays as it was typed, for the review to refuse. @param {string} text */
      const change = (text) => {
        const typed = /^\s*\d{1,9}\s*$/.test(text) ? Number(text) : text.trim() || null;
        const counts = current().puzzle.clues[lines].with(at, /** @type {number} */ (typed));
        return edited(current(), {}, { [lines]: counts });
      };
      const digits = { inputmode: "numeric", enterkeyhint: "next", autocomplete: "off" };
      return field(String(at + 1), box(`${line} ${at + 1}`, count, change, digits));
    });
    return h("fieldset.desk-meters", h("legend", `${line} meters`), boxes);
  }
  /** @param {string} title */
  const retitled = (title) => ({ ...current(), puzzle: { ...current().puzzle, title } });
  const example = { placeholder: "none, or such as 4 curves, any straights" };
  return [
    sideStepper("Width", "width"),
    sideStepper("Height", "height"),
    meters("columns", "Column"),
    meters("rows", "Row"),
    field(
      "Hand",
      box("Hand", hand, (hand) => edited(current(), { hand }), example),
    ),
    field("Title", box("Title", title, retitled)),
  ];
}

/**
 * Reads a puzzle or a route from text, which `ask` first asks for.
 * @param {(draft: Draft) => void} use @param {AbortSignal} signal
 */
export function paster(use, signal) {
  const call = caller(signal);
  const box = h("textarea", { rows: 7, spellcheck: "false" }); // it keeps its text after Cancel

  async function ask(trouble = "") {
    const what = "An ID, a link, a typed board or route, or a game ID of Simon Tatham's Tracks";
    const body = [field(what, box), trouble && notice("bad", trouble)];
    const answer = await dialog("Paste a puzzle", body, [
      ["Cancel", "cancel"],
      ["Open a file", "file"],
      ["Use it", "text", "primary"],
    ]);
    const text = answer === "file" ? (await openFile(""))?.text : answer === "text" && box.value;
    if (text) read(text);
  }

  /** @param {string} pasted */
  async function read(pasted) {
    box.value = pasted;
    const text = addressIn(pasted)?.split(/[/=]/).at(-1) ?? pasted;
    const found = await call("desk/read", { text }, { busy: "Reading it", onError: ask });
    if (!found) return;
    const { puzzle, route = "" } = found;
    use({ puzzle, wire: wireAlong(cellsOf(parseBoard(puzzle.board).start, route)) });
  }

  return { ask: () => ask(), read };
}

/** @param {() => Draft} current @param {AbortSignal} signal */
export function waysOut(current, signal) {
  const call = caller(signal);
  /** @param {(forms: {id: string, file: string, svg: string}) => unknown} use */
  const withForms = (use) =>
    asking(signal, "desk/forms", () => ({ puzzle: current().puzzle }), use);
  const name = () => current().puzzle.title.trim() || "puzzle";
  const link = withForms(({ id }) => copyLink(`#/logic/${id}`));
  const picture = withForms(({ svg }) => download(`${name()}.svg`, svg, "image/svg+xml"));
  const file = withForms(({ file }) => download(`${name()}.txt`, file, "text/plain"));
  const play = withForms(async ({ file: text }) =>
    openPuzzle(await call("logic/read", { text }, { busy: "Opening the puzzle" })),
  );
  const buttons = [
    button("Copy link", link, { icon: "link" }),
    button("Save picture", picture, { icon: "download" }),
    button("Save file", file, { icon: "download" }),
  ];
  return { play, buttons };
}
