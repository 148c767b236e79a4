// The divination from a cut deck: cut, deal, enter, and put the cards back.

import { back, face, spoken } from "../cards.js";
import { button, details, h, heading, redraw, show } from "../dom.js";
import { toggle } from "../options.js";
import { seats, speech } from "../spectators.js";
import { below, plural } from "../util.js";
import { audienceFor } from "./audience.js";
import { narration } from "./narration.js";
import { spread } from "./spread.js";

const BACK = "The cards are back, and the stack is in order.";

export function dealing({ felt, notes, box, routine, signal }) {
  const audience = audienceFor(routine);
  const { pack } = audience;
  const ribbon = spread(pack, cut);
  const prompt = narration(routine, box, audience);
  const play = h("div", { class: "play" });
  const order = h("ol", { class: "order" });
  const faceUp = toggle("face up", "Show their cards", drawCards);
  const lying = toggle("liar", "One spectator lies, from the next deal");
  let news = "The deck is stacked. Cut it as often as you like, then deal.";
  let stale = false; // Whether the box's answers are from before this deal.

  function report(text) {
    news = text;
    drawCards();
    follow();
  }

  function cut(count) {
    pack.cut(count);
    report(`Cut ${plural(count, "card")} down. Cut again, or deal.`);
  }

  function deal() {
    audience.deal(lying.value && routine.answers > 0);
    stale = box.state.answers.length > 0;
    report(BACK);
  }

  function loseACard() {
    const unseen = pack.whole;
    audience.loseACard();
    report(
      unseen ? "A card near the top has gone, unseen. Deal without a cut to meet the gap." : BACK,
    );
  }

  function putBack(seat) {
    if (seat === undefined) pack.gather();
    else pack.putBack(seat);
    report(BACK);
  }

  function restack() {
    pack.restack();
    report("The deck is stacked afresh, with all its cards.");
  }

  function seat(card, at) {
    const silent = h("span", { class: "speech silent" });
    if (card == null) return [silent, h("span", { class: "card empty" })];
    const name = routine.names[card];
    if (pack.lost.includes(card)) return [speech("kept"), face(name)];
    const seen = faceUp.value || audience.amazed;
    const held = button(seen ? face(name) : back(), () => putBack(at), {
      class: "held",
      title: "Put this card back on top",
      "aria-label": `Put back card ${at + 1}${seen ? `, ${spoken(name)}` : ""}`,
      "data-key": `seat${at}`,
    });
    return [at < routine.answers ? speech(routine.words[audience.says(at)]) : silent, held];
  }

  function drawCards() {
    // A button that is out of use keeps the keyboard's place, so a second Enter does nothing.
    const act = (text, onclick, enabled, main) =>
      button(text, () => enabled && onclick(), {
        "aria-disabled": String(!enabled),
        class: main && "main",
        "data-key": text,
      });
    const length = pack.dealt.length || routine.dealt;
    ribbon.draw();
    redraw(
      play,
      h(
        "div",
        { class: "actions" },
        act("Cut", () => cut(1 + below(pack.size - 1)), pack.whole),
        act("Deal", deal, pack.whole, true),
        act("Put back", putBack, !pack.whole),
        act("Lose a card", loseACard, audience.mayLose),
        act("Restack", restack, true),
      ),
      seats(Array.from({ length }, (_, at) => seat(pack.dealt[at], at))),
    );
    const misplaced = (depth) => pack.whole && !pack.follows(depth);
    show(
      order,
      pack.cards.map((card, depth) =>
        h("li", { class: misplaced(depth) && "misplaced" }, face(routine.names[card])),
      ),
    );
  }

  /** Where the box says when to stop, a card is dealt for each answer that it wants. */
  function keepPace({ answers, phase, pressed }) {
    if (pressed || stale || audience.amazed || pack.whole || pack.dealt.includes(null)) return;
    const wanted = Math.max(routine.dealt, answers.length + (phase === "entering"));
    if (wanted === pack.dealt.length) return;
    pack.dealTo(wanted);
    drawCards();
  }

  function follow() {
    stale &&= box.state.answers.length > 0;
    if (routine.auto) keepPace(box.state);
    if (prompt.narrate(news, stale) && !audience.amazed) {
      audience.amazed = true;
      drawCards();
    }
  }

  felt.classList.add("dealing");
  show(
    felt,
    heading("The divination", "They cut, they take a card each, and you name them all."),
    ribbon.element,
    play,
    prompt.element,
  );
  notes.append(
    h("div", { class: "actions" }, faceUp.element, routine.answers > 0 && lying.element),
    details("Look through the deck, top card first", order),
  );
  box.addEventListener("state", follow, { signal });
  report(news);
}
