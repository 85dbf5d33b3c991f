/** Music, hobbies, games and sport. */

import { DESK, NOTES, STEAM, TABLE } from "./parts.js";

const TRIPOD = "oak 7 3 2 7, oak 5 8 2 3 x2:4, oak 4 11 1 4 x2:7, oak- 7 10 2 3";

/** @type {Record<string, import("./parts.js").Art>} */
export const LEISURE = {
  piano: [`b oak- 0 -4 16 15, oak 1 -3 14 2, white 5 -1 6 4, iron 6 0 4 1, white 1 5 14 4, ink 2 5 1 2 x6:2,
    oak- 0 11 2 4 x2:14, gold 6 11 1 2 x2:3`, "", ...NOTES],
  guitar: [`o orange- 3 6 10 9, o orange- 4 2 8 7, o pine 5 7 6 6, oak 7 -6 2 11, b oak- 6 -8 4 3, o ink 6 5 4 3,
    oak 6 11 4 1`,
    "", ...NOTES],
  instrument: ["b red 2 6 12 8, gold 3 8 1 5 x4:3, o white 2 3 12 6, pine 4 0 1 5 x2:7", "", ...NOTES],
  easel: [`wood 3 4 2 11 x2:8, wood 7 -8 2 20, b white 2 -6 12 11, glass 3 -5 10 5, leaf+ 3 0 10 3, gold 10 -4 2 2,
    oak 1 5 14 2`, "", "red 5 -1 2 2", "red 5 -1 2 2, plum 8 0 2 2"],
  "sewing machine": [`${DESK}, tint 2 4 7 3, coal 10 -2 3 7, b coal 3 -3 10 3, coal 3 0 2 2, gold 6 -2 3 1,
    red 10 -5 1 2`,
    "", "white 4 2 1 2", ""],
  typewriter: [`${DESK}, white 5 -4 6 5, b felt 3 0 10 6, coal 2 0 12 1, white 4 3 1 1 x4:2`, "iron 6 -3 4 1 y2:2"],
  camera: [`${TRIPOD}, b coal 3 -3 10 7, steel 4 -4 3 1, o steel 6 -2 5 5, o navy 7 -1 3 3`, "", "o white 2 -7 5 5",
    "", "", ""],
  telescope: [`${TRIPOD}, b gold- 1 2 5 3, b white 5 0 5 4, b gold 10 -3 5 5, glass 14 -2 1 3`],
  weight: ["iron 4 3 1 11 x2:7, b red 5 5 6 9, steel 0 2 16 1, b coal 1 -1 3 7 x2:11"],
  treadmill: ["b steel 2 3 12 12, coal 4 4 8 10, iron 2 -3 1 7 x2:11, b iron 2 -5 12 4, lime 6 -4 4 1", "",
    "iron 4 5 8 1 y3:3", "iron 4 6 8 1 y3:3"],
  mat: ["flat, b tint 2 1 12 14, tint+ 3 3 10 10, b tint- 2 0 12 3"],
  "punching bag": ["iron 7 -8 2 22, o coal 3 12 10 3, b red 4 -4 8 13, red+ 5 -3 1 10, white 4 1 8 2"],
  hoop: ["iron 7 -2 2 17, b white 2 -10 12 8, red 6 -7 4 3, orange 5 -3 6 1, white 6 -2 1 3 x2:3, o orange 10 10 5 5"],
  "climbing wall": ["b stone 0 -9 16 24, red 2 -6 2 2 y3:7, gold 7 -3 2 2 y3:6, blue 12 -7 2 2 y3:8"],
  "swimming pool": [`b white -1 0 18 15, water 1 2 14 11, water- 1 2 14 1, glass 3 6 4 1, glass 8 10 4 1,
    steel 10 -1 1 6 x2:3`],
  sauna: ["b pine 0 -5 16 20, wood 0 -2 16 1 y5:3, b oak 5 0 7 15, orange 7 2 3 3", "", ...STEAM],
  chessboard: [`${TABLE}, cream 3 1 10 8, oak- 3 1 2 2 x3:4, oak- 5 3 2 2 x2:4, oak- 3 5 2 2 x3:4, oak- 5 7 2 2 x2:4,
    white 5 -1 2 3, ink 9 4 2 3`],
  "pool table": [`oak- 0 11 2 4 x2:14, b oak -2 0 20 12, felt+ 0 2 16 7, ink 0 2 x2:15, ink 0 8 x2:15, red 10 4 2 2,
    gold 12 6 2 2, white 4 5 2 2`, "pine -2 6 6 1"],
  "ping pong table": ["iron 1 10 1 5 x2:13, b blue -1 1 18 10, white -1 5 18 1, white 7 -1 2 11, red 2 7 2 2", "",
    "glow 3 2 2 2", "glow 12 2 2 2"],
  dartboard: [`oak 7 6 2 8, oak 4 13 8 2, o coal 1 -6 14 14, o cream 3 -4 10 10, o felt 5 -2 6 6, red 7 0 2 2,
    red 7 -5 2 2 y2:10`],
  jukebox: ["o orange 2 -6 12 12, b oak 2 0 12 15, o glow 4 -4 8 8, coal 5 6 6 7, teal 3 3 1 10 x2:9, white 5 3 6 1",
    "", ...NOTES],
  stage: [`red- 0 -8 16 13, b red -1 -8 4 14 x2:14, gold -1 -9 18 2, b pine -1 5 18 7, oak -1 12 18 3,
    glow 2 12 2 1 x3:5`],
  microphone: ["iron 7 0 1 13, o coal 4 12 8 3, o steel 5 -4 5 5, iron 6 -2 3 1", "", ...NOTES],
  exhibit: ["b stone+ 3 8 10 7, b white 2 6 12 2, o white 4 1 8 6, o white 5 -5 6 7, white- 9 -3 1 3, gold 6 11 4 1"],
};
