// Fetches the routine's props as PDF files.

import { ask, warn } from "./api.js";
import { button, h, select } from "./dom.js";

const TITLES = {
  stack: "the stack",
  crib: "the crib",
  numbers: "number cards",
  windows: "window cards",
  questions: "the question card",
};
let paper = /^en-(US|CA)$/.test(navigator.language) ? "Letter" : "A4";

async function download(routine, what) {
  warn("");
  const href = URL.createObjectURL(await ask("print", { routine: routine.id, what, paper }));
  h("a", { href, download: `peekbox-${what}.pdf` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function printing(routine, printables = routine.printables) {
  return h(
    "div",
    { class: "actions printing" },
    printables.map((what) => button(`Print ${TITLES[what]}`, () => download(routine, what))),
    select("Paper", ["A4", "Letter"], paper, (chosen) => (paper = chosen)),
  );
}
