// New, Open and Save, and which file the show is in.

import { warn } from "../api.js";
import { button, h, say } from "../dom.js";
import { settle } from "./conflict.js";
import { dialog, foot, frontDialog, question } from "./dialog.js";

/** `followed(routine)` is called when the host has begun to rehearse another show. */
export function saving(draft, followed, signal) {
  const name = h("b", { dir: "auto" });
  const state = h("span");
  let busy = false;

  function draw() {
    say(name, draft.show.file ?? "New show");
    say(state, draft.show.file && !draft.changed ? "Saved" : "Not saved");
    state.classList.toggle("unsaved", draft.changed);
  }

  /** One at a time, so that a double click does not find its own save in the way. */
  const alone = (action) => async () => {
    if (busy) return;
    busy = true;
    warn("");
    await action().finally(() => (busy = false));
  };

  async function mayLeave() {
    if (!draft.changed) return true;
    const answer = await question("Save your changes first?", "Otherwise they will be lost.", {
      discard: "Discard them",
      save: "Save them",
    });
    return answer === "save" ? save() : answer === "discard";
  }

  async function load(file) {
    const opened = await draft.ask("open", { file });
    if (opened.unfit)
      warn(`Table, Drills and Games will follow once ${file} is put right and saved.`);
    else await followed(0);
    draft.swap(opened);
  }

  async function open() {
    draft.files = await draft.ask("files");
    const file = await dialog("Open a show", ({ close }) => [
      h(
        "p",
        { class: "hint" },
        draft.files.show.length ? "In " : "There is no show yet in ",
        draft.folder,
      ),
      h(
        "div",
        { class: "choices" },
        draft.files.show.map((each) => button(each, () => close(each))),
      ),
      foot(close),
    ]);
    if (file && (await mayLeave())) await load(file);
  }

  async function startAfresh() {
    if (await mayLeave()) draft.swap(await draft.ask("new"));
  }

  /** Gives whether the show was saved. */
  async function write(file, replace) {
    const inTheWay = await draft.save(file, replace);
    if (!inTheWay) {
      followed(draft.chosen);
      return true;
    }
    const answer = await settle(file, inTheWay);
    if (answer === "copy") return saveAs();
    if (answer === "theirs" && (await write(inTheWay.spare))) {
      await draft.tellSetAside("Your version", inTheWay.spare);
      await load(file);
      return true;
    }
    return answer === "mine" && write(file, inTheWay.version);
  }

  async function saveAs() {
    await draft.requireFit("Nothing was saved.");
    return dialog("Save the show", ({ close, attempt }) => {
      const stem = draft.show.file?.replace(/\.toml$/i, " copy") ?? "show";
      const input = h("input", { type: "text", value: stem, onfocus: () => input.select() });
      const submit = () =>
        attempt(async () => {
          const file = `${input.value.trim().replace(/\.toml$/i, "")}.toml`;
          if (await write(file)) close(true);
        });
      input.addEventListener("keydown", (event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        submit();
      });
      return [
        h("label", { class: "field" }, "File name", input),
        h("p", { class: "hint" }, `It goes in ${draft.folder}, beside its stacks and lists.`),
        foot(close, button("Save", submit, { class: "main" })),
      ];
    });
  }

  async function save() {
    if (!draft.show.file) return saveAs();
    await draft.requireFit("Nothing was saved.");
    return write(draft.show.file);
  }

  function shortcut(event) {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!frontDialog()) return alone(save)();
  }

  addEventListener("keydown", shortcut, { signal });
  draft.addEventListener("change", draw);
  draw();
  return [
    h("p", { class: "file", role: "status" }, name, " ", state),
    button("New", alone(startAfresh)),
    button("Open", alone(open)),
    button("Save as", alone(saveAs)),
    button("Save", alone(save), { class: "main" }),
  ];
}
