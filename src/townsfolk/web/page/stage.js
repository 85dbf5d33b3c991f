/** Drawing the town on the canvas, from the ground up. */

import { drawAvatar } from "./art/avatars.js";
import { drawTrouble, isAlight } from "./art/effects.js";
import { drawThing } from "./art/furniture.js";
import { drawWater, paintGround } from "./art/ground.js";
import { drawLight } from "./art/light.js";
import { minuteOfDay } from "./clock.js";
import { drawLabels } from "./labels.js";
import { TILE, holds } from "./map.js";

/** @typedef {import("./reel.js").Figure} Figure @typedef {import("./reel.js").Frame} Frame */

const CHUNK = 32;
/** Milliseconds of each frame that may go on painting new ground. */
const PAINTING = 40;
const MOST_AHEAD = 48;

export class Stage {
  /** @type {Map<string, HTMLCanvasElement>} */
  #chunks = new Map();
  #app;
  #ctx;

  /** @param {HTMLCanvasElement} canvas @param {import("./app.js").App} app */
  constructor(canvas, app) {
    this.#app = app;
    this.#ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    const measure = () => Object.assign(app.camera, { width: canvas.clientWidth, height: canvas.clientHeight });
    new ResizeObserver(measure).observe(canvas);
    measure();
    void this.#paintAhead();
  }

  /** A jump across the town then finds its ground ready. A huge town is painted only as it is seen. */
  async #paintAhead() {
    const { terrain } = this.#app.town.map;
    const [columns, rows] = [terrain[0].length, terrain.length].map((tiles) => Math.ceil(tiles / CHUNK));
    for (let number = 0; number < Math.min(columns * rows, MOST_AHEAD); number++) {
      await new Promise((resolve) => setTimeout(resolve, number ? 150 : 1000));
      this.#chunk(number % columns, Math.floor(number / columns), true);
    }
  }

  /** @param {Frame} frame @param {number} seconds Real ones, for what flickers and sways. */
  draw(frame, seconds) {
    const [ctx, { camera, town }, density] = [this.#ctx, this.#app, devicePixelRatio];
    const [width, height] = [camera.width, camera.height].map((size) => Math.round(size * density));
    if (ctx.canvas.width !== width || ctx.canvas.height !== height) Object.assign(ctx.canvas, { width, height });
    const [left, top] = camera.toPage(0, 0).map((edge) => Math.round(edge * density));
    const scale = camera.scale * density;
    ctx.imageSmoothingEnabled = scale < 1;
    this.#drawGround(left, top, scale);

    ctx.setTransform(scale, 0, 0, scale, left, top);
    if (camera.scale >= 1) drawWater(ctx, town.map, camera.rect, seconds);
    const troubles = this.#drawThingsAndFigures(frame, seconds);
    const fires = troubles.filter(({ state }) => isAlight(state)).map(({ thing }) => thing.tile);
    const awake = frame.figures.filter((one) => !one.body.asleep);
    drawLight(
      ctx,
      town.map,
      camera.rect,
      minuteOfDay(frame.time),
      this.#litRooms(awake),
      fires,
      awake.map(({ x, y }) => [x, y]),
    );
    for (const { thing, state } of troubles) drawTrouble(ctx, thing, state, seconds);

    ctx.setTransform(density, 0, 0, density, 0, 0);
    drawLabels(ctx, this.#app, frame, seconds);
  }

  /**
   * Edges are rounded to whole pixels of the screen, or seams would show.
   * @param {number} left
   * @param {number} top
   * @param {number} scale
   */
  #drawGround(left, top, scale) {
    const [ctx, [x, y, width, height], began] = [this.#ctx, this.#app.camera.rect, performance.now()];
    const edge = (/** @type {number} */ chunks) => Math.round(chunks * CHUNK * TILE * scale);
    ctx.resetTransform();
    ctx.fillStyle = "#2f5a35";
    ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
    for (let row = Math.floor(y / CHUNK); row * CHUNK < y + height; row++) {
      for (let column = Math.floor(x / CHUNK); column * CHUNK < x + width; column++) {
        const chunk = this.#chunk(column, row, performance.now() - began < PAINTING);
        const size = [edge(column + 1) - edge(column), edge(row + 1) - edge(row)];
        if (chunk) ctx.drawImage(chunk, left + edge(column), top + edge(row), size[0], size[1]);
      }
    }
  }

  /** @param {number} column @param {number} row @param {boolean} mayPaint */
  #chunk(column, row, mayPaint) {
    const { map } = this.#app.town;
    const beyond =
      column < -1 ||
      row < -1 ||
      (column - 1) * CHUNK >= map.terrain[0].length ||
      (row - 1) * CHUNK >= map.terrain.length;
    // All the woods far from the town are one picture.
    if (beyond) column = row = -3;
    const key = `${column},${row}`;
    if (!this.#chunks.has(key) && mayPaint) {
      const canvas = Object.assign(document.createElement("canvas"), { width: CHUNK * TILE, height: CHUNK * TILE });
      const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      ctx.translate(-column * CHUNK * TILE, -row * CHUNK * TILE);
      paintGround(ctx, map, [column * CHUNK, row * CHUNK, CHUNK, CHUNK]);
      this.#chunks.set(key, canvas);
    }
    return this.#chunks.get(key);
  }

  /**
   * Back to front. Returns the things in view that are in trouble.
   * @param {Frame} frame
   * @param {number} seconds
   */
  #drawThingsAndFigures(frame, seconds) {
    const { figures } = frame;
    const [ctx, app, rect] = [this.#ctx, this.#app, this.#app.camera.rect];
    const used = new Set(figures.map((one) => one.body.object));
    /** @type {[number, () => void][]} */
    const layers = [];
    const troubles = [];
    for (const thing of app.things.values()) {
      if (!holds(rect, ...thing.tile)) continue;
      const { state, unusual } = frame.states.get(thing.id) ?? { state: thing.state, unusual: false };
      layers.push([thing.tile[1], () => drawThing(ctx, thing, { state, unusual, inUse: used.has(thing.id) }, seconds)]);
      if (unusual) troubles.push({ thing, state });
    }
    for (const figure of figures.filter((one) => holds(rect, one.x, one.y))) {
      const talking = frame.lines.some((line) => line.resident === figure.id);
      const pose = {
        facing: this.#facing(figure, figures),
        walking: !!figure.heading,
        asleep: figure.body.asleep,
        talking,
        sits: !!figure.seat,
      };
      layers.push([
        figure.y + 0.1,
        () => drawAvatar(ctx, app.lookOf(figure.id), figure.x * TILE, figure.y * TILE, pose, seconds),
      ]);
    }
    for (const [, draw] of layers.sort(([a], [b]) => a - b)) draw();
    return troubles;
  }

  /** @param {Figure} figure @param {Figure[]} figures @returns {import("./reel.js").Facing} */
  #facing(figure, figures) {
    if (figure.seat === "on") return "S";
    const { conversation, object } = figure.body;
    const partner = conversation && figures.find((one) => one !== figure && one.body.conversation === conversation);
    const [x, y] = partner
      ? [partner.x, partner.y]
      : (this.#app.things.get(object ?? "")?.tile ?? [figure.x, figure.y + 1]);
    const [dx, dy] = [x - figure.x, y - figure.y];
    return figure.heading ?? (Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "E" : "W") : dy < 0 ? "N" : "S");
  }

  /** @param {Figure[]} awake */
  #litRooms(awake) {
    const rooms = this.#app.town.map.places.flatMap((place) => (place.kind === "outdoors" ? [] : place.rooms));
    return rooms.map((room) => room.rect).filter((rect) => awake.some((one) => holds(rect, one.x, one.y)));
  }
}
