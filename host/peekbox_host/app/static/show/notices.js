// What stands above the desk: unsaved work that can be taken up, and where things have gone.

import { button, h, show } from "../dom.js";
import { question } from "./dialog.js";
import { discard } from "./kept.js";

export function notices(draft, signal) {
  const element = h("div", { class: "notices", role: "status" });
  const lost = draft.isStandIn; // Someone who comes back to a folder expects to find their show.
  let news, drawn;

  async function drop(work) {
    const sure = await question("Discard those changes?", "They cannot be brought back.", {
      discard: "Discard them",
    });
    if (sure) discard(work);
    draw();
  }

  function offer(work) {
    const when = new Date(work.when).toLocaleString([], { dateStyle: "long", timeStyle: "short" });
    return h(
      "div",
      { class: "actions" },
      h("p", {}, `Changes to ${work.show.file ?? "a new show"} were left unsaved on ${when}.`),
      button("Carry on with them", () => draft.resume(work)),
      button("Discard", () => drop(work)),
    );
  }

  function draw() {
    const others = draft.otherWork;
    const shows = draft.files.show.join(", ");
    const lines = [
      lost && !draft.show.file && `This folder has ${shows}. Press Open to carry on from there.`,
      news,
    ].filter(Boolean);
    if (drawn === (drawn = JSON.stringify([lines, others]))) return;
    show(
      element,
      others.map(offer),
      lines.map((line) => h("p", {}, line)),
    );
  }

  draft.addEventListener("setaside", ({ detail }) => {
    news = detail;
    draw();
  });
  draft.addEventListener("change", draw);
  addEventListener("storage", draw, { signal });
  draw();
  return element;
}
