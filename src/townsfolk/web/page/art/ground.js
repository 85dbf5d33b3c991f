/** Everything in the town that stays put. */

import { TILE } from "../map.js";
import { chance } from "./chance.js";
import { paintFloor, paintRug } from "./floors.js";
import { paintLand } from "./land.js";
import { paintObstacle } from "./obstacles.js";
import { SHADOW } from "./palette.js";
import { oval, sketch } from "./pen.js";
import { plantFlowers, plantTree, scatter } from "./plants.js";
import { paintProps } from "./props.js";
import { eachTile, survey } from "./survey.js";
import { paintMasonry, paintUnderWall } from "./walls.js";

/** @import { Rect, TownMap } from "../map.js" @import { Ctx } from "./pen.js" */

/** For floor that is painted outside any building. @type {import("../map.js").Room} */
const DECK = { id: "deck", name: "deck", rect: [0, 0, 0, 0], objects: [] };
const LAMP = `coal 7 -3 2 16, iron 7 -3 1 14, b coal 6 11 4 3, ink 5 -9 6 7, glow 6 -8 4 5, gold 7 -6 2 3,
  coal 4 -10 8 2, coal 7 -12 2 2`;

/** Paints the tiles of `rect`, and nothing outside it. @param {Ctx} ctx @param {TownMap} map @param {Rect} rect */
export function paintGround(ctx, map, rect) {
  const town = survey(map), [left, top, width, height] = rect;
  /** Neighbours are visited too, as their art may reach in.
   * @param {string} sorts @param {(x: number, y: number) => void} paint */
  const layer = (sorts, paint) => eachTile(rect, 2, (x, y) => sorts.includes(town.at(x, y)) && paint(x, y));
  ctx.save();
  ctx.beginPath();
  ctx.rect(left * TILE, top * TILE, width * TILE, height * TILE);
  ctx.clip();
  paintLand(ctx, town, rect);
  layer(".~", (x, y) => scatter(ctx, town, x, y));
  layer("*", (x, y) => plantFlowers(ctx, x, y));
  layer("_o", (x, y) => {
    if (town.at(x, y) === "_" || town.isIndoors(x, y)) paintFloor(ctx, town.roomAt(x, y) ?? DECK, x, y);
  });
  layer("#+", (x, y) => paintUnderWall(ctx, town, x, y));
  for (const { kind, rooms, rect: [x, y, across, down] } of map.places) {
    if (x > left + width || x + across < left || y > top + height || y + down < top) continue;
    if (kind !== "outdoors") rooms.forEach((room) => paintRug(ctx, town, room));
    rooms.forEach((room) => room.objects.forEach((thing) => paintProps(ctx, thing)));
  }
  layer("o", (x, y) => town.isFurnished(x, y) || paintObstacle(ctx, town, x, y));
  layer("#", (x, y) => paintMasonry(ctx, town, x, y));
  layer("+", (x, y) => paintMasonry(ctx, town, x, y));
  layer("T", (x, y) => plantTree(ctx, town, x, y));
  for (const [x, y] of town.lamps) {
    if (x < left || x >= left + width || y < top || y > top + height) continue;
    oval(ctx, SHADOW, x * TILE + 4, y * TILE + 12, 10, 4);
    sketch(ctx, LAMP, {}, x * TILE, y * TILE);
  }
  ctx.restore();
}

/** Glints that come and go on the water.
 * @param {Ctx} ctx @param {TownMap} map @param {Rect} rect @param {number} seconds */
export function drawWater(ctx, { terrain }, rect, seconds) {
  ctx.fillStyle = "rgba(240, 252, 255, 0.75)";
  eachTile(rect, 0, (x, y) => {
    if (terrain[y]?.[x] !== "~") return;
    const time = seconds * 0.35 + chance(x, y), turn = Math.floor(time), age = time - turn;
    const half = Math.round(Math.sin(age * Math.PI) * 3.4) - 1;
    if (half < 1) return;
    const left = x * TILE + 5 + Math.floor(chance(x, y, turn) * 4 + age * 3);
    const top = y * TILE + 4 + Math.floor(chance(y, x, turn) * 7);
    ctx.fillRect(left - half, top, half * 2, 1);
    if (half > 1) ctx.fillRect(left + 1, top + 2, 2, 1);
  });
}
