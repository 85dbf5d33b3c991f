/** The town's objects by where they are, so that a frame costs as much as is in view and not as much as there is. */

import { kept } from "./art/pen.js";
import { eachTile } from "./art/survey.js";
import { tilesOf } from "./map.js";

/** @typedef {import("./map.js").Thing} Thing */

/** Tiles along the side of a square. */
const SIDE = 16;

export class Gazetteer {
  /** @type {Map<string, Thing[]>} */
  #squares = new Map();

  /** @param {Thing[]} things */
  constructor(things) {
    for (const thing of things) {
      const squares = tilesOf(thing).map(([x, y]) => `${Math.floor(x / SIDE)},${Math.floor(y / SIDE)}`);
      for (const square of new Set(squares)) kept(this.#squares, square, () => []).push(thing);
    }
  }

  /** All that have a tile in the rect, and some that are just outside it. @param {import("./map.js").Rect} rect */
  near([left, top, width, height]) {
    const [column, row] = [Math.floor(left / SIDE), Math.floor(top / SIDE)];
    /** @type {Set<Thing>} */
    const found = new Set();
    eachTile([column, row, (left + width) / SIDE - column, (top + height) / SIDE - row], 0, (x, y) => {
      for (const thing of this.#squares.get(`${x},${y}`) ?? []) found.add(thing);
    });
    return [...found];
  }
}
