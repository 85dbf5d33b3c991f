/** The moment that is shown, and how fast it moves. It never drives the run's own clock. */

import { MINUTE } from "./clock.js";
import { nextChange } from "./reel.js";

/** Game seconds to a real one. */
const PACES = { walking: 20, walkingFarOff: 60, trouble: 60, quiet: 300, night: 3600, inPerson: 15 };

export class Player {
  playing = true;
  /** 0 lets the story set the pace. */
  speed = 0;
  /** It waits here, while a moment of a thread is read. */
  limit = Infinity;

  /** @param {number} time */
  constructor(time) {
    this.time = time;
  }

  /**
   * @param {number} seconds Real ones, since the last call.
   * @param {import("./reel.js").Scene} scene
   * @param {import("./reel.js").Frame} frame
   * @param {import("./app.js").App} app
   */
  advance(seconds, scene, frame, app) {
    if (!this.playing) return;
    const behind = app.clock - this.time;
    // One who is in the town sees it as it is now, and catches up if they have fallen behind.
    const pace = app.status.body ? Math.max(PACES.inPerson, behind * 2) : this.speed || storyPace(frame, app);
    const stop = this.speed || app.status.body ? scene.end : nextChange(scene, this.time);
    this.time = Math.min(this.time + seconds * pace, stop, app.clock, Math.max(this.time, this.limit));
  }
}

/**
 * Slow enough to read what is said in view, and quick when nothing is.
 * @param {import("./reel.js").Frame} frame
 * @param {import("./app.js").App} app
 */
function storyPace(frame, { camera, things }) {
  const seen = frame.figures.filter((one) => camera.shows(one.x, one.y));
  const ids = new Set(seen.map((one) => one.id));
  const inView = camera.isFar ? [] : frame.lines.filter((line) => ids.has(line.resident));
  // A camera that follows the story is on its way to whoever speaks.
  const heard = camera.directed && !inView.length ? frame.lines : inView;
  if (heard.length) return MINUTE / (1.8 + Math.max(...heard.map((line) => line.text.length)) / 24);
  if (seen.some((one) => one.heading)) return camera.scale >= 1.5 ? PACES.walking : PACES.walkingFarOff;
  for (const [id, state] of frame.troubles) {
    const tile = things.get(id)?.tile;
    const attended = frame.figures.some((one) => one.body.object === id);
    if (tile && camera.shows(...tile) && (attended || frame.time - state.time < 2 * MINUTE)) return PACES.trouble;
  }
  return frame.figures.every((one) => one.body.asleep) ? PACES.night : PACES.quiet;
}
