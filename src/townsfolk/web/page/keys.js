/** The keyboard, and the buttons that stand for its camera keys. */

import { el, fill, find } from "./dom.js";
import { complain } from "./notices.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
const PAN = 64;
/** Tiles that one press walks. */
const STRIDE = 4;

const SHORTCUTS = [
  ["Space", "play or pause"],
  ["N, P", "the next or previous event"],
  ["Home, End", "the start, the latest moment"],
  ["T", "the timeline: arrows for a minute, Page keys for an hour"],
  ["Arrows", "pan, or walk when you are in the town"],
  ["Enter", "speak, when you are in the town"],
  ["+, −, 0", "zoom in, out, and to the whole town"],
  ["A", "let the camera follow the story"],
  ["/", "find a name, or words that were said or remembered"],
  ["1 to 7", "the tabs of the sidebar; then Tab and Enter"],
  ["Esc", "back to the town"],
  ["?", "this list"],
];

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./app.js").App} app
 * @param {import("./timeline.js").Timeline} timeline
 */
export function listenToKeys(canvas, app, timeline) {
  const { camera } = app;
  const list = find("#keys", HTMLDialogElement);
  fill(
    find("#keys dl", HTMLElement),
    ...SHORTCUTS.flatMap(([keys, meaning]) => [el("dt", {}, el("kbd", {}, keys)), el("dd", {}, meaning)]),
  );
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
    t: () => find("#timeline input", HTMLElement).focus(),
    enter: () => find("#body-bar input", HTMLElement).focus(),
    "?": () => list.showModal(),
  };
  find("#tabs", HTMLElement)
    .querySelectorAll("button")
    .forEach((tab, number) => {
      tab.title = `Key ${number + 1}`;
      acts[number + 1] = () => {
        tab.click();
        find("#panel", HTMLElement).focus();
      };
    });
  for (const [id, key] of Object.entries({
    "zoom-in": "+",
    "zoom-out": "-",
    whole: "0",
    director: "a",
    "show-keys": "?",
  })) {
    find(`#${id}`, HTMLElement).onclick = acts[key];
  }
  // A control that was clicked has the focus too, but only one that was tabbed to keeps Space for itself.
  let pointed = false;
  document.onpointerdown = () => void (pointed = true);
  document.onchange = ({ target }) => void (pointed && target instanceof HTMLSelectElement && target.blur());
  document.onkeydown = (event) => {
    pointed &&= event.key !== "Tab";
    const target = /** @type {HTMLElement} */ (event.target);
    if (list.open) return;
    if (event.key === "Escape") return canvas.focus();
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input:not([type=range]), select")) return;
    const onTown = target === canvas || target === document.body;
    if (event.key === " " && !pointed && target.matches("button, summary")) return;
    if (event.key === "Enter" && !onTown) return;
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
  app.inputs
    .give("move", figure.id, `${Math.round(figure.x + dx * STRIDE)},${Math.round(figure.y + dy * STRIDE)}`)
    .catch(complain);
}
