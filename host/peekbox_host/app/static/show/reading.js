// Lays out a stack or a list as the host read it, with any duplicate marked in its place.

import { h } from "../dom.js";

export function asRead(
  { summary, fault, warning, items = [], backs = [], notes = [], needs = [] },
  drawItem,
) {
  const item = ({ name, place, twice }, at) =>
    h(
      "li",
      { class: twice && "twice", title: place },
      drawItem(name),
      h("small", {}, at + 1, twice && h("b", {}, " twice")),
      backs[at] ? h("small", {}, backs[at]) : null,
    );
  const need = ({ by, answers }) => h("div", {}, h("dt", {}, by), h("dd", {}, answers || "never"));
  return [
    summary && h("h3", { role: "status" }, summary),
    fault && h("p", { class: "fault", role: "alert" }, fault),
    warning && h("p", { class: "warning", role: "status" }, warning),
    notes.length > 0 && h("p", { class: "hint" }, notes.join(" ")),
    items.length > 0 && h("ol", { class: "items" }, items.map(item)),
    needs.length > 0 && [
      h("h4", {}, "What it takes to identify any cut"),
      h("dl", {}, needs.map(need)),
    ],
  ];
}
