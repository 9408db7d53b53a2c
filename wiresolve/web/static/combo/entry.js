// Entering a table: a row for each place where cards lie, to type in or to fill from the picker.
// The cards are kept as they were typed, and a link holds them.

import { cardPicker, wordsOf } from "../parkour/cards.js";
import { button, textBox } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { focusOn } from "../shared/view.js";

/**
 * @typedef {object} Question It is also the request: see `screens/parkour/__init__.py`.
 * @property {string} hand
 * @property {string[]} lanes
 * @property {string} seen The other cards that have left the deck.
 * @property {string} run_up
 * @property {string} hearts Blank for the rule that the server was started with.
 */

/** @returns {Question} */
export const blank = (hearts = "") => ({ hand: "", lanes: [""], seen: "", run_up: "", hearts });

/** @param {URLSearchParams} query @returns {Question} */
export function fromLink(query) {
  const [hand, seen, run_up] = ["hand", "seen", "run-up"].map((key) => query.getAll(key).join(" "));
  const lanes = query.has("lane") ? query.getAll("lane") : [""];
  return { hand, lanes, seen, run_up, hearts: query.get("hearts") ?? (run_up && "run-up") };
}

/** @param {Question} question */
export function toLink({ hand, lanes, seen, run_up, hearts }) {
  const extras = Object.entries({ seen, "run-up": run_up, hearts }).filter(([, text]) => text);
  const pairs = [["hand", hand], ...lanes.map((lane) => ["lane", lane]), ...extras];
  return `#/combo?${new URLSearchParams(pairs)}`;
}

/** @typedef {{name: string, example: string, text: string, set: (text: string) => void}} Place */

const [HAND, SEEN, RUN_UP] = ["Hand", "Cards gone", "Run-up"];

/** @param {Question} question It is changed in place. @param {() => void} onchange */
export function tableEntry(question, onchange) {
  let target = HAND;
  let terms = { mostLanes: 1, hasRunUp: !!question.run_up };
  let showsSeen = !!question.seen;
  /** What the server has made of each text. @type {Map<string, string[]>} */
  const read = new Map();
  const cardsIn = (/** @type {string} */ text) => read.get(text) ?? wordsOf(text);
  const rows = h("div.combo-rows");
  const picker = cardPicker(toggle);

  /** @returns {Place[]} */
  function places() {
    /** @param {string} name @param {"hand" | "seen" | "run_up"} key @param {string} example */
    const place = (name, key, example) => {
      const set = (/** @type {string} */ text) => (question[key] = text);
      return { name, example, text: question[key], set };
    };
    const lanes = question.lanes.map((text, index) => {
      const set = (/** @type {string} */ text) => (question.lanes[index] = text);
      return { name: `Lane ${index + 1}`, example: "Nearest card first", text, set };
    });
    return [
      place(HAND, "hand", "Such as 9s 10h ad"),
      ...lanes,
      ...(terms.hasRunUp ? [place(RUN_UP, "run_up", "A heart just passed")] : []),
      ...(showsSeen ? [place(SEEN, "seen", "Spent or passed")] : []),
    ];
  }

  /** Take a card from where it lies, or else add it to the chosen row. @param {string} card */
  function toggle(card) {
    const holder = places().find(({ text }) => cardsIn(text).includes(card));
    const place = holder ?? places().find(({ name }) => name === target);
    if (!place) return;
    const others = cardsIn(place.text).filter((other) => other !== card);
    place.set(textOf(holder ? others : place.name === RUN_UP ? [card] : [...others, card]));
    update();
    onchange();
  }

  /** @param {string} name */
  function choose(name) {
    target = name;
    update();
  }

  /** @param {Place} place */
  function row({ name, example, set }) {
    const input = textBox({
      placeholder: example,
      "aria-label": name,
      "data-key": `Type ${name}`,
      onclick: () => choose(name), // not on focus, since Tab passes each row on its way to the cards
      oninput() {
        set(input.value);
        choose(name);
        onchange();
      },
    });
    return [button(name, () => choose(name)), input];
  }

  /** @param {string} label @param {string} name The row that `add` makes. @param {() => void} add */
  function adder(label, name, add) {
    const onclick = () => {
      add();
      drawRows(name);
      focusOn(rows.querySelector("[aria-pressed=true]"));
    };
    return button(label, onclick, { icon: "plus", kind: "quiet" });
  }

  function drawRows(chosen = target) {
    const { lanes } = question;
    const adders = [
      lanes.length < terms.mostLanes &&
        adder("Add a lane", `Lane ${lanes.length + 1}`, () => lanes.push("")),
      !showsSeen && adder("Add cards gone", SEEN, () => (showsSeen = true)),
    ];
    target = places().some(({ name }) => name === chosen) ? chosen : HAND;
    fill(rows, places().map(row), h("div.row", adders));
    update();
  }

  /** Bring the rows and the picker up to date, and leave a field that is being typed in alone. */
  function update() {
    places().forEach(({ name, text }, index) => {
      const [chooser, input] = /** @type {any[]} */ ([...rows.children]).slice(2 * index);
      chooser.ariaPressed = String(name === target);
      if (input.value === text) return;
      input.value = text;
      input.scrollLeft = input.scrollWidth;
    });
    picker.mark({ picked: places().flatMap(({ text }) => cardsIn(text)) });
  }

  drawRows();
  return {
    children: [rows, picker.element],
    restart: () => drawRows(HAND),
    /** @param {typeof terms} given What the rules allow. */
    setTerms(given) {
      terms = given;
      drawRows();
    },
    /** @param {Record<string, string[]>} cards By the text that names them. */
    learn(cards) {
      for (const [text, named] of Object.entries(cards)) read.set(text, named);
      update();
    },
  };
}

/** @param {string[]} words */
const textOf = (words) => words.join(" ").replace(/\bT(?=[SCHD]\b)/g, "10");
