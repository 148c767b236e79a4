// Getting out of trouble: a wrong answer, a shuffled deck, or a lapse between groups.

import { thing } from "../cards.js";
import { h, say, show } from "../dom.js";
import { dialogue, faceDown, seats, speech } from "../spectators.js";
import { casesOnTheBox, drill } from "./drill.js";

export async function rescue(scene) {
  const { box, routine, notes } = scene;

  async function pose(key, { stage, answer, signal }) {
    const { held, said, prompts, story, lesson } = await box.open({ drill: "rescue", case: key });
    const words = said.map((symbol) => routine.words[symbol]);
    const talk = h("p", { class: "talk", role: "status" });

    function follow() {
      const { heard, mood } = box.state.advice;
      say(talk, heard || story);
      if (mood === "right" || mood === "misheard") answer(mood === "right");
    }

    const inHand = (_, at) => [speech(words[at]), faceDown(routine, words[at])];
    show(stage, prompts.length ? dialogue(prompts, words) : seats(held.map(inHand)), talk);
    follow();
    box.addEventListener("state", follow, { signal });
    return () => {
      show(stage, seats(held.map((name) => thing(routine, name))));
      const { mood, heard } = box.state.advice;
      return mood === "misheard" ? heard : lesson;
    };
  }

  show(notes, h("h3", {}, "The way out"), h("p", {}, routine.wayOut));
  drill(scene, {
    title: "Rescue",
    patter: "Something has gone wrong. End on the right cards.",
    pose,
    ...(await casesOnTheBox(routine, "rescue")),
  });
}
