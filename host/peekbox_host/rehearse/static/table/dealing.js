// The divination from a cut deck: cut, deal, enter, and put the cards back.

import { back, face, spoken } from "../cards.js";
import { button, checkbox, details, h, heading, redraw, show } from "../dom.js";
import { howToEnter, seats, speech } from "../spectators.js";
import { below, plural } from "../util.js";
import { Pack } from "./pack.js";
import { spread } from "./spread.js";
import { UNCLEARED, verdict } from "./verdict.js";

const packs = new Map(); // A pack stays as it was left, even while the magician is at a drill.

export function dealing({ felt, notes, box, routine, signal }) {
  if (!packs.has(routine.id)) packs.set(routine.id, new Pack(routine.names.length));
  const pack = packs.get(routine.id);
  const ribbon = spread(pack, cut);
  const audience = verdict(routine);
  const play = h("div", { class: "play" });
  const order = h("ol", { class: "order" });
  let news = "The deck is stacked. Cut it as often as you like, then deal.";
  let faceUp = false;
  let lying = false;
  let liar = below(routine.answers);
  let stale = false;
  let revealed = false;

  function cut(count) {
    pack.cut(count);
    news = `Cut ${plural(count, "card")} down. Cut again, or deal.`;
    draw();
  }

  function deal() {
    pack.deal(routine.dealt);
    revealed = false;
    liar = below(routine.answers);
    stale = box.state.answers.length > 0;
    draw();
  }

  function putBack(...places) {
    for (const seat of places) pack.putBack(seat);
    news = "The cards are back, and the stack is in order.";
    draw();
  }

  function restack() {
    pack.restack();
    news = "The deck is stacked afresh.";
    draw();
  }

  function seat(card, at) {
    const empty = h("span", { class: "card empty" });
    const silent = h("span", { class: "speech silent" });
    if (card == null) return [silent, empty];
    const word =
      routine.words[(routine.says[card] + (lying && at === liar)) % routine.words.length];
    const seen = faceUp || revealed;
    const held = button(seen ? face(routine.names[card]) : back(), () => putBack(at), {
      class: "held",
      title: "Put this card back on top",
      "aria-label": `Put back card ${at + 1}${seen ? `, ${spoken(routine.names[card])}` : ""}`,
      "data-key": `seat${at}`,
    });
    return [at < routine.answers ? speech(word) : silent, held];
  }

  function draw() {
    const out = pack.dealt.flatMap((card, at) => (card === null ? [] : [at]));
    const act = (text, onclick, enabled, main) =>
      button(text, onclick, { disabled: !enabled, class: main && "main", "data-key": text });
    ribbon.draw();
    redraw(
      play,
      h(
        "div",
        { class: "actions" },
        act("Cut", () => cut(1 + below(pack.size - 1)), pack.whole),
        act("Deal", deal, pack.whole, true),
        act("Put back, last card first", () => putBack(...out.reverse()), !pack.whole),
        act("Restack", restack, true),
      ),
      seats(Array.from({ length: routine.dealt }, (_, at) => seat(pack.dealt[at], at))),
    );
    const misplaced = (depth) => pack.whole && !pack.follows(depth);
    show(
      order,
      pack.cards.map((card, depth) =>
        h("li", { class: misplaced(depth) && "misplaced" }, face(routine.names[card])),
      ),
    );
    narrate();
  }

  function narrate() {
    stale &&= box.state.answers.length > 0;
    if (pack.whole) {
      const broken = pack.brokenCuts(routine.dealt);
      const advice = "The last card dealt goes back first. Restack, or play on and see.";
      if (broken)
        audience.tell(`The stack is broken at ${broken} of ${pack.size} cuts. ${advice}`, "wrong");
      else audience.tell(news);
    } else if (pack.dealt.includes(null)) {
      audience.tell("Each card that you choose goes on top of the deck.");
    } else if (stale) {
      audience.tell(UNCLEARED);
    } else {
      const held = pack.dealt.map((card) => routine.names[card]);
      if (audience.judge(box.state, held, howToEnter(routine)) && !revealed) {
        revealed = true;
        draw();
      }
    }
  }

  const option = (text, set) => checkbox(text, false, (on) => (set(on), draw()));
  show(
    felt,
    heading("The divination", "They cut, they take a card each, and you name them all."),
    ribbon.element,
    play,
    audience.element,
  );
  notes.append(
    h(
      "div",
      { class: "actions" },
      option("Show their cards", (on) => (faceUp = on)),
      option("One spectator lies", (on) => (lying = on)),
    ),
    details("Look through the deck, top card first", order),
  );
  box.addEventListener("state", narrate, { signal });
  draw();
}
