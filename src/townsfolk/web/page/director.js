/** Where the camera goes by itself: to a trouble, to a conversation, or after whoever is on the move. */

import { MINUTE } from "./clock.js";

export class Director {
  /** @type {string | null} */
  #star = null;

  /** @param {import("./reel.js").Frame} frame @param {import("./app.js").App} app */
  aim(frame, { camera, things }) {
    const followed = frame.figures.find((one) => one.id === camera.following);
    if (followed) return camera.lookAt(followed.x, followed.y);
    if (!camera.directed) return;
    const trouble = frame.troubles.find(([, state]) => frame.time - state.time < 5 * MINUTE);
    const tile = trouble && things.get(trouble[0])?.tile;
    if (tile) return camera.lookAt(...tile, camera.closeUp);

    const star = frame.figures.find((one) => one.id === this.#star);
    const speaking = new Set(frame.lines.map((line) => line.resident));
    const speakers = frame.figures.filter((one) => speaking.has(one.id));
    const talking = frame.figures.filter((one) => one.body.conversation);
    const awake = frame.figures.filter((one) => !one.body.asleep);
    const parting = frame.lines.some((line) => [line.resident, line.addressee].includes(this.#star ?? ""));
    // It stays with a conversation to its end, and with anyone awake until there is another.
    const chosen = star?.body.conversation || parting ? star : (nearest(speakers, star) ?? nearest(talking, star));
    const next = chosen ?? (star && !star.body.asleep ? star : (awake[0] ?? star ?? frame.figures[0]));
    this.#star = next?.id ?? null;
    if (next) camera.lookAt(next.x, next.y, camera.closeUp);
  }
}

/** @param {import("./reel.js").Figure[]} figures @param {import("./reel.js").Figure} [to] */
function nearest(figures, to) {
  const away = (/** @type {{x: number, y: number}} */ { x, y }) => (to ? Math.hypot(x - to.x, y - to.y) : 0);
  return figures.toSorted((a, b) => away(a) - away(b)).at(0);
}
