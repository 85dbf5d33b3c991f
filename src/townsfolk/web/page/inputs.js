/** What a person does to the town: sent once, in order, and told of only when it has happened. */

import { sayMoment } from "./clock.js";
import { listed, pause } from "./dom.js";
import { covers } from "./map.js";

/** @typedef {{time: number, id: string, target: string, text: string, care?: string}} Receipt */

/** Milliseconds within which the same input again is a double click. */
const DOUBLE = 800;
const POLL = 250;

export class Inputs {
  /** @type {{key: string, sent: Promise<any>, until: number}} */
  #last = { key: "", sent: Promise.resolve(), until: 0 };
  #app;

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * Steps in at the latest moment, and goes there to watch.
   * @param {string} kind @param {string} target @returns {Promise<Receipt>}
   */
  async give(kind, target, text = "") {
    const app = this.#app;
    const receipt = await this.send("inputs", { kind, target, text }, ["move", "say"].includes(kind));
    await app.refreshStatus();
    if (!["move", "say", "address"].includes(kind)) app.seek(receipt.time);
    app.player.playing = true;
    return receipt;
  }

  /** Each waits for the one before. @param {string} route @param {object} body @returns {Promise<any>} */
  send(route, body, repeatable = false) {
    const [key, before] = [route + JSON.stringify(body), this.#last];
    if (!repeatable && key === before.key && performance.now() < before.until) return before.sent;
    const post = () => this.#app.api.post(route, body).finally(() => (last.until = performance.now() + DOUBLE));
    const last = (this.#last = { key, sent: before.sent.then(post, post), until: Infinity });
    return last.sent;
  }

  /** What became of a whisper, by the memory that it left. @param {Receipt} receipt */
  async heeded({ time, id }) {
    await this.#landed(time);
    /** @type {import("./panels/memories.js").Memory[]} */
    const memories = await this.#app.api.get("memories", { id, after: 0 });
    const own = memories.filter((one) => one.time >= time && one.source === "input");
    if (own.some((one) => one.kind === "dismissed")) return "They set it aside, by the rules of care.";
    return own.length ? `They took it for their own thought, on ${sayMoment(time)}.` : "It has not reached them.";
  }

  /** Who will notice the change of an object. @param {Receipt} receipt */
  async noticed({ time, id, text }) {
    await this.#landed(time);
    const app = this.#app;
    const thing = /** @type {import("./map.js").Thing} */ (app.things.get(id));
    const place = /** @type {import("./map.js").Place} */ (app.places.get(thing.place));
    const room = place.rooms.find((one) => one.objects.includes(thing)) ?? place;
    const figures = (await app.frameAt(time)).figures.filter((one) => !one.body.asleep && !app.who(one.id).visitor);
    const names = (/** @type {{id: string}[]} */ all) => listed(all.map((one) => app.firstName(one.id)));
    const there = figures.filter((one) => covers(room, one.x, one.y));
    const dwellers = app.town.residents.filter((one) => one.home === place.name);
    const who = there.length
      ? `${names(there)} ${there.length > 1 ? "are" : "is"} there, and will notice.`
      : `Nobody is awake in the ${room.name}. Whoever next goes in will notice.`;
    const home = !there.length && dwellers.length ? ` It is the home of ${names(dwellers)}.` : "";
    return `The ${thing.name} at ${place.name} is now ${text}. ${who}${home}`;
  }

  /** @param {number} time */
  async #landed(time) {
    while ((this.#app.status.clock ?? 0) < time) await pause(POLL);
  }
}
