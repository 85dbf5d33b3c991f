// The box in which the player talks with a character.

import { deliver, keep, post, progress } from "./save.js";
import { CAST, PLAYER, carryOut } from "./story.js";

/** @typedef {import("./story.js").Part} Part */

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Record<string, string>} texts By the element's id. Whatever a model wrote is shown as text. */
export function show(texts) {
  for (const [id, text] of Object.entries(texts)) if (element(id).textContent !== text) element(id).textContent = text;
}

export class Talk {
  #line = /** @type {HTMLInputElement} */ (element("line"));
  #waiting = false;
  #pause = 0;

  /** @param {import("./service.js").Service} service @param {() => string} now */
  constructor(service, now) {
    this.service = service;
    this.now = now;
    element("talk").onsubmit = (event) => {
      event.preventDefault();
      if (this.partner && !this.#waiting && this.#line.value.trim()) this.#say(this.partner, this.#line.value);
    };
    this.#line.oninput = () => this.#typed();
    this.#draw();
  }

  get partner() {
    return CAST.find(({ id }) => id === progress.box?.id);
  }

  /** The model reads what is typed while it is typed, and has then only to answer. @param {Part} part */
  prepare(part, draft = "") {
    const body = { speaker: PLAYER, draft, actions: part.offers(progress) };
    this.service.ask(part.id, "prepare", body).catch(() => {}); // the status tells of a model that is down
  }

  /** @param {Part} part @param {boolean} high Whether the box would otherwise hide them. */
  open(part, high) {
    const texts = { who: part.name, asked: "", speech: "looks at you.", deed: "", why: "" };
    progress.box = { id: part.id, high, draft: "", texts };
    this.#draw();
  }

  #draw() {
    const { box } = progress;
    element("talk").hidden = !box;
    if (!box) return;
    show(box.texts);
    element("talk").classList.toggle("high", box.high);
    this.#line.value = box.draft;
    this.#line.focus();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const part = this.partner;
    if (!part) return;
    if (event.key === "Escape") {
      progress.box = null;
      this.#draw();
      deliver(this.service, post(part.id, "part", { speaker: PLAYER, at: this.now() }));
    } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      const at = part.lines.indexOf(this.#line.value);
      this.#line.value =
        part.lines.at(event.key === "ArrowUp" ? Math.max(at, 0) - 1 : (at + 1) % part.lines.length) ?? "";
      this.#typed();
    }
  }

  #typed() {
    if (progress.box) progress.box.draft = this.#line.value;
    keep();
    this.#readAhead();
  }

  #readAhead() {
    const read = () => this.partner && !this.#waiting && this.prepare(this.partner, this.#line.value);
    clearTimeout(this.#pause);
    // Half a word would only have to be read again.
    this.#pause = setTimeout(read, /\w$/.test(this.#line.value) ? 400 : 0);
  }

  /** @param {Part} part @param {string} text */
  #say(part, text) {
    this.#line.value = "";
    this.#typed();
    this.hear(post(part.id, "say", { speaker: PLAYER, text, actions: part.offers(progress), at: this.now() }));
  }

  /** Shows the reply to a line, and carries out its action. @param {import("./story.js").Letter} letter */
  async hear(letter) {
    /** @type {{text: string, actions: import("./story.js").Action[]}} */
    const { text, actions } = letter.body;
    const tell = (/** @type {Record<string, string>} */ texts) =>
      progress.box?.id === letter.character && show(Object.assign(progress.box.texts, texts));
    this.#waiting = element("speech").classList.toggle("waiting", true);
    tell({ asked: `You: ${text}`, who: `${this.partner?.name}:`, speech: " ", deed: "", why: "" });
    try {
      const reply = await deliver(this.service, letter, (speech) => tell({ speech }));
      const refusal = actions.find(({ refuse }) => refuse && reply.grounds.includes(refuse))?.refuse;
      const memory = reply.memories[0]?.text;
      tell({
        speech: reply.text || (reply.action ? "(nods)" : "(says nothing)"),
        deed: reply.action ? carryOut(reply.action.name, progress) : "",
        why: refusal ? `Refuses, because ${refusal}.` : memory ? `Remembers: ${memory}` : "",
      });
    } catch (error) {
      tell({ why: String(error) });
    }
    keep();
    this.#waiting = element("speech").classList.toggle("waiting", false);
    this.#readAhead();
  }
}
