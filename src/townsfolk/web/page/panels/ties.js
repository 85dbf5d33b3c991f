/** Whom and where a resident knows: their ties, and the places of their own map. */

import { sayMoment } from "../clock.js";
import { el } from "../dom.js";
import { face, faint, live, nameButton } from "./parts.js";
import { placeButton } from "./place.js";
import { residentPanel } from "./resident.js";
import { whyButton } from "./why.js";

/**
 * @typedef {{key: string, closeness: number, tie: string, feeling: string, cause: string, moved: number | null,
 *   talks: number, last_talk: number | null}} Tie
 * @typedef {{name: string, own: boolean, objects: string[]}} KnownPlace
 */

/** @type {[number, string][]} */
const CLOSENESS = [
  [70, "dear"],
  [45, "a friend"],
  [0, "an acquaintance"],
  [-100, "disliked"],
];

/** @param {import("../app.js").App} app @param {string} id @returns {import("../app.js").Panel} */
export function tiesPart(app, id) {
  const load = async () => {
    /** @type {{relationships: Tie[], places: KnownPlace[]}} */
    const { relationships, places } = await app.api.get("resident", { id, at: app.now });
    return { relationships, places };
  };
  return live(
    () => String(app.now),
    load,
    ({ relationships, places }) => [
      el("h3", {}, "People that they know"),
      relationships.length
        ? el("ul", "list", ...relationships.map((tie) => tieItem(app, id, tie)))
        : faint("Nobody yet."),
      el("h3", {}, `Places that they know (${places.length} of ${app.town.map.places.length})`),
      el(
        "ul",
        "list",
        ...places.map(({ name, own, objects }) =>
          el(
            "li",
            {},
            placeButton(app, name),
            own && " · their own",
            faint(objects.join(", ") || "They have not been inside."),
          ),
        ),
      ),
    ],
  );
}

/** @param {import("../app.js").App} app @param {string} id @param {Tie} tie */
function tieItem(app, id, { key, closeness, tie, feeling, cause, moved, talks, last_talk }) {
  const word = CLOSENESS.find(([least]) => closeness >= least)?.[1];
  const meter = el("meter", {
    min: 0,
    max: 100,
    value: Math.abs(closeness),
    low: closeness < 0 ? 100 : 0,
    optimum: 100,
    ariaLabel: "Closeness",
  });
  const talked =
    talks && last_talk ? `${talks} ${talks === 1 ? "talk" : "talks"}, last on ${sayMoment(last_talk)}` : "";
  const name = el(
    "div",
    "grow",
    nameButton(app, key, () => app.show(residentPanel(app, key), true)),
    faint(`${word} (${closeness})`),
  );
  return el(
    "li",
    {},
    el("div", "row", face(app, key), name, meter),
    `${tie} ${feeling}`.trim(),
    moved !== null &&
      cause !== tie &&
      faint(cause === feeling ? "" : `Last moved by: ${cause} `, whyButton(app, "moment", id, moved, cause, "tie")),
    talked && faint(talked),
  );
}
