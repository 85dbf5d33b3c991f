/** Stools and mats where people stand to use things. They are low, so anyone may be drawn over them. */

import { TILE } from "../map.js";
import { chanceOf, pick } from "./chance.js";
import { SHADOW } from "./palette.js";
import { kept, oval, sketch, sprite, stamp } from "./pen.js";

/** @import { Thing } from "../map.js" @import { Ctx } from "./pen.js" */

const SAT_AT = /^(|dining |library |meeting )table$|^(student )?desk$|^(computer|piano|bar|chessboard|seating)$/;
const STOOD_AT = /^(shower|bathtub|sink|bed)$/;
const CLOTHS = ["#d4786a", "#7aa2c8", "#84b48c", "#e2b462"];
const STOOL = "oak 5 10 1 3 x2:5, o wood 4 6 8 5, o cloth 4 5 8 5, cloth+ 6 6 3 1";
const MAT = "cloth 3 3 10 9, cloth 2 4 12 7, cloth++ 4 5 8 5, cloth+ 5 6 6 3";

/** @type {Map<string, HTMLCanvasElement>} */
const stools = new Map();

/** @param {Ctx} ctx @param {Thing} thing */
export function paintProps(ctx, { kind, room, spots, tile: [column, row] }) {
  const cloth = pick(CLOTHS, chanceOf(room, 3));
  const beside = spots.filter(([x, y]) => Math.abs(x - column) + Math.abs(y - row) === 1);
  if (STOOD_AT.test(kind) && beside.length) sketch(ctx, MAT, { cloth }, beside[0][0] * TILE, beside[0][1] * TILE);
  if (!SAT_AT.test(kind)) return;
  for (const [x, y] of beside) {
    const left = x * TILE + (column - x) * 2, top = y * TILE + (y > row ? -3 : 0);
    oval(ctx, SHADOW, left + 3, top + 11, 10, 4);
    stamp(ctx, kept(stools, cloth, () => sprite((pen) => sketch(pen, STOOL, { cloth }))), left, top);
  }
}
