// Runs any drill: the clock, the score, and the step from one case to the next.

import { ask } from "../api.js";
import { button, h, heading, say, select, show } from "../dom.js";
import { plural, seconds } from "../util.js";
import { Record, Round } from "./round.js";

let roundLength = "10";

/** The cases of a drill that is done on the box, and the name under which they are remembered. */
export async function casesOnTheBox(routine, drill) {
  const { keys } = await ask("cases", { routine: routine.id, drill });
  return { keys, name: `${drill} ${routine.fingerprint}` };
}

/**
 * `pose(key, turn)` puts one case on `turn.stage`, and calls `turn.answer(right)` when it has been
 * answered. It returns `reveal`, which shows the solution and returns it as a sentence.
 */
export function drill({ felt, signal }, { title, patter, keys, name, pose, options }) {
  const record = new Record(name);
  const score = h("div", { class: "score" });
  const clock = h("span", { class: "clock", role: "timer" });
  const stage = h("div", { class: "case-stage" });
  const verdict = h("p", { class: "verdict", role: "status" });
  const actions = h("div", { class: "actions" });
  let round;

  function tell(text, mood = "") {
    say(verdict, text);
    verdict.dataset.mood = mood;
  }

  function offer(text, action, ...others) {
    const main = button(text, action, { class: "main" });
    show(actions, main, others);
    if (round) main.focus({ preventScroll: true });
  }

  function drawScore() {
    const tries = [...round.firstTries.values()];
    const beads = Array.from({ length: round.length }, (_, at) =>
      h("i", { class: tries[at] && (tries[at].right ? "right" : "wrong") }),
    );
    show(
      score,
      h("span", { class: "beads", "aria-hidden": "true" }, beads),
      h("span", {}, `${round.score} right`),
      clock,
    );
  }

  function standing() {
    const owed = keys.filter((key) => record.owed.has(key)).length;
    return [
      owed && `${plural(owed, "missed case")} will come first.`,
      record.bestMs && `Your best clean round: ${seconds(record.bestMs)} a case.`,
    ]
      .filter(Boolean)
      .join(" ");
  }

  function invite(text) {
    const lengths = select(
      "Cases",
      ["3", "10", "25"],
      roundLength,
      (chosen) => (roundLength = chosen),
    );
    offer(text, start, lengths, options);
  }

  function start() {
    round = new Round(keys, Number(roundLength), record);
    return next();
  }

  async function next() {
    const turn = new AbortController();
    signal.addEventListener("abort", () => turn.abort(), { signal: turn.signal });
    let reveal, started;

    function answer(right) {
      if (turn.signal.aborted || !reveal) return;
      turn.abort();
      const ms = performance.now() - started;
      say(clock, seconds(ms));
      round.answer(right, ms);
      drawScore();
      const solution = reveal();
      tell(
        right ? `Right, in ${seconds(ms)}. ${solution}` : `Missed. ${solution} It will come back.`,
        right ? "right" : "wrong",
      );
      offer(round.over ? "See the score" : "Next", round.over ? finish : next);
    }

    show(actions);
    tell(round.returning ? "You missed this one before." : "");
    drawScore();
    reveal = await pose(round.current, { stage, answer, tell, signal: turn.signal });
    if (turn.signal.aborted) return;
    started = performance.now();
    const ticking = setInterval(() => say(clock, seconds(performance.now() - started)), 100);
    turn.signal.addEventListener("abort", () => clearInterval(ticking));
    show(
      actions,
      button("Give up", () => answer(false)),
    );
    stage.tabIndex = -1;
    (stage.querySelector("input, select") ?? stage).focus({ preventScroll: true });
  }

  function finish() {
    const pace = round.paceMs ? `, at ${seconds(round.paceMs)} a case` : "";
    show(score);
    show(stage, h("p", { class: "tally" }, `${round.score} of ${round.length}`));
    tell(
      `${round.score} of ${round.length} right first time${pace}. ${standing()}`,
      round.score === round.length ? "right" : "",
    );
    invite("Another round");
  }

  show(felt, heading(title, patter), score, stage, verdict, actions);
  if (!keys.length)
    return tell("With this routine there is nothing here to practise. Choose another.");
  tell(standing() || "The clock starts with each case. Those that you miss come back.");
  invite("Start");
}
