/** The bar along the foot of the page: play, speed, and the run from its start to where it is heading. */

import { DAY, HOUR, MINUTE, minuteOfDay, sayDate, sayHour, sayMoment } from "./clock.js";
import { find, listed, write } from "./dom.js";
import { complain } from "./notices.js";
import { nameTurns } from "./turns.js";

const TICKS = [HOUR / 4, HOUR / 2, HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR, DAY, 7 * DAY, 28 * DAY];
/** @type {Record<string, number>} */
const KEY_STEPS = {
  ArrowLeft: -MINUTE,
  ArrowRight: MINUTE,
  ArrowDown: -MINUTE,
  ArrowUp: MINUTE,
  PageDown: -HOUR,
  PageUp: HOUR,
};

export class Timeline {
  #slider = find("#timeline input", HTMLInputElement);
  #canvas = find("#timeline canvas", HTMLCanvasElement);
  #play = find("#play", HTMLButtonElement);
  #goOn = find("#go-on", HTMLButtonElement);
  #drawn = "";
  #named = "";
  #held = false;
  #app;

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.#app = app;
    const [slider, speed] = [this.#slider, find("#speed", HTMLSelectElement)];
    const [skip, live] = ["#skip", "#live"].map((selector) => find(selector, HTMLButtonElement));
    for (const control of [slider, skip, live, this.#play]) control.disabled = false;
    this.#play.onclick = () => this.toggle();
    skip.onclick = () => this.skip(1);
    live.onclick = () => app.seek(app.clock);
    speed.onchange = () => (app.player.speed = Number(speed.value));
    this.#goOn.onclick = () => (app.isGoing ? app.api.post("stop") : app.goOn()).catch(complain);
    slider.oninput = () => app.seek(slider.valueAsNumber);
    slider.onpointermove = ({ offsetX }) => (slider.title = this.#describe(offsetX));
    slider.onpointerdown = () => (this.#held = true);
    slider.onpointerup = slider.onpointercancel = () => (this.#held = false);
    slider.onkeydown = (event) => {
      if (!(event.key in KEY_STEPS)) return;
      event.preventDefault();
      app.seek(app.player.time + KEY_STEPS[event.key] * (event.shiftKey ? 10 : 1));
    };
  }

  /** The story waits while someone drags through it. */
  get held() {
    return this.#held;
  }

  toggle() {
    const { player, town, clock, isGoing } = this.#app;
    const over = player.time >= clock && !isGoing;
    if (over) this.#app.seek(town.start);
    player.playing = over || !player.playing;
  }

  /** @param {1 | -1} direction */
  async skip(direction) {
    await this.#app.refreshMarks().catch(complain);
    const { marks, now, clock, town, camera } = this.#app;
    const mark = direction > 0 ? marks.find((one) => one.time > now) : marks.findLast((one) => one.time < now - MINUTE);
    this.#app.seek(mark?.time ?? (direction > 0 ? clock : town.start));
    if (mark) Object.assign(camera, { directed: true, following: null });
  }

  update() {
    const { town, status, clock, player, marks, isGoing, story } = this.#app;
    const end = Math.max(clock, isGoing ? (status.until ?? town.end) : clock, town.start + MINUTE);
    Object.assign(this.#slider, { min: town.start, max: end });
    if (!this.#held) this.#slider.valueAsNumber = player.time;
    this.#slider.ariaValueText = `${sayDate(player.time)}, ${sayHour(player.time)}`;
    write(this.#play, player.time >= clock && !isGoing ? "Replay" : player.playing ? "Pause" : "Play");
    write(this.#goOn, isGoing ? "Stop the run" : "Go on");
    this.#goOn.hidden = status.recording || !status.may_act || !!status.elsewhere;
    const picture = [end, clock, marks.length, this.#canvas.clientWidth].join();
    const turns = [end, story.told?.until, story.traced, this.#canvas.clientWidth].join();
    if (picture !== this.#drawn) this.#draw(town.start, end);
    if (turns !== this.#named) nameTurns(this.#app, town.start, end);
    [this.#drawn, this.#named] = [picture, turns];
  }

  /** The moment at a point of the bar, and what is marked there. @param {number} x */
  #describe(x) {
    const [app, { min, max, clientWidth }] = [this.#app, this.#slider];
    const pixel = (Number(max) - Number(min)) / (clientWidth - 6);
    const time = Number(min) + Math.max(0, x - 3) * pixel;
    const near = app.marks.filter(
      (one) => time > one.time - 3 * pixel && time < one.time + (one.lines ?? 0) * MINUTE + 3 * pixel,
    );
    const told = near.map(({ kind, residents, text }) =>
      residents
        ? `${listed(residents.map((id) => app.firstName(id)))} talk`
        : `${kind.replace("_", " ")} ${text && `“${text}”`}`,
    );
    return [sayMoment(time), ...told.slice(0, 5)].join("\n");
  }

  /** @param {number} start @param {number} end */
  #draw(start, end) {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    Object.assign(this.#canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    const ctx = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
    const xOf = (/** @type {number} */ time) => 3 + ((time - start) / (end - start)) * (width - 6);
    ctx.scale(devicePixelRatio, devicePixelRatio);
    for (let x = 0; x < width; x += 2) {
      const time = start + (x / width) * (end - start);
      const hour = minuteOfDay(time) / 60;
      ctx.fillStyle = time > this.#app.clock ? "#2a1e17" : hour < 6 || hour >= 20 ? "#2c3a63" : "#4d7a4a";
      ctx.fillRect(x, 0, 2, height);
    }
    const tick = TICKS.find((one) => xOf(start + one) > 85) ?? 91 * DAY;
    Object.assign(ctx, { font: "11px system-ui, sans-serif", fillStyle: "#f6e8c8" });
    for (let time = Math.ceil(start / tick) * tick; time < end; time += tick) {
      ctx.fillRect(Math.round(xOf(time)), height - 14, 1, 14);
      ctx.fillText(
        time % DAY ? sayHour(time).replace(":00", "") : sayDate(time).split(",")[0],
        xOf(time) + 4,
        height - 4,
      );
    }
    const isTalk = (/** @type {{kind: string}} */ { kind }) => kind === "talk" || kind === "post";
    const talks = new Array(width).fill(0);
    for (const { time, lines = 1 } of this.#app.marks.filter(isTalk)) {
      const [from, length] = [Math.round(xOf(time)) - 1, Math.max(2, xOf(start + lines * MINUTE) - 3)];
      for (let x = from; x < Math.min(width, from + length); x++) talks[x]++;
    }
    // In a crowd someone is always talking, so the marks say how many.
    const most = Math.max(...talks);
    ctx.fillStyle = "#fffdf6";
    talks.forEach((count, x) => {
      const tall = this.#app.isCrowded ? Math.ceil((15 * count) / most) : 10;
      if (count) ctx.fillRect(x, 17 - tall, 1, tall);
    });
    ctx.fillStyle = "#ff8a3d";
    for (const mark of this.#app.marks) if (!isTalk(mark)) ctx.fillRect(Math.round(xOf(mark.time)) - 1, 3, 4, 18);
  }
}
