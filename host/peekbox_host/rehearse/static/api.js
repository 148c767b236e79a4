// Talks to `peekbox rehearse`, and shows what went wrong.

import { say } from "./dom.js";

const UNREACHABLE = "The rehearsal room has closed. Run peekbox rehearse again, and reload.";

/** `status` is 0 if nothing answered. */
export class Trouble extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** The reply as an object, or as a Blob if it is a file. */
export async function ask(route, fields = {}) {
  let response, reply;
  try {
    response = await fetch(`/api/${route}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(fields),
    });
    reply = await (response.headers.get("Content-Type") === "application/json"
      ? response.json()
      : response.blob());
  } catch {
    throw new Trouble(UNREACHABLE, 0);
  }
  if (!response.ok) throw new Trouble(reply.error, response.status);
  return reply;
}

export function warn(message) {
  say(document.getElementById("trouble"), message);
}

addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Trouble) {
    event.preventDefault();
    warn(event.reason.message);
  }
});
