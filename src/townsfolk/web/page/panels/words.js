/** Where some words were said, remembered or told of, in the whole run. */

import { kept } from "../art/pen.js";
import { sayMoment } from "../clock.js";
import { button, el, matcher, plain } from "../dom.js";
import { badge, faint, live, pager } from "./parts.js";

/** @typedef {[time: number, kind: string, resident: string | null, text: string]} Words */

/** @type {{clock: number, all: Words[]} | null} */
let fetched = null;
/** @type {WeakMap<Words, string>} */
const letters = new WeakMap();

/** @param {import("../app.js").App} app @param {string} sought @returns {import("../app.js").Panel} */
export function wordsPanel(app, sought) {
  const [{ clock }, matches] = [app, matcher(sought)];
  let [kind, opened] = ["", 0];
  const pages = pager(40, () => [opened++, update(true)]);
  const load = async () => {
    if (!fetched || fetched.clock < clock) fetched = { clock, all: await app.api.get("words") };
    return { kind, opened, found: fetched.all.filter((one) => matches(kept(letters, one, () => plain(one[3])))) };
  };
  const { root, update } = live(
    () => `${kind} ${opened}`,
    load,
    ({ found }) => {
      /** @param {string} label @param {string} own */
      const chip = (label, own) => {
        const count = found.filter((one) => !own || one[1] === own).length;
        const choose = button(`${label} (${count.toLocaleString("en")})`, () => [(kind = own), update(true)], "chip");
        return count > 0 && Object.assign(choose, { ariaPressed: String(kind === own) });
      };
      const shown = pages.first(found.filter((one) => !kind || one[1] === kind));
      return [
        el("h2", {}, `“${sought}”`),
        !found.length && faint("No name, speech, memory or event has these words."),
        el(
          "div",
          "row wrap",
          chip("All", ""),
          chip("Speech", "speech"),
          chip("Memories", "memory"),
          chip("Events", "event"),
        ),
        el("ol", "list", ...shown.map((one) => item(app, one))),
        pages.more,
      ];
    },
  );
  return { root, update };
}

/** @param {import("../app.js").App} app @param {Words} words */
function item(app, [time, kind, resident, text]) {
  const watch = () => app.tour.play([{ time, text, residents: resident ? [resident] : [], label: "" }]);
  const about = el(
    "div",
    {},
    badge(kind),
    " ",
    resident && el("b", {}, app.who(resident).name),
    " ",
    el("time", {}, sayMoment(time)),
  );
  return el("li", {}, button(el("div", "grow", about, text), watch, "link whole"));
}
