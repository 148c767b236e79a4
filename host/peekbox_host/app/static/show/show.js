// The Show screen: the parts that its three pages share.

import { room, warn } from "../api.js";
import { show } from "../dom.js";
import { frontDialog } from "./dialog.js";
import { Draft } from "./draft.js";
import { notices } from "./notices.js";
import { saving } from "./saving.js";

/** `page(draft, signal)` gives what goes on the desk. `followed` is as for `saving`. */
export async function setUp(page, { desk, tools, followed, signal }) {
  const draft = await Draft.start();
  const contents = await page(draft, signal);
  if (signal.aborted) return;
  show(tools, saving(draft, followed, signal));
  show(desk, notices(draft, signal), contents);
  if (draft.startingFault) warn(draft.startingFault);
  room.addEventListener("reopened", () => draft.judge(), { signal });
  addEventListener("focus", () => frontDialog() || draft.refresh(), { signal });
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault(), { signal });
  addEventListener("drop", drop, { signal });
}

const hasFiles = (event) => event.dataTransfer.types.includes("Files");

/** A file dropped anywhere goes to whatever is in sight that takes files. */
function drop(event) {
  if (!hasFiles(event)) return;
  event.preventDefault(); // Or the browser would leave the page to show the file.
  const front = frontDialog() ?? document;
  const taker = [...front.querySelectorAll(".takes-files")].find((each) => each.offsetParent);
  const [file] = event.dataTransfer.files;
  if (taker && file) taker.dispatchEvent(new CustomEvent("dropped", { detail: file }));
  else warn("To add a stack or a list, choose a routine that uses one, and drop the file there.");
}
