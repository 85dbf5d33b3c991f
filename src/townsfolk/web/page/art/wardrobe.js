/** Hair, hats and clothes, in the notation of pen.js. The head is 10 by 9 pixels at 3, -6; the chest is at 4, 3. */

/**
 * @typedef {object} Garment
 * @property {string} [all] From every side.
 * @property {string} [front]
 * @property {string} [side] Facing east.
 * @property {string} [back]
 * @property {boolean} [head] Whether it is worn on the head.
 */

/** @param {string} all @param {string} front @param {string} side @param {string} back @returns {Garment} */
const hair = (all, front = "", side = "", back = "") => ({
  head: true,
  all: `hair 4 -8 8 1, hair 3 -7 10 3, ${all}, hair+ 5 -7 3 1`,
  front: `hair 3 -4 1 3 x2:9, ${front}`,
  side: `hair 3 -4 4 3, hair 3 -1 2 2, ${side}`,
  back: `hair 3 -4 10 5, hair- 4 1 8 1, ${back}`,
});

/** @param {string} all @returns {Garment} */
const hat = (all, front = "", side = "") => ({ head: true, all, front, side });

/** @type {Record<string, Garment>} */
export const WARDROBE = {
  plain: {},
  crop: hair(""),
  parted: hair("hair 6 -9 6 1", "hair 7 -4 5 1, hair 10 -3 2 1, hair- 6 -7 1 3", "hair 9 -6 5 2"),
  spiky: hair("hair 4 -9 2 1 x3:3, hair 5 -10 x3:3", "hair 5 -4 x3:3", "hair 2 -6 y2:2, hair 13 -6"),
  mop: hair("hair 2 -6 12 3", "hair 2 -3 2 3 x2:10, hair 4 -4 3 1", "hair 2 -3 3 4", "hair 2 -3 12 3"),
  swept: hair("hair 3 -9 7 2, hair 2 -8 2 3", "hair 4 -4 3 1, hair 4 -3", "hair 10 -9 3 3, hair 13 -8 1 2"),
  shag: hair("hair 2 -6 12 2", "hair 2 -4 2 6 x2:10, hair 1 1 1 2 x2:13, hair 5 -4 x3:3", "hair 2 -4 4 7, hair 1 2",
    "hair 2 -4 12 6, hair 2 2 2 1 x4:3"),
  curls: hair("o hair 1 -10 14 7, hair+ 3 -8 x4:3, hair- 4 -6 x3:3", "o hair 1 -6 3 7 x2:11", "o hair 1 -6 6 8",
    "o hair 1 -7 14 9, hair- 3 -3 x4:3"),
  long: hair("", "hair 2 -6 2 12 x2:10, hair 4 -4 2 1 x2:6", "hair 2 -6 4 12, hair- 2 5 4 1",
    "hair 2 -6 12 10, hair 4 4 8 3, hair- 6 -1 1 7 x2:3"),
  bob: hair("", "hair 2 -6 2 8 x2:10, hair 4 -4 8 1", "hair 2 -6 5 8, hair 7 -4 6 1", "hair 2 -6 12 8, hair- 3 2 10 1"),
  bun: hair("o hair 5 -12 6 5, hair+ 6 -11 2 1, accent 6 -8 4 1", "hair 4 -4 2 1 x2:6"),
  ponytail: hair("", "hair 4 -4 4 1, hair 13 -5 2 8, accent 13 -5 2 1", "o hair 0 -5 3 9, accent 2 -5 1 2",
    "hair- 7 -2 2 8, hair 6 1 3 3, accent 7 -2 2 1"),
  bunches: hair("", "o hair 0 -3 3 7 x2:13, accent 2 -3 1 2 x2:11", "o hair 2 -1 3 7, accent 3 -1 2 1",
    "o hair 0 -3 3 7 x2:13, accent 2 -3 1 2 x2:11"),
  beard: {
    head: true, front: "hair 3 0 1 2 x2:9, hair 4 1 8 2, hair 6 3 4 1, skin- 7 1 2 1",
    side: "hair 7 1 6 2, hair 9 3 3 1",
  },
  glasses: hat("", "white 4 -2 3 2 x2:5, ink 5 -2 1 2 x2:5, oak 7 -2 2 1, oak 3 -2 x2:9",
    "oak 6 -2 3 1, white 9 -2 3 2, ink 10 -2 1 2, oak 12 -2"),
  toque: hat("o white 2 -14 12 6, white 4 -10 8 5, white- 4 -6 8 1, white- 6 -11 1 3 x2:3"),
  peaked: hat("white 2 -10 12 3, navy 3 -7 10 2", "ink 4 -5 8 1, gold 7 -8 2 2", "ink 9 -5 6 1"),
  sunhat: hat("b straw 4 -11 8 5, red 4 -7 8 1, b straw 0 -6 16 2"),
  fedora: hat("b oak 4 -11 8 5, accent 4 -7 8 1, b oak 1 -6 14 2, white 11 -12 1 5, white 12 -13 1 3"),
  beret: hat("o shirt- 2 -10 13 5, shirt 4 -9 5 1, shirt- 8 -11"),
  cap: hat("o shirt 3 -10 10 6, shirt 3 -7 10 2", "shirt- 3 -5 10 1, white 7 -8 2 2", "shirt- 9 -5 6 1"),
  headband: hat("white 3 -5 10 1"),
  headphones: {
    head: true, all: "coal 4 -9 8 1", side: "coal 6 -8 1 5, b accent 5 -3 3 4",
    front: "coal 3 -8 1 5 x2:9, b accent 2 -3 2 4 x2:10", back: "coal 3 -8 1 5 x2:9, b accent 2 -3 2 4 x2:10",
  },
  stripes: { front: "white 4 5 8 1 y2:2", side: "white 5 5 6 1 y2:2", back: "white 4 5 8 1 y2:2" },
  jacket: { front: "white 7 3 2 6, shirt- 6 3 1 6 x2:3", side: "white 10 3 1 6" },
  collar: { front: "white 5 3 2 2 x2:4, accent 7 6 1 1 y2:2", side: "white 8 3 3 1", back: "white 5 3 6 1" },
  tie: { front: "white 6 3 4 4, ink 7 3 2 1, red- 7 4 2 4", side: "white 9 3 2 3, red- 10 4 1 4" },
  scarf: { all: "accent 4 3 8 2", front: "accent- 9 5 2 3", side: "accent- 3 4 2 3" },
  dungarees: {
    front: "legs 5 6 6 4, legs 5 3 1 3 x2:5, gold 5 6 x2:5", side: "legs 5 7 6 3, legs 9 3 1 4",
    back: "legs 4 8 8 2, legs 5 3 1 5 x2:5",
  },
  apron: {
    front: "white 5 5 6 7, white 5 3 1 2 x2:5, white- 7 8 2 2", side: "white 9 5 2 7, white 5 8 4 1",
    back: "white 4 8 8 1, white 7 7 2 3",
  },
  coat: { front: "white 4 3 3 9 x2:5, blue 10 5", side: "white 5 3 5 9", back: "white 4 3 8 9, white- 8 9 1 3" },
  camera: { front: "ink 5 3 1 3 x2:5, coal 5 6 6 3, glass 7 7 2 1", side: "coal 10 5 3 3" },
  pack: { front: "oak 5 5 1 4 x2:5", side: "b felt 2 4 4 6", back: "b felt 5 4 6 7, felt- 5 7 6 1, gold 7 7 2 1" },
};
