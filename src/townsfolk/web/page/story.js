/** The run's threads and days, kept up with a run that grows. */

import { causeOf } from "./dom.js";

/**
 * @typedef {object} Moment
 * @property {number} time
 * @property {string} text
 * @property {string[]} residents The first is the one to watch.
 * @property {string} label A few words, if it is a turning point.
 * @property {{resident: string, time: number, about: string} | null} [cause] Where its decision is.
 *
 * @typedef {{kind: string, title: string, outcome: string, moments: Moment[]}} Thread
 * @typedef {{premise: string, until: number, threads: Thread[], days: {date: string, moments: Moment[]}[]}} Told
 */

/** It is sent for again after this many times as long as it took, to leave the engine its core. */
const REST = 10;
const LEAST_REST = 2000;

export class Story {
  /** @type {Told | null} */
  told = null;
  error = "";
  /** Whether it has the tracked news, which takes the measures' models. A recording comes with that. */
  traced = false;
  #wanted;
  #mayAskAt = 0;
  #app;

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.#app = app;
    this.#wanted = app.status.recording;
  }

  get isTracing() {
    return this.#wanted && !this.traced;
  }

  trace() {
    this.#wanted = true;
  }

  async keepUp() {
    const [app, began] = [this.#app, performance.now()];
    const isStale = !this.told || this.told.until < app.clock || this.isTracing;
    if (!app.frame || !isStale || began < this.#mayAskAt) return;
    const [traced, first] = [this.#wanted, this.isTracing];
    this.#mayAskAt = Infinity;
    try {
      [this.told, this.traced, this.error] = [await app.api.get("story", { traced: Number(traced) }), traced, ""];
    } catch (error) {
      [this.error, this.#wanted] = [causeOf(error), app.status.recording];
    }
    // The first tracing is mostly the loading of models.
    this.#mayAskAt = performance.now() + Math.max(LEAST_REST, first ? 0 : REST * (performance.now() - began));
  }
}
