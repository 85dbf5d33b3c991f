/** Floors, rugs and wallpaper, chosen by what a room holds. */

import { TILE } from "../map.js";
import { chance, chanceOf, pick } from "./chance.js";
import { darker, lighter, mix } from "./palette.js";
import { box, kept } from "./pen.js";
import { eachTile } from "./survey.js";

/**
 * @import { Room } from "../map.js"
 * @import { Ctx } from "./pen.js"
 * @typedef {{floor: keyof FLOORS, colour: string, paper: string, rug: string}} Decor
 */

const FLOORS = {
  boards: ["#dcb07a", "#d2a06a", "#e2bf8c", "#c99862"],
  checks: ["#dfc2a0", "#c4d4b4", "#e6c0ac", "#c2d0d4"],
  tiles: ["#bfdfe2", "#c6e2d2", "#cbd8ec"],
  carpet: ["#b3c49a", "#d9b0a8", "#a9bdd0", "#c4b2cf", "#e0c898", "#a4c6bc"],
  flags: ["#d2c8b6", "#c8c2b8"],
};
const PAPERS = ["#f4e6c6", "#dde8cc", "#f3d9cc", "#d8e4ea", "#f5e4ac", "#e6dcec"];
const RUGS = ["#bd5d52", "#5a86a8", "#5d9478", "#cf9a4a", "#96688f"];

/** @type {[RegExp, keyof FLOORS][]} */
const BY_NAME = [
  [/bathroom|toilet|restroom|washroom|laundry|\blab|clinic|surgery/i, "tiles"], [/kitchen|bakery|pantry/i, "checks"],
  [/bedroom|nursery/i, "carpet"], [/storage|storeroom|stock|workshop|cellar|garage|forge|barn|shed/i, "flags"],
];

/** @type {WeakMap<Room, Decor>} */
const decors = new WeakMap();

/** @param {Room} room @returns {Decor} */
export function decorOf(room) {
  return kept(decors, room, () => {
    const has = (/** @type {string} */ kind) => room.objects.some((thing) => thing.kind === kind);
    const floor = BY_NAME.find(([words]) => words.test(room.name))?.[1]
      ?? (has("toilet") ? "tiles" : has("bed") && !has("stove") ? "carpet" : "boards");
    const colour = pick(FLOORS[floor], chanceOf(room.id));
    const paper = floor === "tiles" ? lighter(colour, 0.5) : pick(PAPERS, chanceOf(room.id, 1));
    const rugged = (floor === "boards" || floor === "carpet") && room.rect[2] >= 4 && room.rect[3] >= 4;
    const rug = floor === "carpet" ? darker(colour, 0.22) : pick(RUGS, chanceOf(room.id, 2));
    return { floor, colour, paper, rug: rugged ? rug : "" };
  });
}

/** @param {Ctx} ctx @param {Room} room @param {number} x @param {number} y */
export function paintFloor(ctx, room, x, y) {
  const { floor, colour } = decorOf(room), left = x * TILE, top = y * TILE;
  const seam = darker(colour, 0.12), pale = lighter(colour, floor === "checks" ? 0.65 : 0.16);
  box(ctx, colour, left, top, TILE, TILE);
  for (let i = 0; i < 4; i++) {
    const quarterX = left + (i & 1) * 8, quarterY = top + (i >> 1) * 8;
    if (floor === "boards") {
      const joint = (i * 7 + 3) % TILE, jointed = (x + i) & 1, plank = (x + i) >> 1;
      const tone = (/** @type {number} */ n) => mix(colour, pale, chance(n, y * 4 + i));
      box(ctx, tone(plank), left, top + i * 4, TILE, 3);
      if (jointed) {
        box(ctx, tone(plank + 1), left + joint, top + i * 4, TILE - joint, 3);
        box(ctx, seam, left + joint, top + i * 4, 1, 3);
      }
      box(ctx, seam, left, top + i * 4 + 3, TILE, 1);
    } else if (floor === "checks") {
      if (i % 3 === 0) box(ctx, pale, quarterX, quarterY, 8, 8);
    } else if (floor === "tiles") {
      box(ctx, lighter(colour, chance(x, y, i) < 0.25 ? 0.3 : 0.55), quarterX, quarterY, 7, 7);
    } else if (floor === "carpet") {
      box(ctx, pale, quarterX + 1, quarterY + 1, 2, 1);
      box(ctx, darker(colour, 0.05), quarterX + 5, quarterY + 5, 2, 1);
    } else {
      box(ctx, seam, i & 1 ? left + (i >> 1) * 8 : left, quarterY, i & 1 ? 1 : TILE, i & 1 ? 8 : 1);
      box(ctx, pale, quarterX + 2 + Math.floor(chance(x, y, i) * 4), quarterY + 2 + i, 2, 1);
    }
  }
}

/** @param {Ctx} ctx @param {import("./survey.js").Survey} town @param {Room} room */
export function paintRug(ctx, town, room) {
  const { rug } = decorOf(room), [column, row, columns, rows] = room.rect;
  if (!rug) return;
  const width = Math.min(columns - 2, 5) * TILE, height = Math.min(rows - 2, 3) * TILE - 8;
  const x = (column + columns / 2) * TILE - width / 2, y = (row + rows / 2) * TILE - height / 2;
  let fits = true;
  eachTile([x / TILE, y / TILE, width / TILE, height / TILE], 0, (across, down) => {
    fits &&= town.at(across, down) === "_" && town.roomAt(across, down) === room;
  });
  if (!fits) return;
  const thread = lighter(rug, 0.55);
  for (let down = 1; down < height; down += 2) box(ctx, "#f6ead0", x - 2, y + down, width + 4, 1);
  [darker(rug, 0.15), rug, rug, thread, rug].forEach((colour, inset) =>
    box(ctx, colour, x + inset, y + inset, width - 2 * inset, height - 2 * inset));
  for (let down = 8; down <= height - 8; down += 8) {
    for (let across = 8; across <= width - 8; across += 8) {
      const colour = (across + down) % 16 ? darker(rug, 0.14) : lighter(rug, 0.32);
      box(ctx, colour, x + across - 2, y + down - 1, 4, 2);
      box(ctx, colour, x + across - 1, y + down - 2, 2, 4);
    }
  }
}
