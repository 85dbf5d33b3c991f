/** What part of the town is in view. Its position is the view's centre, in pixels of art. */

import { TILE } from "./map.js";

const ZOOMS = [1 / 64, 1 / 32, 1 / 16, 0.09375, 0.125, 0.1875, 0.25, 0.375, 0.5, 0.75, 1, 1.5, 2, 3, 4, 5, 6];
/** With more of the town's tiles in view than this, and each under 8 pixels wide, it is drawn from afar. */
const MOST_TILES = 30_000;
/** Widths of the view. A longer way is not glided, which would be a blur. */
const CUT = 3;
const STILL = matchMedia("(prefers-reduced-motion: reduce)");

export class Camera {
  /** It goes where something happens, until someone takes it over. */
  directed = true;
  /** @type {string | null} */
  following = null;
  width = 1;
  height = 1;
  #aim;
  #size;

  /** @param {import("./map.js").TownMap} map */
  constructor(map) {
    this.#size = { x: map.terrain[0].length * TILE, y: map.terrain.length * TILE };
    this.x = this.#size.x / 2;
    this.y = this.#size.y / 2;
    this.scale = 1;
    this.#aim = { x: this.x, y: this.y, scale: this.scale };
  }

  /** The scale at which a room fills the view well. */
  get closeUp() {
    return this.height > 1100 ? 4 : this.height > 480 ? 3 : 2;
  }

  get isFar() {
    const [across, down] = [this.width / this.scale, this.height / this.scale];
    return this.scale < 0.5 && Math.min(across, this.#size.x) * Math.min(down, this.#size.y) > MOST_TILES * TILE ** 2;
  }

  /** The scale at which the whole town fits. */
  get #whole() {
    return Math.min(this.width / this.#size.x, this.height / this.#size.y);
  }

  /** @param {number} column @param {number} row */
  lookAt(column, row, scale = this.#aim.scale) {
    this.#aim = { x: (column + 0.5) * TILE, y: row * TILE, scale };
    const way = Math.hypot(this.#aim.x - this.x, this.#aim.y - this.y);
    if (way * scale > CUT * this.width && (this.isFar || way * this.scale > CUT * this.width))
      Object.assign(this, this.#aim);
  }

  /** @param {string | null} resident */
  follow(resident) {
    this.directed = false;
    this.following = resident;
    if (resident) this.#aim.scale = Math.max(this.#aim.scale, this.closeUp);
  }

  showAll() {
    this.follow(null);
    this.#aim = { x: this.#size.x / 2, y: this.#size.y / 2, scale: this.#whole };
  }

  /** In pixels of the page. @param {number} dx @param {number} dy */
  pan(dx, dy) {
    this.follow(null);
    this.#aim.x = this.x = Math.max(0, Math.min(this.#size.x, this.x + dx / this.scale));
    this.#aim.y = this.y = Math.max(0, Math.min(this.#size.y, this.y + dy / this.scale));
  }

  /** One step in or out, keeping still the point of the page that is given. @param {number} step */
  zoom(step, left = this.width / 2, top = this.height / 2) {
    const from = this.#aim.scale;
    const zooms = ZOOMS.filter((one) => one >= Math.min(0.25, this.#whole / 2));
    const to = (step > 0 ? zooms.find((one) => one > from) : zooms.findLast((one) => one < from)) ?? from;
    this.#aim.x += (left - this.width / 2) * (1 / from - 1 / to);
    this.#aim.y += (top - this.height / 2) * (1 / from - 1 / to);
    this.#aim.scale = to;
    this.directed = false;
  }

  get isStill() {
    return Math.hypot(this.#aim.x - this.x, this.#aim.y - this.y) < 0.2 && this.#aim.scale === this.scale;
  }

  /** @param {number} seconds */
  glide(seconds) {
    const part = STILL.matches ? 1 : 1 - Math.exp(-6 * seconds);
    this.x += (this.#aim.x - this.x) * part;
    this.y += (this.#aim.y - this.y) * part;
    this.scale += (this.#aim.scale - this.scale) * (Math.abs(this.#aim.scale / this.scale - 1) < 0.004 ? 1 : part);
  }

  /** From tiles to pixels of the page. @param {number} column @param {number} row @returns {[number, number]} */
  toPage(column, row) {
    return [
      (column * TILE - this.x) * this.scale + this.width / 2,
      (row * TILE - this.y) * this.scale + this.height / 2,
    ];
  }

  /** @param {number} left @param {number} top @returns {[number, number]} */
  toTiles(left, top) {
    return [
      ((left - this.width / 2) / this.scale + this.x) / TILE,
      ((top - this.height / 2) / this.scale + this.y) / TILE,
    ];
  }

  /** The tiles in view, and a margin for what hangs over into it. @returns {import("./map.js").Rect} */
  get rect() {
    const [left, top] = this.toTiles(0, 0).map(Math.floor);
    const [right, bottom] = this.toTiles(this.width, this.height).map(Math.ceil);
    return [left - 1, top - 1, right - left + 2, bottom - top + 3];
  }

  /** @param {number} column @param {number} row */
  shows(column, row) {
    const [left, top] = this.toPage(column + 0.5, row + 0.5);
    return left >= 0 && left <= this.width && top >= 0 && top <= this.height;
  }
}
