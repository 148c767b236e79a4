// Recovering after a wrong answer has gone into the box.

import { Hold, interruption } from "../box/advice.js";
import { back, label, thing } from "../cards.js";
import { h, say, show } from "../dom.js";
import { fishing, named, seats } from "../spectators.js";
import { same } from "../util.js";
import { casesOnTheBox, drill } from "./drill.js";

export async function rescue(scene) {
  const { box, routine, notes } = scene;

  async function pose(key, { stage, answer, signal }) {
    const { held, slip } = await box.open({ drill: "rescue", case: key });
    const slipped = box.state.answers;
    const wrong = named(box.state).findIndex((name, at) => name !== held[at]);
    const protest =
      wrong < 0
        ? "Something is amiss."
        : `“Yours is ${label(routine, named(box.state)[wrong])}.” “No, it isn’t.”`;
    const talk = h("p", { class: "talk", role: "status" });

    function follow() {
      const { question, phase, answers } = box.state;
      const rescued = phase === "rescue" || phase === "wider";
      const advice = interruption(box.state, routine, { held });
      say(talk, advice || (question ? fishing(question, held) : protest));
      const names = named(box.state);
      if (names && (rescued || same(names, held) || !same(answers, slipped)))
        answer(same(names, held));
    }

    show(stage, seats(held.map(() => back())), talk);
    follow();
    box.addEventListener("state", follow, { signal });
    return () => {
      show(stage, seats(held.map((name) => thing(routine, name))));
      return slip ? `Answer ${slip} was wrong.` : "The spectators were counted from the other end.";
    };
  }

  show(
    notes,
    h("h3", {}, "How a rescue goes"),
    h(
      "p",
      {},
      `${Hold(routine, "rescue")}, and the box lists the readings that one slip would explain. Ask the question on its screen, and tap 1 for yes or 2 for no, until one reading is left. A routine that corrects a slip by itself has little to rescue.`,
    ),
  );
  drill(scene, {
    title: "Rescue",
    patter: "The entry is in, and it is wrong. Get out of it.",
    pose,
    ...(await casesOnTheBox(routine, "rescue")),
  });
}
