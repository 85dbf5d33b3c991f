/** Tags and bubbles. Each is measured first, so that it can be kept off the others. */

import { kept } from "./art/pen.js";

/** @typedef {CanvasRenderingContext2D} Context @typedef {import("./map.js").Rect} Box In pixels of the page. */

export const FONT = 'ui-rounded, "Segoe UI", system-ui, sans-serif';
export const [INK, PAPER, GOLD] = ["#33261c", "#fffdf6", "#f2b134"];

/** By size and text. @type {Map<string, number>} */
const widths = new Map();

/** @param {Context} ctx @param {string} text @param {number} x @param {number} y @param {number} size @returns {Box} */
export function tagBox(ctx, text, x, y, size) {
  const width = kept(widths, `${size} ${text}`, () => {
    ctx.font = `600 ${size}px ${FONT}`;
    return ctx.measureText(text).width + size;
  });
  return [Math.round(x - width / 2), Math.round(y - size * 0.75), width, size * 1.5];
}

/** @param {Context} ctx @param {string} text @param {Box} box @param {string} paper @param {string} ink */
export function drawTag(ctx, text, [left, top, width, height], paper, ink) {
  Object.assign(ctx, { font: `600 ${height / 1.5}px ${FONT}`, fillStyle: paper });
  ctx.beginPath();
  ctx.roundRect(left, top, width, height, 4);
  ctx.fill();
  ctx.fillStyle = ink;
  ctx.fillText(text, Math.round(left + width / 2), Math.round(top + height / 2 + 1));
}

/**
 * It leaves the ink ready for its text.
 * @param {Context} ctx
 * @param {Box} box
 * @param {number} x
 * @param {number} y Its tail's tip.
 */
export function drawBubble(ctx, [left, top, width, height], x, y) {
  const root = Math.max(left + 12, Math.min(left + width - 12, x));
  ctx.beginPath();
  ctx.roundRect(left, top, width, height, 7);
  const [edge, turn] = y < top ? [top + 1, -4] : [top + height - 1, 4];
  ctx.moveTo(root + turn, edge);
  ctx.lineTo(x, y < top ? Math.max(y, top - 12) : Math.max(y, top + height));
  ctx.lineTo(root - turn, edge);
  Object.assign(ctx, { strokeStyle: INK, lineWidth: 3, fillStyle: PAPER });
  ctx.stroke();
  ctx.fill();
  ctx.fillStyle = INK;
}

/**
 * A word that is too long for a row, as a whole sentence is in some scripts, is broken.
 * @param {Context} ctx
 * @param {string} text
 * @param {number} width
 */
export function wrap(ctx, text, width) {
  const rows = [""];
  for (const word of text.match(/\S{1,18}\s*/gu) ?? []) {
    if (rows.at(-1) && ctx.measureText(rows.at(-1) + word.trim()).width > width) rows.push(word);
    else rows[rows.length - 1] += word;
  }
  return rows.map((row) => row.trim());
}
