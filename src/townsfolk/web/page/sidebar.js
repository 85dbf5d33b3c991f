/** The sidebar: its tabs, and the one panel that it shows. */

import { button, el, fill, find } from "./dom.js";
import { aboutPanel } from "./panels/about.js";
import { talksPanel } from "./panels/conversations.js";
import { feedPanel } from "./panels/feed.js";
import { directoryPanel } from "./panels/place.js";
import { stepInPanel } from "./panels/step-in.js";

const TABS = { Feed: feedPanel, People: directoryPanel, Talks: talksPanel, "Step in": stepInPanel, About: aboutPanel };

/** @param {import("./app.js").App} app */
export function openSidebar(app) {
  const holder = find("#panel", HTMLElement);
  const tabs = Object.entries(TABS).map(([name, make]) => button(name, () => app.show({ ...make(app), tab: name })));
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
  app.show({ ...feedPanel(app), tab: "Feed" });
}
