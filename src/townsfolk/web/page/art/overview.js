/** A large town from far off: a pixel for each tile, with roofs on, and a dot for each resident. */

import { covers, TILE } from "../map.js";
import { chance, drift } from "./chance.js";
import { KNOWS } from "./knowing.js";
import { channels, darker, lighter, mix, PALETTE } from "./palette.js";
import { blank, kept } from "./pen.js";
import { eachTile, survey } from "./survey.js";

/** @import { TownMap } from "../map.js" @import { Ctx } from "./pen.js" @typedef {keyof typeof DOTS} Dot */

/** Two shades for each sort of ground. */
const GROUND = new Map(Object.entries({
  ".": "#76b257 #83bd5d", "*": "#83bd5d #b3c47c", T: "#3f7d47 #4c8f4a", "~": "#4f9fd0 #58a9d8", "=": "#cbbda9 #c5b6a3",
  ":": "#dec28c #dec28c", _: "#dcb07a #dcb07a", "+": "#dec28c #dec28c", "#": "#8a7a6c #8a7a6c", o: "#5e9c50 #5e9c50",
}).map(([sort, colours]) => [sort, colours.split(" ").map(channels)]));
export const WOODS = "#458548";

/** From the bottom up: the fill, the rim and the size of each. Size tells them apart as well as colour. */
const DOTS = /** @type {const} */ ({
  asleep: ["#b9c4ee", PALETTE.navy, 0.75], unaware: ["#ffffff", "#555555", 0.8], awake: ["#fffdf6", PALETTE.ink, 1],
  talking: ["#f2b134", PALETTE.ink, 1.3], knows: [KNOWS, "#ffffff", 1.7], trouble: ["#e8391d", "#fff3b0", 2.4],
});

/** @type {WeakMap<TownMap, HTMLCanvasElement>} */
const pictures = new WeakMap();
/** @type {Map<string, HTMLCanvasElement>} */
const dots = new Map();

/** In pixels of art. @param {Ctx} ctx @param {TownMap} map */
export function drawOverview(ctx, map) {
  const picture = kept(pictures, map, () => paint(map));
  ctx.drawImage(picture, 0, 0, picture.width * TILE, picture.height * TILE);
}

/** @param {TownMap} map */
function paint(map) {
  const { terrain, places } = map, width = terrain[0].length, town = survey(map);
  const ctx = blank(width, terrain.length), image = ctx.createImageData(width, terrain.length), { data } = image;
  /** @param {number} x @param {number} y @param {number[]} colour */
  const put = (x, y, colour) => {
    const at = (y * width + x) * 4;
    data[at] = colour[0];
    data[at + 1] = colour[1];
    data[at + 2] = colour[2];
    data[at + 3] = 255;
  };
  eachTile([0, 0, width, terrain.length], 0, (x, y) => {
    const shades = GROUND.get(terrain[y][x]);
    if (shades) put(x, y, shades[+((terrain[y][x] === "." ? drift(x / 5, y / 4) : chance(x, y)) > 0.5)]);
  });
  for (const place of places.filter(({ kind }) => kind !== "outdoors")) {
    // Roofs are pale, and those of homes most, so that the dots on them stand out.
    const [, top, , height] = place.rect, ridge = top + height / 2;
    /** @type {number[][] | undefined} */
    let shades;
    eachTile(place.rect, 0, (x, y) => {
      const trim = covers(place, x, y) && town.buildingAt(x, y)?.style.trim;
      if (!trim) return;
      if (!shades) {
        const roof = mix(trim, "#c9a688", place.kind === "home" ? 0.7 : 0.2);
        shades = [lighter(roof, 0.14), roof, darker(roof, 0.3)].map(channels);
      }
      put(x, y, shades[!covers(place, x, y + 1) || !covers(place, x + 1, y) ? 2 : +(y >= ridge)]);
    });
  }
  ctx.putImageData(image, 0, 0);
  return ctx.canvas;
}

/** At the page's own size. @param {Ctx} ctx @param {[Dot, number, number][]} spots @param {number} radius */
export function drawDots(ctx, spots, radius) {
  for (const [sort, [fill, rim, size]] of Object.entries(DOTS)) {
    const side = Math.round(2 * (radius * size + 1) * devicePixelRatio), shown = side / devicePixelRatio;
    const picture = kept(dots, sort + side, () => {
      const dot = blank(side, side);
      for (const [colour, inset] of /** @type {const} */ ([[rim, 0], [fill, devicePixelRatio]])) {
        dot.fillStyle = colour;
        dot.beginPath();
        dot.arc(side / 2, side / 2, side / 2 - inset, 0, 2 * Math.PI);
        dot.fill();
      }
      return dot.canvas;
    });
    for (const [own, x, y] of spots) {
      if (own === sort) ctx.drawImage(picture, Math.round(x - shown / 2), Math.round(y - shown / 2), shown, shown);
    }
  }
}
