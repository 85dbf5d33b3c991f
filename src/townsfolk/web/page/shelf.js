/** A published run: files in place of the server's routes. `publishing/answers.py` names them. */

import { Refused } from "./api.js";
import { kept } from "./art/pen.js";

/** What is answered for that which was never used or measured. @type {Record<string, unknown>} */
const NOTHING = { object: [], condition: { needs: null, robot: null } };

export class Shelf {
  /** @type {Map<string, Promise<any>>} */
  #files = new Map();
  #folder;

  /** @param {string} folder */
  constructor(folder) {
    this.#folder = folder;
  }

  /** @param {string} route @param {Record<string, string | number>} query @returns {Promise<any>} */
  async get(route, { of, id, start, at, number, after } = {}) {
    const name = [route, of, id, start].filter((part) => part !== undefined).join(" ");
    const place = (await this.#read("names")).indexOf(name);
    if (place < 0 && route in NOTHING) return NOTHING[route];
    if (place < 0) throw new Refused("this was not published.", 404);
    const found = await this.#read(place);
    // The page keeps as many hours as it has room for.
    if (start !== undefined) this.#files.delete(String(place));
    if (route === "memories") return found.filter((/** @type {{id: number}} */ one) => one.id > Number(after));
    if (!found.pool) return found;
    /** @type {[number, number] | undefined} */
    const version = found.versions.findLast((/** @type {number[]} */ [since]) => since <= Number(at ?? number));
    if (of === "moment" && version?.[0] !== at) return { time: at, text: "", by: "", decisions: [] };
    if (!version) throw new Refused("there is nothing of it at that time.", 404);
    return unpooled(found.pool, version[1]);
  }

  /** @returns {Promise<never>} */
  async post() {
    throw new Refused("a published run cannot be changed.", 403);
  }

  send = this.post;

  /** @param {string | number} file */
  #read(file) {
    return kept(this.#files, String(file), async () => {
      const response = await fetch(`${this.#folder}/${file}.json`).catch(() => null);
      if (response?.ok) return response.json();
      this.#files.delete(String(file));
      throw new Refused(`a file of this site could not be fetched (${response?.status ?? "no connection"}).`, 404);
    });
  }
}

/** @param {any[]} pool @param {number} number @returns {unknown} */
function unpooled(pool, number) {
  const value = pool[number];
  if (Array.isArray(value)) return value.map((part) => unpooled(pool, part));
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, unpooled(pool, part)]));
}
