// Asks what to do about a file that a save would replace.

import { h } from "../dom.js";
import { question } from "./dialog.js";

const SIDES = { theirs: "In the file", mine: "On this page" };

/** Gives "mine" to replace it, "theirs" to open it, "copy" to save elsewhere, or undefined. */
export function settle(file, { reason, spare, differences }) {
  const aside = `If you replace it, it will be kept as ${spare}.`;
  const [copy, mine] = ["Save mine as a copy", "Replace it"];
  const [title, text, answers] = {
    taken: [`Replace ${file}?`, `The folder already has a file of that name. ${aside}`, { mine }],
    readOnly: [`${file} is read-only`, `It is marked not to be changed. ${aside}`, { copy, mine }],
    changed: [
      `${file} has been changed elsewhere`,
      `Whichever version you do not choose will be kept as ${spare}.`,
      { theirs: "Set mine aside and open it", copy, mine },
    ],
  }[reason];
  return question(title, text, answers, differences.length > 0 && compared(differences));
}

function compared(differences) {
  const line = ({ side, text }) =>
    h("li", { "data-side": side }, h("small", {}, SIDES[side]), h("span", {}, text));
  const attributes = { class: "lines differences", "aria-label": "What differs", tabindex: 0 };
  return h("ol", attributes, differences.map(line));
}
