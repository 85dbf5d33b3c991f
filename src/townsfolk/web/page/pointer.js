/** Dragging, zooming and clicking the town. */

import { NEAR } from "./labels.js";
import { holds, tilesOf } from "./map.js";
import { complain } from "./notices.js";
import { residentPanel } from "./panels/resident.js";
import { thingPanel } from "./panels/thing.js";

/** Pixels that a click may slip. */
const SLIP = 5;
/** Milliseconds between two steps of zoom, since a touchpad sends dozens of turns of the wheel. */
const WHEEL_PAUSE = 140;
/** The share by which two fingers part, for one step of zoom. */
const PINCH = 0.3;

/** @param {HTMLCanvasElement} canvas @param {import("./app.js").App} app */
export function listenToPointer(canvas, app) {
  /** @type {{x: number, y: number, dragged: boolean} | null} */
  let press = null;
  let zoomed = 0;
  /** The fingers that are down, and how far apart two were at the last step of zoom. @type {Map<number, number[]>} */
  const fingers = new Map();
  let spread = 0;
  const apart = ([[ax, ay], [bx, by]] = [...fingers.values()]) => Math.hypot(ax - bx, ay - by);
  canvas.onpointerdown = (event) => {
    fingers.set(event.pointerId, [event.offsetX, event.offsetY]);
    if (fingers.size > 1) return void ([press, spread] = [null, apart()]);
    canvas.setPointerCapture(event.pointerId);
    press = { x: event.offsetX, y: event.offsetY, dragged: false };
  };
  canvas.onpointermove = ({ offsetX: x, offsetY: y, pointerId }) => {
    if (fingers.size > 1 && fingers.has(pointerId)) {
      fingers.set(pointerId, [x, y]);
      if (Math.abs(Math.log(apart() / spread)) < PINCH) return;
      app.camera.zoom(apart() - spread);
      return void (spread = apart());
    }
    if (press && (press.dragged || Math.hypot(x - press.x, y - press.y) > SLIP)) {
      app.camera.pan(press.x - x, press.y - y);
      press = { x, y, dragged: true };
    }
    const { resident, thing } = under(app, x, y);
    app.hovered = resident ? null : (thing ?? null);
    canvas.title = resident && app.camera.scale < NEAR ? app.who(resident).name : "";
    canvas.style.cursor = press?.dragged
      ? "grabbing"
      : resident || thing
        ? "pointer"
        : app.status.body
          ? "crosshair"
          : "grab";
  };
  canvas.onpointerup = (event) => {
    if (press && !press.dragged) click(app, event.offsetX, event.offsetY);
    canvas.onpointercancel?.(event);
  };
  canvas.onpointercancel = ({ pointerId }) => [(press = null), fingers.delete(pointerId)];
  canvas.onpointerleave = () => (app.hovered = null);
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      if (event.timeStamp - zoomed < WHEEL_PAUSE || !event.deltaY) return;
      zoomed = event.timeStamp;
      app.camera.zoom(-event.deltaY, event.offsetX, event.offsetY);
    },
    { passive: false },
  );
}

/** @param {import("./app.js").App} app @param {number} left @param {number} top */
function click(app, left, top) {
  const { resident, thing, tile } = under(app, left, top);
  const { body } = app.status;
  if (resident) app.show(residentPanel(app, resident));
  else if (thing) app.show(thingPanel(app, thing));
  else if (body) app.inputs.give("move", body, tile.join()).then(() => app.camera.follow(body), complain);
}

/** @param {import("./app.js").App} app @param {number} left @param {number} top */
function under({ camera, frame, gazetteer, tags }, left, top) {
  const [x, y] = camera.toTiles(left, top);
  const tile = [Math.floor(x), Math.floor(y)];
  // From far off a resident is a few pixels, so near enough will do.
  const reach = Math.max(0.6, (camera.isFar ? 0.5 : 0.9) / camera.scale);
  const near = (frame?.figures ?? []).map((one) => ({
    id: one.id,
    distance: Math.hypot(one.x + 0.5 - x, (one.y + 0.3 - y) * 0.75),
  }));
  const nearest = near.filter((one) => one.distance < reach).sort((a, b) => a.distance - b.distance)[0];
  const resident = (tags.find(({ box }) => holds(box, left, top)) ?? nearest)?.id;
  const things = camera.isFar ? [] : gazetteer.near([tile[0], tile[1], 1, 1]);
  const thing = things.find((one) => tilesOf(one).some(([x, y]) => x === tile[0] && y === tile[1]))?.id;
  return { resident, thing, tile };
}
