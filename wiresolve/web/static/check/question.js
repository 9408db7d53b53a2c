// What is being asked: a board, a hand and helpers. The address holds all of it.

import { allCells, isEndPoint, parseBoard, same } from "../board/grid.js";
import { PARTS } from "../board/picture.js";

/** @import { Board, Cell } from "../board/grid.js" */
/** @import { Hand } from "../board/picture.js" */
/** @typedef {{name: string, hand: Hand}} Helper */
/** @typedef {{board: string, hand: Hand, helpers: Helper[], title: string}} Question */
/** @typedef {{long_double: boolean, helpers: number, changed: string[]}} Terms the rules in force */

/** @type {Question} */
export const FIRST_QUESTION = {
  board: "S..#./.#.../...#./#...E",
  hand: { straight: 3, curve: 3, "three-way": 1, "double-straight": 1 },
  helpers: [],
  title: "",
};

const LETTERS = "SCTXD";

/** As the command line takes it, such as "2S 1X". @param {Hand} hand */
function inLetters(hand) {
  return PARTS.flatMap((part, at) => (hand[part] ? `${hand[part]}${LETTERS[at]}` : [])).join(" ");
}

/** @param {Question} question */
export function addressOf({ board, hand, helpers, title }) {
  const query = new URLSearchParams({ board, hand: inLetters(hand), ...(title && { title }) });
  for (const { name, hand } of helpers) query.append("helper", `${name}=${inLetters(hand)}`);
  return `#/check?${query}`;
}

/** @param {Pick<Board, "width" | "height" | "start" | "end" | "obstacles">} board */
function wordOf({ width, height, start, end, obstacles }) {
  const rows = Array.from({ length: height }, () => Array(width).fill("."));
  for (const [x, y] of obstacles) if (x <= width && y <= height) rows[y - 1][x - 1] = "#";
  rows[start[1] - 1][start[0] - 1] = "S";
  rows[end[1] - 1][end[0] - 1] = "E";
  return rows.map((row) => row.join("")).join("/");
}

/** @param {string} word @param {Cell} cell @param {boolean} blocked */
export function withObstacle(word, cell, blocked) {
  const board = parseBoard(word);
  if (isEndPoint(board, cell)) return word;
  const others = board.obstacles.filter((obstacle) => !same(obstacle, cell));
  return wordOf({ ...board, obstacles: blocked ? [...others, cell] : others });
}

/** Put on the other end point, it changes places with it. @param {string} word @param {"start" | "end"} point @param {Cell} cell */
export function withEndPoint(word, point, cell) {
  const board = parseBoard(word);
  const other = point === "start" ? "end" : "start";
  const displaced = same(board[other], cell) ? board[point] : board[other];
  return wordOf({ ...board, [point]: cell, [other]: displaced });
}

/** An end point that would fall off moves in. @param {string} word @param {{width?: number, height?: number}} size */
export function resized(word, size) {
  const board = { ...parseBoard(word), ...size };
  /** @param {Cell} cell @returns {Cell} */
  const inside = ([x, y]) => [Math.min(x, board.width), Math.min(y, board.height)];
  const [start, end] = [inside(board.start), inside(board.end)];
  const spare = allCells(board).findLast((cell) => !same(cell, start));
  if (!spare) return word;
  return wordOf({ ...board, start, end: same(start, end) ? spare : end });
}
