// The row of spectators, and what they say.

import { back } from "./cards.js";
import { h } from "./dom.js";
import { capital } from "./util.js";

/** With no word, this keeps the place of one. */
export function speech(word) {
  if (!word) return h("span", { class: "speech silent" });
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

/** Where the backs are read, `word` is what this one shows. */
export function faceDown(routine, word) {
  const card = back();
  if (routine.byBacks) card.classList.add("one-way", word === routine.words[0] ? "turned" : "normal");
  return card;
}
