// Plays the box's cues, a pulse at a time, since Chrome cuts a long pattern short.

import { BEATS } from "./cues.js";

export class Motor {
  #vibrate;
  #queue = "";
  #beatMs = 0;
  #next = null;

  constructor(vibrate) {
    this.#vibrate = vibrate;
  }

  replace(cue, beatMs) {
    if (this.#next) this.#vibrate(0);
    clearTimeout(this.#next);
    this.#next = null;
    this.#queue = "";
    this.add(cue, beatMs);
  }

  add(cue, beatMs) {
    this.#beatMs = beatMs;
    this.#queue += this.#next ? cue : cue.replace(/^\/+/, "");
    if (!this.#next) this.#step();
  }

  #step() {
    this.#next = null;
    if (!this.#queue) return;
    const [on, off] = BEATS[this.#queue[0]] ?? [0, 0];
    this.#queue = this.#queue.slice(1);
    if (on) this.#vibrate(on * this.#beatMs);
    this.#next = setTimeout(() => this.#step(), (on + off) * this.#beatMs);
  }
}
