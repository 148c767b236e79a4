// Reading a card or an entry from the motor alone.

import { label, SUITS, thing, usesCards } from "../cards.js";
import { button, h, show } from "../dom.js";
import { toggle } from "../options.js";
import { written } from "./code.js";
import { casesOnTheBox, drill } from "./drill.js";
import { cardPicker, entryPicker } from "./picker.js";

function explanation(routine) {
  const counting = "A long pulse counts five and a short one counts one.";
  if (!usesCards(routine)) {
    return `A number comes figure by figure, with zero as ten and five shorts for a minus. A word comes as its place in the list. ${counting}`;
  }
  const suits = [...routine.suitOrder].map((suit, at) => `${at + 1} for ${SUITS[suit]}`).join(", ");
  return `First the suit, in shorts: ${suits}. After a pause, the value. ${counting} Five shorts alone are a joker.`;
}

export async function vibration(scene) {
  const { box, routine, notes } = scene;
  const trace = toggle("trace", "Draw the pulses too");

  async function pose(key, { stage, answer }) {
    const spell = () => box.open({ drill: "vibration", case: key });
    box.setUp({ motorOnly: true, trace: trace.value });
    const { name, code, byPlace } = await spell();
    const onPick = (picked) => answer(picked === name);
    show(
      stage,
      usesCards(routine)
        ? cardPicker(routine.names, routine.suitOrder, onPick)
        : entryPicker(routine.names, byPlace, onPick),
    );
    stage.querySelector(".actions").append(button("Play it again", spell));
    return () => {
      box.setUp({ motorOnly: true });
      show(stage, thing(routine, name), written(code));
      const place = byPlace ? `, number ${routine.names.indexOf(name) + 1} in the list` : "";
      return `It was ${label(routine, name)}${place}.`;
    };
  }

  box.setUp({ motorOnly: true });
  show(notes, h("h3", {}, "The code"), h("p", {}, explanation(routine)));
  drill(scene, {
    title: "The vibration code",
    patter: "Watch the motor’s lamp, or switch its sound on, and name what it spells.",
    options: trace.element,
    pose,
    ...(await casesOnTheBox(routine, "vibration")),
  });
}
