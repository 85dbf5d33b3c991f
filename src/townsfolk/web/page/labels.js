/** What is written over the town, at the page's own size: names of places and people, emoji and speech. */

import { KNOWS, drawMark } from "./art/knowing.js";
import { drawDots } from "./art/overview.js";
import { FONT, GOLD, INK, PAPER, drawBubble, drawTag, tagBox, wrap } from "./lettering.js";
import { TILE, overlap, tilesOf, widened } from "./map.js";

/**
 * @import { App } from "./app.js" @import { Box, Context } from "./lettering.js" @import { Frame } from "./reel.js"
 * @typedef {{text: string, x: number, head: number}} Bubble Where its speaker's head is on the page.
 * @typedef {{text: string, box: Box, paper: string, ink: string}} Tag
 */

/** Below this scale, speech and the names of homes would cover the town. */
export const NEAR = 1.2;
/** More speech than this cannot be read at once. The rest who speak get an emoji. */
const MOST_SPEECHES = 4;

/** @param {Context} ctx @param {App} app @param {Frame} frame @param {number} seconds */
export function drawLabels(ctx, app, frame, seconds) {
  const { camera } = app;
  const size = camera.height > 1000 ? 16 : 13;
  Object.assign(ctx, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  const isChosen = (/** @type {{id: string}} */ { id }) => id === app.resident || id === app.status.body;
  const seen = frame.figures.filter((one) => camera.shows(one.x, one.y));
  // Whoever comes first keeps their name and emoji in a crowd.
  const figures = [...seen.filter(isChosen), ...(camera.isFar ? [] : seen.filter((one) => !isChosen(one)))];
  const [speeches, emojis] = [/** @type {Bubble[]} */ ([]), /** @type {Bubble[]} */ ([])];
  /** @type {(Tag & {id: string})[]} */
  const names = (app.tags = []);
  const bodies = camera.isFar ? [] : seen.map((one) => ({ id: one.id, box: bodyBox(camera, one) }));
  const knowers = app.knowledge.knowers(frame.time);
  const lines = new Map(frame.lines.map((line) => [line.resident, line]));
  const [middleX, middleY] = camera.toTiles(camera.width / 2, camera.height / 2);
  const away = (/** @type {{x: number, y: number}} */ { x, y }) => Math.hypot(x - middleX, y - middleY);
  const speakers = figures.filter((one) => lines.has(one.id)).sort((a, b) => away(a) - away(b));
  const talk = app.tour.moment && app.figure(camera.following ?? "")?.body.conversation;
  const wanted = speakers.filter((one) => !talk || one.body.conversation === talk);
  const heard =
    camera.scale >= NEAR ? wanted.slice(0, Math.min(MOST_SPEECHES, Math.ceil(camera.height / 160) - 1 || 1)) : [];
  for (const figure of figures) {
    const [x, head] = camera.toPage(figure.x + 0.5, figure.y - (figure.body.asleep ? 0.1 : 0.7));
    const [line, chosen] = [lines.get(figure.id), isChosen(figure)];
    const thinking = app.isWaiting && app.status.thinking?.[0] === figure.id;
    if (line && (chosen || heard.includes(figure)))
      speeches.push({ text: line.board ? `📌 ${line.text}` : line.text, x, head });
    else if (thinking) emojis.unshift({ text: "•".repeat(1 + (Math.floor(seconds * 3) % 3)), x, head });
    else if (!figure.body.conversation || line)
      emojis.push({ text: figure.body.asleep ? "💤" : figure.body.emoji, x, head });
    if (camera.scale >= NEAR || chosen || frame.figures.length <= 6) {
      const text = app.firstName(figure.id).slice(0, 24);
      const spots = spotsBeside(bodyBox(camera, figure), tagBox(ctx, text, 0, 0, size - 2));
      const others = camera.scale < NEAR ? [] : bodies.filter((one) => one.id !== figure.id);
      const box = spots.find((one) => isClear(one, names) && isClear(one, others)) ?? (chosen ? spots[0] : null);
      const [paper, ink] = chosen ? [GOLD, INK] : knowers?.has(figure.id) ? [KNOWS, PAPER] : ["#fffdf6d9", INK];
      if (box) names.push({ id: figure.id, text, box, paper, ink });
    }
  }
  const places = placeNames(ctx, app, size);
  if (camera.isFar) drawDots(ctx, dotsOf(app, frame), Math.max(2, Math.min(4, camera.scale * TILE)));
  for (const { text, box, paper, ink } of places) drawTag(ctx, text, box, paper, ink);
  drawChosenThing(ctx, app);
  const taken = [...names, ...places];
  for (const one of gathered(emojis, size * (camera.scale < NEAR ? 3.6 : 2.1), size * 2))
    drawEmoji(ctx, one, size, taken);
  for (const { text, box, paper, ink } of names) drawTag(ctx, text, box, paper, ink);
  for (const { id, x, y } of knowers && !camera.isFar ? figures.filter((one) => !app.who(one.id).visitor) : []) {
    const [left, top] = camera.toPage(x + 0.2, y - 0.5);
    drawMark(ctx, !!knowers?.has(id), left - 3, top - 3);
  }
  const said = controlsOver(ctx.canvas);
  ctx.font = `${size + 1}px ${FONT}`;
  const placed = speeches.flatMap((one) => placeSpeech(ctx, one, size + 1, camera, said));
  // The highest comes first, so that its tail passes behind the words of the others.
  for (const { box, rows, x, head } of placed.sort((a, b) => a.box[1] - b.box[1])) {
    drawBubble(ctx, box, x, head);
    rows.forEach((row, n) => ctx.fillText(row, box[0] + box[2] / 2, box[1] + 8 + (n + 0.5) * (size + 1) * 1.35));
  }
}

/** @param {Box} box @param {{box: Box}[]} others */
const isClear = (box, others) => !others.some((other) => overlap(box, other.box));

/** @param {App["camera"]} camera @param {{x: number, y: number}} figure @returns {Box} */
function bodyBox(camera, { x, y }) {
  const side = TILE * camera.scale;
  return [...camera.toPage(x + 0.15, y - 0.4), side * 0.7, side * 1.4];
}

/** A name touches its owner: under them, or else to one side or over them. @param {Box} body @param {Box} tag @returns {Box[]} */
function spotsBeside([left, top, across, down], [, , width, height]) {
  const [middle, waist] = [left + (across - width) / 2, top + down * 0.55];
  const corners = [
    [middle, top + down + 2],
    [left + across + 2, waist],
    [left - width - 2, waist],
    [middle, top - height - 4],
  ];
  return corners.map(([x, y]) => [Math.round(x), Math.round(y), width, height]);
}

/** @param {HTMLCanvasElement} canvas @returns {Box[]} */
function controlsOver(canvas) {
  const origin = canvas.getBoundingClientRect();
  const rects = [...document.querySelectorAll("main > :not(canvas, [hidden])")].map((one) =>
    one.getBoundingClientRect(),
  );
  return rects.map(({ x, y, width, height }) => [x - origin.x, y - origin.y, width, height]);
}

/** @param {App} app @param {Frame} frame @returns {[import("./art/overview.js").Dot, number, number][]} */
function dotsOf({ camera, knowledge, things }, { figures, troubles, time }) {
  const knowers = knowledge.knowers(time);
  /** @type {ReturnType<typeof dotsOf>} */
  const dots = figures.map(({ id, x, y, body }) => {
    const doing = body.asleep ? "asleep" : body.conversation ? "talking" : "awake";
    return [knowers ? (knowers.has(id) ? "knows" : "unaware") : doing, ...camera.toPage(x + 0.5, y + 0.5)];
  });
  for (const thing of troubles.map(([id]) => things.get(id)))
    if (thing) dots.push(["trouble", ...camera.toPage(...thing.tile)]);
  return dots;
}

/**
 * Emoji that would cover each other become one, with a count of the rest.
 * @param {Bubble[]} emojis
 * @param {number} width
 * @param {number} height
 */
function gathered(emojis, width, height) {
  /** @type {(Bubble & {more: number})[]} */
  const crowds = [];
  for (const one of emojis.filter(({ text }) => text)) {
    const crowd = crowds.find(({ x, head }) => Math.abs(x - one.x) < width && Math.abs(head - one.head) < height);
    if (crowd) crowd.more++;
    else crowds.push({ ...one, more: 0 });
  }
  return crowds.map((one) => (one.more ? { ...one, text: `${one.text}+${one.more}` } : one));
}

/**
 * Those in view that there is room for: public places before homes.
 * @param {Context} ctx @param {App} app @param {number} size
 */
function placeNames(ctx, { camera, town }, size) {
  const [view, side] = [widened(camera.rect, 4), TILE * camera.scale];
  const wanted = town.map.places.filter(
    // From afar, a name is no help if it is much wider than its place.
    ({ kind, rect }) =>
      overlap(rect, view) && (kind === "home" ? camera.scale >= NEAR * 0.6 : !camera.isFar || rect[2] * side > 40),
  );
  /** @type {Tag[]} */
  const tags = [];
  for (const { name, kind, rect } of wanted.sort((a, b) => +(a.kind === "home") - +(b.kind === "home"))) {
    const [x, y] = camera.toPage(rect[0] + rect[2] / 2, rect[1]);
    const letters = kind === "home" || camera.scale < NEAR ? size - 2 : size;
    ctx.font = `600 ${letters}px ${FONT}`;
    // A long name is folded to its building's width, or it would cover its neighbour's.
    const rows = wrap(ctx, name.slice(0, 40), Math.max(90, rect[2] * side)).map((text, number, all) => ({
      text,
      box: tagBox(ctx, text, x, y - (all.length - number - 0.4) * letters * 1.5, letters),
      paper: kind === "home" ? "#3b2a2099" : "#3b2a20e6",
      ink: "#f6e8c8",
    }));
    if (rows.every(({ box }) => isClear(widened(box, camera.isFar ? 8 : -4), tags))) tags.push(...rows);
  }
  return tags;
}

/** @param {Context} ctx @param {App} app */
function drawChosenThing(ctx, { camera, things, hovered, thing }) {
  for (const id of [hovered, thing]) {
    const found = things.get(id ?? "");
    if (!found) continue;
    const [[x, y], side] = [camera.toPage(...found.tile), TILE * camera.scale];
    Object.assign(ctx, { strokeStyle: id === thing ? GOLD : PAPER, lineWidth: 2 });
    for (const [left, top] of tilesOf(found).map((tile) => camera.toPage(...tile)))
      ctx.strokeRect(left - 1, top - 1, side + 2, side + 2);
    const name = found.name.slice(0, 40);
    drawTag(ctx, name, tagBox(ctx, name, x + side / 2, y + side + 12, 11), PAPER, INK);
  }
}

/**
 * It stands to one side, so as not to hide what they are using: wherever it covers no name and no other.
 * @param {Context} ctx @param {Bubble} emoji @param {number} size @param {{box: Box}[]} taken
 */
function drawEmoji(ctx, { text, x, head }, size, taken) {
  ctx.font = `${size + 1}px ${FONT}`;
  const [width, height] = [Math.max(ctx.measureText(text).width + 8, size * 2), size + 11];
  const boxes = [head - height - 1, head].flatMap((top) =>
    [x + size * 0.6, x - size * 0.6 - width].map((left) => /** @type {Box} */ ([left, top, width, height])),
  );
  const box = boxes.find((one) => isClear(one, taken));
  if (!box) return;
  taken.push({ box });
  drawBubble(ctx, box, x + size * (box[0] > x ? 0.8 : -0.8), head + 5);
  ctx.fillText(text, box[0] + width / 2, box[1] + height / 2 + 1);
}

/**
 * It stands as near its speaker's head as it can, whole, and clear of the controls and of other speech.
 * @param {Context} ctx @param {Bubble} speech @param {number} size @param {App["camera"]} camera @param {Box[]} taken
 */
function placeSpeech(ctx, { text, x, head }, size, camera, taken) {
  // A low view needs long rows.
  const longest = Math.min(size * (camera.height < 400 ? 32 : 20), camera.width - 32);
  const rows = wrap(ctx, text.length > 320 ? `${text.slice(0, 320)}…` : text, longest);
  const [width, height] = [
    Math.max(...rows.map((row) => ctx.measureText(row).width)) + 20,
    rows.length * size * 1.35 + 14,
  ];
  const [left, best] = [
    Math.max(6, Math.min(camera.width - width - 6, x - width / 2)),
    Math.max(4, head - height - 10),
  ];
  const tops = taken.flatMap(([, top, , down]) => [top - height - 6, top + down + 6]).sort((a, b) => b - a);
  const feet = head + 2.2 * TILE * camera.scale;
  const boxes = [best, ...tops.filter((top) => top < best), feet, ...tops.filter((top) => top > best).reverse()].map(
    (top) => /** @type {Box} */ ([left, top, width, height]),
  );
  const fits = (/** @type {Box} */ one) => one[1] >= 0 && one[1] + height <= camera.height;
  const box = boxes.find((one) => fits(one) && !taken.some((other) => overlap(one, other)));
  return box && taken.push(box) ? [{ box, rows, x, head }] : [];
}
