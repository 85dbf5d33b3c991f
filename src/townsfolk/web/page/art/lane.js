/** A lane with passers-by, to look at while the town is not ready. */

import { TILE } from "../map.js";
import { drawAvatar, lookOf } from "./avatars.js";
import { paintGround } from "./ground.js";
import { blank } from "./pen.js";

const TERRAIN = ["TT.......TTT", "T.*T..**.T.T", "::::::::::::", ".**....*..*."];
const [WIDTH, HEIGHT] = [TERRAIN[0].length * TILE, TERRAIN.length * TILE];
const WALKERS = ["She is a baker", "He is a farmer", "She is a painter", "He is a sailor"];
/** Few, since the model is being prepared on the same cores. */
const FRAMES_A_SECOND = 8;

/** It moves for as long as it is in view. */
export function lane() {
  const [ground, ctx] = [blank(WIDTH, HEIGHT), blank(WIDTH, HEIGHT)];
  paintGround(ground, { terrain: TERRAIN, places: [] }, [0, 0, TERRAIN[0].length, TERRAIN.length]);
  const looks = WALKERS.map((about) => lookOf({ id: "", name: about, age: 30, traits: "", about, visitor: false }));
  let frame = 0;
  const draw = () => {
    ctx.drawImage(ground.canvas, 0, 0);
    looks.forEach((look, number) => {
      const east = number >= looks.length / 2;
      const along = ((40 + number * 97 + frame * 2) % (WIDTH + TILE)) - TILE;
      const [x, y] = east ? [along, 2 * TILE] : [WIDTH - TILE - along, 2 * TILE - 6];
      drawAvatar(ctx, look, x, y, { facing: east ? "E" : "W", walking: true }, frame / FRAMES_A_SECOND);
    });
    frame++;
  };
  draw();
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    const timer = setInterval(
      () => (ctx.canvas.checkVisibility() ? draw() : clearInterval(timer)),
      1000 / FRAMES_A_SECOND,
    );
  }
  return Object.assign(ctx.canvas, { ariaHidden: "true" });
}
