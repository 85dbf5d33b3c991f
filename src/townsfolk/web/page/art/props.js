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

/** @param {Thing} thing */
const spotsBeside = ({ spots, tile }) => spots.filter(([x, y]) => Math.abs(x - tile[0]) + Math.abs(y - tile[1]) === 1);

/** Each is drawn up to the thing, a little off its spot. In tiles. @param {Thing} thing */
export function stoolsOf(thing) {
  const [column, row] = thing.tile;
  return (SAT_AT.test(thing.kind) ? spotsBeside(thing) : []).map((spot) => {
    const [x, y] = spot;
    return { spot, x: x + ((column - x) * 2) / TILE, y: y - (y > row ? 3 : 0) / TILE };
  });
}

/** @param {Ctx} ctx @param {Thing} thing */
export function paintProps(ctx, thing) {
  const cloth = pick(CLOTHS, chanceOf(thing.room, 3)), [first] = spotsBeside(thing);
  if (STOOD_AT.test(thing.kind) && first) sketch(ctx, MAT, { cloth }, first[0] * TILE, first[1] * TILE);
  for (const { x, y } of stoolsOf(thing)) {
    const left = x * TILE, top = y * TILE;
    oval(ctx, SHADOW, left + 3, top + 11, 10, 4);
    stamp(ctx, kept(stools, cloth, () => sprite((pen) => sketch(pen, STOOL, { cloth }))), left, top);
  }
}
