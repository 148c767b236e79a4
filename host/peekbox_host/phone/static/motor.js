// Plays the box's cues, a pulse at a time, since Chrome cuts a long pattern short.
// What each mark means comes from the firmware's own table.

import { BEATS } from "./cues.js";

export class Motor {
  #vibrate;
  #queue = []; // How long to buzz and then to rest, in ms.
  #next = null;

  constructor(vibrate) {
    this.#vibrate = vibrate;
  }

  replace(cue, beatMs) {
    if (this.#next) this.#vibrate(0);
    clearTimeout(this.#next);
    this.#next = null;
    this.#queue = [];
    this.add(cue, beatMs);
  }

  /** A motor that is already at rest starts with the first pulse. */
  add(cue, beatMs) {
    for (const mark of cue) {
      const [on, off] = BEATS[mark] ?? [0, 0];
      if (on || this.#next) this.#queue.push([on * beatMs, off * beatMs]);
      if (!this.#next) this.#step();
    }
  }

  #step() {
    this.#next = null;
    if (!this.#queue.length) return;
    const [on, off] = this.#queue.shift();
    if (on) this.#vibrate(on);
    this.#next = setTimeout(() => this.#step(), on + off);
  }
}
