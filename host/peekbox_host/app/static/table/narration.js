// What the prompt says as the cards are cut, dealt, named and put back.

import { Hold, hold, tapsFor } from "../box/advice.js";
import { label } from "../cards.js";
import { howToEnter } from "../spectators.js";
import { capital, same } from "../util.js";
import { verdict } from "./verdict.js";

export function narration(routine, box, audience) {
  const { pack } = audience;
  const name = (card) => routine.names[card];
  const held = () => audience.held(box.state.answers);
  const misjudged = () => audience.misjudged(box.state.gone);
  const prompt = verdict(routine, box, () => ({ held: held(), toMark: misjudged().name }));

  function marking() {
    const { name, isGone } = misjudged();
    if (!name) return "";
    const [card, command] = [label(routine, name), Hold(routine, "gone")];
    return isGone
      ? `The ${card} has left the deck. ${command} to mark it as gone.`
      : `The box takes the ${card} to be gone, and it is not. ${command} to put it back.`;
  }

  /** What can be done with a reading that is right, from the page that the box is showing. */
  function afterwards() {
    const { page, reading, gone } = box.state;
    const deck = hold(routine, "deck");
    const truly = (cards) => (same(page.names, cards.map(name)) ? "right" : "wrong");
    const { missing, put_back_wrong: run } = reading.candidates[0] ?? {};
    const unmended = run || (missing && !gone.includes(missing));
    if (unmended && page.kind !== "mend") return `${Hold(routine, "page")} to see how to mend it.`;
    if (marking()) return marking();
    if (page.kind === "next")
      return `The next cards are ${truly(pack.cards.slice(0, page.names.length))}. ${capital(deck)} again for the order to put back.`;
    if (page.kind === "put back") return "Click the cards in the order that the box shows.";
    if (page.kind === "bottom") return `The bottom card is ${truly(pack.cards.slice(-1))}.`;
    if (run) return "That is the order in which to stack them again.";
    const next = `${deck} for the next cards.`;
    return routine.tapToSpell ? `Tap a number for that card alone, or ${next}` : capital(next);
  }

  function entering() {
    if (routine.kind !== "glimpse") return howToEnter(routine);
    const bottom = name(pack.cards.at(-1) ?? pack.dealt.at(-1));
    return `You glimpsed the ${label(routine, bottom)} on the bottom, so ${tapsFor(routine, bottom)}: suit, row and place.`;
  }

  function betweenDeals(news) {
    const broken = pack.brokenCuts(Math.max(routine.dealt, routine.answers));
    const advice = "The last card dealt goes back first. Restack, or play on and see.";
    if (!broken) return prompt.tell(marking() || news);
    prompt.tell(`The stack is broken at ${broken} of ${pack.size} cuts. ${advice}`, "wrong");
  }

  /** `news` is what last happened to the pack. Returns true if the box has named the cards. */
  function narrate(news, stale) {
    if (pack.whole) return betweenDeals(news);
    if (pack.dealt.includes(null))
      return prompt.tell("Each card that you choose goes on top of the deck.");
    if (stale) return prompt.askToClear();
    const [first, ...others] = box.state.reading.candidates;
    if (first?.missing && !others.length) audience.notice(first.missing);
    return prompt.judge(held(), entering(), afterwards());
  }

  return { element: prompt.element, narrate };
}
