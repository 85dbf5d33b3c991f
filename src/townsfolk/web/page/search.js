/** Finding a resident, a place, a board or an object by any part of its name. */

import { kept } from "./art/pen.js";
import { el, fill, find, plain } from "./dom.js";
import { tell } from "./notices.js";
import { boardPanel } from "./panels/board.js";
import { placePanel } from "./panels/place.js";
import { residentPanel } from "./panels/resident.js";
import { thingPanel } from "./panels/thing.js";

const MOST_OFFERED = 12;

/** @param {import("./app.js").App} app */
export function listenToSearch(app) {
  const [form, input] = [find("#search", HTMLFormElement), find("#search input", HTMLInputElement)];
  /** @type {WeakMap<object, ReturnType<typeof findable>>} */
  const lists = new WeakMap();
  const matches = () => {
    const words = plain(input.value).split(/[\s,]+/);
    const all = kept(lists, app.town.residents, () => findable(app));
    const found = all.filter(({ letters }) => words.every((word) => letters.includes(word)));
    // Within each sort, `Ann` is likelier to mean Ann Lee than Joanna.
    const rank = (/** @type {typeof all[number]} */ { name, letters, sort }) =>
      name === input.value ? -1 : 2 * sort + Number(!letters.startsWith(words[0]) && !letters.includes(` ${words[0]}`));
    return found.sort((a, b) => rank(a) - rank(b));
  };
  const go = () => {
    const [first] = matches();
    if (!first) return tell(`Nothing in the town is called “${input.value}”.`, true);
    input.value = "";
    app.show(first.panel());
  };
  input.oninput = (event) => {
    const picked = !(event instanceof InputEvent) || event.inputType === "insertReplacementText";
    if (picked && input.value) return go();
    fill(
      find("#findable", HTMLElement),
      ...matches()
        .slice(0, MOST_OFFERED)
        .map(({ name }) => el("option", { value: name })),
    );
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) go();
  };
}

/** @param {import("./app.js").App} app */
function findable(app) {
  return [
    app.town.residents.map(({ id, name }) => ({ name, panel: () => residentPanel(app, id) })),
    app.town.map.places.map((place) => ({ name: place.name, panel: () => placePanel(app, place) })),
    app.town.boards.map((board) => ({ name: board.name, panel: () => boardPanel(app, board) })),
    [...app.things.keys()].map((id) => ({
      name: id.split("/").reverse().join(", "),
      panel: () => thingPanel(app, id),
    })),
  ].flatMap((list, sort) => list.map((one) => ({ ...one, sort, letters: plain(one.name) })));
}
