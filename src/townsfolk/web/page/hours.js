/** What the server has of a run, fetched an hour at a time. */

import { HOUR } from "./clock.js";

/** A live hour is sent for again after this many times as long as it took, to leave the engine its core. */
const REST = 4;

/** @template {{start: number, end: number}} T It holds what happened before its end. */
export class Hours {
  /** @type {Map<number, T>} */
  #hours = new Map();
  /** @type {Set<number>} */
  #coming = new Set();
  #rested = 0;
  #load;
  #most;
  #onError;

  /**
   * @param {(start: number) => Promise<T>} load
   * @param {number} most How many hours to keep.
   * @param {(error: unknown) => void} onError
   */
  constructor(load, most, onError) {
    this.#load = load;
    this.#most = most;
    this.#onError = onError;
  }

  /**
   * The hour that holds `time`, as far as it is here. What is missing of it, up to `clock`, is sent for.
   * @param {number} time
   * @param {number} clock
   * @param {boolean} eager Whether a person in the town is waiting for it.
   */
  at(time, clock, eager = false) {
    const start = Math.floor(time / HOUR) * HOUR;
    const hour = this.#hours.get(start);
    const lacking = Math.min(start + HOUR, clock + 1) > (hour?.end ?? start);
    const resting = hour && !eager && performance.now() < this.#rested;
    // Dragging through the timeline must not queue up hours that nobody will wait for.
    if (lacking && !resting && !this.#coming.has(start) && this.#coming.size < 2) void this.#fetch(start);
    return hour;
  }

  /** @param {number} start */
  async #fetch(start) {
    this.#coming.add(start);
    try {
      const began = performance.now();
      const hour = await this.#load(start);
      if (hour.end < start + HOUR) this.#rested = performance.now() + REST * (performance.now() - began);
      this.#hours.delete(start);
      this.#hours.set(start, hour);
      for (const old of [...this.#hours.keys()].slice(0, -this.#most)) this.#hours.delete(old);
    } catch (error) {
      this.#onError(error);
      await new Promise((resolve) => setTimeout(resolve, 2000));
    } finally {
      this.#coming.delete(start);
    }
  }
}
