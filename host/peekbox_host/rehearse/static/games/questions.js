// The computer finds any card in six questions.

import { ask } from "../api.js";
import { back } from "../cards.js";
import { button, h, heading, redraw, show } from "../dom.js";
import { printing } from "../print.js";
import { dialogue } from "../spectators.js";
import { NO, reveal, YES } from "./reveal.js";

export async function questions({ felt, notes, routine }) {
  const outcome = h("div", { class: "outcome", role: "status" });
  const actions = h("div", { class: "actions" });
  const history = h("div");
  let latest;

  /** `asked` holds each question so far with its answer. */
  async function go(asked) {
    latest = asked;
    const answers = asked.map(({ answer }) => answer);
    const { prompt, reading } = await ask("guess", { routine: routine.id, answers });
    if (latest !== asked) return;
    const act = (text, to, enabled, main) =>
      button(text, () => go(to), { disabled: !enabled, class: main && "main", "data-key": text });
    show(
      outcome,
      reading
        ? reveal(routine, reading)
        : [h("div", { class: "revealed" }, back()), h("p", { class: "talk" }, prompt)],
    );
    redraw(
      actions,
      prompt && [
        act("Yes", [...asked, { prompt, answer: YES }], true, true),
        act("No", [...asked, { prompt, answer: NO }], true, true),
      ],
      act("Back", asked.slice(0, -1), asked.length),
      act("Start again", [], asked.length, reading),
    );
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
    actions,
    history,
  );
  show(notes, printing(routine, ["questions"]));
  await go([]);
}
