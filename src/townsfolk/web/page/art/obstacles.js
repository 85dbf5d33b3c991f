/** What blocks the way and is neither wall nor tree: a hedge out of doors, and a fitted counter within. */

import { TILE } from "../map.js";
import { chance } from "./chance.js";
import { SHADOW } from "./palette.js";
import { box, sketch } from "./pen.js";

/** @import { Ctx } from "./pen.js" @import { Survey } from "./survey.js" */

const HEDGE = { edge: "#2c5a3c", top: "#4f9a4c", light: "#74b858", face: "#3a7844" };
const COUNTER = { edge: "#5c3c34", top: "#c99460", light: "#dfb27c", face: "#96623e" };

/** Neighbours join into one. @param {Ctx} ctx @param {Survey} town @param {number} x @param {number} y */
export function paintObstacle(ctx, town, x, y) {
  const indoors = town.isIndoors(x, y), { edge, top, light, face } = indoors ? COUNTER : HEDGE;
  /** @param {number} dx @param {number} dy */
  const joins = (dx, dy) => town.at(x + dx, y + dy) === "o" && town.isIndoors(x + dx, y + dy) === indoors;
  const west = +!joins(-1, 0), east = +!joins(1, 0), north = +!joins(0, -1), south = +!joins(0, 1);
  const left = west, width = TILE - west - east;
  ctx.save();
  ctx.translate(x * TILE, y * TILE);
  if (south) box(ctx, SHADOW, left + 1, TILE - 1, width, 3);
  box(ctx, edge, left, north, width, TILE - north - south);
  box(ctx, edge, left + west, 0, width - west - east, TILE);
  box(ctx, top, left + west, north, width - west - east, TILE - north - south);
  if (north) box(ctx, light, left + 2 * west, 1, width - 2 * west - 2 * east, 1);
  if (south) box(ctx, face, left + west, 10, width - west - east, 5);
  if (indoors && south) sketch(ctx, "oak 8 11 1 4, gold 6 12 x2:4");
  for (let leaf = 0; !indoors && leaf < 7; leaf++) {
    const across = 2 + Math.floor(chance(x, y, leaf) * 10), down = 2 + Math.floor(chance(y, x, leaf) * 11);
    box(ctx, south && down > 8 ? (down > 9 ? edge : face) : leaf % 3 ? light : face, across, down, 2, 1);
  }
  ctx.restore();
}
