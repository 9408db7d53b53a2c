// Boards in, by rolling or pasting, and questions out, as a link or a picture.

import { PARTS } from "../board/picture.js";
import { button, dialog, field, notice, toast } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { addressIn, copy, copyLink, download } from "../shared/files.js";
import { thisTab } from "../shared/storage.js";
import { asking, caller } from "../shell/server.js";

/** @import { Question } from "./editor.js" */

const SAMPLE = "S . .\n. # .\n. . E\nhand: 2 straights, 3 curves";
// A message may suggest --marks 'free=0', to be copied whole.
const AS_A_FLAG = /^\s*(?:--marks\s+)?(['"]?)(.*)\1\s*$/;
const VERBATIM = { autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
const LETTERS = "SCTXD";
const NOTHING = { text: "", marks: "" };
const DRAFT = "check:pasted"; // kept until it has been read with no doubt

/**
 * Text pasted anywhere on the page is taken too.
 * @param {() => Question} current
 * @param {(change: Partial<Question>, warning?: string) => void} use @param {AbortSignal} signal
 */
export function sourceButtons(current, use, signal) {
  const call = caller(signal);

  /**
   * A late reply never overrules what was edited while it was awaited. Returns whether all was used.
   * @param {Question} before @param {Partial<Question>} reply @param {string} what @param {string} [warning]
   */
  function offer(before, { hand, ...rest }, what, warning) {
    if (current().board !== before.board) {
      toast(`You edited the board meanwhile, so the ${what} one was not used.`);
      return false;
    }
    const handClashes = hand && current().hand !== before.hand;
    if (handClashes) toast(`You edited the hand meanwhile, so the ${what} one was not used.`);
    use(hand && !handClashes ? { ...rest, hand } : rest, warning);
    return !handClashes;
  }

  async function roll() {
    const before = current();
    const rolled = await call("check/roll", {}, { busy: "Rolling" });
    if (rolled) offer(before, { board: rolled.board, title: "" }, "rolled");
  }

  async function askForText(trouble = "") {
    const { text, marks } = thisTab.load(DRAFT, NOTHING);
    const box = h("textarea", { rows: 7, placeholder: SAMPLE, ...VERBATIM }, text);
    const legend = h("input", { value: marks, placeholder: "free=0 obstacle=1", ...VERBATIM });
    const body = [
      field("A board, or the text of a puzzle file", box),
      trouble && notice("bad", trouble),
      text && field("What your symbols mean (--marks)", legend),
    ];
    const pasted = () => ({ text: box.value, marks: legend.value.replace(AS_A_FLAG, "$2") });
    for (const input of [box, legend]) input.oninput = () => thisTab.save(DRAFT, pasted());
    const answer = dialog("Paste a board", body, ["Cancel", "Use it"], "primary");
    if (!trouble) box.select(); // so that a new paste replaces the last
    if (await answer) read(pasted());
  }

  /** @param {typeof NOTHING} pasted */
  async function read(pasted) {
    const address = addressIn(pasted.text);
    thisTab.save(DRAFT, address ? NOTHING : pasted);
    if (address) return void location.assign(address);
    const before = current();
    let warning = "";
    const onWarning = (/** @type {string} */ words) => (warning = words);
    const reply = await call("check/read", pasted, { onError: askForText, onWarning });
    if (!reply) return;
    const { logic, warnings, ...puzzle } = reply;
    if (logic) return offerToPlay(logic, warning);
    if (offer(before, puzzle, "pasted", warning) && !warnings) thisTab.save(DRAFT, NOTHING);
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

/** @param {string} id @param {string} warning */
async function offerToPlay(id, warning) {
  const why = [
    h("p", "Its clues and its rules are not those of a plain board."),
    warning && notice("info", warning),
  ];
  const answer = await dialog("This is a logic puzzle", why, ["Cancel", "Play it"], "primary");
  if (answer) location.hash = `#/logic/${id}`;
}

/** As the command line takes it, such as "2S 1X". @param {Question["hand"]} hand */
function inLetters(hand) {
  return PARTS.flatMap((part, at) => (hand[part] ? `${hand[part]}${LETTERS[at]}` : [])).join(" ");
}

/** @param {Question} question */
export function addressOf({ board, hand, helpers, title }) {
  const query = new URLSearchParams({ board, hand: inLetters(hand), ...(title && { title }) });
  for (const { name, hand } of helpers) query.append("helper", `${name}=${inLetters(hand)}`);
  return `#/check?${query}`;
}

/** @param {() => Question} current @param {AbortSignal} signal */
export function shareButtons(current, signal) {
  /** @param {(svg: string) => unknown} use */
  const withSvg = (use) => asking(signal, "check/picture", current, ({ svg }) => use(svg));
  const copySvg = withSvg((svg) => copy(svg, "SVG"));
  const saveSvg = withSvg((svg) => download("wiresolve.svg", svg, "image/svg+xml"));
  return [
    button("Copy link", () => copyLink(addressOf(current())), { icon: "link" }),
    button("Copy SVG", copySvg, { icon: "copy" }),
    button("Save SVG", saveSvg, { icon: "download" }),
  ];
}
