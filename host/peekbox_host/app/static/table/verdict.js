// The table's prompt: what the box needs now, and what the audience makes of its answer.

import { fault, Hold, interruption, waysOut } from "../box/advice.js";
import { labels } from "../cards.js";
import { h, say } from "../dom.js";
import { fishing, named } from "../spectators.js";
import { same } from "../util.js";

/** `cards()` gives what `interruption` may know of the cards on the table. */
export function verdict(routine, box, cards = () => ({})) {
  const element = h("p", { class: "verdict", role: "status" });

  /** Say this, unless the box needs something else first. */
  function tell(text, mood = "") {
    const first = interruption(box.state, routine, cards());
    const unlit = box.state.dark && !box.state.locked;
    const dark = unlit ? `The screen is dark. ${Hold(routine, "blank")} to light it. ` : "";
    say(element, dark + (first || text));
    element.dataset.mood = first ? "" : mood;
  }

  /** A reading left from the last performance would be taken for this one's. */
  function askToClear() {
    tell(`The box still has the last reading. ${Hold(routine, "clear")} to clear it.`);
  }

  /** `held` is what the spectators really have. Returns true if the box has named it. */
  function judge(held, howToEnter, afterwards = "") {
    const { state } = box;
    const names = named(state);
    if (state.question) return tell(`${fishing(state.question, held)} Tap 1 for yes, 2 for no.`);
    if (state.pressed && state.phase !== "entering" && !state.lines) return; // Wait for its effect.
    if (!names) return tell(howToEnter);
    if (!names.length) return tell(`Nothing fits. ${waysOut(state, routine)}`, "wrong");
    const said = labels(routine, names);
    if (!same(names, held))
      return tell(`${said}? “No, that isn’t mine.” ${waysOut(state, routine)}`, "wrong");
    const [candidate] = state.reading.candidates;
    tell(`Applause: ${said}${fault(routine, candidate)}. ${afterwards}`.trim(), "right");
    return true;
  }

  return { element, tell, askToClear, judge };
}
