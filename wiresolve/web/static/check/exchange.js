// Boards in, by rolling or pasting, and questions out, as a link or a picture.

import { button, field, notice } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { dialog } from "../shared/feedback.js";
import { copy, download } from "../shared/files.js";
import { caller } from "../shell/server.js";
import { addressOf } from "./question.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Question } from "./question.js" */

const SAMPLE = "S . .\n. # .\n. . E\nhand: 2 straights, 3 curves";
const OUR_LINK = /^\s*https?:\S*(#\/(?:check\?|logic\/)\S+)\s*$/;
// A message may suggest --marks 'free=0', to be copied whole.
const AS_A_FLAG = /^\s*(?:--marks\s+)?(['"]?)(.*)\1\s*$/;

/** Text pasted anywhere on the page is taken too. @param {(change: Partial<Question>) => void} use @param {AbortSignal} signal */
export function sourceButtons(use, signal) {
  const call = caller(signal);

  async function roll() {
    const rolled = await call("check/roll", {});
    if (rolled) use({ board: rolled.board, title: "" });
  }

  async function askForText({ text, marks } = { text: "", marks: "" }, trouble = "") {
    const box = h("textarea", { rows: 7, spellcheck: "false", placeholder: SAMPLE }, text);
    const legend = h("input", { value: marks, placeholder: "free=0 obstacle=1" });
    const body = [
      field("A board, or the text of a puzzle file", box),
      trouble && notice("bad", trouble),
      (marks || trouble.includes("--marks")) && field("What your symbols mean (--marks)", legend),
    ];
    if (await agrees("Paste a board", body, "Use it")) {
      read({ text: box.value, marks: legend.value.replace(AS_A_FLAG, "$2") });
    }
  }

  /** @param {{text: string, marks: string}} pasted */
  async function read(pasted) {
    const link = OUR_LINK.exec(pasted.text);
    if (link) return void location.assign(link[1]);
    const puzzle = await call("check/read", pasted, { onError: (why) => askForText(pasted, why) });
    if (puzzle?.logic) offerToPlay(puzzle.logic);
    else if (puzzle) use(puzzle);
  }

  /** @param {ClipboardEvent} event */
  function onPaste({ target, clipboardData }) {
    const typing = target instanceof Element && target.closest("input:not([type=radio]), dialog");
    const text = clipboardData?.getData("text");
    if (text && !typing) read({ text, marks: "" });
  }

  document.addEventListener("paste", onPaste, { signal });
  return [
    button("Roll", roll, { icon: "dice", kind: "primary" }),
    button("Paste", () => askForText(), { icon: "upload" }),
  ];
}

/** @param {string} id */
async function offerToPlay(id) {
  const why = h("p", "Its clues and its rules are not those of a plain board.");
  if (await agrees("This is a logic puzzle", why, "Play it")) location.hash = `#/logic/${id}`;
}

/** @param {string} title @param {Child} body @param {string} yes */
const agrees = (title, body, yes) =>
  dialog(title, body, [
    ["Cancel", false],
    [yes, true, "primary"],
  ]);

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
