// The settings of the whole box.

import { h, show } from "../dom.js";
import { form } from "./form.js";
import { preview } from "./preview.js";

export function settings(draft) {
  const felt = h("section", { class: "felt settings", "aria-label": "Settings" });
  let options;

  function draw() {
    options = form(draft, draft.form.settings, draft.show.settings);
    show(felt, options.element);
  }

  const judge = () => options.judge(draft.review.settings);
  draft.addEventListener("swap", draw);
  draft.addEventListener("review", judge);
  draw();
  judge();
  return [felt, preview(draft, () => draft.review.settings.notes)];
}
