/** Everyone in the town, and what each is doing. */

import { button, el, write } from "../dom.js";
import { face } from "./parts.js";
import { doing, residentPanel } from "./resident.js";

/** @param {import("../app.js").App} app @param {(id: string) => boolean} wanted @returns {import("../app.js").Panel} */
export function peoplePanel(app, wanted = () => true) {
  const root = el("ul");
  /** @type {Map<string, {item: HTMLElement, note: HTMLElement}>} */
  const rows = new Map();
  const update = () => {
    for (const { id, name } of app.town.residents) {
      let row = rows.get(id);
      if (!row) {
        const [note, open] = [
          el("div", "faint"),
          button(face(app, id), () => app.show(residentPanel(app, id), true), "link whole"),
        ];
        open.append(el("div", "grow", el("b", {}, name), note));
        rows.set(id, (row = { item: root.appendChild(el("li", {}, open)), note }));
      }
      const figure = app.figure(id);
      row.item.hidden = !figure || !wanted(id);
      if (figure) write(row.note, `${figure.body.emoji} ${doing(app, figure)}`);
    }
  };
  return { root, update };
}
