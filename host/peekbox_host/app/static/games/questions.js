// The computer finds any card in six questions.

import { ask } from "../api.js";
import { back } from "../cards.js";
import { button, h, heading, show } from "../dom.js";
import { printing } from "../print.js";
import { dialogue } from "../spectators.js";
import { NO, reveal, YES } from "./reveal.js";

export async function questions({ felt, notes, routine }) {
  const outcome = h("div", { class: "outcome asking", role: "status" });
  const history = h("div");
  const reply = (answer) => () => go([...shown.asked, { prompt: shown.prompt, answer }]);
  const yes = button("Yes", reply(YES), { class: "main" });
  const no = button("No", reply(NO), { class: "main" });
  const undo = button("Back", () => go(shown.asked.slice(0, -1)));
  const again = button("Start again", () => go([]));
  let latest, shown;

  /** `asked` holds each question so far with its answer. */
  async function go(asked) {
    latest = asked;
    const answers = asked.map(({ answer }) => answer);
    const { prompt, reading } = await ask("guess", { routine: routine.id, answers });
    if (latest !== asked) return;
    shown = { asked, prompt };
    show(
      outcome,
      reading
        ? reveal(routine, reading)
        : [h("div", { class: "revealed" }, back()), h("p", { class: "talk" }, prompt)],
    );
    const focused = document.activeElement;
    yes.disabled = no.disabled = !prompt;
    undo.disabled = again.disabled = !asked.length;
    if (focused.disabled) (prompt ? yes : again).focus({ preventScroll: true });
    show(
      history,
      dialogue(
        asked.map((each) => each.prompt),
        answers.map((answer) => routine.words[answer]),
      ),
    );
  }

  show(
    felt,
    heading("Six questions", "Think of any card. The ace is low, and counts as 1."),
    outcome,
    h("div", { class: "actions" }, yes, no, undo, again),
    history,
  );
  show(notes, printing(routine, ["questions"]));
  await go([]);
}
