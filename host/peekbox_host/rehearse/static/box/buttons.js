// The six buttons: each is closed while any finger, mouse button or key is on it.

import { h } from "../dom.js";

const HOLDS = ["Done", "Page", "Blank", "Undo", "Rescue", "Clear"];

export class Buttons {
  #pressers = new Map(); // Each pointer or key that is down, and the buttons under it.
  #chosen = new Set(); // Shift-clicked, to go down with the next press: a mouse has one finger.
  #enabled = false;
  #onContact;
  #keys;

  constructor(onContact) {
    this.#onContact = onContact;
    this.#keys = HOLDS.map((hold, at) =>
      this.#control([at + 1], { class: "key", "aria-label": `Button ${at + 1}` }, at + 1),
    );
    this.lock = this.#control([1, 6], { class: "lock" }, "1 + 6 for 2 s: lock");
    this.element = h(
      "div",
      { class: "keys" },
      this.#keys.map((key, at) => h("div", {}, key, h("small", {}, HOLDS[at]))),
    );
    addEventListener("keydown", (event) => this.#digit(event));
    addEventListener("keyup", (event) => this.#lift(event.code, event.timeStamp));
    addEventListener("blur", (event) => this.#liftAll(event.timeStamp));
  }

  set enabled(enabled) {
    this.#enabled = enabled;
    if (!enabled) this.#liftAll(performance.now());
  }

  #control(buttons, attributes, text) {
    const lift = (event) => this.#lift(event.pointerId, event.timeStamp);
    let touchedAt = -Infinity;
    return h(
      "button",
      {
        type: "button",
        ...attributes,
        onpointerdown: (event) => {
          if (event.button) return;
          if (event.shiftKey) return this.#choose(buttons);
          event.currentTarget.setPointerCapture(event.pointerId);
          this.#press(event.pointerId, buttons, event.timeStamp);
        },
        onpointerup: (event) => {
          touchedAt = event.timeStamp;
          lift(event);
        },
        onlostpointercapture: lift,
        oncontextmenu: (event) => event.preventDefault(), // A long touch is a hold.
        onkeydown: (event) => {
          if (event.key !== " " && event.key !== "Enter") return;
          event.preventDefault();
          this.#press(event.code, buttons, event.timeStamp);
        },
        onkeyup: (event) => (touchedAt = event.timeStamp),
        onclick: (event) => {
          // A screen reader or a voice command clicks with no press before it.
          if (event.detail || event.timeStamp - touchedAt < 500) return;
          this.#press("click", buttons, event.timeStamp);
          this.#lift("click", event.timeStamp);
        },
      },
      text,
    );
  }

  /** By the key's place and not its letter, as some layouts need Shift for digits. */
  #digit(event) {
    const digit = /^(?:Digit|Numpad)([1-6])$/.exec(event.code)?.[1];
    if (!digit || !this.#enabled || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) this.#press(event.code, [Number(digit)], event.timeStamp);
  }

  #choose(buttons) {
    for (const button of buttons) this.#chosen.delete(button) || this.#chosen.add(button);
    this.#draw();
  }

  #press(presser, buttons, at) {
    if (!this.#enabled || this.#pressers.has(presser)) return;
    const all = [...buttons, ...this.#chosen];
    this.#chosen.clear();
    this.#change(at, () => this.#pressers.set(presser, all));
  }

  #lift(presser, at) {
    this.#change(at, () => this.#pressers.delete(presser));
  }

  #liftAll(at) {
    this.#chosen.clear();
    this.#change(at, () => this.#pressers.clear());
  }

  #change(at, edit) {
    const before = this.#closed();
    edit();
    const after = this.#closed();
    for (let button = 1; button <= HOLDS.length; button++) {
      if (before.has(button) !== after.has(button)) this.#onContact(button, after.has(button), at);
    }
    this.#draw();
  }

  #closed() {
    return new Set([...this.#pressers.values()].flat());
  }

  #draw() {
    const closed = this.#closed();
    this.#keys.forEach((key, at) => {
      key.classList.toggle("down", closed.has(at + 1));
      key.classList.toggle("chosen", this.#chosen.has(at + 1));
    });
  }
}
