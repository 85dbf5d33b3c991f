/** Parks, gardens, harbours and farms. */

import { FLAMES, MEAL, STEAM } from "./parts.js";

const PLOT = "b wood 0 3 16 12, soil 1 4 14 9";
const PLANKS = "oak 0 1 2 14 x2:14, b pine 0 3 16 3 y3:3";

/** @type {Record<string, import("./parts.js").Art>} */
export const OUTDOORS = {
  bench: ["coal 1 1 1 14 x2:13, b wood -1 1 18 2 y2:3, b pine -1 8 18 4, wood -1 10 18 1"],
  deckchair: ["wood 3 -2 1 17 x2:9, white 4 -2 8 14, tint 4 -2 2 14 x2:6, tint 7 -2 2 14, wood 3 6 10 1"],
  "picnic table": ["oak 2 2 2 13 x2:10, b wood -1 -1 18 2 y2:12, b white 0 2 16 7, red 0 2 2 2 x4:4, red 2 4 2 2 x4:4, red 0 6 2 2 x4:4",
    MEAL],
  fountain: ["o stone- -2 5 20 11, o stone+ -2 3 20 11, o water 0 5 16 7, stone 7 -2 2 10, o stone+ 4 -1 8 3", "glass 7 -6 2 5",
    "white 5 -5 x2:5, glass 3 0 1 3 x2:9, white 3 8 2 1", "white 4 -3 x2:7, glass 3 3 1 3 x2:9, white 11 8 2 1"],
  garden: [`${PLOT}, o leaf 1 2 5 9 x3:4, o pink 1 1 3 3 x2:10, o gold 6 0 3 3, o red 3 6 3 3, o white 9 5 3 3`],
  "vegetable patch": [`${PLOT}, o lime 2 3 4 4 x3:4, leaf 3 8 2 2 x3:4, orange 3 10 2 2 x3:4`],
  lawn: ["flat, o lime- 0 3 16 11, o lime 1 3 14 9, leaf 4 6 1 2 x3:3, white 3 9, white 11 5, gold 9 10"],
  trail: ["oak 7 -3 2 18, b pine 3 -3 10 4, pine 13 -2 1 2, b pine 3 3 10 4, pine 2 4 1 2, oak 5 -1 5 1 y2:6"],
  tree: ["tree oak"],
  "fruit tree": ["tree apple"],
  swing: ["red 0 -7 2 22 x2:14, b red 0 -8 16 2, steel 5 -6 1 14 x2:5, b pine 4 8 8 2"],
  gazebo: ["b stone+ -1 10 18 5, white 0 -2 2 14 x2:14, white 0 7 16 1, b teal -3 -4 22 3, b teal 0 -7 16 3, b teal 4 -10 8 3"],
  lookout: [`${PLANKS}, iron 7 -1 2 8, b teal 4 -4 8 4, glass 5 -3 2 2 x2:4`],
  bridge: [`${PLANKS}, b red 0 -1 16 2 y2:11`],
  pond: ["o white 2 7 11 7, white 1 6 2 3, o white 9 2 5 6, orange 14 5 2 1, ink 12 4, white- 4 10 5 1, orange 6 14 1 1 x2:3",
    "", "straw 15 13, straw 17 11", "straw 16 14"],
  campfire: ["o stone 1 7 14 8, o ink 3 8 10 5, stone+ 2 9 2 2 x2:10, b wood 4 10 8 2, oak 7 8 2 5", "", ...FLAMES],
  bin: ["b iron+ 4 4 8 11, iron 5 6 1 7 x3:2, b steel 3 2 10 3, iron 7 1 2 1"],
  boat: ["o tint -2 4 20 10, o white -2 3 20 8, o oak 0 4 16 6, pine 4 4 2 6 x2:6"],
  pier: [`${PLANKS}, b oak 0 -2 3 6 x2:13, cream 13 0 3 1`],
  "fishing spot": ["b pine 0 9 16 5, b steel 2 6 4 5, oak 9 2 1 8, oak 10 -4 1 6, oak 11 -6 4 1, white 15 -5 1 8, red 14 3 2 2"],
  net: ["oak 0 -2 2 17 x2:14, cream- 2 0 12 1 y4:3, cream- 3 0 1 11 x4:3, orange 3 10 2 2 x3:4"],
  beacon: ["b white 4 0 8 15, red 4 4 8 3 y2:6, coal 3 -1 10 2, glow 5 -6 6 5, b red 4 -9 8 3", "", "white 6 -5 4 3", ""],
  field: ["flat, b soil+ 0 1 16 14, soil 0 5 16 1 y3:4, straw- 1 1 1 5 x5:3, gold 1 -1 2 3 x5:3, straw- 1 9 1 4 x5:3, gold 1 7 2 3 x5:3"],
  coop: ["b red 1 1 14 13, b oak -1 -2 18 4, b oak 2 -5 12 3, ink 3 6 5 7, o white 9 10 6 5, red+ 13 9, gold 15 11"],
  trough: ["oak 1 11 2 4 x2:12, b wood 0 5 16 8, straw 1 5 14 3, gold 3 4 2 1 x3:4"],
  "milking stool": ["oak 1 11 1 4 x2:5, b wood 0 9 8 3, b steel 9 5 6 10, b steel 10 2 4 3"],
  beehive: ["oak 3 12 10 3, o straw 2 0 12 14, straw- 3 4 10 1 y3:3, o ink 6 9 4 3, gold 14 -2, gold 1 0"],
  "hay bale": ["b straw 0 4 16 11, straw+ 0 4 16 4, straw- 1 10 3 1 x3:5, oak 4 4 1 11 x2:7"],
  tractor: ["coal 12 -3 1 6, b red 6 3 10 7, b red 1 -4 7 11, glass 2 -3 5 5, o ink -1 5 10 10, o gold 2 8 4 4, o ink 11 10 5 5",
    "", ...STEAM],
  well: ["o stone- 1 6 14 9, o stone+ 1 4 14 7, o navy 3 5 10 4, oak 1 -4 2 11 x2:12, b brick -1 -7 18 4, cream 8 -3 1 5, b wood 6 1 4 3"],
  clothesline: ["oak -1 -3 1 18 x2:17, cream 0 -2 16 1, b white 2 -1 5 8, b tint 9 -1 5 6"],
  "compost heap": ["o soil 1 2 14 11, leaf 4 4 2 1, orange 9 5 2 1, b wood 0 8 16 2 y2:4, oak 0 6 2 9 x2:14"],
  woodpile: ["o oak 0 9 6 6 x3:5, o oak 2 4 6 6 x2:6, o pine 1 10 4 4 x3:5, o pine 3 5 4 4 x2:6, wood 2 11 x3:5"],
};
