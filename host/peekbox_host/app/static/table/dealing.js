// The divination from a cut deck: cut, deal, enter, and put the cards back.

import { back, face, spoken } from "../cards.js";
import { button, details, h, heading, redraw, show } from "../dom.js";
import { toggle } from "../options.js";
import { faceDown, seats, speech } from "../spectators.js";
import { below, plural } from "../util.js";
import { audienceFor } from "./audience.js";
import { prompter } from "./prompter.js";
import { spread } from "./spread.js";

export function dealing(scene) {
  const { felt, notes, box, routine } = scene;
  const audience = audienceFor(routine, box.changedTrick);
  const { pack } = audience;
  const ribbon = spread(pack, cut);
  const prompt = prompter(scene, audience, follow);
  const play = h("div", { class: "play" });
  const order = h("ol", { class: "order" });
  const faceUp = toggle("face up", "Show their cards", drawCards);
  const lying = toggle("liar", "One spectator lies");
  const miscount = toggle("miscount", "One person fewer takes a card");
  const mayLie = routine.answers > 0;
  const mayMiscount = routine.dealt > 1 && mayLie && !routine.auto;

  function report(news) {
    drawCards();
    prompt.changed(news);
  }

  function follow({ deal, noticed }, applause) {
    const dealOn = deal > 0 && deal !== pack.dealt.length;
    if (dealOn) pack.dealTo(deal);
    if (noticed.some((card) => audience.notice(card)) || dealOn || applause) report();
  }

  function cut(count) {
    pack.cut(count);
    report(`Cut ${plural(count, "card")} down.`);
  }

  function deal() {
    audience.deal({ withALiar: mayLie && lying.value, oneShort: mayMiscount && miscount.value });
    prompt.begin();
    report("");
  }

  function shuffle() {
    const riffled = below(2);
    if (riffled) pack.riffle();
    else pack.overhand();
    report(`A spectator gives it ${riffled ? "a riffle" : "an overhand"} shuffle.`);
  }

  function loseACard() {
    const unnoticed = pack.whole;
    audience.loseACard();
    report(unnoticed ? "A card near the top has gone, unseen. A cut may miss the gap." : "");
  }

  function gather() {
    pack.gather();
    report("The cards are back.");
  }

  /** The keyboard's place moves on to the nearest card that is still out. */
  function putBack(seat) {
    pack.putBack(seat);
    const next = pack.owing.findLast((each) => each < seat) ?? pack.owing[0];
    play.querySelector(`[data-key="seat${next}"]`)?.focus({ preventScroll: true });
    const spoilt = pack.whole && audience.facts().spoilt;
    report(spoilt ? "The last card dealt goes back first." : pack.whole ? "The cards are back." : "");
  }

  function restack() {
    pack.restack();
    report("All the cards are back in order.");
  }

  /** Until the box has named a card, a click on it is more likely meant for the box. */
  function inHand(card, at, word) {
    const name = routine.names[card];
    if (audience.amazed) {
      return button(face(name), () => putBack(at), {
        class: "held",
        title: "Put this card back on top",
        "aria-label": `Put back card ${at + 1}, ${spoken(name)}`,
        "data-key": `seat${at}`,
      });
    }
    const onclick = () => {
      prompt.changed("That card stays with them.");
      box.beckon();
    };
    return h("span", { class: "held", onclick }, faceUp.value ? face(name) : faceDown(routine, word));
  }

  function seat(at) {
    const card = pack.dealt[at];
    const word = routine.words[audience.said[at]];
    if (card === undefined || pack.returned.includes(at))
      return [speech(), h("span", { class: "card empty" })];
    if (pack.lost.includes(card)) return [speech("kept"), face(routine.names[card])];
    return [speech(word), inHand(card, at, word)];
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
        act("Cut", () => cut(box.state.advice.cut || 1 + below(pack.size - 1)), pack.whole),
        act("Deal", deal, pack.whole, true),
        act("Put back", gather, !pack.whole),
        act("Shuffle", shuffle, pack.whole),
        act("Lose a card", loseACard, audience.mayLose),
        act("Restack", restack, true),
      ),
      seats(Array.from({ length }, (_, at) => seat(at))),
    );
    const misplaced = (depth) => pack.whole && !pack.follows(depth);
    show(
      order,
      pack.cards.map((card, depth) =>
        h("li", { class: misplaced(depth) && "misplaced" }, face(routine.names[card])),
      ),
    );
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
    h(
      "div",
      { class: "actions" },
      faceUp.element,
      mayLie && lying.element,
      mayMiscount && miscount.element,
    ),
    details("Look through the deck, top card first", order),
  );
  report("");
}
