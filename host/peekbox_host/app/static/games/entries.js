// Lists the things that a spectator may think of.

import { h } from "../dom.js";

/** Where an entry has several words, a space no longer shows where it ends. */
export const hasPhrases = (names) => names.some((name) => name.includes(" "));

export function choices(names) {
  return h(
    "p",
    { class: hasPhrases(names) ? "choices phrases" : "choices" },
    names.map((name) => h("bdi", {}, name)),
  );
}
