// Boards in, by rolling or pasting, and questions out, as a link or a picture.

import { button, field, notice } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { dialog } from "../shared/feedback.js";
import { copy, download } from "../shared/files.js";
import { caller } from "../shell/server.js";
import { addressOf } from "./question.js";

/** @import { Question } from "./question.js" */

const SAMPLE = "S . .\n. # .\n. . E\nhand: 2 straights, 3 curves";

/** Text pasted anywhere on the page is taken too. @param {(change: Partial<Question>) => void} use @param {AbortSignal} signal */
export function sourceButtons(use, signal) {
  const call = caller(signal);

  async function roll() {
    const rolled = await call("check/roll", {});
    if (rolled) use({ board: rolled.board, title: "" });
  }

  async function askForText(text = "", trouble = "") {
    const box = h("textarea", { rows: 7, spellcheck: "false", placeholder: SAMPLE }, text);
    const body = [
      field("A board, or the text of a puzzle file", box),
      trouble && notice("bad", trouble),
    ];
    if (
      await dialog("Paste a board", body, [
        ["Cancel", false],
        ["Use it", true, "primary"],
      ])
    )
      read(box.value);
  }

  /** @param {string} text */
  async function read(text) {
    const puzzle = await call("check/read", { text }, { onError: (why) => askForText(text, why) });
    if (puzzle) use(puzzle);
  }

  /** @param {ClipboardEvent} event */
  function onPaste({ target, clipboardData }) {
    const typing = target instanceof Element && target.closest("input:not([type=radio]), dialog");
    const text = clipboardData?.getData("text");
    if (text && !typing) read(text);
  }

  document.addEventListener("paste", onPaste, { signal });
  return [
    button("Roll", roll, { icon: "dice", kind: "primary" }),
    button("Paste", () => askForText(), { icon: "upload" }),
  ];
}

/** @param {() => Question} current @param {AbortSignal} signal */
export function shareButtons(current, signal) {
  const call = caller(signal);
  /** @param {(svg: string) => unknown} use */
  const withSvg = (use) => async () => {
    const reply = await call("check/picture", current(), { busy: "Drawing" });
    if (reply) use(reply.svg);
  };
  const copyLink = () => copy(new URL(addressOf(current()), location.href).href, "Link");
  const copySvg = withSvg((svg) => copy(svg, "SVG"));
  const saveSvg = withSvg((svg) => download("wiresolve.svg", svg, "image/svg+xml"));
  return [
    button("Copy link", copyLink, { icon: "link" }),
    button("Copy SVG", copySvg, { icon: "copy" }),
    button("Save SVG", saveSvg, { icon: "download" }),
  ];
}
