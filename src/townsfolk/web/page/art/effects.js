/** What shows when something is wrong with a thing, read from the words of its state. */

import { TILE } from "../map.js";
import { chance, chanceOf } from "./chance.js";
import { box, kept, oval, sketch, sprite, stamp } from "./pen.js";

/**
 * @import { Thing } from "../map.js"
 * @import { Ctx } from "./pen.js"
 * @typedef {(ctx: Ctx, seconds: number) => void} Effect Draws with the tile's top left at 0, 0.
 */

const FIRE = /\b(fire|burning|burns|flames?|flaming|ablaze|blaz(e|ing)|alight|aflame|afire|inferno)\b/i;
const OVER = /\b(no longer|not|put out|extinguished|doused|(is|gone|went|burnt|burned) out)\b/i;
const FLAME_FRAMES = 8;

/** @type {Map<string, HTMLCanvasElement>} */
const pictures = new Map();

/** Whether a state says that the thing is on fire. @param {string} state */
export function isAlight(state) {
  return state.split(/[,;.]|\b(?:and|but)\b/).some((clause) => FIRE.test(clause) && !OVER.test(clause));
}

/** Calls `draw` for each of some particles, with its age from 0 to 1 and its own luck from -1 to 1.
 * @param {number} count @param {number} time @param {(age: number, luck: number) => void} draw */
function particles(count, time, draw) {
  for (let i = 0; i < count; i++) {
    const life = time + i / count;
    draw(life - Math.floor(life), chance(i, Math.floor(life)) * 2 - 1);
  }
}

/** @param {Ctx} ctx @param {number} seconds @param {number} from @param {string[]} greys Shaded, then lit. */
function plume(ctx, seconds, from, greys) {
  particles(8, seconds * 0.4, (age, luck) => {
    const size = Math.round(5 + age * 9), y = Math.round(from - age * 32 - size / 2);
    const x = Math.round(8 + luck * 3 + age * age * 9 + Math.sin(age * 6) * 2 - size / 2);
    ctx.globalAlpha = Math.min(0.85, (1 - age) * 1.5);
    oval(ctx, greys[0], x, y, size, size);
    oval(ctx, greys[1], x + 1, y, size - 3, size - 3);
  });
  ctx.globalAlpha = 1;
}

/** @param {Ctx} ctx @param {number} frame */
function paintFlames(ctx, frame) {
  const turn = (frame / FLAME_FRAMES) * 2 * Math.PI;
  ["#d8382a", "#f57c22", "#ffc93c", "#fff6c0"].forEach((colour, layer) => {
    for (const [middle, tall, offset] of [[3, 16, 0], [13, 18, 2.2], [8, 25, 4.1]]) {
      const height = Math.round((tall + Math.sin(turn + offset) * 3) * (1 - layer * 0.21));
      for (let row = 0; row < height; row++) {
        const up = row / height, belly = up < 0.25 ? 0.65 + up * 1.4 : (1 - up) / 0.75;
        const half = (tall / 4.4 + 0.8 - layer * 1.25) * belly, sway = Math.sin(row / 3.2 - turn + offset) * up * 2.2;
        box(ctx, colour, Math.round(middle + sway - half), 10 - row - (layer >> 1), Math.round(half * 2), 1);
      }
    }
  });
}

/** @type {Effect} */
function fire(ctx, seconds) {
  for (const radius of [20, 14]) {
    const reach = radius + Math.round(Math.sin(seconds * 11 + radius));
    oval(ctx, "rgba(255, 140, 40, 0.16)", 8 - reach, 4 - reach, reach * 2, reach * 2);
  }
  plume(ctx, seconds, -10, ["#453e4c", "#655d6a"]);
  const frame = Math.floor(seconds * 12) & (FLAME_FRAMES - 1);
  stamp(ctx, kept(pictures, `fire${frame}`, () => sprite(() => {}, (pen) => paintFlames(pen, frame))), 0, 0);
  particles(6, seconds * 0.9, (age, luck) =>
    box(ctx, age < 0.6 ? "#ffe27a" : "#f57c22", Math.round(8 + luck * (5 + age * 8)), Math.round(-4 - age * 24)));
}

/** @type {Effect} */
function leak(ctx, seconds) {
  oval(ctx, "rgba(60, 140, 210, 0.65)", -6, 11, 28, 12);
  oval(ctx, "rgba(150, 215, 245, 0.7)", -3, 13, 20, 7);
  particles(3, seconds * 0.8, (age, luck) => {
    const half = 1 + Math.round(age * 2);
    box(ctx, "#eefaff", Math.round(8 + luck * 7) - half, 16 + Math.round(Math.sin(luck * 40) * 2), half * 2, 1);
  });
  particles(18, seconds * 1.2, (age, luck) => {
    const x = Math.round(7 + luck * age * 13), y = Math.round(1 - 44 * age + 58 * age * age);
    box(ctx, "#3f94dc", x, y, 2, 3);
    box(ctx, "#e2f6ff", x, y, 1, 2);
  });
}

/** @type {Effect} */
function sparks(ctx, seconds) {
  const bolt = "gold 8 -9 3 2, gold 7 -7 3 2, gold 6 -5 6 2, gold 8 -3 3 2, gold 7 -1 2 2, glow 7 -5 3 1";
  stamp(ctx, icon(bolt), Math.round(chance(Math.floor(seconds * 8), 0) * 2 - 1), -3);
  particles(10, seconds * 2, (age, luck) => {
    const x = Math.round(8 + luck * age * 14), y = Math.round(3 - 24 * age + 30 * age * age);
    box(ctx, age < 0.5 ? "#fffbd8" : "#ffab2e", x, y, age < 0.7 ? 2 : 1, age < 0.4 ? 2 : 1);
  });
}

/** @type {Effect} */
function broken(ctx, seconds) {
  sketch(ctx, `ink 8 1 1 3, ink 7 4 1 2, ink 8 6 2 1, ink 10 7 1 3, ink 9 10 1 2, ink 4 6 3 1, white 9 2 1 3,
    b iron 0 15 3 2, b steel 12 16 2 2, iron 16 14 2 1`);
  badge(ctx, seconds, "red", "white 5 -14 2 2 x2:4, white 7 -12 2 2, white 5 -10 2 2 x2:4");
}

/** @type {Effect} */
function dirty(ctx, seconds) {
  sketch(ctx, "o soil 2 4 5 3, o soil+ 9 8 5 4, soil 5 10 2 1, soil 11 3, o soil+ -1 14 7 3, soil 12 16 3 1");
  for (let i = 0; i < 3; i++) {
    for (let y = 0; y < 7; y++) {
      box(ctx, "#7f9c3a", 3 + i * 5 + Math.round(Math.sin(y + seconds * 5 + i)), -3 - y - (i & 1) * 2);
    }
    const turn = seconds * (3 + i) + i * 2;
    box(ctx, "#2c2230", Math.round(8 + Math.cos(turn) * 9), Math.round(-2 + Math.sin(turn * 1.7) * 5), 2, 1);
  }
}

/** @param {string} drawing */
const icon = (drawing) => kept(pictures, drawing, () => sprite((ctx) => sketch(ctx, drawing)));

/** @param {Ctx} ctx @param {number} seconds @param {string} colour @param {string} sign */
function badge(ctx, seconds, colour, sign) {
  const picture = icon(`o ${colour} 3 -16 10 10, ${colour} 7 -6 2 1, ${sign}`);
  stamp(ctx, picture, 0, Math.round(Math.sin(seconds * 4) * 1.4));
}

/** @type {[RegExp, Effect][]} */
const SIGNS = [
  [/\b(smok|smou?lder|fum(es|ing)|burnt|burned|charred|scorched|overheat|steam|extinguished)/i,
    (ctx, seconds) => plume(ctx, seconds, 2, ["#77727f", "#a5a0aa"])],
  [/\b(leak|flood|overflow|burst|drip|spray|gush|spill|soak|wet\b|puddle)/i, leak],
  [/\b(spark(s|ing)?\b|short.circuit|shorting|electri|fizz|crackl)/i, sparks],
  [/\b(broke|crack|smash|shatter|damaged|out of order|not working|jam|stuck|collaps|wreck|fault|torn)/i, broken],
  [/\b(dirt|filth|mess|mud|mou?ld|rott|stink|smell|dust|stain|greas|clog|spoil|grim)/i, dirty],
];

/** @param {Ctx} ctx @param {Thing} thing @param {string} state @param {number} seconds */
export function drawTrouble(ctx, thing, state, seconds) {
  const time = seconds + chanceOf(thing.id) * 10;
  const effect = isAlight(state) ? fire : SIGNS.find(([words]) => words.test(state))?.[1];
  ctx.save();
  ctx.translate(thing.tile[0] * TILE, thing.tile[1] * TILE);
  if (effect) effect(ctx, time);
  else badge(ctx, time, "gold", "ink 7 -14 2 4, ink 7 -9 2 1");
  ctx.restore();
}
