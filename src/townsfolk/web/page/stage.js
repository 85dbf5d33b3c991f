/** Drawing the town on the canvas, from the ground up. */

import { drawAvatar } from "./art/avatars.js";
import { drawTrouble, isAlight } from "./art/effects.js";
import { drawThing, stands } from "./art/furniture.js";
import { drawWater } from "./art/ground.js";
import { drawGlow } from "./art/knowing.js";
import { drawLight, drawSky } from "./art/light.js";
import { WOODS, drawOverview } from "./art/overview.js";
import { box } from "./art/pen.js";
import { Backdrop } from "./backdrop.js";
import { minuteOfDay } from "./clock.js";
import { drawLabels } from "./labels.js";
import { TILE, covers, holds, overlap, widened } from "./map.js";

/** @typedef {import("./reel.js").Figure} Figure @typedef {import("./reel.js").Frame} Frame */

/** Tiles beyond the view from which someone may still light a room in it, or be faced. */
const REACH = 32;

export class Stage {
  #backdrop;
  #app;
  #ctx;

  /** @param {HTMLCanvasElement} canvas @param {import("./app.js").App} app */
  constructor(canvas, app) {
    this.#app = app;
    this.#backdrop = new Backdrop(app);
    this.#ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    const measure = () => Object.assign(app.camera, { width: canvas.clientWidth, height: canvas.clientHeight });
    new ResizeObserver(measure).observe(canvas);
    measure();
  }

  /** More of the ground is to come, even if nothing moves. */
  get unfinished() {
    return this.#backdrop.unfinished && !this.#app.camera.isFar;
  }

  /** @param {Frame} frame @param {number} seconds Real ones, for what flickers and sways. */
  draw(frame, seconds) {
    const [ctx, { camera }, density] = [this.#ctx, this.#app, devicePixelRatio];
    const [width, height] = [camera.width, camera.height].map((size) => Math.round(size * density));
    if (ctx.canvas.width !== width || ctx.canvas.height !== height) Object.assign(ctx.canvas, { width, height });
    const [left, top] = camera.toPage(0, 0).map((edge) => Math.round(edge * density));
    const scale = camera.scale * density;
    ctx.resetTransform();
    ctx.fillStyle = camera.isFar ? WOODS : "#2f5a35";
    ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
    ctx.setTransform(scale, 0, 0, scale, left, top);
    ctx.imageSmoothingEnabled = scale < 1;
    if (camera.isFar) this.#drawFromAfar(frame);
    else this.#drawFromNear(frame, seconds, (above) => this.#backdrop.draw(ctx, left, top, scale, above));
    ctx.setTransform(density, 0, 0, density, 0, 0);
    drawLabels(ctx, this.#app, frame, seconds);
  }

  /** @param {Frame} frame */
  #drawFromAfar(frame) {
    const [ctx, { camera, town, knowledge }] = [this.#ctx, this.#app];
    ctx.imageSmoothingEnabled = camera.scale * TILE * devicePixelRatio < 2;
    drawOverview(ctx, town.map);
    drawSky(ctx, camera.rect, minuteOfDay(frame.time));
    if (!knowledge.chosen || !knowledge.traced) return;
    // The town is veiled, so that the shape of the news shows.
    const [left, top, width, height] = camera.rect.map((tiles) => tiles * TILE);
    box(ctx, "#fbf3dfa0", left, top, width, height);
  }

  /** @param {Frame} frame @param {number} seconds @param {(above: boolean) => void} drawBackdrop */
  #drawFromNear(frame, seconds, drawBackdrop) {
    const [ctx, { camera, town }] = [this.#ctx, this.#app];
    const { rect } = camera;
    drawBackdrop(false);
    if (camera.scale >= 1 && !town.art?.whole) drawWater(ctx, town.map, rect, seconds);
    const around = widened(rect, REACH);
    const near = { ...frame, figures: frame.figures.filter((one) => holds(around, one.x, one.y)) };
    const troubles = this.#drawThingsAndFigures(near, seconds);
    if (town.art?.above.length) {
      drawBackdrop(true);
      // Those under a roof still show faintly.
      ctx.globalAlpha = 0.4;
      for (const figure of near.figures) this.#drawFigure(figure, near, seconds);
      ctx.globalAlpha = 1;
    }
    const fires = troubles.filter(({ state }) => isAlight(state)).map(({ thing }) => thing.tile);
    const awake = near.figures.filter((one) => !one.body.asleep);
    drawLight(
      ctx,
      town.map,
      rect,
      minuteOfDay(frame.time),
      this.#litRooms(awake, rect),
      fires,
      awake.map(({ x, y }) => [x, y]),
      !town.art?.whole,
    );
    for (const { thing, state } of troubles) drawTrouble(ctx, thing, state, seconds);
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
    for (const thing of app.gazetteer.near(rect)) {
      const tiles = stands(thing).filter((tile) => holds(rect, ...tile));
      if (!tiles.length) continue;
      const { state, unusual } = frame.stateOf(thing.id) ?? { state: thing.state, unusual: false };
      const now = { state, unusual, inUse: used.has(thing.id) };
      for (const tile of app.town.art?.pictured.has(thing.id) ? [] : tiles)
        layers.push([tile[1], () => drawThing(ctx, thing, now, seconds, tile)]);
      if (unusual) troubles.push({ thing, state });
    }
    const knowers = app.knowledge.knowers(frame.time);
    for (const { id, x, y } of figures) if (knowers?.has(id)) layers.push([y + 0.05, () => drawGlow(ctx, x, y)]);
    for (const figure of figures) layers.push([figure.y + 0.1, () => this.#drawFigure(figure, frame, seconds)]);
    for (const [, draw] of layers.sort(([a], [b]) => a - b)) draw();
    return troubles;
  }

  /** @param {Figure} figure @param {Frame} frame @param {number} seconds */
  #drawFigure(figure, { figures, lines }, seconds) {
    if (!holds(this.#app.camera.rect, figure.x, figure.y)) return;
    const pose = {
      facing: this.#facing(figure, figures),
      walking: !!figure.heading,
      asleep: figure.body.asleep,
      talking: lines.some((line) => line.resident === figure.id && !line.board),
      sits: !!figure.seat,
    };
    drawAvatar(this.#ctx, this.#app.lookOf(figure.id), figure.x * TILE, figure.y * TILE, pose, seconds);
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

  /** @param {Figure[]} awake @param {import("./map.js").Rect} rect */
  #litRooms(awake, rect) {
    const around = widened(rect, 5);
    const places = this.#app.town.map.places.filter((one) => one.kind !== "outdoors" && overlap(one.rect, around));
    const rooms = places.flatMap((place) => place.rooms);
    return rooms.filter((room) => awake.some((one) => covers(room, one.x, one.y)));
  }
}
