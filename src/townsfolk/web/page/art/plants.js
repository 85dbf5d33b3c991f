/** Trees, flowers and the small things that grow between them. */

import { TILE } from "../map.js";
import { chance, drift, pick } from "./chance.js";
import { darker, lighter, SHADOW } from "./palette.js";
import { box, kept, oval, sketch, sprite, stamp } from "./pen.js";

/** @import { Ctx } from "./pen.js" @import { Survey } from "./survey.js" */

const LEAVES = {
  oak: "#4f9e48", lime: "#74b348", apple: "#56a24a", fir: "#35805a", maple: "#e0913c", cherry: "#f0a3b8",
};
const PETALS = ["#fdf8ec", "#f7d154", "#f28ca6", "#b592e6", "#ec6a56", "#8fb8f5"];
const TRUNK = "oak 6 5 4 9, oak 5 13 6 2, oak+ 6 8 1 5, oak- 9 5 1 9, oak- 6 6 4 2";
const CLUMPS = [[-3, -4], [8, -4], [2, -2], [-2, -9], [7, -9], [2, -12], [2, -7]];

/** @type {Map<string, HTMLCanvasElement>} */
const trees = new Map();

/** @param {Ctx} ctx @param {string} leaf @param {number} seed */
function paintFir(ctx, leaf, seed) {
  for (let tier = 0; tier < 4; tier++) {
    for (let row = 0; row < 9; row++) {
      const half = Math.round(1 + (row * (9 - tier * 1.6)) / 8), y = 2 - tier * 5 + row - (seed % 2);
      for (let x = -half; x < half; x++) {
        if (row === 8 && (x & 3) === 0) continue;
        const light = -x / half + chance(x, y, seed) * 0.7 - (row > 6 ? 0.5 : 0);
        box(ctx, light > 0.75 ? lighter(leaf, 0.16) : light > -0.1 ? leaf : darker(leaf, 0.26), 8 + x, y);
      }
    }
  }
}

/** @param {Ctx} ctx @param {keyof LEAVES} sort @param {number} seed */
export function paintTree(ctx, sort, seed) {
  const leaf = LEAVES[sort];
  sketch(ctx, TRUNK);
  if (sort === "fir") return paintFir(ctx, leaf, seed);
  CLUMPS.forEach(([left, top], i) => {
    const x = left + Math.round(chance(i, seed) * 2 - 1), y = top + Math.round(chance(seed, i, 1) * 2 - 1);
    const colour = i < 3 ? darker(leaf, 0.12) : leaf;
    oval(ctx, darker(colour, 0.22), x, y, 12, 11);
    oval(ctx, colour, x, y, 11, 9);
    if (i > 2) oval(ctx, lighter(colour, 0.16), x + 2, y + 1, 6, 4);
    for (let n = 0; n < 4; n++) {
      const fleck = n % 2 ? lighter(colour, 0.3) : darker(colour, 0.18);
      box(ctx, fleck, x + 2 + Math.floor(chance(i, n, seed) * 7), y + 2 + Math.floor(chance(n, i, seed + 9) * 6), 2, 1);
    }
  });
  if (sort === "apple") sketch(ctx, "b red 1 -3 2 2 x2:11, b red 7 -8 2 2, b red 6 2 2 2, b red 13 2 2 2");
}

/** @param {Ctx} ctx @param {Survey} town @param {number} x @param {number} y */
export function plantTree(ctx, town, x, y) {
  const crowded = [[1, 0], [-1, 0], [0, 1], [0, -1]].filter(([dx, dy]) => town.at(x + dx, y + dy) === "T").length;
  // Every other tree is enough for a closed canopy, and hides the grid.
  if (crowded === 4 && (x + y) & 1 && chance(x, y, 6) < 0.8) return;
  const roll = chance(x, y, 7), seed = Math.floor(chance(x, y, 8) * 4);
  /** @type {(keyof LEAVES)[]} */
  const sorts = !crowded ? ["oak", "oak", "oak", "lime", "lime", "apple", "cherry", "maple"]
    : drift(x / 6, y / 6, 9) > 0.52 ? ["fir", "fir", "fir", "fir", "oak"] : ["oak", "oak", "oak", "lime", "fir"];
  const sort = crowded && chance(x, y, 10) < 0.025 ? "maple" : pick(sorts, roll);
  const stray = (/** @type {number} */ salt) => (crowded ? Math.round(chance(x, y, salt) * 6 - 3) : 0);
  const left = x * TILE + stray(11), top = y * TILE + stray(12);
  oval(ctx, SHADOW, left - 1, top + 9, 21, 9);
  stamp(ctx, kept(trees, sort + seed, () => sprite((pen) => paintTree(pen, sort, seed))), left, top);
}

/** @param {Ctx} ctx @param {number} x @param {number} y */
export function plantFlowers(ctx, x, y) {
  const petal = pick(PETALS, chance(x >> 1, y >> 1, 13));
  [[1, 1], [9, 2], [4, 8], [11, 9]].forEach(([dx, dy], i) => {
    if (chance(x, y, 14 + i) < 0.15) return;
    const left = x * TILE + dx + Math.floor(chance(x, y, 20 + i) * 3);
    const top = y * TILE + dy + Math.floor(chance(x, y, 24 + i) * 3);
    const colour = i === 3 ? PETALS[0] : petal;
    box(ctx, "#4a8c48", left + 1, top + 2, 1, 3);
    box(ctx, "#5a9f4c", left - 1, top + 3, 5, 1);
    box(ctx, colour, left, top + 1, 3, 1);
    box(ctx, colour, left + 1, top, 1, 3);
    box(ctx, colour === PETALS[1] ? "#c8742e" : "#ffd95e", left + 1, top + 1);
  });
}

const TUFTS = { blade: "#63a350", tip: "#a2d173" };
const IN_GRASS = [
  ...Array(12).fill("blade 0 1 1 2, blade 2 0 1 3, blade 4 1 1 2"),
  ...Array(8).fill("tip 0 0 1 2, tip 2 1 1 2, blade 5 4 1 2"),
  ...Array(6).fill("blade 0 0, blade 1 1 1 2, blade 3 0 1 3, tip 3 0"),
  "white 0 0, white 4 2, white 1 4", "gold 0 1, gold 3 0, blade 0 2, blade 3 1",
  "blade 0 3 6 1, o stone 0 0 5 4, stone+ 1 0 2 1, stone- 1 3 4 1",
];
const MUSHROOM = "cream 1 2 2 2, red 0 1 4 1, red 1 0 2 1, white 1 1";
const LILY = "o felt 0 1 7 4, o leaf+ 0 0 7 4, water 4 2 3 1";
const REEDS = "felt 0 1 1 6, leaf 2 0 1 7, felt 4 2 1 5, oak 2 -2 1 3, oak 4 0 1 2";

/** Tufts and pebbles on grass, lilies and reeds on water.
 * @param {Ctx} ctx @param {Survey} town @param {number} x @param {number} y */
export function scatter(ctx, town, x, y) {
  const roll = chance(x, y, 30);
  let drawing = roll < 0.55 ? pick(IN_GRASS, chance(x, y, 31)) : "";
  if (roll < 0.05 && town.at(x, y - 1) === "T") drawing = MUSHROOM;
  if (town.at(x, y) === "~") {
    const shore = town.at(x - 1, y) !== "~" || town.at(x + 1, y) !== "~" || town.at(x, y - 1) !== "~";
    drawing = shore ? (roll < 0.35 ? REEDS : "") : roll < 0.07 ? `${LILY}, b pink 2 0 2 2` : roll < 0.14 ? LILY : "";
  }
  const within = (/** @type {number} */ salt) => 2 + Math.floor(chance(x, y, salt) * 8);
  sketch(ctx, drawing, TUFTS, x * TILE + within(32), y * TILE + within(33));
}
