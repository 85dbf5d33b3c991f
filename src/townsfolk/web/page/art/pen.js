/**
 * Crisp shapes, and the short notation that sprites are written in.
 *
 * A drawing is a list of shapes between commas, back to front. A shape is `colour left top width height`, in pixels
 * from the top left of its tile; width and height default to 1. The colour is a name in the palette, with a `+` for
 * each step lighter or a `-` for each step darker. A shape is a plain box unless it starts with `o` (an oval) or `b`
 * (a block, lit along the top and shaded along the bottom). `x3:4` at its end draws it 3 times, 4 pixels apart, from
 * left to right; `y3:4` does so downwards.
 */

import { channels, darker, lighter, PALETTE } from "./palette.js";

/** @typedef {CanvasRenderingContext2D} Ctx */

/** Room around a sprite's tile, for what sticks out. */
const SIDE = 8, ABOVE = 18, BELOW = 4;
const SHAPE = /^(?:([ob]) )?([a-z]+)([+-]*) ([-\d ]+?)(?: ([xy])(\d+):(\d+))?$/;

/** @param {number} width @param {number} height */
export function blank(width, height, readable = false) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const ctx = /** @type {Ctx} */ (canvas.getContext("2d", { willReadFrequently: readable }));
  ctx.imageSmoothingEnabled = false;
  return ctx;
}

/** @param {Ctx} ctx @param {string} colour @param {number} x @param {number} y */
export function box(ctx, colour, x, y, width = 1, height = 1) {
  ctx.fillStyle = colour;
  ctx.fillRect(x, y, width, height);
}

/** @param {Ctx} ctx @param {string} colour @param {number} x @param {number} y */
export function oval(ctx, colour, x, y, width = 1, height = 1) {
  ctx.fillStyle = colour;
  for (let row = 0; row < height; row++) {
    const inset = Math.round((width / 2) * (1 - Math.sqrt(1 - ((2 * row + 1) / height - 1) ** 2)));
    ctx.fillRect(x + inset, y + row, width - 2 * inset, 1);
  }
}

/** @param {Ctx} ctx @param {string} colour @param {number} x @param {number} y */
function block(ctx, colour, x, y, width = 1, height = 1) {
  box(ctx, colour, x, y, width, height);
  box(ctx, lighter(colour), x, y, width, 1);
  box(ctx, darker(colour), x, y + height - 1, width, 1);
}

/** @param {string} drawing */
function parse(drawing) {
  return drawing.split(",").map((part) => part.trim()).filter(Boolean).map((shape) => {
    const [, form, name, steps, numbers = "", axis, times = 1, gap = 0] = SHAPE.exec(shape) ?? [];
    const draw = form === "o" ? oval : form === "b" ? block : box;
    const across = axis === "x" ? +gap : 0, down = axis === "y" ? +gap : 0;
    return { shape, name, steps, draw, rect: numbers.split(" ").map(Number), times: +times, across, down };
  });
}

/** @type {Map<string, ReturnType<typeof parse>>} */
const parsed = new Map();

/** @param {Ctx} ctx @param {string} drawing @param {Record<string, string>} colours Names beyond the palette's. */
export function sketch(ctx, drawing, colours = {}, left = 0, top = 0) {
  for (const { shape, name, steps, draw, rect, times, across, down } of kept(parsed, drawing, () => parse(drawing))) {
    let colour = colours[name] ?? PALETTE[name];
    if (!colour) throw new Error(`Cannot draw "${shape}"`);
    for (const step of steps) colour = step === "+" ? lighter(colour) : darker(colour);
    const [x, y, width, height] = rect;
    for (let i = 0; i < times; i++) draw(ctx, colour, left + x + i * across, top + y + i * down, width, height);
  }
}

/** Edges what is drawn with a dark shade of the colour beside it. @param {Ctx} ctx */
function outline(ctx) {
  const { width, height } = ctx.canvas;
  const image = ctx.getImageData(0, 0, width, height), before = image.data.slice(), ink = channels(PALETTE.ink);
  for (let at = 0; at < before.length; at += 4) {
    if (before[at + 3]) continue;
    const beside = [at - 4 * width, at - 4, at + 4, at + 4 * width].find((other) => before[other + 3] === 255);
    if (beside === undefined) continue;
    image.data.set([...ink.map((dark, i) => dark * 0.72 + before[beside + i] * 0.2), 255], at);
  }
  ctx.putImageData(image, 0, 0);
}

/**
 * An outlined picture for `stamp`.
 * @param {(ctx: Ctx) => void} paint Draws with the tile's top left at 0, 0.
 * @param {(ctx: Ctx) => void} [finish] Draws what has no outline.
 */
export function sprite(paint, finish) {
  const ctx = blank(16 + 2 * SIDE, 16 + ABOVE + BELOW, true);
  ctx.translate(SIDE, ABOVE);
  paint(ctx);
  outline(ctx);
  finish?.(ctx);
  // A canvas that has been read stays off the graphics card, so the one that is kept is a copy.
  const copy = blank(ctx.canvas.width, ctx.canvas.height);
  copy.drawImage(ctx.canvas, 0, 0);
  return copy.canvas;
}

/** @param {Ctx} ctx @param {HTMLCanvasElement} picture @param {number} x @param {number} y The tile's top left. */
export function stamp(ctx, picture, x, y) {
  ctx.drawImage(picture, x - SIDE, y - ABOVE);
}

/**
 * @template K, V
 * @param {{get(key: K): V | undefined, set(key: K, value: V): unknown}} cache @param {K} key @param {() => V} make
 * @returns {V}
 */
export function kept(cache, key, make) {
  let value = cache.get(key);
  if (value === undefined) cache.set(key, (value = make()));
  return value;
}
