/** Playing the moments of a thread in order, each with its caption and with the camera on it. */

import { MINUTE, sayMoment } from "./clock.js";
import { button, el, fill, find } from "./dom.js";

/** @import { Moment } from "./story.js" */

/** Of the town's time, for each moment: a line and its reply. */
const SHOWN = 2 * MINUTE - 1;
/** Milliseconds in which to find the caption, and to read each letter. */
const [GLANCE, LETTER] = [2500, 45];

export class Tour {
  /** @type {Moment[]} */
  #moments = [];
  #at = 0;
  #readAt = 0;
  #caption = find("#caption", HTMLElement);
  #app;

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @returns {Moment | undefined} */
  get moment() {
    return this.#moments[this.#at];
  }

  /** @param {Moment[]} moments */
  play(moments, at = 0) {
    const [{ player, camera }, { time, text, residents }] = [this.#app, moments[at]];
    [this.#moments, this.#at] = [moments, at];
    this.#readAt = performance.now() + GLANCE + LETTER * text.length;
    const limit = Math.min(time + SHOWN, moments[at + 1]?.time ?? Infinity, this.#app.clock);
    Object.assign(player, { time: Math.max(time, this.#app.town.start), limit, playing: true });
    if (residents.length) camera.follow(residents[0]);
    else Object.assign(camera, { directed: true, following: null });
    const step = (/** @type {string} */ sign, /** @type {string} */ ariaLabel, /** @type {number} */ to) =>
      moments.length > 1 &&
      Object.assign(
        button(sign, () => this.play(moments, to)),
        { ariaLabel, disabled: !moments[to] },
      );
    const count = moments.length > 1 ? ` · ${at + 1} of ${moments.length}` : "";
    fill(
      this.#caption,
      el("p", "grow", el("time", {}, `${sayMoment(time)}${count} `), text),
      step("‹", "The moment before", at - 1),
      step("›", "The next moment", at + 1),
      Object.assign(
        button("✕", () => this.stop()),
        { ariaLabel: "Stop following this thread" },
      ),
    ).hidden = false;
  }

  stop() {
    this.#moments = [];
    this.#app.player.limit = Infinity;
    this.#caption.hidden = true;
  }

  /** After the last moment the town pauses, and plays on from there when asked. */
  update() {
    const { player } = this.#app;
    if (!this.moment || !player.playing || player.time < player.limit || performance.now() < this.#readAt) {
      if (player.limit === Infinity && player.playing) this.stop();
    } else if (this.#moments[this.#at + 1]) this.play(this.#moments, this.#at + 1);
    else Object.assign(player, { playing: false, limit: Infinity });
  }
}
