/** The time of day. A coarse map of the light is multiplied over the scene. */

import { covers, TILE } from "../map.js";
import { mix } from "./palette.js";
import { blank, box, kept, oval } from "./pen.js";
import { eachTile, survey } from "./survey.js";
import { hasWindow } from "./walls.js";

/** @import { Rect, Room, Tile, TownMap } from "../map.js" @import { Ctx } from "./pen.js" */

/** Cells of light to a tile. */
const CELLS = 4;
const DAY = "#ffffff", NIGHT = "#646cc4", LAMPLIGHT = "#ffe8c4";
const GLOW = "#ffc89c", FIRELIGHT = "#ffbe78", EMBER = "#ff7038";

/** The hour, the colour of the sky's light, and how much lamps matter. @type {[number, string, number][]} */
const SKY = [
  [0, NIGHT, 1], [4.75, NIGHT, 1], [5.75, "#b8a2c8", 0.8], [6.5, "#ffd9bc", 0.3], [8, DAY, 0], [17, DAY, 0],
  [18.5, "#ffd8a6", 0.2], [19.5, "#d0a0b0", 0.7], [20.75, NIGHT, 1], [24, NIGHT, 1],
];

/** @type {Map<string, HTMLCanvasElement>} */
const glows = new Map();
/** @type {Ctx | undefined} */
let sheet;

/** @param {number} minute */
function skyAt(minute) {
  const hour = (((minute / 60) % 24) + 24) % 24, next = Math.max(1, SKY.findIndex(([from]) => from > hour));
  const [from, before, dim] = SKY[next - 1], [to, after, dimmer] = SKY[next], share = (hour - from) / (to - from);
  return { colour: mix(before, after, share), dark: dim + (dimmer - dim) * share };
}

/** @param {string} colour @param {number} radius In cells. */
function glow(colour, radius) {
  return kept(glows, colour + radius, () => {
    const ctx = blank(radius * 2, radius * 2);
    for (let inset = 0; inset < radius - 1; inset++) {
      ctx.globalAlpha = 0.05 + (0.3 * inset) / radius;
      oval(ctx, colour, inset, inset, (radius - inset) * 2, (radius - inset) * 2);
    }
    return ctx.canvas;
  });
}

/** The sky's light alone, and less deep, as there are no lamps to see by.
 * @param {Ctx} ctx @param {Rect} rect @param {number} minuteOfDay */
export function drawSky(ctx, [left, top, columns, rows], minuteOfDay) {
  const { colour } = skyAt(minuteOfDay);
  if (colour === DAY) return;
  ctx.globalCompositeOperation = "multiply";
  box(ctx, mix(colour, DAY, 0.35), left * TILE, top * TILE, columns * TILE, rows * TILE);
  ctx.globalCompositeOperation = "source-over";
}

/**
 * @param {Ctx} ctx @param {TownMap} map @param {Rect} rect The tiles in view.
 * @param {number} minuteOfDay @param {Room[]} litRooms @param {Tile[]} fires
 * @param {Tile[]} people Those who are awake. Out of doors they would be lost in the dark.
 * @param {boolean} lampposts Whether ours are in the picture.
 */
export function drawLight(ctx, map, rect, minuteOfDay, litRooms, fires, people, lampposts) {
  const { colour, dark } = skyAt(minuteOfDay);
  if (colour === DAY) return;
  const left = Math.floor(rect[0]), top = Math.floor(rect[1]);
  const columns = Math.ceil(rect[2]) + 1, rows = Math.ceil(rect[3]) + 1, width = columns * CELLS, height = rows * CELLS;
  if (!sheet || sheet.canvas.width < width || sheet.canvas.height < height) sheet = blank(width + 64, height + 64);
  const light = sheet, town = survey(map), lamps = lampposts ? town.lamps : [];
  /** @param {number} x @param {number} y */
  const near = (x, y) => x >= left - 5 && x < left + columns + 5 && y >= top - 5 && y < top + rows + 5;
  /** @param {number} x @param {number} y @param {string} tint @param {number} radius */
  const shine = (x, y, tint, radius) => {
    if (!near(x, y)) return;
    light.drawImage(glow(tint, radius), (x + 0.5) * CELLS - radius, (y + 0.5) * CELLS - radius);
  };

  light.save();
  box(light, colour, 0, 0, width, height);
  light.translate(-left * CELLS, -top * CELLS);
  light.globalAlpha = dark;
  for (const [x, y] of lamps) shine(x, y, GLOW, 10);
  for (const { kind, entrance } of map.places) if (kind !== "outdoors") shine(entrance[0], entrance[1], GLOW, 8);
  for (const room of litRooms) {
    // One path, so that tiles which overlap are lit once.
    light.beginPath();
    eachTile(room.rect, 0, (x, y) => {
      if (!near(x, y) || !(covers(room, x, y) || town.roomAt(x, y) === room)) return;
      light.rect(x * CELLS - 2, (y - 1) * CELLS, CELLS + 4, 2 * CELLS + 1);
      if (hasWindow(town, x, y + 1)) shine(x, y + 1.5, GLOW, 6);
    });
    light.fillStyle = LAMPLIGHT;
    light.fill();
  }
  for (const [x, y] of people) if (!town.roomAt(Math.round(x), Math.round(y))) shine(x, y - 0.25, LAMPLIGHT, 7);
  for (const [x, y] of fires) shine(x, y, FIRELIGHT, 15);
  light.restore();

  ctx.save();
  ctx.globalCompositeOperation = "multiply";
  ctx.drawImage(light.canvas, 0, 0, width, height, left * TILE, top * TILE, columns * TILE, rows * TILE);
  // Multiplying alone would leave lamplight on grass green.
  ctx.globalCompositeOperation = "lighter";
  ctx.globalAlpha = dark * 0.2;
  for (const [x, y] of [...lamps, ...fires]) {
    if (!near(x, y)) continue;
    ctx.drawImage(glow(EMBER, 8), (x - 1.5) * TILE, (y - 1.5) * TILE, 4 * TILE, 4 * TILE);
  }
  ctx.restore();
}
