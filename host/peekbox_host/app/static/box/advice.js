// Says what the box needs now. Every hold is named from the firmware's own table.

import { label, spoken } from "../cards.js";
import { capital } from "../util.js";

export const hold = (routine, command) => `hold ${routine.commands[command].buttons.join(" + ")}`;
export const Hold = (routine, command) => capital(hold(routine, command));

export const tapsFor = (routine, name) => `tap ${routine.taps[name].join(", ")}`;

/** What a reading assumes to have gone wrong, to follow its cards. */
export function fault(routine, { wrong_answer: wrong, missing, put_back_wrong: run, reversed }) {
  if (wrong) return `. Answer ${wrong} was wrong`;
  if (missing) return `. The ${label(routine, missing)} is missing`;
  if (run) return ". A deal went back the wrong way round";
  return reversed ? ". Reversed" : "";
}

/**
 * What the box needs before it will get on with the trick, or "" if it needs nothing.
 * `held` are the spectators' cards, and `toMark` a card that the box is wrong about.
 */
export function interruption(state, routine, { held = [], toMark } = {}) {
  const { menu, locked, dialog } = state;
  if (menu) return "The menu is open. Tap 1 and 2 to move, 3 to choose, and 6 to leave.";
  if (locked) {
    const seconds = routine.commands.lock.ms / 1000;
    return `The box is locked. ${Hold(routine, "lock")} for ${seconds} s to unlock it.`;
  }
  if (!dialog) return "";
  return `${inDialog(state, routine, held, toMark)} ${Hold(routine, "undo")} to cancel.`;
}

function inDialog({ dialog, page, reading }, routine, held, toMark) {
  const { command, step, first, chosen } = dialog;
  const anyCard = "Tap the card’s suit, its row, and its place in the row.";
  if (command === "trick") return "Tap the number of the trick that you want.";
  if (command === "named") {
    if (step !== "card") return "Tap the number of the spectator whom you will ask.";
    const name = held[chosen];
    if (!name) return anyCard;
    return `Spectator ${chosen + 1}: “The ${spoken(name)}.” ${capital(tapsFor(routine, name))}.`;
  }
  if (!toMark) return step === "card" ? anyCard : "Tap the number of whoever keeps their card.";
  const card = label(routine, toMark);
  if (step === "card") return `For the ${card}, ${tapsFor(routine, toMark)}.`;
  const inView = page.kind === "mend" ? page.names : reading.candidates[0].cards;
  const button = inView.indexOf(toMark) + 1 - first;
  if (button >= 1 && button <= 6) return `For the ${card}, tap ${button}.`;
  return `The ${card} is not among these. ${Hold(routine, "gone")} again.`;
}

/** For a reading that is wrong, or that nothing fits. Only what would change it is offered. */
export function waysOut({ phase, reading }, routine) {
  const spent = phase === "wider" && reading.status === "impossible";
  const ways = [
    phase === "done" && `${hold(routine, "rescue")} to rescue`,
    phase !== "done" && routine.dealt && !spent && `${hold(routine, "rescue")} to look further`,
    phase !== "done" && `${hold(routine, "undo")} to step back`,
    routine.dealt && `${hold(routine, "named")} for a named card`,
  ].filter(Boolean);
  return `${capital(ways.join(", "))}, or ${hold(routine, "clear")} to clear.`;
}
