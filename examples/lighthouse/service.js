// All that the game needs of Townsfolk: one socket, which comes back by itself when the service is restarted.

/** @typedef {{state: string, cause: string, progress: number | null}} Status */
/** @typedef {{message: object, heard: string, hear: (said: string) => void, resolve: (result: any) => void, reject: (error: Error) => void}} Asked */

export const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export class Service {
  /** @type {Map<string, Asked>} */
  #asked = new Map();
  /** @type {WebSocket | null} */
  #socket = null;
  #closed = false;

  /** @param {string} address @param {string} token @param {(status: Status) => void} tell */
  constructor(address, token, tell) {
    const connect = () => {
      const socket = new WebSocket(`${address.replace(/^http/, "ws")}/api/socket`);
      let refusal = "";
      socket.onopen = () => {
        if (this.#closed) return socket.close();
        this.#socket = socket;
        socket.send(JSON.stringify({ token }));
        // Each has its key, so one that got through the first time is not done again.
        for (const asked of this.#asked.values()) {
          asked.heard = "";
          socket.send(JSON.stringify(asked.message));
        }
      };
      socket.onmessage = ({ data }) => {
        const event = JSON.parse(data);
        if (event.type === "status") tell(event.status);
        else if (event.id === null) refusal = event.error;
        else this.#take(event);
      };
      socket.onclose = () => {
        this.#socket = null;
        if (this.#closed) return;
        tell({ state: "away", cause: refusal || "the service is not running.", progress: null });
        setTimeout(connect, 1000);
      };
    };
    connect();
  }

  /**
   * @param {string} character @param {string} verb @param {object} body
   * @param {(said: string) => void} hear is given the whole of the speech so far.
   * @param {string} key That of an earlier request gets its result again.
   * @returns {Promise<any>}
   */
  ask(character, verb, body = {}, hear = () => {}, key = newKey()) {
    const id = newKey();
    const message = { id, key, do: verb, character, body };
    this.#socket?.send(JSON.stringify(message));
    return new Promise((resolve, reject) => this.#asked.set(id, { message, heard: "", hear, resolve, reject }));
  }

  close() {
    this.#closed = true;
    this.#socket?.close();
  }

  /** @param {any} event */
  #take(event) {
    const asked = this.#asked.get(event.id);
    if (!asked) return;
    if (event.type === "speech") return asked.hear((asked.heard += event.text));
    this.#asked.delete(event.id);
    if (event.type === "result") asked.resolve(event.result);
    else asked.reject(new Error(event.error));
  }
}
