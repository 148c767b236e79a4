// The row of spectators, and what they say.

import { hold } from "./box/advice.js";
import { h } from "./dom.js";
import { capital } from "./util.js";

export function speech(word) {
  return h("span", { class: "speech", "data-word": word }, capital(word));
}

/** Each seat is what stands above that spectator's number. */
export function seats(contents) {
  const row = contents.map((each, at) => h("li", {}, each, h("span", { class: "seat" }, at + 1)));
  return h("ol", { class: "seats", "aria-label": "Spectators", vars: { seats: row.length } }, row);
}

/** Questions with their answers, for the tricks that have no deck. */
export function dialogue(prompts, words) {
  return h(
    "ol",
    { class: "dialogue" },
    prompts.map((prompt, at) => h("li", {}, h("span", {}, prompt), speech(words[at]))),
  );
}

/** The box's fishing question, put to the spectator who holds `held[place]`. */
export function fishing({ place, text, trueOf }, held) {
  const who = held.length > 1 ? `Spectator ${place + 1}, is yours` : "Is yours";
  return `“${who} ${text}” “${trueOf.includes(held[place]) ? "Yes" : "No"}.”`;
}

/** What the box has finally named, or null while it is still listening, asking or in doubt. */
export function named({ reading, pressed, question, lines }) {
  if (!reading.done || pressed || question || lines) return null;
  const sure = reading.status === "ok" || reading.status === "corrected";
  const [first] = reading.candidates;
  // Without a question, several candidates are the same cards at different cuts.
  return sure || reading.status === "ambiguous" ? (first.cards ?? [first.value]) : [];
}

export function howToEnter(routine) {
  const { input, words, kind } = routine;
  if (kind === "glimpse") return "Tap the bottom card’s suit, its row, and its place in the row.";
  if (input === "six") {
    const each = kind === "deck" ? `each spectator who says ${words[0]}` : "each yes";
    return `Tap the button of ${each}, then ${hold(routine, "done")}.`;
  }
  return `Tap ${words.map((word, at) => `${at + 1} for ${word}`).join(", ")}, in order.`;
}
