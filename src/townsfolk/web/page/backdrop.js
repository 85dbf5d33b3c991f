/** What stays put, painted a square at a time as it comes into view, and forgotten when long out of it. */

import { paintArt } from "./art/drawn.js";
import { paintGround } from "./art/ground.js";
import { drawOverview } from "./art/overview.js";
import { blank } from "./art/pen.js";
import { TILE } from "./map.js";

/** Tiles along the side of a square. */
const CHUNK = 16;
/** Milliseconds of each frame that may go on painting new ground. */
const PAINTING = 25;
const MOST_AHEAD = 192;
/** Squares, of 256 KB each in our own art. More are kept only while they are all in view. */
const MOST_KEPT = 640;

export class Backdrop {
  /** Whether the last picture had a square missing. */
  unfinished = false;
  /** The least recently seen first. Null for one with nothing on it. @type {Map<string, HTMLCanvasElement | null>} */
  #chunks = new Map();
  #app;

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.#app = app;
    void this.#paintAhead();
  }

  /** A jump across the town then finds its ground ready. A large town is painted only as it is seen. */
  async #paintAhead() {
    const { terrain } = this.#app.town.map;
    const [columns, rows] = [terrain[0].length, terrain.length].map((tiles) => Math.ceil(tiles / CHUNK));
    for (let number = 0; columns * rows <= MOST_AHEAD && number < columns * rows; number++) {
      await new Promise((resolve) => setTimeout(resolve, number ? 40 : 1000));
      this.#chunk(number % columns, Math.floor(number / columns), true);
    }
  }

  /**
   * Edges are rounded to whole pixels of the screen, or seams would show.
   * @param {CanvasRenderingContext2D} ctx
   * @param {number} left
   * @param {number} top
   * @param {number} scale
   * @param {boolean} above Whether it is the art that lies above the residents, or else the ground.
   */
  draw(ctx, left, top, scale, above) {
    const [{ camera, town }, began] = [this.#app, performance.now()];
    const [x, y, width, height] = camera.rect;
    const squares = [];
    for (let row = Math.floor(y / CHUNK); row * CHUNK < y + height; row++) {
      for (let column = Math.floor(x / CHUNK); column * CHUNK < x + width; column++) {
        const away = Math.hypot((column + 0.5) * CHUNK - x - width / 2, (row + 0.5) * CHUNK - y - height / 2);
        squares.push({ column, row, away });
      }
    }
    const chunks = squares
      .sort((a, b) => a.away - b.away)
      .map(({ column, row }) => this.#chunk(column, row, performance.now() - began < PAINTING, above));
    if (!above) this.unfinished = chunks.includes(undefined);
    if (!above && this.unfinished) drawOverview(ctx, town.map);
    const edge = (/** @type {number} */ count) => Math.round(count * CHUNK * TILE * scale);
    ctx.save();
    ctx.resetTransform();
    ctx.imageSmoothingEnabled = scale * TILE < (town.art?.size ?? TILE);
    squares.forEach(({ column, row }, number) => {
      const [chunk, across, down] = [chunks[number], edge(column + 1) - edge(column), edge(row + 1) - edge(row)];
      if (chunk) ctx.drawImage(chunk, left + edge(column), top + edge(row), across, down);
    });
    ctx.restore();
    for (const key of this.#chunks.keys()) {
      if (this.#chunks.size <= Math.max(MOST_KEPT, 2 * squares.length)) break;
      this.#chunks.delete(key);
    }
  }

  /** @param {number} column @param {number} row @param {boolean} mayPaint */
  #chunk(column, row, mayPaint, above = false) {
    const { terrain } = this.#app.town.map;
    const beyond =
      column < -2 || row < -2 || (column - 2) * CHUNK >= terrain[0].length || (row - 2) * CHUNK >= terrain.length;
    // All the woods far from the town are four pictures.
    if (beyond) [column, row] = [-6 + (column & 1), -6 + (row & 1)];
    const key = `${column},${row},${above}`;
    let chunk = this.#chunks.get(key);
    if (chunk === undefined && mayPaint) chunk = this.#paint([column * CHUNK, row * CHUNK, CHUNK, CHUNK], above);
    this.#chunks.delete(key);
    if (chunk !== undefined) this.#chunks.set(key, chunk);
    return chunk;
  }

  /** @param {import("./map.js").Rect} rect @param {boolean} above */
  #paint(rect, above) {
    const { map, art } = this.#app.town;
    const ours = !above && !art?.whole;
    // Our own art is crisp only at whole multiples of its pixels.
    const zoom = !art ? 1 : ours ? Math.ceil(art.size / TILE) : art.size / TILE;
    const ctx = blank(CHUNK * TILE * zoom, CHUNK * TILE * zoom);
    ctx.scale(zoom, zoom);
    ctx.translate(-rect[0] * TILE, -rect[1] * TILE);
    if (ours) paintGround(ctx, map, rect);
    const painted = art && paintArt(ctx, art, above ? art.above : art.below, map.terrain[0].length, rect);
    return ours || painted ? ctx.canvas : null;
  }
}
