// Takes a stack or a word list, pasted or dropped, and shows how the host reads it.

import { face } from "../cards.js";
import { button, h, show } from "../dom.js";
import { bytesOf, decoded, encoded } from "./bytes.js";
import { design } from "./design.js";
import { dialog, filePicker, foot, question } from "./dialog.js";
import { asRead } from "./reading.js";

const KINDS = {
  deck: {
    title: "Your stack",
    see: "See the cards",
    add: "Paste or drop a stack",
    use: "Use this stack",
    prompt: "Paste the cards, top card first, or drop a file here.",
    example: "4C 2H 7D 3C …",
    name: "my-stack.txt",
    item: face,
  },
  words: {
    title: "Your list",
    see: "See the list",
    add: "Paste or drop a list",
    use: "Use this list",
    prompt: "Paste one entry on each line, or drop a file here.",
    example: "Casablanca\nVertigo\n…",
    name: "my-list.txt",
    item: (entry) => h("span", { class: "entry", dir: "auto" }, entry),
  },
};
const TYPING_MS = 200;

/** The buttons under an option that names a stack or a list. A file can be dropped on them too. */
export function listActions(draft, { file: kind }, { value, set }) {
  if (!KINDS[kind]) return null;
  const take = async (first) => {
    const name = await listDialog(draft, kind, first);
    if (name) await set(name);
  };
  const see = async () => {
    const { name, data, builtIn } = await draft.ask("fetch", { kind, name: value() });
    await take({ name, bytes: decoded(data), builtIn });
  };
  const designed = async () => {
    const text = await design(draft);
    if (text) await take({ name: unused(draft, "private.txt"), bytes: utf8(text) });
  };
  const ondropped = async ({ detail: file }) =>
    take({ name: file.name, bytes: await bytesOf(file, draft.form.largestFile) });
  const seeing = button(KINDS[kind].see, see);
  const refresh = () => (seeing.hidden = !value());
  draft.addEventListener("change", refresh);
  refresh();
  return h(
    "div",
    { class: "actions takes-files", ondropped },
    seeing,
    button(KINDS[kind].add, () => take()),
    kind === "deck" && button("Design a private deck", designed),
  );
}

/** Gives the name under which the stack or list is now in the folder, or undefined. */
function listDialog(draft, kind, first) {
  const words = KINDS[kind];

  function contents({ close, attempt }) {
    let bytes, typing;
    const name = h("input", { type: "text", spellcheck: "false" });
    const text = h("textarea", { id: "pasted", spellcheck: "false", dir: "auto", oninput: typed });
    const reading = h("div", { class: "reading", role: "region", "aria-label": "How it was read" });
    const use = button(words.use, () => attempt(keep), { class: "main", disabled: true });
    let suffix; // Of the file itself, which says how it is read.
    const fields = () => ({ kind, name: name.value.trim() + suffix, data: encoded(bytes) });

    function load(file) {
      const typeable = asText(file);
      const own = /\.[^.]*$/.exec(file.name)?.[0];
      suffix = draft.form.listSuffixes.includes(own?.toLowerCase()) ? own : ".txt";
      name.value = file.name.replace(/\.[^.]*$/, "");
      text.value = typeable ?? "";
      text.setSelectionRange(0, 0);
      text.placeholder = typeable === null ? `${file.name} is read as it is.` : words.example;
      ({ bytes } = file);
      return read();
    }

    function typed() {
      if (asText({ name: suffix, bytes }) === null) suffix = ".txt";
      bytes = utf8(text.value);
      use.disabled = true;
      clearTimeout(typing);
      typing = setTimeout(() => attempt(read), TYPING_MS);
    }

    async function read() {
      const sent = bytes;
      use.disabled = true;
      const reply = sent.length ? await draft.ask("read", fields()) : null;
      if (sent !== bytes) return;
      use.disabled = !reply || Boolean(reply.fault);
      const marking = reply?.backs?.[0] === "" && !reply.fault;
      show(
        reading,
        reply && asRead(reply, words.item),
        marking && button("Mark the backs", () => attempt(mark)),
      );
    }

    async function mark() {
      const { text: marked } = await draft.ask("mark", fields());
      await load({ name: unused(draft, `${name.value}-marked.txt`), bytes: utf8(marked) });
      use.focus();
    }

    async function keep() {
      if (first?.builtIn && bytes === first.bytes) return close();
      let reply = await draft.ask("keep", fields());
      if (reply.inTheWay) {
        draft.files = await draft.ask("files");
        const answer = await question(
          `Replace ${fields().name}?`,
          "The folder has another file of that name. Any show that uses it would change too.",
          { both: "Keep both", replace: "Replace it" },
        );
        if (!answer) return;
        if (answer === "both") name.value = unused(draft, fields().name).slice(0, -suffix.length);
        const replace = answer === "replace" ? reply.inTheWay : null;
        reply = await draft.ask("keep", { ...fields(), replace });
        if (reply.inTheWay) return keep();
      }
      draft.files = await draft.ask("files");
      close(fields().name);
    }

    const take = (file) =>
      attempt(async () =>
        load({ name: file.name, bytes: await bytesOf(file, draft.form.largestFile) }),
      );
    attempt(() => load(first ?? { name: unused(draft, words.name), bytes: utf8("") }));
    return [
      h(
        "div",
        { class: "listing takes-files", ondropped: ({ detail }) => take(detail) },
        h(
          "div",
          { class: "pasting" },
          h("label", { for: text.id }, words.prompt),
          text,
          filePicker("Choose a file", take),
        ),
        reading,
      ),
      foot(close, h("label", { class: "field" }, "Keep it as", name), use),
    ];
  }

  return dialog(words.title, contents, { class: "wide" });
}

const utf8 = (text) => new TextEncoder().encode(text);

/** A file's text, if it is of a kind that can be corrected by typing; otherwise null. */
function asText({ name, bytes }) {
  if (/\.(rtf|docx|xlsx)$/i.test(name) || bytes.includes(0)) return null;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

function unused(draft, wanted) {
  const taken = draft.files.deck.map((name) => name.toLowerCase());
  let name = wanted;
  for (let count = 2; taken.includes(name.toLowerCase()); count++)
    name = wanted.replace(/(\.[^.]*)$/, `-${count}$1`);
  return name;
}
