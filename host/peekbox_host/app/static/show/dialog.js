// Questions and tasks that stand in front of the page.

import { Trouble } from "../api.js";
import { button, h, say } from "../dom.js";

/**
 * `contents({ close, attempt })` gives the children. The promise gives what `close` was given,
 * or undefined after Escape. `attempt(action)` shows the action's trouble inside the dialog.
 */
export function dialog(title, contents, attributes = {}) {
  return new Promise((resolve) => {
    const trouble = h("p", { class: "fault", role: "alert" });
    const close = (answer) => {
      resolve(answer);
      element.close();
    };
    const attempt = async (action) => {
      say(trouble, "");
      try {
        await action();
      } catch (error) {
        if (!(error instanceof Trouble)) throw error;
        say(trouble, error.message);
      }
    };
    const children = contents({ close, attempt });
    const element = h(
      "dialog",
      { ...attributes, "aria-label": title, onclose: () => (element.remove(), resolve()) },
      h("h2", {}, title),
      children.slice(0, -1),
      trouble,
      children.at(-1),
    );
    document.body.append(element);
    element.showModal();
  });
}

/** The row at a dialog's foot. */
export function foot(close, ...buttons) {
  return h(
    "div",
    { class: "actions foot" },
    button("Cancel", () => close()),
    buttons,
  );
}

/** Gives the key of the answer chosen, or undefined. */
export function question(title, text, answers) {
  return dialog(title, ({ close }) => [
    h("p", {}, text),
    foot(
      close,
      Object.entries(answers).map(([key, label]) => button(label, () => close(key))),
    ),
  ]);
}

/** A button that opens the computer's own file chooser. */
export function filePicker(text, onFile, { accept, ...attributes } = {}) {
  const onchange = () => {
    const [file] = input.files;
    input.value = ""; // So that the same file can be chosen again, once it has been corrected.
    return file && onFile(file);
  };
  const input = h("input", { type: "file", hidden: true, accept, onchange });
  return [button(text, () => input.click(), attributes), input];
}
