/** The keyboard, and the buttons that stand for its camera keys. */

import { find } from "./dom.js";
import { complain } from "./notices.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
const PAN = 64;
/** Tiles that one press walks. */
const STRIDE = 4;

export const SHORTCUTS = [
  ["Space", "play or pause"],
  ["N, P", "the next or previous event"],
  ["Home, End", "the start, the latest moment"],
  ["Arrows", "pan, or walk when you are in the town"],
  ["+, −, 0", "zoom in, out, and to the whole town"],
  ["A", "let the camera follow the story"],
  ["/", "find a resident, place or object"],
  ["Esc", "back to the town"],
];

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./app.js").App} app
 * @param {import("./timeline.js").Timeline} timeline
 */
export function listenToKeys(canvas, app, timeline) {
  const { camera } = app;
  /** @type {Record<string, () => unknown>} */
  const acts = {
    " ": () => timeline.toggle(),
    n: () => timeline.skip(1),
    p: () => timeline.skip(-1),
    home: () => app.seek(app.town.start),
    end: () => app.seek(app.clock),
    "+": () => camera.zoom(1),
    "=": () => camera.zoom(1),
    "-": () => camera.zoom(-1),
    0: () => camera.showAll(),
    a: () => Object.assign(camera, { directed: !camera.directed, following: null }),
    "/": () => find("#search input", HTMLElement).focus(),
  };
  for (const [id, key] of Object.entries({ "zoom-in": "+", "zoom-out": "-", whole: "0", director: "a" })) {
    find(`#${id}`, HTMLElement).onclick = acts[key];
  }
  document.onkeydown = (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.key === "Escape") return canvas.focus();
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input:not([type=range]), select")) return;
    const onTown = target === canvas || target === document.body;
    if (event.key === " " && !onTown && !target.matches("input")) return;
    const act =
      onTown && event.key in ARROWS ? () => go(app, ARROWS[event.key], event.repeat) : acts[event.key.toLowerCase()];
    if (!act) return;
    event.preventDefault();
    act();
  };
}

/** @param {import("./app.js").App} app @param {[number, number]} direction @param {boolean} repeated */
function go(app, [dx, dy], repeated) {
  const figure = app.figure(app.status.body ?? "");
  if (!figure) return app.camera.pan(dx * PAN, dy * PAN);
  if (repeated) return;
  app.camera.follow(figure.id);
  app
    .give("move", figure.id, `${Math.round(figure.x + dx * STRIDE)},${Math.round(figure.y + dy * STRIDE)}`)
    .catch(complain);
}
