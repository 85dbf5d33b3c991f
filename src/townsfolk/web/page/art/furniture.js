/** Draws the things in the town, from the drawings in things/. */

import { TILE } from "../map.js";
import { chanceOf, pick } from "./chance.js";
import { isAlight } from "./effects.js";
import { SHADOW } from "./palette.js";
import { blank, box, kept, oval, sketch, sprite, stamp } from "./pen.js";
import { paintTree } from "./plants.js";
import { HOME } from "./things/home.js";
import { KITCHEN } from "./things/kitchen.js";
import { LEISURE } from "./things/leisure.js";
import { OUTDOORS } from "./things/outdoors.js";
import { UNKNOWN } from "./things/parts.js";
import { WORK } from "./things/work.js";

/** @import { Thing } from "../map.js" @import { Ctx } from "./pen.js" @import { Art } from "./things/parts.js" */

/** By kind. */
export const CATALOGUE = new Map(Object.entries({ ...HOME, ...KITCHEN, ...LEISURE, ...WORK, ...OUTDOORS }));

const TINTS = ["#cf5a50", "#4f86c0", "#56a078", "#e0a440", "#9a70b4", "#e088a0", "#3fa0a4"];
const FRAMES_A_SECOND = 4;

/** @type {Map<string, HTMLCanvasElement>} */
const pictures = new Map();
/** @type {WeakMap<Thing, {key: string, art: Art, tint: string}>} */
const choices = new WeakMap();

/** A thing of no known kind borrows from a kind that its name mentions. @param {Thing} thing */
function choose({ kind, name, room }) {
  const words = [kind, ...name.toLowerCase().split(/\W+/).reverse().flatMap((word) => [word, word.replace(/s$/, "")])];
  const known = words.find((word) => CATALOGUE.has(word)) ?? "";
  const art = CATALOGUE.get(known) ?? pick(UNKNOWN, chanceOf(name));
  const tint = pick(TINTS, chanceOf(known ? room : name, 1));
  return { key: (known || UNKNOWN.indexOf(art)) + tint, art, tint };
}

/** @param {Art} art @param {string} tint @param {string} extra @param {boolean} charred */
function render([drawing], tint, extra, charred) {
  const flat = drawing.startsWith("flat,"), tree = /^tree (oak|apple)$/.exec(drawing);
  /** @param {Ctx} ctx */
  const paint = (ctx) => {
    if (tree) paintTree(ctx, tree[1] === "oak" ? "oak" : "apple", 1);
    else sketch(ctx, drawing.replace(/^flat,/, ""), { tint });
  };
  return sprite(flat ? () => {} : paint, (ctx) => {
    if (flat) paint(ctx);
    sketch(ctx, extra, { tint });
    ctx.globalCompositeOperation = "source-atop";
    if (charred) box(ctx, "rgba(40, 24, 30, 0.5)", -TILE, -TILE, 3 * TILE, 3 * TILE);
    ctx.globalCompositeOperation = "destination-over";
    if (!flat) oval(ctx, SHADOW, 0, 11, 17, 6);
  });
}

/**
 * @param {Ctx} ctx @param {Thing} thing
 * @param {{state: string, unusual: boolean, inUse: boolean}} now @param {number} seconds
 */
export function drawThing(ctx, thing, { state, unusual, inUse }, seconds) {
  const { key, art, tint } = kept(choices, thing, () => choose(thing));
  const [x, y] = thing.tile, [, busy = "", ...frames] = art;
  const active = (inUse || thing.kind === "fountain") && art.length > 1;
  const frame = active ? Math.abs(Math.floor(seconds * FRAMES_A_SECOND) + x) % (frames.length || 1) : -1;
  const charred = unusual && (isAlight(state) || /burnt|burned|charred|scorched/i.test(state));
  const picture = kept(pictures, `${key} ${frame} ${charred}`, () =>
    render(art, tint, active ? `${busy}, ${frames[frame] ?? ""}` : "", charred));
  stamp(ctx, picture, x * TILE, y * TILE);
}

/** The thing at rest, on a new canvas of 30 by 30 pixels. @param {Thing} thing */
export function likeness(thing) {
  const ctx = blank(30, 30);
  ctx.translate(7 - thing.tile[0] * TILE, 11 - thing.tile[1] * TILE);
  drawThing(ctx, thing, { state: thing.state, unusual: false, inUse: false }, 0);
  return ctx.canvas;
}
