// Entering the answers with the screen out of sight.

import { face } from "../cards.js";
import { h, show } from "../dom.js";
import { dialogue, seats, speech } from "../spectators.js";
import { capital, same } from "../util.js";
import { written } from "./code.js";
import { casesOnTheBox, drill } from "./drill.js";

export async function blind(scene) {
  const { box, routine, notes } = scene;
  const words = (symbols) => symbols.map((symbol) => routine.words[symbol] ?? "missed");

  async function pose(key, { stage, answer, tell, signal }) {
    box.setUp({ covered: true });
    const { answers, prompts, glimpsed } = await box.open({ drill: "blind", case: key });
    const said = words(answers);
    if (glimpsed) show(stage, face(glimpsed));
    else show(stage, prompts.length ? dialogue(prompts, said) : seats(said.map(speech)));
    let interrupted = "";
    const check = () => {
      const { reading, pressed, advice, answers: entered } = box.state;
      if (advice.step !== interrupted) tell((interrupted = advice.step));
      if (reading.done && !pressed) answer(same(entered, answers));
    };
    box.addEventListener("state", check, { signal });
    return () => {
      box.setUp({});
      const entered = box.state.answers;
      return same(entered, answers) ? "" : `You entered ${words(entered).join(", ") || "nothing"}.`;
    };
  }

  show(
    notes,
    h("h3", {}, "What the motor tells you"),
    h(
      "ol",
      { class: "pulses" },
      routine.pulses.map(([meaning, code]) => h("li", {}, capital(meaning), written(code.trim()))),
    ),
  );
  drill(scene, {
    title: "Blind entry",
    patter: `The screen is covered. ${routine.howToEnter}`,
    pose,
    ...(await casesOnTheBox(routine, "blind")),
  });
}
