// Window cards: turn each to tell the truth, pile them up, and one entry shows through.

import { ask } from "../api.js";
import { button, h, heading, say, setVars, show } from "../dom.js";
import { choice } from "../options.js";
import { printing } from "../print.js";
import { plural } from "../util.js";
import { draggable } from "./dragging.js";
import { choices } from "./entries.js";
import { NO, YES } from "./reveal.js";
import { baseFace, lastBack, lastFace, windowFace } from "./window-faces.js";
import { fit } from "./window-fitting.js";

const FORMS = ["On the base", "Turned over"];
const WIDE_MM = 100;

export async function windows({ felt, notes, routine, signal }) {
  await document.fonts.load("600 1em Source Serif Pro"); // The cards' height depends on it.
  const { layout, names, lists } = routine;
  const form = choice("window form", "Form", FORMS, FORMS[0], reset);
  const base = h("div", { class: "base" });
  const hand = h("ol", { class: "hand" });
  const verdict = h("p", { class: "verdict", role: "status" });
  const flip = button("", () => ((over = !over), draw()), { class: "main" });
  const actions = h("div", { class: "actions" }, flip, button("Reset", reset), form.element);
  const pinned = h("div", {}, base, verdict, actions);
  const table = h(
    "div",
    {
      class: layout.width > WIDE_MM ? "windows wide" : "windows",
      vars: { mm: layout.width, tall: layout.height },
    },
    pinned,
    hand,
  );
  let baseCard, cards, last, over, latest;

  function overBase(event) {
    const { left, right, top, bottom } = base.getBoundingClientRect();
    return (
      event.clientX > left && event.clientX < right && event.clientY > top && event.clientY < bottom
    );
  }

  /** The last card has no NO, so it does not turn. */
  function makeCard(number, face, isLast) {
    const element = h(
      "div",
      { class: isLast ? "window-card last" : "window-card", "data-card": number },
      face.element,
    );
    const home = h("div", { class: "home" });
    const card = { number, face, element, home, turned: false, laid: false };
    const change = (changes) => (over || Object.assign(card, changes), draw());
    const turn = () => isLast || change({ turned: !card.turned });
    card.turn = button("Turn", turn, { hidden: isLast });
    card.lay = button("", () => change({ laid: !card.laid }));
    draggable(element, {
      onTap: turn,
      onMove: (event) => base.classList.toggle("awaiting", overBase(event)),
      onDrop: (event) => change(event ? { laid: overBase(event) } : {}),
    });
    return card;
  }

  function reset() {
    cards = lists.map((_, index) => makeCard(index + 1, windowFace(routine, index), false));
    last = form.value === FORMS[1] && makeCard(cards.length + 1, lastFace(routine), true);
    over = false;
    baseCard = last ? lastBack(routine) : baseFace(routine);
    show(base, last && choices(names), baseCard.element);
    show(
      hand,
      all().map(({ home, turn, lay }) =>
        h("li", {}, home, h("div", { class: "actions" }, turn, lay)),
      ),
    );
    return draw();
  }

  const all = () => (last ? [...cards, last] : cards);

  function draw() {
    const left = all().filter(({ laid }) => !laid).length;
    base.classList.remove("awaiting");
    base.classList.toggle("over", over);
    base.classList.toggle("face-up", last && !over);
    for (const { number, element, turned, laid, home, turn, lay } of all()) {
      const place = laid ? base : home;
      if (element.parentElement !== place) place.append(element);
      element.classList.toggle("turned", turned);
      turn.setAttribute("aria-label", `Turn card ${number}, which says ${turned ? "no" : "yes"}`);
      say(lay, laid ? "Lift" : "Lay");
      lay.setAttribute("aria-label", `${laid ? "Lift" : "Lay"} card ${number}`);
      turn.disabled = lay.disabled = over;
    }
    flip.hidden = !last;
    flip.disabled = left > 0;
    say(flip, over ? "Turn the pile back" : "Turn the pile over");
    fitCards();
    return narrate(left);
  }

  function tell(text, mood = "") {
    say(verdict, text);
    verdict.dataset.mood = mood;
  }

  /** The holes do the trick. This says the same in words, for those who cannot see them. */
  async function narrate(left) {
    const answers = (latest = cards.map(({ turned }) => (turned ? NO : YES)));
    if (left) return tell(`${plural(left, "card")} still to lay on the ${last ? "pile" : "base"}.`);
    if (last && !over) return tell("Now turn the pile over, like a page.");
    const { reading } = await ask("guess", { routine: routine.id, answers });
    if (latest !== answers) return;
    if (reading.status === "ok")
      tell(`You are thinking of ${reading.candidates[0].value}.`, "right");
    else tell("Nothing shows. One card is the wrong way up.", "wrong");
  }

  function fitCards() {
    fit(table, layout, [baseCard, ...all().map(({ face }) => face)]);
    setVars(pinned, { height: `${pinned.offsetHeight}px` });
  }

  const resizing = new ResizeObserver(() => requestAnimationFrame(fitCards));
  resizing.observe(table);
  resizing.observe(pinned);
  const sighting = new IntersectionObserver(
    (changes) => table.classList.toggle("in-reach", changes.at(-1).isIntersecting),
    { rootMargin: "-15% 0px 0px" },
  );
  sighting.observe(base);
  signal.addEventListener("abort", () => [resizing, sighting].forEach((each) => each.disconnect()));
  show(
    felt,
    heading(
      "Window cards",
      "Think of an entry. If it is not on a card, tap that card so that NO is at the top. Then pile them all up.",
    ),
    table,
  );
  show(notes, printing(routine, ["windows"]));
  await reset();
}
