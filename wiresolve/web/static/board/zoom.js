// A window onto a board. A large one zooms inside it, so that the rest of the page stays in view.

import { button } from "../shared/controls.js";
import { h, svg } from "../shared/dom.js";
import { CELL } from "./artwork.js";

/** @import { boardInput } from "./input.js" */
/** @import { Scene } from "./picture.js" */
/** @typedef {{x: number, y: number}} Point */

const LARGEST_CELL_PX = 56;
const FINGER_PX = 40; // a cell of this size is easy to hit
const MAGNIFIER = "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 21 21M8 10.5h5";

/** @param {ReturnType<typeof boardInput>} input */
export function zoomable({ element: board, show: draw }) {
  let zoom = 1;
  /** The spot of the board that two fingers hold, and the zoom for each pixel between them. @type {{spot: Point, rate: number} | undefined} */
  let pinch;

  const frame = h("div.board-frame", { onscroll: pinMeters }, board);
  const glass = svg(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: MAGNIFIER }),
    svg("path.plus", { d: "M10.5 8v5" }),
  );
  const zoomButton = button(glass, toggle, { "aria-label": "Zoom", "aria-pressed": false });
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
