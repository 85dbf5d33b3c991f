/** Grass, paths, streets and water, pixel by pixel, so that their edges wander instead of following the tiles. */

import { TILE } from "../map.js";
import { chance, drift } from "./chance.js";
import { channels } from "./palette.js";
import { blank } from "./pen.js";

/** @import { Rect } from "../map.js" @import { Survey } from "./survey.js" */

const shades = (/** @type {string} */ colours) => colours.split(" ").map(channels);
const GRASS = shades("#4c8a4c #5e9c50 #76b257 #80ba5b #8bc262");
const SAND = shades("#c9aa74 #dec28c #e7cf9c #f0ddb0");
const COBBLE = shades("#ab9a8a #bfb09e #c5b6a3 #cbbda9 #d5c8b4 #998878");
const WATER = shades("#4794c8 #52a4d4 #66b8de #8bd0e4 #d6f0ee #8a6a48");

/** @param {number} x @param {number} y */
function cobble(x, y) {
  const row = Math.floor(y / 5), along = x + row * 3 + Math.floor(chance(row, 0) * 3), column = Math.floor(along / 7);
  const across = along - column * 7, down = y - row * 5;
  if (across === 0 || down === 0) return COBBLE[chance(x, y) < 0.25 ? 1 : 0];
  if (down === 4 && (across === 1 || across === 6)) return COBBLE[0];
  return COBBLE[1 + Math.floor(chance(column, row) * 3) + (down === 1 && across < 5 ? 1 : 0)];
}

/** @param {number} x @param {number} y @param {number} wooded @param {number} lush Both from 0 to 1. */
function grass(x, y, wooded, lush) {
  const grain = (chance(x >> 1, y) - 0.5) * 0.1;
  if (wooded + grain > 0.62) return GRASS[wooded + grain > 0.85 ? 0 : 1];
  return GRASS[lush + grain < 0.33 ? 2 : lush + grain < 0.68 ? 3 : 4];
}

/**
 * @param {number} x @param {number} y
 * @param {number} wet @param {number} paved @param {number} trodden @param {number} wooded Each 0.5 at its edge.
 * @param {number} lush
 */
function colourAt(x, y, wet, paved, trodden, wooded, lush) {
  if (wet > 0.1) {
    const depth = wet + (drift(x / 7, y / 7, 1) - 0.5) * 0.16;
    if (depth > 0.92) return WATER[drift(x / 26, y / 12, 2) + ((x + y) & 1) * 0.06 > 0.5 ? 0 : 1];
    if (depth > 0.5) return WATER[depth > 0.72 ? 2 : depth > 0.56 ? 3 : 4];
    if (depth > 0.43) return WATER[5];
    if (depth > 0.26) return SAND[depth > 0.36 ? 0 : 1];
  }
  if (paved > 0.56) return paved > 0.68 ? cobble(x, y) : COBBLE[(x + y) % 8 ? 4 : 0];
  if (paved > 0.5) return COBBLE[5];
  if (trodden > 0.2) {
    const wear = trodden + (drift(x / 3, y / 3, 3) - 0.5) * 0.22, grit = chance(x >> 1, y, 4);
    if (wear > 0.54) return SAND[grit < 0.02 ? 0 : grit > 0.97 ? 3 : drift(x / 9, y / 6, 5) > 0.4 ? 2 : 1];
    if (wear > 0.46) return SAND[0];
    if (wear > 0.4) return GRASS[1];
  }
  return grass(x, y, wooded, lush);
}

/** @param {CanvasRenderingContext2D} ctx @param {Survey} town @param {Rect} rect */
export function paintLand(ctx, town, [left, top, columns, rows]) {
  // Each cell lies between the middles of four tiles, and blends them.
  const sheet = blank((columns + 1) * TILE, (rows + 1) * TILE);
  const image = sheet.createImageData(sheet.canvas.width, sheet.canvas.height), { data, width } = image;
  const originX = (left - 0.5) * TILE, originY = (top - 0.5) * TILE;
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const corners = [0, 1, 2, 3].map((i) => town.at(left + column - 1 + (i & 1), top + row - 1 + (i >> 1)));
      if (corners.every((corner) => corner === "_")) continue;
      const [wet, paved, trodden, wooded] = ["~", "=", "=:+", "T"].map((sorts) =>
        BLENDS[corners.reduce((bits, corner, i) => bits | (+sorts.includes(corner) << i), 0)]);
      const lushness = [0, 1, 2, 3].map((i) => drift((left + column + (i & 1)) / 3.5, (top + row + (i >> 1)) / 2.5));
      for (let i = 0; i < TILE * TILE; i++) {
        const lush = lushness[0] * BLENDS[1][i] + lushness[1] * BLENDS[2][i] + lushness[2] * BLENDS[4][i]
          + lushness[3] * BLENDS[8][i];
        const x = column * TILE + (i % TILE), y = row * TILE + Math.floor(i / TILE), at = (y * width + x) * 4;
        const colour = colourAt(originX + x, originY + y, wet[i], paved[i], trodden[i], wooded[i], lush);
        data[at] = colour[0];
        data[at + 1] = colour[1];
        data[at + 2] = colour[2];
        data[at + 3] = 255;
      }
    }
  }
  sheet.putImageData(image, 0, 0);
  ctx.drawImage(sheet.canvas, originX, originY);
}

/** For each choice of a cell's corners, as four bits, how near each of its pixels is to them. */
const BLENDS = Array.from({ length: 16 }, (_, bits) => Float32Array.from({ length: TILE * TILE }, (_, i) => {
  const across = ((i % TILE) + 0.5) / TILE, down = (Math.floor(i / TILE) + 0.5) / TILE;
  const weights = [(1 - across) * (1 - down), across * (1 - down), (1 - across) * down, across * down];
  return weights.reduce((sum, weight, corner) => sum + weight * ((bits >> corner) & 1), 0);
}));
