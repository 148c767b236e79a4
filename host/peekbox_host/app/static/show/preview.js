// The box's screen, as the chosen routine would draw it, and the host's notes on that routine.

import { button, h, say, setVars, show, svg } from "../dom.js";

/** `notesOf(routine)` picks the notes to go beneath, from the review of the chosen routine. */
export function preview(draft, notesOf = (routine) => routine.notes) {
  const title = h("h3", { dir: "auto" });
  const [ready, reading] = [screen(), screen()];
  const notes = h("div", { class: "remarks" });

  function draw() {
    const { preview, routines } = draft.review;
    const routine = routines[draft.chosen];
    const held = preview?.held;
    say(title, routine.title);
    ready.draw(preview, "ready", "Switched on");
    reading.draw(preview, "reading", held ? `They have ${held}` : "After their answers");
    show(
      notes,
      notesOf(routine)?.map((note) =>
        h("p", { class: note.startsWith("Warning:") ? "warning" : "hint" }, note),
      ),
    );
  }

  draft.addEventListener("review", draw);
  draw();
  const again = button("Try another", () => draft.anotherCut(), { repeats: true });
  return h(
    "aside",
    { class: "preview", "aria-label": "The box's screen" },
    h("div", { class: "case" }, h("header", {}, title, again), ready.element, reading.element),
    notes,
  );
}

function screen() {
  const lit = svg("path");
  const picture = svg("svg", { "aria-hidden": "true" }, lit);
  const cover = h("p", { class: "cover" });
  const caption = h("figcaption");
  return {
    element: h("figure", {}, h("div", { class: "screen" }, picture, cover), caption),
    draw(preview, moment, words) {
      const { outline = "", height = 64 } = preview?.[moment] ?? {};
      picture.setAttribute("viewBox", `0 0 128 ${height}`);
      lit.setAttribute("d", outline);
      setVars(picture, { glow: 0.4 + 0.6 * (preview?.brightness ?? 1) });
      say(cover, !preview ? "Something needs putting right" : preview[moment] ? "" : "No display");
      say(caption, words);
    },
  };
}
