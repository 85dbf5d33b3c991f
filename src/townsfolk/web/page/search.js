/** Finding a resident, a place, a board or an object by any part of its name, and words wherever they stand. */

import { kept } from "./art/pen.js";
import { button, el, fill, find, matcher, plain } from "./dom.js";
import { boardPanel } from "./panels/board.js";
import { placePanel } from "./panels/place.js";
import { residentPanel } from "./panels/resident.js";
import { thingPanel } from "./panels/thing.js";
import { wordsPanel } from "./panels/words.js";

const MOST_OFFERED = 12;

/** @param {import("./app.js").App} app */
export function listenToSearch(app) {
  const [form, input] = [find("#search", HTMLFormElement), find("#search input", HTMLInputElement)];
  /** @type {WeakMap<object, ReturnType<typeof findable>>} */
  const lists = new WeakMap();
  const matches = () => {
    const [[first], has] = [plain(input.value).split(/[\s,]+/), matcher(input.value)];
    const all = kept(lists, app.town.residents, () => findable(app));
    const found = all.filter(({ letters }) => has(letters));
    // Within each sort, `Ann` is likelier to mean Ann Lee than Joanna.
    const rank = (/** @type {typeof all[number]} */ { name, letters, sort }) =>
      name === input.value ? -1 : 2 * sort + Number(!letters.startsWith(first) && !letters.includes(` ${first}`));
    return found.sort((a, b) => rank(a) - rank(b));
  };
  const go = () => {
    const [[first], sought] = [matches(), input.value.trim()];
    const search = () => app.show(wordsPanel(app, sought));
    input.value = "";
    if (!first) return search();
    const panel = first.panel();
    const offer = el("p", {}, button(`Find “${sought}” in speech and memories`, search, "chip"));
    app.show({ ...panel, root: el("div", {}, offer, panel.root) });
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
