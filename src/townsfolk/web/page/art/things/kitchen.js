/** Kitchens, cafes and bars. */

import { CABINET, CASE, COUNTER, MEAL, STEAM, UNIT } from "./parts.js";

const RANGE = `b white 0 -2 16 17, red 2 -1, coal 5 -1 1 1 x4:2, steel 1 1 14 6, o coal 2 1 5 3 x2:7,
  o coal 2 4 5 3 x2:7, iron 3 8 10 1, coal 3 10 10 4, iron 4 11 2 1`;
const COOKING = `orange 4 11 8 2, orange 2 5 6 2, b iron 2 0 6 5, gold 3 0 4 1, o ink 9 2 6 4, white 11 3 3 2,
  gold 12 3`;

/** @type {Record<string, import("./parts.js").Art>} */
export const KITCHEN = {
  sink: [`${UNIT}, iron 3 2 10 4, steel 4 3 8 3, iron 7 -2 2 5, steel 7 -2 2 1, red 5 1, blue 10 1`,
    "water 4 3 8 3", "glass 7 1 2 4, white 5 4", "water+ 7 1 2 4, white 10 3"],
  stove: [RANGE, COOKING, ...STEAM],
  oven: ["b steel 1 -2 14 17, coal 3 0 2 1 x3:4, white 3 3 10 1, coal 3 5 10 7", "orange 4 6 8 5, o straw 5 8 6 3"],
  refrigerator: [`b white 2 -8 12 23, white- 13 -7 1 21, steel 2 -1 12 1, iron 4 -5 1 3, iron 4 1 1 5, red 10 -5 2 2,
    gold 8 2 3 4, blue 9 2`, `glow 3 0 10 13, steel 3 4 10 1 y2:4, red 4 2 2 2, white 9 1 2 3, leaf 5 6 4 2,
    orange 8 10 3 2`],
  "kitchen counter": [`${UNIT}, pine 2 2 8 4, orange 3 3 4 1, leaf 7 3, o red 11 2 3 3`],
  toaster: [`${UNIT}, b steel 4 -1 8 6, coal 5 0 6 1, red 12 2`, "straw 5 -3 6 3, wood 5 -3 6 1"],
  microwave: [`${UNIT}, b steel 1 -3 14 8, coal 2 -2 9 5, iron 12 -1 2 1 y2:2`, "gold 3 -1 7 3, white 5 1 3 1"],
  kettle: [`${UNIT}, o red 4 -1 8 7, red 2 0 2 2, coal 6 -3 5 1, coal 11 -2 1 3, red++ 6 1`, "", ...STEAM],
  "coffee machine": [`${COUNTER}, b red 2 -5 12 10, steel 2 -5 12 2, coal 4 -1 8 5, steel 5 -1 2 1 x2:4,
    white 5 2 2 2 x2:4, white 4 -7 2 2 x3:3`, "oak 5 0 1 2 x2:4, lime 12 -2", ...STEAM],
  dishwasher: [`${UNIT}, b steel 1 7 14 8, coal 3 9 10 1, o white 5 2 6 3`, "lime 12 11 2 1"],
  pantry: [`${CASE}, b red 3 -3 2 3 x3:4, b cream 3 2 4 4, b gold 9 3 2 3 x2:3, o straw 3 8 5 4, o leaf 9 8 4 4`],
  cupboard: [`${CABINET}, glass 2 -4 5 8 x2:7, o white 3 -2 3 3 x2:7, pine 2 6 5 6 x2:7, oak 6 8 x2:3`],
  grill: ["iron 3 9 1 6 x2:9, o coal 1 2 14 9, o iron 2 2 12 5, steel 4 3 1 3 x4:2",
    "orange 3 4 10 2, oak 4 3 3 2 x2:5", ...STEAM],
  mixer: [`${UNIT}, tint 10 -3 3 8, b tint 4 -4 9 3, o steel 3 1 7 5, iron 6 -1 1 3`, "", "white 4 2 2 1",
    "white 7 2 2 1"],
  blender: [`${UNIT}, glass 6 -4 5 6, coal 6 -5 5 1, b coal 5 2 7 3`, "", "pink 6 -2 5 4", "pink 6 -3 5 5"],
  counter: [`${COUNTER}, b iron 9 -2 6 6, lime 10 -1 4 1, white 10 2 1 1 x2:2, o white 1 2 7 4, b pink 2 1 5 3,
    red 4 0`],
  seating: ["b tint 0 -3 16 7, tint- 4 -2 1 4 x3:4, oak 7 10 2 5, b pine 1 3 14 8, white 7 5 2 2", MEAL],
  bar: [`b oak -1 7 18 8, oak- 1 9 4 4 x3:5, b wood -1 1 18 6, felt 2 -2 2 6, felt 2 -4 1 2, red- 5 -1 2 5,
    gold 10 1 3 4, white 10 0 3 2`],
  "bar stool": ["iron 5 7 1 8 x2:5, iron 5 12 6 1, o red- 3 3 10 6, o red 3 2 10 5"],
  "beer tap": [`${COUNTER}, gold 3 -1 10 2, gold- 7 1 2 4, coal 4 -5 1 4 x3:3`, "gold 3 3 3 3, white 3 2 3 1"],
  barrel: ["o wood 2 0 12 15, wood 3 3 10 11, oak 6 5 1 9 x2:3, iron 2 6 12 1 y2:5, o pine 3 0 10 5"],
  "display case": [`${COUNTER}, b glass 0 -2 16 10, white 0 3 16 1, b straw 2 0 3 3 x3:4, b pink 2 4 3 3 x2:8,
    b oak 6 4 3 3`],
};
