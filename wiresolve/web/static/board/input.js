// A board to work on, by mouse, touch or keyboard. It reports gestures, and knows no rule.

import { announce, button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { cellName, isOnBoard, parseBoard, same, step } from "./grid.js";
import { boardPicture, CELL, patch, WIDEST_CELL_PX } from "./picture.js";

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
const LEAST_ZOOM = 1.5;
const CELLS_FOR_RAILS = 2; // the room that the meters and numbers take, on both sides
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
    // This stops the page from scrolling under a drag. It also stops Chromium from taking a quick
    // stroke for a fling, and swallowing the tap that follows it.
    ontouchmove: (/** @type {Event} */ event) => stroke?.drags && claim(event),
  });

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
    const [off, nearest] = [Math.max(Math.abs(dx), Math.abs(dy)), heading(dx, dy)];
    return { cell, away, off, nearest, side: off > NEAR_A_SIDE ? nearest : undefined };
  }

  /** @param {PointerEvent} event */
  function press(event) {
    element.classList.remove("by-keys");
    const { cell, away, nearest, side } = locate(event);
    if (!event.isPrimary || event.button === 1 || away || !isOnBoard(board, cell)) return;
    element.setPointerCapture(event.pointerId);
    // A second finger, anywhere on the page, makes this a pinch.
    addEventListener("pointerdown", cancel, { capture: true, once: true });
    const how = { nearest, side, secondary: event.button === 2 };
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
    if (!stroke.drags && !same(stroke.at, cell)) return cancel();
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
    stroke = undefined;
    if (!moved) handlers.tap?.(at, how);
    handlers.release?.();
  }

  function cancel() {
    if (!stroke) return;
    stroke = undefined;
    handlers.cancel?.();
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

/** Keep a touch from the browser, unless it is scrolling already. @param {Event} event */
const claim = (event) => event.cancelable && event.preventDefault();

/** The side that a movement is mostly towards. @param {number} dx @param {number} dy @returns {Side} */
function heading(dx, dy) {
  if (Math.abs(dx) >= Math.abs(dy)) return dx > 0 ? "E" : "W";
  return dy > 0 ? "S" : "N";
}

/**
 * A window onto a board. A large one zooms inside it, so that the rest of the page stays in view.
 * @param {ReturnType<typeof boardInput>} input
 */
export function zoomable({ element: board, show: draw }) {
  /** The spot of the board that two fingers hold, and a cell's size for each pixel between them. @type {{spot: Point, rate: number} | undefined} */
  let pinch;

  const frame = h("div.board-frame", { onscroll: pinRails }, board);
  const zoomButton = button("", toggle, { icon: "zoom", "aria-label": "Zoom" });
  // One finger of a pinch may land anywhere on the page.
  const gone = new AbortController();
  addEventListener("touchstart", stretch, { passive: false, signal: gone.signal });
  addEventListener("touchmove", stretch, { passive: false, signal: gone.signal });
  new ResizeObserver(() => (frame.isConnected ? pinRails() : gone.abort())).observe(frame);

  const isLarge = () => Boolean(board.querySelector(".large"));
  const isZoomed = () => frame.classList.contains("zoomed");
  const cellPx = () => CELL * (board.querySelector("svg")?.getScreenCTM()?.a ?? 1);

  /** @param {Scene} scene */
  function show(scene) {
    draw(scene);
    for (const name of ["--shape", "--widest"]) {
      frame.style.setProperty(name, board.style.getPropertyValue(name));
    }
    zoomButton.hidden = !isLarge() && !isZoomed();
  }

  /** A point of the window, as shares of the board's width and height. @param {Point} point */
  function spotAt({ x, y }) {
    const box = board.getBoundingClientRect();
    return { x: (x - box.x) / box.width, y: (y - box.y) / box.height };
  }

  /**
   * Make a cell so many pixels wide, or as many as fit the board to the frame. Then bring a spot of
   * the board to a point of the window.
   * @param {number} pixels @param {Point} spot @param {Point} point
   */
  function zoomTo(pixels, spot, point = middleOf(frame.getBoundingClientRect())) {
    frame.classList.remove("zoomed");
    const fitting = cellPx();
    const wanted = Math.min(pixels, Math.max(LARGEST_CELL_PX, LEAST_ZOOM * fitting));
    frame.style.setProperty("--zoom", String(wanted / WIDEST_CELL_PX));
    zoomButton.ariaPressed = String(frame.classList.toggle("zoomed", wanted > fitting + 0.5));
    const box = board.getBoundingClientRect();
    frame.scrollBy(box.x + spot.x * box.width - point.x, box.y + spot.y * box.height - point.y);
    pinRails();
  }

  function toggle() {
    const pixels = isZoomed() ? 0 : Math.max(FINGER_PX, LEAST_ZOOM * cellPx());
    zoomTo(pixels, spotAt(middleOf(boxOf(board, ".cursor"))));
  }

  /** A page that the browser has zoomed is left to the browser, or it could not be zoomed out. @param {TouchEvent} event */
  function stretch(event) {
    const [a, b, third] = event.touches;
    if (!b || third || !isLarge() || (visualViewport?.scale ?? 1) > 1.01) return;
    if (![a, b].some(({ target }) => frame.contains(/** @type {Node} */ (target)))) return;
    claim(event);
    const middle = { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 };
    const span = Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));
    if (event.type === "touchstart") pinch = { spot: spotAt(middle), rate: cellPx() / span };
    else if (pinch) zoomTo(pinch.rate * span, pinch.spot, middle);
  }

  /** The meters and the numbers slide along, to stay at the window's edges. */
  function pinRails() {
    const { scrollLeft: west, scrollTop: north } = frame;
    const east = west + frame.clientWidth - frame.scrollWidth;
    const south = north + frame.clientHeight - frame.scrollHeight;
    const unitsPerPixel = CELL / cellPx();
    const sides = { north: [0, north], east: [east, 0], south: [0, south], west: [west, 0] };
    for (const [rail, [x, y]] of Object.entries({ ...sides, corner: [east, north] })) {
      frame.style.setProperty(`--${rail}`, `${x * unitsPerPixel}px ${y * unitsPerPixel}px`);
    }
  }

  /** Bring these things and the cursor into the window, zooming out if they need it. @param {string} selector */
  function reveal(selector) {
    if (!isZoomed() || !board.querySelector(selector)) return;
    const [box, pixels] = [boxOf(board, `${selector}, .cursor`), cellPx()];
    const most = Math.min(
      frame.clientWidth / (box.width / pixels + CELLS_FOR_RAILS),
      frame.clientHeight / (box.height / pixels + CELLS_FOR_RAILS),
    );
    zoomTo(Math.min(pixels, most), spotAt(middleOf(box)));
  }

  return { frame, zoomButton, show, reveal };
}

/** The box round all that a selector finds. @param {Element} board @param {string} selector */
function boxOf(board, selector) {
  const boxes = [...board.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
  const xs = boxes.flatMap(({ left, right }) => [left, right]);
  const ys = boxes.flatMap(({ top, bottom }) => [top, bottom]);
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return new DOMRect(x, y, Math.max(...xs) - x, Math.max(...ys) - y);
}

/** @param {DOMRect} box @returns {Point} */
const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
