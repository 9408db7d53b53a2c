// The desk's forms: what is typed rather than drawn, and the ways in and out.

import { cellsOf, parseBoard, resized } from "../board/grid.js";
import { copyLinkTo, gradeChoices, play as openPuzzle } from "../logic/menu.js";
import { wireAlong } from "../player/puzzle.js";
import { button, choice, dialog, field, notice, stepper, toast } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { addressIn, download, openFile } from "../shared/files.js";
import { load, save } from "../shared/storage.js";
import { asking, caller } from "../shell/server.js";
import { edited } from "./draft.js";

/** @import { Draft, Sheet } from "./draft.js" */

const SIDE = { min: 2, max: 40, patient: true };
const DIGITS = { inputmode: "numeric", enterkeyhint: "next", autocomplete: "off" };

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
  const { board, hand } = current().puzzle;
  const [columns, rows] = [meters("columns", "Column"), meters("rows", "Row")];
  /** @param {string} label @param {"width" | "height"} side */
  function sideStepper(label, side) {
    /** @param {number} cells */
    const set = (cells) => {
      const board = resized(current().puzzle.board, { [side]: cells });
      commit(edited(current(), { board }), Symbol("a step of its own"));
      columns.fit();
      rows.fit();
    };
    return stepper(label, parseBoard(board)[side], set, SIDE);
  }
  /** @param {string} name @param {unknown} value @param {(text: string) => Draft} change @param {object} [more] */
  function box(name, value, change, more) {
    const oninput = () => commit(change(input.value), name);
    const named = { "aria-label": name, "data-key": name };
    const input = h("input", { type: "text", value, oninput, ...named, ...more });
    return input;
  }
  /** @param {"rows" | "columns"} lines @param {string} line */
  function meters(lines, line) {
    const element = h("fieldset.gallery.desk-meters", h("legend", `${line} meters`));
    const counts = () => current().puzzle.clues[lines];
    /** @param {number} at */
    function meter(at) {
      /** What is no count stays as it was typed, for the review to refuse. @param {string} text */
      const change = (text) => {
        const typed = /^\s*\d{1,9}\s*$/.test(text) ? Number(text) : text.trim() || null;
        return edited(current(), {}, { [lines]: counts().with(at, /** @type {number} */ (typed)) });
      };
      return field(String(at + 1), box(`${line} ${at + 1}`, counts()[at], change, DIGITS));
    }
    /** The boxes that stay are not redrawn: a tap on one of them may be what entered the size. */
    function fit() {
      const boxes = element.elements;
      while (boxes.length > counts().length) element.lastChild?.remove();
      while (boxes.length < counts().length) element.append(meter(boxes.length));
    }
    fit();
    return { element, fit };
  }
  const example = { placeholder: "none, or such as 4 curves, any straights" };
  return [
    sideStepper("Width", "width"),
    sideStepper("Height", "height"),
    columns.element,
    rows.element,
    field(
      "Hand",
      box("Hand", hand, (hand) => edited(current(), { hand }), example),
    ),
  ];
}

/**
 * Reads a puzzle or a route from text, which `ask` first asks for.
 * @param {() => Draft} current @param {(draft: Draft) => void} use @param {AbortSignal} signal
 */
export function paster(current, use, signal) {
  const call = caller(signal);
  const box = h("textarea", { rows: 7, spellcheck: "false" }); // it keeps its text after Cancel

  async function ask(trouble = "") {
    const what = "An ID, a link, a typed board or route, or a game ID of Simon Tatham's Tracks";
    const body = [field(what, box), trouble && notice("bad", trouble)];
    const labels = ["Cancel", "Open a file", "Use it"];
    const answer = await dialog("Paste a puzzle", body, labels, "primary");
    const text = answer === "Open a file" ? (await openFile(""))?.text : answer && box.value;
    if (text) read(text);
  }

  /** @param {string} pasted @param {Sheet} [on_desk] a draft to leave as it is, if this is its ID */
  async function read(pasted, on_desk) {
    box.value = pasted;
    const before = current();
    const address = addressIn(pasted)?.replace("#/logic/", "?puzzle=");
    const query = new URLSearchParams(address?.split("?").slice(1).join("&"));
    const text = query.get("puzzle") ?? query.get("board") ?? pasted;
    const found = await call("desk/read", { text, on_desk }, { busy: "Reading it", onError: ask });
    if (!found) return;
    if (current() !== before) return toast("You edited the draft meanwhile, so it stays.");
    const { puzzle, route = "" } = found;
    puzzle.title = query.get("title") ?? puzzle.title;
    use({ puzzle, wire: wireAlong(cellsOf(parseBoard(puzzle.board).start, route)) });
  }

  return { ask: () => ask(), read };
}

/** @param {() => Draft} current @param {AbortSignal} signal */
export function waysOut(current, signal) {
  /** @param {(forms: {id: string, file: string, svg: string}) => unknown} use */
  const withForms = (use) =>
    asking(signal, "desk/forms", () => ({ puzzle: current().puzzle }), use);
  const name = () => current().puzzle.title.trim() || "puzzle";
  /** The library refuses a puzzle with no route, and says why. @param {(puzzle: any) => unknown} use */
  const playable = (use) => {
    const open = caller(signal);
    return withForms(({ file: text }) => open("logic/read", { text }).then((it) => it && use(it)));
  };
  const [link, play] = [playable(copyLinkTo), playable(openPuzzle)];
  const picture = withForms(({ svg }) => download(`${name()}.svg`, svg, "image/svg+xml"));
  const file = withForms(({ file }) => download(`${name()}.txt`, file, "text/plain"));
  const buttons = [
    button("Copy link", link, { icon: "link" }),
    button("Save picture", picture, { icon: "download" }),
    button("Save file", file, { icon: "download" }),
  ];
  return { play, buttons };
}
