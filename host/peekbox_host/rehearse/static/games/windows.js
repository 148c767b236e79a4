// Window cards: turn each to tell the truth, pile them on the base, and one entry shows through.

import { ask } from "../api.js";
import { button, h, heading, say, show } from "../dom.js";
import { printing } from "../print.js";
import { plural } from "../util.js";
import { draggable } from "./dragging.js";
import { NO, YES } from "./reveal.js";
import { baseFace, windowFace } from "./window-faces.js";

export async function windows({ felt, notes, routine }) {
  await document.fonts.load("600 1em Source Serif Pro"); // Entries are measured to fit their windows.
  const { width, height } = routine.layout;
  const base = h("div", { class: "base" }, baseFace(routine));
  const verdict = h("p", { class: "verdict", role: "status" });
  const cards = routine.lists.map((_, index) => makeCard(index));
  let latest;

  function overBase(event) {
    const { left, right, top, bottom } = base.getBoundingClientRect();
    return (
      event.clientX > left && event.clientX < right && event.clientY > top && event.clientY < bottom
    );
  }

  function makeCard(index) {
    const element = h(
      "div",
      { class: "window-card", "data-card": index + 1 },
      windowFace(routine, index),
    );
    const card = { index, element, turned: false, laid: false, home: h("div", { class: "home" }) };
    const change = (changes) => (Object.assign(card, changes), draw());
    card.turn = button("Turn", () => change({ turned: !card.turned }));
    card.lay = button("", () => change({ laid: !card.laid }));
    draggable(element, {
      onTap: () => change({ turned: !card.turned }),
      onMove: (event) => base.classList.toggle("awaiting", overBase(event)),
      onDrop: (event) => change(event ? { laid: overBase(event) } : {}),
    });
    return card;
  }

  function draw() {
    base.classList.remove("awaiting");
    for (const { index, element, turned, laid, home, turn, lay } of cards) {
      const place = laid ? base : home;
      if (element.parentElement !== place) place.append(element);
      element.classList.toggle("turned", turned);
      turn.setAttribute(
        "aria-label",
        `Turn card ${index + 1}, which says ${turned ? "no" : "yes"}`,
      );
      say(lay, laid ? "Lift" : "Lay");
      lay.setAttribute("aria-label", `${laid ? "Lift" : "Lay"} card ${index + 1}`);
    }
    return narrate();
  }

  /** The holes do the trick. This says the same in words, for those who cannot see them. */
  async function narrate() {
    const answers = (latest = cards.map(({ turned }) => (turned ? NO : YES)));
    const left = cards.filter(({ laid }) => !laid).length;
    const { reading } = left ? {} : await ask("guess", { routine: routine.id, answers });
    if (latest !== answers) return;
    const found = reading?.status === "ok";
    verdict.dataset.mood = left ? "" : found ? "right" : "wrong";
    if (left) say(verdict, `${plural(left, "card")} still to lay on the base.`);
    else
      say(
        verdict,
        found
          ? `You are thinking of ${reading.candidates[0].value}.`
          : "Nothing shows. One card is the wrong way up.",
      );
  }

  function reset() {
    for (const card of cards) Object.assign(card, { turned: false, laid: false });
    return draw();
  }

  const hand = cards.map(({ home, turn, lay }) =>
    h("li", {}, home, h("div", { class: "actions" }, turn, lay)),
  );
  show(
    felt,
    heading(
      "Window cards",
      "If yours is not on a card, tap it so that NO is at the top. Then drag them all onto the base.",
    ),
    h(
      "div",
      {
        class: "windows",
        vars: {
          shape: `${width} / ${height}`,
          columns: cards.length > 4 ? 3 : cards.length,
          scale: cards.length > 4 ? 1.5 : 1,
        },
      },
      h("div", {}, base, verdict, h("div", { class: "actions" }, button("Reset", reset))),
      h("ol", { class: "hand" }, hand),
    ),
  );
  show(notes, printing(routine, ["windows"]));
  await draw();
}
