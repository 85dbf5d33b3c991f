/** The bar by which a person who is in the town speaks, and leaves. */

import { find, listed, write } from "./dom.js";
import { complain } from "./notices.js";

export class BodyBar {
  #form = find("#body-bar", HTMLFormElement);
  #input = find("#body-bar input", HTMLInputElement);
  #app;

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.#app = app;
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      const words = this.#input.value;
      this.#input.value = "";
      if (!words.trim()) return;
      app.inputs.give("say", app.status.body ?? "", words).catch((error) => {
        this.#input.value = `${words} ${this.#input.value}`.trim();
        complain(error);
      });
    };
    find("#leave", HTMLElement).onclick = () => app.inputs.give("leave", app.status.body ?? "").catch(complain);
  }

  update() {
    const app = this.#app;
    const { body, turn } = app.status;
    if (body && this.#form.hidden) app.camera.follow(body);
    this.#form.hidden = !body;
    if (!body) return;
    const talk = app.figure(body)?.body.conversation;
    const others = (app.frame?.figures ?? []).filter(
      (one) => talk && one.id !== body && one.body.conversation === talk,
    );
    const names = listed(others.map((one) => app.firstName(one.id)));
    const place = app.figure(body)?.body.place;
    const isAlone = !app.frame?.figures.some((one) => one.id !== body && !one.body.asleep && one.body.place === place);
    const hint = !names
      ? `You are ${app.who(body).name}. Click or use the arrows to walk. ${isAlone ? "Nobody is near to hear you." : "Press Enter to speak."}`
      : turn
        ? `It is your turn to speak to ${names}. The town waits for you.`
        : `You are talking with ${names}.`;
    write(find("#body-hint", HTMLElement), hint);
    this.#form.classList.toggle("turn", !!turn);
  }
}
