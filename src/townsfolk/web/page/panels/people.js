/** Everyone in the town, and what each is doing. */

import { kept } from "../art/pen.js";
import { arrange, button, el, write } from "../dom.js";
import { face, pager } from "./parts.js";
import { doing, residentPanel } from "./resident.js";

/**
 * @param {import("../app.js").App} app
 * @param {(figure: import("../reel.js").Figure, name: string) => boolean} wanted
 */
export function peoplePanel(app, wanted) {
  const [list, pages] = [el("ul"), pager(40, () => update())];
  /** @type {Map<string, {item: HTMLElement, note: HTMLElement}>} */
  const rows = new Map();
  /** @param {string} id */
  const rowOf = (id) => {
    const note = el("div", "faint");
    const open = button(face(app, id), () => app.show(residentPanel(app, id), true), "link whole");
    open.append(el("div", "grow", el("b", {}, app.who(id).name), note));
    return { item: el("li", {}, open), note };
  };
  /** Returns how many are wanted. */
  const update = () => {
    const figures = app.roll.flatMap(({ id, name }) => {
      const figure = app.figure(id);
      return figure && wanted(figure, name) ? [figure] : [];
    });
    const items = pages.first(figures).map((figure) => {
      const { item, note } = kept(rows, figure.id, () => rowOf(figure.id));
      write(note, `${figure.body.emoji} ${doing(app, figure)}`);
      return item;
    });
    arrange(list, items);
    return figures.length;
  };
  return { root: el("div", {}, list, pages.more), update };
}
