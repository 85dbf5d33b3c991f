/** Asking the server about one run. */

import { token } from "./link.js";

/**
 * @typedef {object} Town
 * @property {string} name
 * @property {string} description
 * @property {number} start
 * @property {number} end
 * @property {string} model
 * @property {string} [model_title] The name that its makers gave it.
 * @property {string} detail
 * @property {number} seed
 * @property {string} language Its ISO 639-1 code.
 * @property {import("./map.js").Resident[]} residents
 * @property {import("./map.js").TownMap} map
 * @property {{name: string, text: string}[]} news What the scenario tracks.
 * @property {import("./panels/board.js").Board[]} boards
 * @property {string[]} mechanisms Their names.
 * @property {boolean} needs Whether its residents have them.
 * @property {boolean} has_art
 * @property {import("./art/drawn.js").Art | null} [art] Fetched apart, once.
 * @property {string[]} notes About its map, such as that an image was missing.
 *
 * @typedef {object} Status
 * @property {"preparing" | "running" | "stopped" | "failed"} phase
 * @property {string} error
 * @property {string} note
 * @property {[string, number, number] | null} progress A task, and how much of how much is done.
 * @property {number | null} clock The last moment that has happened. Null until the run has a file.
 * @property {number | null} [until]
 * @property {number} [people]
 * @property {[string, string] | null} [thinking] A resident, and the purpose of their call.
 * @property {string | null} [body] The one that a person controls.
 * @property {boolean} [turn] It is that person's turn to speak.
 * @property {{calls: number, tokens: number, cost: number | null}} [spent] By this process. In US dollars, if known.
 * @property {string} file
 * @property {string} model
 * @property {boolean} recording
 * @property {boolean} may_act False for a link that is only for watching.
 * @property {string} [watch] The token of such a link.
 * @property {boolean} [published] It is read from files, with no server.
 * @property {boolean} [elsewhere] Another process is running it.
 * @property {number} [waited] Seconds for which the model has not answered.
 * @property {Record<string, string>} [runs] The file of each run that can be shown, by its name in a link.
 *
 * @typedef {object} Mark A conversation, a post, or an input of the kind named.
 * @property {string} kind
 * @property {number} time
 * @property {string} text
 * @property {string} [target]
 * @property {number} [conversation]
 * @property {string[]} [residents]
 * @property {string | null} [place]
 * @property {number} [lines]
 */

export class Refused extends Error {
  /** @param {string} message @param {number} status 0 if the server did not answer. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export class Api {
  /** @param {string} run */
  constructor(run) {
    this.run = run;
  }

  /** @param {string} route @param {Record<string, string | number>} query @returns {Promise<any>} */
  async get(route, query = {}) {
    const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
    return (await this.send(`${route}?${new URLSearchParams(pairs)}`)).json();
  }

  /** @param {string} route @param {object} body @returns {Promise<any>} */
  async post(route, body = {}) {
    return (await this.send(route, JSON.stringify(body))).json();
  }

  /** @param {string} route @param {string} [body] */
  async send(route, body) {
    const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
    const address = `api/runs/${encodeURIComponent(this.run)}/${route}`;
    const response = await fetch(address, { method: body ? "POST" : "GET", headers, body }).catch(() => {
      throw new Refused("Townsfolk is no longer running. To go on watching, start it again with: townsfolk view", 0);
    });
    if (response.ok) return response;
    const said = await response.json().catch(() => ({}));
    throw new Refused(said.error ?? `the server failed (${response.status}).`, response.status);
  }
}
