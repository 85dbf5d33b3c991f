/** The names of gatherings and turning points, above the timeline. */

import { sayMoment } from "./clock.js";
import { button, fill, find } from "./dom.js";

/** Pixels that a letter and the mark take, at most. */
const [LETTER, MARK] = [6.5, 16];
const LONGEST = 26;

/**
 * The weightiest thread's come first. One that has no room keeps only its mark, or is left out.
 * @param {import("./app.js").App} app @param {number} start @param {number} end
 */
export function nameTurns(app, start, end) {
  const row = find("#turns", HTMLElement);
  /** @type {[number, number][]} */
  const taken = [];
  const isFree = (/** @type {number} */ from, /** @type {number} */ to) =>
    from > -MARK && to < row.clientWidth + MARK && taken.every(([left, right]) => to <= left || from >= right);
  const turns = (app.story.told?.threads ?? []).flatMap(({ moments }) =>
    moments.flatMap(({ time, label, text }, at) => {
      if (!label) return [];
      const x = 3 + ((time - start) / (end - start)) * (row.clientWidth - 6);
      const name = label.length > LONGEST ? `${label.slice(0, LONGEST - 1)}…` : label;
      const [from, to, width] = [x - MARK / 2, x + MARK / 2, name.length * LETTER];
      /** @type {[string, number, number][]} */
      const ways = [
        [`◆ ${name}`, from, to + width],
        [`${name} ◆`, from - width, to],
        ["◆", from, to],
      ];
      const way = ways.find(([, left, right]) => isFree(left, right));
      if (!way) return [];
      taken.push([way[1], way[2]]);
      const turn = button(way[0], () => app.tour.play(moments, at), "link");
      Object.assign(turn.style, way === ways[1] ? { right: `${row.clientWidth - x - 5}px` } : { left: `${x - 5}px` });
      return [Object.assign(turn, { title: `${sayMoment(time)}: ${text}`, ariaLabel: label })];
    }),
  );
  fill(row, ...turns);
}
