/** The sidebar: its tabs, and the one panel that it shows. */

import { button, el, fill, find } from "./dom.js";
import { aboutPanel } from "./panels/about.js";
import { circlePanel } from "./panels/circle.js";
import { talksPanel } from "./panels/conversations.js";
import { feedPanel } from "./panels/feed.js";
import { directoryPanel } from "./panels/place.js";
import { stepInPanel } from "./panels/step-in.js";
import { storyPanel } from "./panels/story.js";

/** @type {Record<string, (app: import("./app.js").App) => import("./app.js").Panel>} */
const TABS = {
  Story: storyPanel,
  Feed: feedPanel,
  People: directoryPanel,
  Ties: circlePanel,
  Talks: talksPanel,
  "Step in": stepInPanel,
  About: aboutPanel,
};

/** @param {import("./app.js").App} app @param {string} first */
export function openSidebar(app, first) {
  const holder = find("#panel", HTMLElement);
  const names = Object.keys(TABS).filter((name) => name !== "Step in" || app.status.may_act);
  const open = (/** @type {string} */ name) => app.show({ ...TABS[name](app), tab: name });
  const tabs = names.map((name) => button(name, () => open(name)));
  fill(find("#tabs", HTMLElement), ...tabs);

  app.show = (panel, onTop = false) => {
    const [below, scrolled, focused] = [app.panel, holder.scrollTop, document.activeElement];
    if (onTop && below) {
      const back = () => {
        app.show(below);
        holder.scrollTop = scrolled;
        if (focused instanceof HTMLElement) focused.focus();
      };
      panel = {
        ...below,
        ...panel,
        update: panel.update,
        root: el("div", {}, el("p", {}, button("← Back", back, "chip")), panel.root),
      };
    }
    app.panel = panel;
    for (const tab of tabs) tab.ariaCurrent = String(tab.textContent === panel.tab);
    fill(holder, panel.root).scrollTop = 0;
    if (below && !focused?.matches("#tabs *, #stage")) holder.focus();
    panel.update?.();
  };
  open(names.includes(first) ? first : names[0]);
}
