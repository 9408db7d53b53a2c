// A board to work on, by mouse, touch or keyboard. It reports gestures, and knows no rule.

import { announce, button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { cellName, isOnBoard, parseBoard, same, step } from "./grid.js";
import { boardPicture, CELL, patch } from "./picture.js";

/** @import { Cell, Side } from "./grid.js" */
/** @import { Scene } from "./picture.js" */
/**
 * @typedef {object} Tap
 * @property {boolean} secondary by the right button, or with Shift
 * @property {Side} [nearest] the side of the cell nearest to the pointer
 * @property {Side} [side] the same, if the pointer was close to it
 */
/** @typedef {{x: number, y: number}} Point */

/**
 * A stroke is a `press`, then one `tap` or some `drag`s, then a `release` or a `cancel`. One that
 * leaves the board drags on from where it comes back.
 * @typedef {object} Handlers
 * @property {(cell: Cell) => boolean} [grips] whether a finger that lands here drags. Elsewhere
 *   it taps, or scrolls the page. Without this, a finger drags everywhere
 * @property {(cell: Cell) => unknown} [press]
 * @property {(from: Cell, to: Cell, how: {secondary: boolean}) => unknown} [drag] between
 *   neighbours; false keeps the keyboard's cursor where it was
 * @property {(cell: Cell, how: Tap) => unknown} [tap]
 * @property {() => unknown} [release]
 * @property {() => unknown} [cancel] it was a pinch or a scroll after all
 * @property {(event: KeyboardEvent, cell: Cell) => boolean} [key] true if the key was used
 * @property {(cell: Cell) => string} [describe]
 * @property {(cell: Cell) => unknown} [point] the cursor is at this cell
 */

// In cells, from a cell's middle. A drag enters a cell only well inside it, so that cutting a
// corner or wobbling along a line draws nothing.
const WELL_INSIDE = 0.42;
const NEAR_A_SIDE = 0.3;
const WELL_OUTSIDE = 0.75; // from the middle of a cell on the edge: the drag has left the board
const LARGEST_CELL_PX = 56;
const FINGER_PX = 40; // a cell of this size is easy to hit

/** @type {Record<string, Side>} */
export const ARROWS = { ArrowUp: "N", ArrowRight: "E", ArrowDown: "S", ArrowLeft: "W" };

/** @param {string} label @param {Handlers} handlers */
export function boardInput(label, handlers, { arrowsDrag = false } = {}) {
  let board = parseBoard("SE");
  let picture = boardPicture({ board: "SE" });
  /** @type {Cell | undefined} */
  let cursor;
  let cursorMark = patch("cursor", [board.start]);
  /** @type {{pointer: number, at: Cell, how: Tap, drags: boolean, moved?: boolean, away?: boolean} | undefined} */
  let stroke;

  const element = h("div.board-input", {
    class: handlers.grips && "scrolls",
    role: "application",
    "aria-roledescription": "board",
    "aria-label": label,
    "data-key": label,
    tabindex: 0,
    onpointerdown: press,
    onpointermove: move,
    onpointerup: release,
    onpointercancel: cancel,
    onkeydown: key,
    oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
  });

  // This stops the page from scrolling under a drag. It also stops Chromium from taking a quick
  // stroke for a fling, and swallowing the tap that follows it.
  element.addEventListener(
    "touchmove",
    (event) => stroke?.drags && event.cancelable && event.preventDefault(),
    { passive: false },
  );

  /** @param {Scene} scene */
  function show(scene) {
    board = parseBoard(scene.board);
    picture = boardPicture(scene);
    element.style.cssText = picture.style.cssText;
    element.replaceChildren(picture);
    moveCursor(cursor && isOnBoard(board, cursor) ? cursor : board.start);
  }

  /** @param {Cell} cell */
  function moveCursor(cell) {
    cursor = cell;
    cursorMark.remove();
    cursorMark = picture.insertBefore(patch("cursor", [cell], 1), picture.querySelector(".rail"));
    handlers.point?.(cell);
  }

  /** The cell under the pointer, and how far from its middle. @param {PointerEvent} event */
  function locate({ clientX, clientY }) {
    const point = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM()?.inverse());
    const [x, y] = [point.x / CELL + 0.5, point.y / CELL + 0.5];
    const cell = /** @type {Cell} */ ([Math.round(x), Math.round(y)]);
    const [dx, dy] = [x - cell[0], y - cell[1]];
    const beyond = Math.max(1 - x, x - board.width, 1 - y, y - board.height);
    // Part of a zoomed board is out of sight, or under its meters.
    const away = beyond > WELL_OUTSIDE || document.elementFromPoint(clientX, clientY) !== element;
    return { cell, away, off: Math.max(Math.abs(dx), Math.abs(dy)), side: heading(dx, dy) };
  }

  /** @param {PointerEvent} event */
  function press(event) {
    element.classList.remove("by-keys");
    cancel();
    const { cell, away, off, side } = locate(event);
    if (!event.isPrimary || event.button === 1 || away || !isOnBoard(board, cell)) return;
    element.setPointerCapture(event.pointerId);
    // A finger elsewhere on the page makes this a pinch, too.
    if (event.pointerType === "touch") addEventListener("pointerdown", cancel, true);
    const how = {
      nearest: side,
      side: off > NEAR_A_SIDE ? side : undefined,
      secondary: event.button === 2,
    };
    const drags = event.pointerType === "mouse" || (handlers.grips?.(cell) ?? true);
    stroke = { pointer: event.pointerId, at: cell, how, drags };
    moveCursor(cell);
    handlers.press?.(cell);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (stroke?.pointer !== event.pointerId) return;
    const { cell, away, off } = locate(event);
    if (away) stroke.moved = stroke.away = true;
    if (away || !isOnBoard(board, cell) || off > WELL_INSIDE) return;
    if (!stroke.drags) {
      if (!same(stroke.at, cell)) cancel();
      return;
    }
    if (stroke.away) Object.assign(stroke, { at: cell, away: false });
    while (stroke && !same(stroke.at, cell)) {
      const from = stroke.at;
      stroke.at = step(from, heading(cell[0] - from[0], cell[1] - from[1]));
      stroke.moved = true;
      moveCursor(stroke.at);
      handlers.drag?.(from, stroke.at, { secondary: stroke.how.secondary });
    }
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (stroke?.pointer !== event.pointerId) return;
    const { at, moved, how } = stroke;
    endStroke();
    if (!moved) handlers.tap?.(at, how);
    handlers.release?.();
  }

  function cancel() {
    if (!stroke) return;
    endStroke();
    handlers.cancel?.();
  }

  function endStroke() {
    stroke = undefined;
    removeEventListener("pointerdown", cancel, true);
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    if (!cursor || stroke) return;
    if (!handlers.key?.(event, cursor) && !ownKey(event, cursor)) return;
    event.preventDefault();
    element.classList.add("by-keys");
    cursorMark.scrollIntoView({ block: "nearest", inline: "nearest" });
    announce(`${cellName(cursor)} ${handlers.describe?.(cursor) ?? ""}`);
  }

  /** @param {KeyboardEvent} event @param {Cell} from */
  function ownKey(event, from) {
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    /** @param {() => unknown} gesture */
    const asStroke = (gesture) => {
      handlers.press?.(from);
      gesture();
      handlers.release?.();
    };
    if (event.key === " " || event.key === "Enter") {
      asStroke(() => handlers.tap?.(from, { secondary: event.shiftKey }));
      return true;
    }
    if (!(event.key in ARROWS)) return false;
    const to = step(from, ARROWS[event.key]);
    if (!isOnBoard(board, to)) return true;
    moveCursor(to);
    if (event.shiftKey || arrowsDrag) {
      asStroke(() => handlers.drag?.(from, to, { secondary: false }) === false && moveCursor(from));
    }
    return true;
  }

  return { element, show, moveCursor };
}

/** The side that a movement is mostly towards. @param {number} dx @param {number} dy @returns {Side} */
function heading(dx, dy) {
  if (Math.abs(dx) >= Math.abs(dy)) return dx > 0 ? "E" : "W";
  return dy > 0 ? "S" : "N";
}

/** @param {ReturnType<typeof boardInput>} input */
export function zoomable({ element: board, show: draw }) {
  let zoom = 1;
  /** The spot of the board that two fingers hold, and the zoom for each pixel between them. @type {{spot: Point, rate: number} | undefined} */
  let pinch;

  const frame = h("div.board-frame", { onscroll: pinMeters }, board);
  const zoomButton = button("", toggle, { icon: "zoom", "aria-label": "Zoom" });
  frame.addEventListener("touchstart", grip, { passive: false });
  frame.addEventListener("touchmove", stretch, { passive: false });
  new ResizeObserver(pinMeters).observe(frame);

  const isLarge = () => Boolean(board.querySelector(".large"));
  const pixelsPerUnit = () => board.querySelector("svg")?.getScreenCTM()?.a ?? 1;
  /** The zoom at which a cell is so many pixels wide. @param {number} pixels */
  const zoomFor = (pixels) => Math.max(1.5, (zoom * pixels) / (CELL * pixelsPerUnit()));

  /** @param {Scene} scene */
  function show(scene) {
    draw(scene);
    for (const name of ["--shape", "--widest"]) {
      frame.style.setProperty(name, board.style.getPropertyValue(name));
    }
    zoomButton.hidden = !isLarge() && zoom === 1;
  }

  /** A point of the window, as shares of the board's width and height. @param {Point} point */
  function spotAt({ x, y }) {
    const box = board.getBoundingClientRect();
    return { x: (x - box.x) / box.width, y: (y - box.y) / box.height };
  }

  /** Zoom, and bring a spot of the board to a point of the window. @param {number} wanted @param {Point} spot @param {Point} point */
  function zoomTo(wanted, spot, point) {
    zoom = Math.max(1, Math.min(wanted, zoomFor(LARGEST_CELL_PX)));
    frame.style.setProperty("--zoom", String(zoom));
    frame.classList.toggle("zoomed", zoom > 1);
    zoomButton.ariaPressed = String(zoom > 1);
    const box = board.getBoundingClientRect();
    frame.scrollBy(box.x + spot.x * box.width - point.x, box.y + spot.y * box.height - point.y);
    pinMeters();
  }

  function toggle() {
    const cursor = middleOf(boxesOf(board.querySelectorAll(".cursor")));
    zoomTo(zoom > 1 ? 1 : zoomFor(FINGER_PX), spotAt(cursor), middleOf(boxesOf([frame])));
  }

  /** A page that the browser has zoomed is left to the browser, or it could not be zoomed out. @param {TouchEvent} event */
  function grip(event) {
    pinch = undefined;
    if (event.touches.length !== 2 || !isLarge() || (visualViewport?.scale ?? 1) > 1.01) return;
    const { middle, span } = fingers(event);
    pinch = { spot: spotAt(middle), rate: zoom / span };
    if (event.cancelable) event.preventDefault();
  }

  /** @param {TouchEvent} event */
  function stretch(event) {
    if (!pinch || event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const { middle, span } = fingers(event);
    zoomTo(pinch.rate * span, pinch.spot, middle);
  }

  /** The meters slide along, to stay at the window's top and right. */
  function pinMeters() {
    const pastRight = frame.scrollWidth - frame.clientWidth - frame.scrollLeft;
    const scale = pixelsPerUnit();
    frame.style.setProperty("--past-top", `${frame.scrollTop / scale}px`);
    frame.style.setProperty("--past-right", `${pastRight / scale}px`);
  }

  /** Bring things that are drawn on the board to the middle of the window. @param {string} selector */
  function reveal(selector) {
    const boxes = boxesOf(board.querySelectorAll(selector));
    if (boxes.length) zoomTo(zoom, spotAt(middleOf(boxes)), middleOf(boxesOf([frame])));
  }

  return { frame, zoomButton, show, reveal };
}

/** @param {TouchEvent} event */
function fingers({ touches: [a, b] }) {
  return {
    middle: { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 },
    span: Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)),
  };
}

/** @param {Iterable<Element>} elements */
const boxesOf = (elements) => [...elements].map((element) => element.getBoundingClientRect());

/** @param {DOMRect[]} boxes @returns {Point} */
function middleOf(boxes) {
  /** @param {number[]} edges */
  const between = (edges) => (Math.min(...edges) + Math.max(...edges)) / 2;
  return {
    x: between(boxes.flatMap(({ left, right }) => [left, right])),
    y: between(boxes.flatMap(({ top, bottom }) => [top, bottom])),
  };
}
