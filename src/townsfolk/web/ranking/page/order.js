/** A list of answers to put in order: by dragging, with buttons, or with the arrow keys. */

import { button, el, write } from "../../page/dom.js";

/** @param {import("./server.js").Answer[]} answers @param {() => void} moved */
export function orderable(answers, moved) {
  const said = el("p", { className: "unseen", role: "status" });
  const list = el("ol", { id: "answers", ariaLabel: "Answers, the most believable first" });
  const cards = new Map(answers.map((answer) => [card(answer), answer]));
  const rows = () => /** @type {HTMLLIElement[]} */ ([...list.children]);
  list.append(...cards.keys());
  renumber();

  /** @param {import("./server.js").Answer} answer */
  function card({ text }) {
    /** @param {number} by */
    const step = (by) => move(row, rows().indexOf(row) + by);
    const up = Object.assign(
      button("↑", () => step(-1)),
      { ariaLabel: "More believable", tabIndex: -1 },
    );
    const down = Object.assign(
      button("↓", () => step(1)),
      { ariaLabel: "Less believable", tabIndex: -1 },
    );
    /** @type {HTMLLIElement} */
    const row = el(
      "li",
      { tabIndex: 0 },
      el("span", "grip"),
      el("p", { dir: "auto" }, text),
      el("span", "moves", up, down),
    );
    row.onkeydown = (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === "ArrowUp" || event.key === "ArrowDown") step(event.key === "ArrowUp" ? -1 : 1);
      else if (/^[1-9]$/.test(event.key)) move(row, Number(event.key) - 1);
      else return;
      event.preventDefault();
      row.scrollIntoView({ block: "nearest" });
    };
    row.onpointerdown = (event) => drag(row, event);
    return row;
  }

  /** The others move round it, since an element that is moved loses the focus and the pointer.
   * @param {HTMLLIElement} row @param {number} to */
  function move(row, to) {
    if (to < 0 || to >= cards.size || to === rows().indexOf(row)) return;
    const others = rows().filter((other) => other !== row);
    const tops = new Map(rows().map((one) => [one, one.offsetTop]));
    row.before(...others.slice(0, to));
    row.after(...others.slice(to));
    renumber();
    moved();
    write(said, `Moved to place ${to + 1} of ${cards.size}.`);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const [one, top] of tops) {
      if (!one.classList.contains("held")) one.animate({ translate: [`0 ${top - one.offsetTop}px`, "0 0"] }, 140);
    }
  }

  /** A finger drags by the number only, so that the page can still be scrolled.
   * @param {HTMLLIElement} row @param {PointerEvent} start */
  function drag(row, start) {
    const target = /** @type {Element} */ (start.target);
    if (start.button || target.closest("button") || (start.pointerType !== "mouse" && !target.closest(".grip"))) return;
    /** @param {PointerEvent} event */
    const inList = (event) => event.clientY - list.getBoundingClientRect().top;
    const heldAt = inList(start) - row.offsetTop;
    row.setPointerCapture(start.pointerId);
    row.classList.add("held");
    row.onpointermove = (event) => {
      const [top, from] = [inList(event) - heldAt, rows().indexOf(row)];
      // Its leading edge decides, or a tall answer could never pass a short one.
      const above = rows().filter(
        (other, n) => n !== from && other.offsetTop + other.offsetHeight / 2 < top + (n > from ? row.offsetHeight : 0),
      );
      move(row, above.length);
      row.style.translate = `0 ${top - row.offsetTop}px`;
    };
    row.onlostpointercapture = () => {
      row.onpointermove = null;
      row.style.translate = "";
      row.classList.remove("held");
    };
  }

  function renumber() {
    rows().forEach((row, place) => {
      const [up, down] = row.querySelectorAll("button");
      write(row.children[0], String(place + 1));
      up.ariaDisabled = String(place === 0);
      down.ariaDisabled = String(place === cards.size - 1);
    });
  }

  return {
    root: el("div", {}, el("p", "end", "Most believable"), list, el("p", "end", "Least believable"), said),
    order: () => rows().flatMap((row) => cards.get(row) ?? []),
  };
}
