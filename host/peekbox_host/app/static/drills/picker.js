// Lets the magician name a card or an entry.

import { JOKER, pip, RANKS, SUITS } from "../cards.js";
import { button, h } from "../dom.js";

function radios(legend, name, choices) {
  const choice = ([value, text, spoken]) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, value, required: true, "aria-label": spoken }),
      h("span", {}, text),
    );
  return h(
    "fieldset",
    { class: name },
    h("legend", { class: "unseen" }, legend),
    choices.map(choice),
  );
}

function form(fields, read, onPick, ...others) {
  const actions = h("div", { class: "actions" }, h("button", { class: "main" }, "Name it"), others);
  const onsubmit = (event) => {
    event.preventDefault();
    onPick(read(new FormData(event.target)));
  };
  return h("form", { class: "picker", onsubmit }, fields, actions);
}

export function cardPicker(names, suitOrder, onPick) {
  const fields = [
    radios(
      "Suit",
      "suit",
      [...suitOrder].map((suit) => [suit, pip(suit), SUITS[suit]]),
    ),
    radios(
      "Value",
      "rank",
      RANKS.map((rank) => [rank, rank]),
    ),
  ];
  const joker = names.includes(JOKER) && button("A joker", () => onPick(JOKER));
  return form(fields, (data) => data.get("rank") + data.get("suit"), onPick, joker);
}

export function entryPicker(names, numbered, onPick) {
  const list = h(
    "select",
    { name: "entry" },
    names.map((name, at) => h("option", { value: at }, numbered ? `${at + 1}. ${name}` : name)),
  );
  return form(
    h("label", { class: "field" }, "Entry", list),
    (data) => names[data.get("entry")],
    onPick,
  );
}
