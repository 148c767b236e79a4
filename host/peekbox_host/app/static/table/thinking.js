// The tricks with no deck: a spectator thinks of something, and answers questions about it.

import { back, thing } from "../cards.js";
import { button, h, heading, show } from "../dom.js";
import { toggle } from "../options.js";
import { dialogue, howToEnter } from "../spectators.js";
import { below } from "../util.js";
import { verdict } from "./verdict.js";

const BILLING = {
  questions: ["Six questions", "Any card, merely thought of."],
  numbers: ["Number cards", "They say only which cards have it."],
  windows: ["Window cards", "The box knows before the pile is squared."],
};

export function thinking({ felt, notes, box, routine, signal }) {
  const audience = verdict(routine, box);
  const play = h("div", { class: "thought" });
  const faceUp = toggle("face up", "Show their thought", draw);
  const lying = toggle("liar", "The next spectator lies once");
  const mayLie = routine.kind !== "questions"; // There a lie would change the later questions.
  let chosen, lie, stale, revealed;

  function think() {
    chosen = below(routine.names.length);
    revealed = false;
    lie = mayLie && lying.value ? below(routine.scripts[chosen].answers.length) : null;
    stale = box.state.answers.length > 0;
    draw();
  }

  function draw() {
    const { prompts, answers } = routine.scripts[chosen];
    const words = answers.map((symbol, at) => routine.words[symbol ^ (at === lie)]);
    show(
      play,
      faceUp.value || revealed ? thing(routine, routine.names[chosen]) : back(),
      dialogue(prompts, words),
    );
    narrate();
  }

  function narrate() {
    stale &&= box.state.answers.length > 0;
    if (stale) return audience.askToClear();
    if (audience.judge([routine.names[chosen]], howToEnter(routine)) && !revealed) {
      revealed = true;
      draw();
    }
  }

  felt.classList.add("thinking");
  show(
    felt,
    heading(...BILLING[routine.kind]),
    h("div", { class: "actions" }, button("Next spectator", think, { class: "main" })),
    play,
    audience.element,
  );
  notes.append(h("div", { class: "actions" }, faceUp.element, mayLie && lying.element));
  box.addEventListener("state", narrate, { signal });
  think();
}
