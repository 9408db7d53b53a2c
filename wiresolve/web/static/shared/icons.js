// Line icons on a 24 by 24 grid.

import { svg } from "./dom.js";

const RING = "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0";

const PATHS = {
  alert: `${RING}M12 7.5v5.5M12 16.5v.1`,
  back: "M14.5 5.5 8 12l6.5 6.5",
  check: "M4.5 12.5l5 5 10-11",
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  dice: "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
  dot: "M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
  download: "M12 4v11M7.5 10.5 12 15l4.5-4.5M5 20h14",
  eye: "M2.5 12q9.5-13 19 0-9.5 13-19 0M9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  gap: "M2 12h3.5M18.5 12H22M9 9l6 6M15 9l-6 6",
  help: `${RING}M9.5 9.5c0-3 5-3 5 0 0 2-2.5 1.8-2.5 4M12 17v.1`,
  hint: "M9 16.5C9 14 6 13 6 9a6 6 0 0 1 12 0c0 4-3 5-3 7.5zM10 20.5h4",
  info: `${RING}M12 11v5.5M12 7.5v.1`,
  link: "M9 15l6-6M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11",
  minus: "M6 12h12",
  next: "M9.5 5.5 16 12l-6.5 6.5",
  play: "M7.5 5v14L19 12z",
  plus: "M6 12h12M12 6v12",
  redo: "M15.5 4.5 20 9l-4.5 4.5M20 9H9.5a5.25 5.25 0 0 0 0 10.5H13",
  restart: "M4.5 4v5h5M4.8 9A8 8 0 1 1 4.5 14.5",
  theme: `${RING}M12 3v18M12 8l4-4M12 13l7-7M12 18l8.5-8.5`,
  undo: "M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H11",
  upload: "M12 15V4M7.5 8.5 12 4l4.5 4.5M5 20h14",
  wire: "M4 6h2a6 6 0 0 1 6 6 6 6 0 0 0 6 6h2",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg.icon", attributes, svg("path", { d: PATHS[name] }));
}
