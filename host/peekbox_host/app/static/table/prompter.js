// The line beneath the cards. The host writes it, from the box and from what is really so here.

import { h, say } from "../dom.js";

/**
 * `party.facts()` is what the host is told. `party.uncleared` and `party.amazed` are kept up to
 * date here. `onAdvice` gets each piece of advice, and whether it has brought the applause.
 */
export function prompter({ box, signal }, party, onAdvice) {
  const element = h("p", { class: "verdict", role: "status" });
  let news = "";

  /** Call this after any change at the table. `text` is shown until the next press. */
  function changed(text = news) {
    news = text;
    const { uncleared, amazed } = party;
    box.watch({ ...party.facts(), uncleared, amazed });
  }

  function follow() {
    const { advice, answers } = box.state;
    say(element, [news, advice.heard, advice.step].filter(Boolean).join(" "));
    element.dataset.mood = advice.mood;
    const applause = advice.mood === "right" && !party.amazed;
    const cleared = party.uncleared && !answers.length;
    party.amazed ||= applause;
    party.uncleared &&= !cleared;
    if (applause || cleared) changed();
    onAdvice(advice, applause);
  }

  /** New cards, or a new thought: any answers in the box are from before. */
  function begin() {
    party.uncleared = box.state.answers.length > 0;
    party.amazed = false;
    if (party.uncleared) box.nextGroup();
  }

  box.addEventListener("advice", follow, { signal });
  box.addEventListener("press", () => (news = ""), { signal });
  return { element, changed, begin };
}
