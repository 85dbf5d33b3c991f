/** One object: its state, its history, and a way to change it. */

import { button, el, fill } from "../dom.js";
import { complain } from "../notices.js";
import { boardPart } from "./board.js";
import { awaited, badge, faint, lineForm, live, moment, picture } from "./parts.js";
import { placeButton } from "./place.js";
import { SENT, onlyAtTheLatest } from "./step-in.js";

const MISHAPS = ["on fire", "leaking", "broken"];

/** @param {import("../app.js").App} app @param {string} id @returns {import("../app.js").Panel} */
export function thingPanel(app, id) {
  const thing = /** @type {import("../map.js").Thing} */ (app.things.get(id));
  app.camera.follow(null);
  app.camera.lookAt(...thing.tile, Math.max(app.camera.scale, app.camera.closeUp));
  const current = () => app.frame?.stateOf(id);
  const state = live(
    () => String(current()?.time),
    () => current()?.state ?? thing.state,
    (text) => [el("p", "card big", `It is ${text}.`)],
  );
  /** @type {() => Promise<{time: number, state: string, resident?: string, input?: number}[]>} */
  const load = () => app.api.get("object", { id, at: app.now });
  const history = live(
    () => String(current()?.time),
    load,
    (rows) => [
      !rows.length && faint("Nobody has touched it yet."),
      el(
        "ol",
        "list",
        ...rows.map((row) =>
          el(
            "li",
            "row",
            moment(app, row.time),
            el("span", "grow", row.state),
            row.resident ? el("span", "faint", app.firstName(row.resident)) : badge("person", "set from outside"),
          ),
        ),
      ),
    ],
  );
  const outcome = el("div", { role: "status" });
  const set = async (/** @type {string} */ text) =>
    void fill(outcome, awaited(SENT, app.inputs.noticed(await app.inputs.give("set", id, text))));
  const choices = [...MISHAPS, thing.state].map((text) => button(text, () => set(text).catch(complain)));
  const acting = onlyAtTheLatest(
    app,
    el("h3", {}, "Change it"),
    el("div", "row wrap", ...choices),
    lineForm("Its new state", "covered in flour", "Set", set),
    outcome,
  );
  const where = faint(placeButton(app, thing.place), `, ${id.split("/").at(-2)}`);
  const uses = thing.uses.length > 0 && faint(`For ${thing.uses.slice(0, 3).join(", ")}.`);
  const boards = app.town.boards.filter((one) => one.object === id).map((one) => boardPart(app, one));
  const title = el("h2", {}, thing.name[0].toUpperCase() + thing.name.slice(1));
  return {
    root: el(
      "div",
      {},
      el("div", "heading", picture(thing), el("div", "grow", title, where)),
      uses,
      ...boards.map((one) => one.root),
      state.root,
      acting.root,
      el("h3", {}, "History"),
      history.root,
    ),
    update: () => [state.update(), history.update(), acting.update(), ...boards.map((one) => one.update?.())],
    thing: id,
    resident: undefined,
  };
}
