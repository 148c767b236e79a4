// Entering the answers with the screen out of sight.

import { h, show } from "../dom.js";
import { dialogue, howToEnter, seats, speech } from "../spectators.js";
import { same } from "../util.js";
import { casesOnTheBox, drill } from "./drill.js";

export async function blind(scene) {
  const { box, routine, notes } = scene;
  const words = (symbols) => symbols.map((symbol) => routine.words[symbol] ?? "missed");

  async function pose(key, { stage, answer, signal }) {
    box.setUp({ covered: true });
    const { answers, prompts } = await box.open({ drill: "blind", case: key });
    const said = words(answers);
    show(stage, prompts.length ? dialogue(prompts, said) : seats(said.map(speech)));
    const check = () =>
      box.state.reading.done && !box.state.pressed && answer(same(box.state.answers, answers));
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
      "p",
      {},
      `A long pulse is ${routine.words[0]} and a short one ${routine.words[1]}. Two shorts are an undo (hold 4), two longs a clear (hold 6), and a rattle means that the press was refused.`,
    ),
  );
  drill(scene, {
    title: "Blind entry",
    patter: `The screen is covered. ${howToEnter(routine)}`,
    pose,
    ...(await casesOnTheBox(routine, "blind")),
  });
}
