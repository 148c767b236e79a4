// Tells how a flash or a check is going, and asks for what it needs next.

import { button, h, say, show } from "../dom.js";
import { filePicker } from "./dialog.js";

const GRADES = { ok: "OK", skipped: "Skipped", warning: "Warning", fault: "Fault" };

/** `onRuntime` gets the UF2 file that the user chooses for a new Pico, and the job. */
export function jobReport(draft, onRuntime) {
  const lines = h("ol", { class: "lines", role: "log", tabindex: 0, hidden: true });
  const bar = h("progress", { "aria-label": "Progress", hidden: true });
  const outcome = h("p", { class: "outcome", role: "status" });
  const next = h("div", { class: "actions" });
  const element = h("div", { class: "report" }, outcome, bar, next, lines);
  let drawn;

  function stop({ target }) {
    say(target, "Stopping…"); // The box waits out its time for this button first.
    return draft.ask("stop");
  }

  function offers(job) {
    const { mood, downloads } = job;
    if (mood === "asking") return button("Stop", stop);
    if (!downloads) return null;
    return [
      h("a", { href: downloads, target: "_blank", rel: "noreferrer" }, "Get MicroPython"),
      filePicker("Choose the UF2 file", (file) => onRuntime(file, job), {
        accept: ".uf2",
        class: "main",
      }),
    ];
  }

  function draw(job) {
    say(outcome, job.headline);
    outcome.dataset.mood = job.mood;
    bar.hidden = !job.running || job.mood === "asking";
    if (job.fraction) bar.value = job.fraction;
    else bar.removeAttribute("value");
    if (drawn === (drawn = `${job.number} ${job.running} ${job.mood} ${job.lines.length}`)) return;
    show(next, offers(job));
    show(lines, job.lines.map(line));
    lines.hidden = !job.lines.length;
    const worst =
      lines.querySelector("[data-grade=fault]") ?? lines.querySelector("[data-grade=warning]");
    lines.scrollTop = (!job.running && worst ? worst : lines.lastChild)?.offsetTop - 12;
    element.scrollIntoView({ block: "nearest" });
  }

  return { element, draw };
}

function line({ text, subject, grade }) {
  return h(
    "li",
    { "data-grade": grade ?? (text.includes("Warning:") && "warning") },
    grade && h("small", {}, GRADES[grade]),
    h("span", {}, subject && h("b", {}, `${subject}: `), text),
  );
}
