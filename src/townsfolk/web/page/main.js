/** Opens the run that the address names, and keeps the page up with it. */

import { Api, Refused } from "./api.js";
import { App } from "./app.js";
import { fetchArt } from "./art/drawn.js";
import { BodyBar } from "./body-bar.js";
import { minuteOfDay, sayDate, sayHour } from "./clock.js";
import { Director } from "./director.js";
import { button, causeOf, el, find, pause, write } from "./dom.js";
import { watchFocus } from "./focus.js";
import { listenToKeys } from "./keys.js";
import { openLegend } from "./knowledge.js";
import { readLink, showLink } from "./link.js";
import { updateMeter } from "./meter.js";
import { Waiting, complain, hideCurtain, showCurtain, tell, updateNotice } from "./notices.js";
import { listenToPointer } from "./pointer.js";
import { settled } from "./postures.js";
import { frameOf } from "./reel.js";
import { listenToSearch } from "./search.js";
import { linkTo, restore, share, updateRuns } from "./sharing.js";
import { Shelf } from "./shelf.js";
import { openSidebar } from "./sidebar.js";
import { Stage } from "./stage.js";
import { Timeline } from "./timeline.js";

/** Milliseconds. Drawing competes with an embedded model for the cores, so it eases off while little moves. */
const FRAME = { moving: 15, beside: 30, still: 100 };
const POLL = { inPerson: 200, going: 500, stopped: 1500 };
const REFRESH = 250;

const link = readLink();
const shelf = document.querySelector("meta[name=shelf]")?.getAttribute("content");
const api = shelf ? new Shelf(shelf) : new Api(link.run);
let outage = "";

/** Waits until the run's first moment has happened. */
async function open() {
  /** @type {import("./api.js").Town | null} */
  let town = null;
  /** @type {Waiting | null} */
  let waiting = null;
  for (let asked = 0; ; asked++) {
    /** @type {import("./api.js").Status} */
    const status = await api.get("status");
    updateMeter(status);
    updateRuns(status);
    if (status.clock !== null) town ??= await api.get("town");
    if (town && (status.clock ?? 0) >= town.start) {
      if (town.has_art) town.art = await fetchArt(api);
      const live = status.phase === "running" && !asked;
      return new App(api, town, status, link.time ?? (live ? (status.clock ?? 0) : town.start));
    }
    if (status.phase === "preparing" || status.phase === "running") (waiting ??= new Waiting()).update(status, town);
    else if (waiting || !asked) {
      const begin = button(status.error ? "Try again" : "Begin", () => api.post("go-on").catch(complain), "primary");
      showCurtain(
        status.error ? "The run stopped" : "This run has not begun",
        el("p", {}, causeOf(status.error)),
        town && status.may_act && begin,
      );
      waiting = null;
    }
    await pause(POLL.going);
  }
}

/** @param {App} app */
async function keepUp(app) {
  for (; ; await pause(app.status.body ? POLL.inPerson : app.isGoing ? POLL.going : POLL.stopped)) {
    try {
      await app.refreshStatus();
      if (app.status.people !== app.town.residents.length) app.town.residents = (await api.get("town")).residents;
      await app.refreshMarks();
      outage = "";
    } catch (error) {
      outage = causeOf(error) + (error instanceof Refused && !error.status ? ` ${app.status.file}` : "");
    }
  }
}

/** @param {App} app @param {Timeline} timeline @param {HTMLCanvasElement} canvas */
function animate(app, timeline, canvas) {
  const [stage, director] = [new Stage(canvas, app), new Director()];
  let [last, drawn] = [performance.now(), ""];
  const tick = (/** @type {number} */ now) => {
    requestAnimationFrame(tick);
    const view = [app.player.time, app.camera.x, app.camera.y, app.hovered].join();
    const still = view === drawn && app.frame?.time === app.player.time && app.camera.isStill && !stage.unfinished;
    if (app.frame && now - last < (still ? FRAME.still : app.isGoing ? FRAME.beside : FRAME.moving)) return;
    drawn = view;
    const [seconds, first, { scene }] = [Math.min(0.25, Math.max(0, now - last) / 1000), !app.frame, app];
    last = now;
    if (scene) app.frame = settled(frameOf(scene, app.player.time), app);
    if (!app.frame) return;
    if (scene && !timeline.held) app.player.advance(seconds, scene, app.frame, app);
    director.aim(app.frame, app);
    app.camera.glide(first ? Infinity : seconds);
    stage.draw(app.frame, now / 1000);
    showClock(app.frame.time);
    if (first) reveal(app);
  };
  requestAnimationFrame(tick);
}

/** @param {number} time */
function showClock(time) {
  const hour = minuteOfDay(time) / 60;
  write(find("#sky", HTMLElement), hour >= 6 && hour < 20 ? "☀️" : "🌙");
  write(find("#hour", HTMLElement), sayHour(time));
  write(find("#date", HTMLElement), sayDate(time));
}

/** @param {App} app */
function reveal(app) {
  app.panel?.update?.();
  hideCurtain();
  for (const selector of ["#clock", "#view"]) find(selector, HTMLElement).hidden = false;
}

/** @param {App} app */
function start(app) {
  const [canvas, timeline, bodyBar] = [find("#stage", HTMLCanvasElement), new Timeline(app), new BodyBar(app)];
  const here = () => linkTo(app, link.run);
  document.title = `${app.town.name} · Townsfolk`;
  write(find("#title", HTMLElement), app.town.name);
  const made = app.status.recording ? `A recording of residents simulated by the model ${app.modelTitle}.` : "";
  if (made) write(find("#simulated", HTMLElement), made);
  openSidebar(app, link.tab ?? (app.isGoing ? "Feed" : "Story"));
  listenToPointer(canvas, app);
  listenToKeys(canvas, app, timeline);
  listenToSearch(app);
  animate(app, timeline, canvas);
  restore(app, link);
  // A link to a moment shows that moment, and does not run on from it.
  app.player.playing = link.time === null || app.isGoing;
  find("#share", HTMLElement).onclick = () => share(app, here());
  if (app.town.notes.length) tell(app.town.notes[0], true);
  void keepUp(app);
  const [rescueFocus, updateLegend] = [watchFocus(app), openLegend(app)];
  const refresh = () => {
    updateMeter(app.status);
    updateRuns(app.status);
    if (!outage) void app.story.keepUp();
    app.tour.update();
    timeline.update();
    bodyBar.update();
    updateLegend();
    updateNotice(app, outage);
    find("#director", HTMLElement).ariaPressed = String(app.camera.directed);
    if (!outage) app.panel?.update?.();
    rescueFocus();
  };
  refresh();
  setInterval(refresh, REFRESH);
  setInterval(() => showLink(here()), 4 * REFRESH);
}

addEventListener("hashchange", () => location.reload());
open().then(start, (error) => showCurtain("The town cannot be shown", el("p", {}, causeOf(error))));
