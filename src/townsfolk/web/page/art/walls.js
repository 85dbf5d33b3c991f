/** Walls and doors. A wall is thinner than its tile: a coloured top, and a face where its south side shows. */

import { TILE } from "../map.js";
import { chance, pick } from "./chance.js";
import { decorOf, paintFloor } from "./floors.js";
import { darker, lighter, SHADOW } from "./palette.js";
import { box, sketch } from "./pen.js";

/** @import { Ctx } from "./pen.js" @import { Style, Survey } from "./survey.js" */

const PANES = "white 3 5 10 8, water+ 4 6 8 6, glass 4 6 8 2, white 5 7, white 8 6 1 6";
const SHUTTERED = `${PANES}, b trim 1 5 2 8 x2:12, b oak 3 13 10 2, leaf 3 12 10 1, pink 4 11 1 2 x3:3, red 6 12 x2:5`;
const CURTAINED = `${PANES}, trim+ 2 5 2 7 x2:10, trim+ 4 5 1 3 x2:7, oak 1 5 14 1, wood 2 13 12 1`;
const HANGINGS = [
  "wood 3 6 10 6, glass 4 7 8 4, leaf 4 9 8 2, leaf- 8 8 3 2, gold 5 7",
  "gold- 5 6 6 7, navy+ 6 7 4 5, cream 7 8 2 2, red 7 10 2 2",
  "o oak 4 5 7 7, o white 5 6 5 5, ink 7 7 1 2, ink 8 8",
  "oak 2 11 12 1, red 3 7 2 4, blue 5 8 2 3, brick 10 9 3 2, o leaf 9 6 5 3",
  "oak 2 6 5 5, pink 3 7 3 3, oak 9 7 5 5, teal+ 10 8 3 3",
];
const AWNING = "ink -4 -2 24 7, b white -3 -1 22 5, b trim -3 -1 2 6 x6:4";
const LANTERN = "ink 0 6 3 5, glow 0 7 3 3, gold 1 8 1 2";

const solid = (/** @type {string} */ tile) => tile === "#" || tile === "+";

/** Whether a tile is wall with a face clear of corners and doors.
 * @param {Survey} town @param {number} x @param {number} y */
const isBare = (town, x, y) => [-1, 0, 1].every((dx) => town.at(x + dx, y) === "#") && !solid(town.at(x, y + 1));

/** @param {Survey} town @param {number} x @param {number} y */
export function hasWindow(town, x, y) {
  return x % 3 === 0 && isBare(town, x, y) && !(town.buildingAt(x, y - 1) && town.buildingAt(x, y + 1));
}

/** Carries the floors on each side up to the wall. @param {Ctx} ctx @param {Survey} town
 * @param {number} x @param {number} y */
export function paintUnderWall(ctx, town, x, y) {
  const across = town.at(x, y) === "+" && (town.roomAt(x, y + 1) ?? town.roomAt(x, y - 1));
  if (across) return paintFloor(ctx, across, x, y);
  for (const side of [-1, 1]) {
    const room = town.roomAt(x + side, y);
    if (!room) continue;
    ctx.save();
    ctx.beginPath();
    ctx.rect(x * TILE + 4 + side * 4, y * TILE, 8, TILE);
    ctx.clip();
    paintFloor(ctx, room, x, y);
    ctx.restore();
  }
}

/** @param {Ctx} ctx @param {Style} style @param {string | undefined} paper Indoors, the wallpaper.
 * @param {number} left @param {number} width */
function paintFace(ctx, { siding, brick }, paper, left, width) {
  const colour = paper ?? siding, line = darker(colour, paper ? 0.06 : 0.14);
  box(ctx, colour, left, 4, width, 12);
  if (paper) for (let x = left + 1; x < left + width; x += 4) box(ctx, line, x, 4, 2, 10);
  else for (let y = 7; y < 14; y += 3) box(ctx, line, left, y, width, 1);
  if (!paper && brick) for (let x = left; x < left + width; x += 4) box(ctx, line, x, x & 4 ? 8 : 11, 1, 2);
  box(ctx, paper ? "#a97448" : "#9a9088", left, 14, width, 1);
  box(ctx, paper ? "#7d5238" : "#6c6266", left, 15, width, 1);
  box(ctx, SHADOW, left, 4, width, 1);
  box(ctx, SHADOW, left, TILE, width, 3);
}

/** @param {Ctx} ctx @param {Survey} town @param {Style} style @param {number} x @param {number} y */
function paintWall(ctx, town, style, x, y) {
  const west = solid(town.at(x - 1, y)), east = solid(town.at(x + 1, y));
  const north = town.at(x, y - 1) === "#", south = town.at(x, y + 1) === "#";
  const left = west ? 0 : 4, right = east ? TILE : 12, { trim } = style;
  const edge = darker(trim, 0.5), shine = lighter(trim, 0.22);
  if (!east) box(ctx, SHADOW, 12, north ? 0 : 2, 3, north ? TILE : 14);
  for (const side of [-1, 1]) {
    if (south && (!(side < 0 ? west : east) || town.at(x + side, y + 1) === "#")) continue;
    const room = town.roomAt(x, y + 1) ?? (solid(town.at(x, y + 1)) ? town.roomAt(x + side, y + 1) : undefined);
    paintFace(ctx, style, room && decorOf(room).paper, side < 0 ? left : 8, side < 0 ? 8 - left : right - 8);
  }
  box(ctx, edge, left, -2, right - left, 6);
  if (south) box(ctx, edge, 4, 0, 8, TILE);
  const from = west ? 0 : 5, span = (east ? TILE : 11) - from;
  box(ctx, trim, from, -1, span, 4);
  box(ctx, shine, from, -1, span, 1);
  for (const [joined, top, height] of /** @type {const} */ ([[north, -2, 4], [south, 2, 14]])) {
    if (!joined) continue;
    box(ctx, trim, 5, top, 6, height);
    box(ctx, shine, 5, top, 1, height);
  }
  // Where four tiles of wall meet, the wall is thick, and its top is all one.
  for (const side of [-1, 1]) {
    const [start, width] = side < 0 ? [0, 11] : [6, 10], thick = (/** @type {number} */ dy) =>
      [[0, dy], [side, 0], [side, dy]].every(([dx, down]) => town.at(x + dx, y + down) === "#");
    if (thick(1)) box(ctx, trim, start, 0, width, TILE);
    if (thick(-1)) box(ctx, trim, start, -2, width, 5);
  }
  if (!south && !west) box(ctx, edge, 4, 4, 1, 12);
  if (!south && !east) box(ctx, edge, 11, 4, 1, 12);

  const indoors = town.roomAt(x, y + 1);
  if (hasWindow(town, x, y)) {
    sketch(ctx, indoors ? CURTAINED : SHUTTERED, { trim });
  } else if (indoors && isBare(town, x, y) && x % 3 !== 2 && chance(x, y, 40) < 0.45) {
    sketch(ctx, pick(HANGINGS, chance(x, y, 41)));
  } else if (north && south && !west && !east && y % 4 === 0 && !(town.roomAt(x - 1, y) && town.roomAt(x + 1, y))) {
    sketch(ctx, "white 5 1 6 12, water+ 6 2 4 10, glass 6 2 2 10, white 5 7 6 1");
  }
}

/** @param {Ctx} ctx @param {Survey} town @param {Style} style @param {number} x @param {number} y */
function paintDoor(ctx, town, { trim }, x, y) {
  const place = town.buildingAt(x, y)?.place, front = place?.entrance[0] === x && place.entrance[1] === y;
  if (solid(town.at(x, y - 1))) {
    const step = town.roomAt(x - 1, y) ? 12 : -3;
    sketch(ctx, "wood 5 0 6 14, pine 6 0 4 14");
    if (front) sketch(ctx, `b stone+ ${step} 0 7 15, b trim ${step + 1} 2 5 11, trim+ ${step + 3} 4 1 7`, { trim });
    return;
  }
  sketch(ctx, "b wood 0 13 16 3, oak -1 -2 2 18 x2:16, wood -1 -1 1 16 x2:16");
  if (!front) return sketch(ctx, "b wood 1 2 2 12, gold 2 8");
  const step = town.roomAt(x, y + 1) ? -7 : TILE;
  sketch(ctx, `b stone+ -1 ${step} 18 7, b trim 2 ${step + 1} 12 5, trim+ 4 ${step + 3} 8 1`, { trim });
  sketch(ctx, "b trim 1 2 4 12, glass 2 4 2 3, gold 4 9", { trim });
  sketch(ctx, LANTERN, {}, 19);
  if (place.kind === "building") sketch(ctx, AWNING, { trim });
}

/** Paints the wall or the door on a tile. @param {Ctx} ctx @param {Survey} town @param {number} x @param {number} y */
export function paintMasonry(ctx, town, x, y) {
  const style = town.buildingAt(x, y)?.style ?? { trim: "#857c78", siding: "#bdb4a8", brick: true };
  ctx.save();
  ctx.translate(x * TILE, y * TILE);
  (town.at(x, y) === "+" ? paintDoor : paintWall)(ctx, town, style, x, y);
  ctx.restore();
}
