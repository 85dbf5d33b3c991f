/** The art of a town that was drawn in Tiled. The server has flattened it to one picture below and one above. */

import { TILE } from "../map.js";

/**
 * @import { Rect } from "../map.js" @import { Ctx } from "./pen.js"
 * @typedef {object} Art
 * @property {ImageBitmap} atlas
 * @property {number} size Of a tile in the atlas, in pixels.
 * @property {number} columns Of the atlas.
 * @property {number[]} below For each tile of the map, row by row, its number in the atlas from 1, or 0.
 * @property {number[]} above Likewise, or empty.
 * @property {boolean} whole If not, it is laid over our own ground.
 * @property {Set<string>} pictured The things that it shows.
 */

/** Null where our own art is to stand in. @param {import("../app.js").App["api"]} api @returns {Promise<Art | null>} */
export async function fetchArt(api) {
  try {
    const art = await api.get("art");
    const png = Uint8Array.from(atob(art.atlas), (letter) => letter.charCodeAt(0));
    return { ...art, atlas: await createImageBitmap(new Blob([png])), pictured: new Set(art.pictured) };
  } catch {
    return null;
  }
}

/**
 * Returns whether there was anything to paint.
 * @param {Ctx} ctx @param {Art} art @param {number[]} numbers @param {number} across The map's width @param {Rect} rect
 */
export function paintArt(ctx, { atlas, size, columns }, numbers, across, [left, top, width, height]) {
  let painted = false;
  for (let y = Math.max(0, top); y < top + height; y++) {
    for (let x = Math.max(0, left); x < Math.min(across, left + width); x++) {
      const index = (numbers[y * across + x] ?? 0) - 1;
      if (index < 0) continue;
      const [column, row] = [index % columns, Math.floor(index / columns)];
      ctx.drawImage(atlas, column * size, row * size, size, size, x * TILE, y * TILE, TILE, TILE);
      painted = true;
    }
  }
  return painted;
}
