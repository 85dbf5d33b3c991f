/** What has been spent on the model, as it mounts up. */

import { find, write } from "./dom.js";

const SHORT = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });

/** @param {import("./api.js").Status} status */
export function updateMeter({ spent }) {
  const meter = find("#spent", HTMLElement);
  meter.hidden = !spent?.calls;
  if (!spent) return;
  const { calls, tokens, cost } = spent;
  const parts = [`${calls.toLocaleString("en")} ${calls === 1 ? "call" : "calls"}`, `${SHORT.format(tokens)} tokens`];
  if (cost === null) parts.push("cost unknown");
  else if (cost) parts.push(cost < 0.001 ? "under $0.001" : `$${cost.toFixed(cost < 1 ? 3 : 2)}`);
  write(meter, parts.join(" · "));
}
