// Chooses a way to build, and hands over what it needs: the wiring sheet, the cases and the order.

import { ask } from "../api.js";
import { button, h, redraw, say } from "../dom.js";
import { saveFile } from "../print.js";

const GUIDE = " The build guide, in peekbox's docs folder, has the whole list and each step.";

/** `offers` is the host's account of the steps, and `wiring` is the button for the wiring sheet. */
export async function building(draft, offers, wiring) {
  const element = h("div", { class: "building" });
  let gap = offers.usualGap;

  /** A choice is saved at once, unless that would also save other changes. */
  async function choose(choice) {
    const { settings, build } = await draft.ask("build", { ...draft.contents, ...choice });
    if (choice) {
      const wasSaved = draft.show.file && !draft.changed;
      draft.show.settings = settings;
      await draft.edited();
      if (wasSaved && !draft.review.settings.fault) await draft.save(draft.show.file);
    }
    const ways = Object.entries(offers.builds).map(([name, each]) => way(name, each, build));
    redraw(element, h("fieldset", { "aria-label": "Ways to build" }, ways), needs(build));
  }

  function way(name, { title, summary }, chosen) {
    const input = h("input", {
      type: "radio",
      name: "build",
      checked: name === chosen,
      "data-key": name,
      onchange: () => choose({ build: name }),
    });
    return h("label", {}, input, h("b", {}, title), h("small", {}, summary));
  }

  function needs(name) {
    if (!name) return h("p", {}, "Your show suits none of these. Choosing one changes its settings.");
    const { parts, pocket } = offers.builds[name];
    const fault = draft.review.settings.fault;
    return [
      h("p", {}, parts, GUIDE),
      h("div", { class: "actions" }, wiring),
      pocket && [cases(), order()],
      fault && h("p", { class: "fault", role: "alert" }, fault.message),
    ];
  }

  function cases() {
    const { board } = draft.show.settings;
    const leftHanded = Object.hasOwn(offers.leftHanded, board);
    const lefts = Object.entries(offers.leftHanded).map(([file, pico]) => [file, `Left, ${pico}`]);
    const gaps = offers.gaps.map((each) => [each, `${each} mm`]);

    async function fetchCases({ target }) {
      say(target, "Drawing them…");
      const fields = { folder: draft.folder, gap: String(gap), leftHanded };
      const zip = await ask("show/cases", fields).finally(() => say(target, "Download the cases"));
      saveFile(zip, "cases.zip");
    }

    return [
      h("h4", {}, "Print the case"),
      h(
        "p",
        {},
        "Print each file as it lies, in 0.2 mm layers with no supports. If the buttons stick, ",
        "choose a larger gap. A left-handed box must be flashed with that hand chosen here.",
      ),
      h(
        "div",
        { class: "actions" },
        menu("Hand", [["", "Right"], ...lefts], board, (hand) => choose({ hand })),
        menu("Gap", gaps, gap, (chosen) => (gap = Number(chosen))),
        button("Download the cases", fetchCases),
      ),
    ];
  }

  function order() {
    const [gerbers, parts, positions] = offers.order.map((name) =>
      h("a", { href: `/order/${name}`, download: name }, name),
    );
    return [
      h("h4", {}, "Order the carrier board"),
      h(
        "ol",
        {},
        h("li", {}, "Upload ", gerbers, " at jlcpcb.com. Choose two layers, 1.6 mm thick."),
        h("li", {}, "Ask for assembly of the top side."),
        h("li", {}, "Upload ", parts, " as the BOM, and ", positions, " as the CPL."),
        h("li", {}, "Accept no substitutes, and check their preview against the guide."),
      ),
    ];
  }

  draft.addEventListener("swap", () => choose());
  await choose();
  return element;
}

/** Each of the `choices` is a value and its label. */
function menu(text, choices, chosen, onchange) {
  const options = choices.map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  const input = h("select", { "data-key": text, onchange: () => onchange(input.value) }, options);
  return h("label", { class: "field" }, text, input);
}
