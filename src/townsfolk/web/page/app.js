/** What every part of the page shares: the run, the moment, the camera, and what a person can ask for. */

import { lookOf } from "./art/avatars.js";
import { kept } from "./art/pen.js";
import { Camera } from "./camera.js";
import { HOUR } from "./clock.js";
import { Gazetteer } from "./gazetteer.js";
import { Hours } from "./hours.js";
import { Inputs } from "./inputs.js";
import { Knowledge } from "./knowledge.js";
import { openLink } from "./link.js";
import { complain } from "./notices.js";
import { Player } from "./player.js";
import { frameOf } from "./reel.js";
import { Story } from "./story.js";
import { Tour } from "./tour.js";

/**
 * @typedef {{root: HTMLElement, update?: () => unknown, tab?: string, resident?: string, part?: () => string,
 *   thing?: string, thread?: string}} Panel
 */

export class App {
  /** @type {import("./api.js").Mark[]} */
  marks = [];
  /** The last one that could be shown. @type {import("./reel.js").Frame | null} */
  frame = null;
  /** @type {Panel | null} */
  panel = null;
  /** The object under the pointer. @type {string | null} */
  hovered = null;
  /** The names that stand on the town now. @type {{id: string, box: import("./map.js").Rect}[]} */
  tags = [];
  /** Puts a panel in the sidebar. @type {(panel: Panel, onTop?: boolean) => void} */
  show = () => {};
  /** @type {Map<string, ReturnType<typeof lookOf>>} */
  #looks = new Map();
  #statuses = { asked: 0, heard: 0 };
  /** @type {number | null} */
  #marked = null;
  /** Lists of residents and of figures, by id. @type {WeakMap<{id: string}[], Map<string, any>>} */
  #byId = new WeakMap();
  /** @type {WeakMap<object, import("./map.js").Resident[]>} */
  #rolls = new WeakMap();

  /**
   * @param {Pick<import("./api.js").Api, "get" | "post" | "send">} api
   * @param {import("./api.js").Town} town
   * @param {import("./api.js").Status} status
   * @param {number} time
   */
  constructor(api, town, status, time) {
    this.api = api;
    this.town = town;
    this.status = status;
    const hours = this.isCrowded ? 12 : 48;
    /** @type {Hours<import("./reel.js").Scene>} */
    this.scenes = new Hours((start) => api.get("scene", { start }), hours, complain);
    /** @type {Hours<import("./reel.js").Feed>} */
    this.feeds = new Hours((start) => api.get("feed", { start }), hours, complain);
    this.camera = new Camera(town.map);
    this.player = new Player(time);
    this.knowledge = new Knowledge(this);
    this.story = new Story(this);
    this.tour = new Tour(this);
    this.inputs = new Inputs(this);
    const things = town.map.places.flatMap((place) => place.rooms.flatMap((room) => room.objects));
    this.things = new Map(things.map((thing) => [thing.id, thing]));
    this.gazetteer = new Gazetteer(things);
    this.places = new Map(town.map.places.map((place) => [place.name, place]));
    this.seek(time);
  }

  /** The last moment that has happened. */
  get clock() {
    return Math.max(this.town.start, this.status.clock ?? 0);
  }

  /** The moment shown, in whole seconds. */
  get now() {
    return Math.floor(this.player.time);
  }

  get isGoing() {
    return this.status.phase === "running" || this.status.phase === "preparing";
  }

  /** The page has caught up with a run that is still going. */
  get isWaiting() {
    return this.isGoing && this.player.time >= this.clock;
  }

  /** Too many live here for the page to tell of them all at once. */
  get isCrowded() {
    return this.town.residents.length > 100;
  }

  /** The residents in the scenario's order, or by name if there are too many to look through. */
  get roll() {
    const { residents } = this.town;
    if (!this.isCrowded) return residents;
    return kept(this.#rolls, residents, () => residents.toSorted((a, b) => a.name.localeCompare(b.name)));
  }

  get modelTitle() {
    return this.town.model_title || this.town.model;
  }

  get resident() {
    return this.panel?.resident ?? null;
  }

  get thing() {
    return this.panel?.thing ?? null;
  }

  /** @param {string} id @returns {import("./map.js").Resident} */
  who(id) {
    return (
      this.#find(this.town.residents, id) ?? {
        id,
        name: "Someone",
        age: null,
        traits: "",
        about: "",
        visitor: true,
      }
    );
  }

  /** @param {string} id */
  firstName(id) {
    const { name } = this.who(id);
    return name.includes(".") ? name : name.split(" ")[0];
  }

  /** @param {string} id */
  lookOf(id) {
    const resident = this.who(id);
    const look = this.#looks.get(resident.name) ?? lookOf(resident);
    this.#looks.set(resident.name, look);
    return look;
  }

  /** @param {string} id */
  figure(id) {
    return this.frame ? this.#find(this.frame.figures, id) : undefined;
  }

  /** @template {{id: string}} T @param {T[]} list @param {string} id @returns {T | undefined} */
  #find(list, id) {
    return kept(this.#byId, list, () => new Map(list.map((one) => [one.id, one]))).get(id);
  }

  /** @param {number} time */
  seek(time) {
    this.tour.stop();
    this.player.time = Math.max(this.town.start, Math.min(this.clock, time));
  }

  /** The hour that holds the moment shown, with the next sent for in good time. */
  get scene() {
    const scene = this.scenes.at(this.player.time, this.status.clock ?? 0, !!this.status.body);
    if (scene && this.player.playing) this.scenes.at(this.player.time + HOUR, this.status.clock ?? 0);
    return scene && this.player.time < scene.end ? scene : null;
  }

  /** @param {number} time */
  async frameAt(time) {
    return frameOf(await this.api.get("scene", { start: Math.floor(time / HOUR) * HOUR }), time);
  }

  /** An answer that a later one has overtaken is dropped, or the clock would go back. */
  async refreshStatus() {
    const number = ++this.#statuses.asked;
    const status = await this.api.get("status");
    if (number > this.#statuses.heard) [this.#statuses.heard, this.status] = [number, status];
  }

  /** Those of the last hour are fetched again, since a conversation may have gone on. */
  async refreshMarks() {
    const { clock } = this.status;
    if (clock === this.#marked) return;
    const since = this.#marked === null ? this.town.start : this.#marked - HOUR;
    const fresh = await this.api.get("marks", { since });
    [this.marks, this.#marked] = [[...this.marks.filter((one) => one.time < since), ...fresh], clock];
  }

  async goOn() {
    await this.api.post(
      "go-on",
      this.clock < Math.max(this.town.end, this.status.until ?? 0) ? {} : { duration: "1h" },
    );
    await this.refreshStatus();
    this.player.playing = true;
  }

  /** A new run that begins from the moment shown. */
  async branch() {
    const { run } = await this.inputs.send("branches", { at: this.now });
    openLink({ run, time: this.now, resident: this.resident });
  }
}
