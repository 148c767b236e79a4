// The box beside the table: the shipped firmware, which runs on the server.

import { warn } from "../api.js";
import { button, h, show } from "../dom.js";
import { Buttons } from "./buttons.js";
import { Link } from "./link.js";
import { Motor } from "./motor.js";
import { Screen } from "./screen.js";

export class Box extends EventTarget {
  /** The latest report. A "state" event follows each, or "trick" if the routine has changed. */
  state = null;

  #element;
  #routine;
  #opened;
  #firstId; // That of the first routine that this box carries.
  #changedTo = null;
  #covered = false;
  #screen = new Screen();
  #motor = new Motor();
  #link = new Link(
    (state, at) => this.#report(state, at),
    () => this.#replace(),
  );
  #buttons = new Buttons((number, closed, at) => {
    if (closed) this.#motor.reset(at);
    this.#link.contact(number, closed, at);
  });
  #menu = button("Restart into the menu", () => this.open({ menu: true }));

  constructor(element) {
    super();
    this.#element = element;
    show(
      element,
      h("div", { class: "case" }, this.#screen.element, this.#buttons.element, this.#motor.element),
      this.#buttons.pairs,
      h("div", { class: "actions" }, this.#menu, this.#motor.options),
      h(
        "p",
        { class: "hint" },
        "Keys 1 to 6 are the buttons. Hold one until it glows, for the word beneath it. Shift-click buttons to press them together with the next.",
      ),
    );
  }

  /** A box that has just been changed to this routine by its own buttons is left switched on. */
  async bringOut(routine, forDrill) {
    const followed = !forDrill && this.#changedTo === routine.id;
    this.#changedTo = null;
    this.#routine = routine;
    this.#buttons.learn(routine.commands);
    if (followed) return this.setUp({});
    this.#link.close();
    this.state = this.#firstId = null;
    this.#element.hidden = false;
    this.#menu.hidden = this.#buttons.pairs.hidden = forDrill;
    this.setUp({});
    await this.open();
  }

  putAway() {
    this.#changedTo = null;
    this.#element.hidden = true;
    this.#buttons.enabled = false;
    this.#link.close();
    this.#motor.reset(performance.now());
  }

  /** Switch a fresh box on. For a drill, this returns the case for which it is rigged. */
  open(fields = {}) {
    this.#opened = fields;
    this.#motor.reset(0); // Its first pulse began before it was handed over.
    return this.#link.open({
      routine: this.#routine.id,
      fingerprint: this.#routine.fingerprint,
      ...fields,
    });
  }

  /** What a drill may take away: the screen, all but the motor, and the motor's trace. */
  setUp({ covered = false, motorOnly = false, trace = true }) {
    this.#covered = covered;
    this.#buttons.enabled = !motorOnly;
    this.#element.classList.toggle("motor-only", motorOnly);
    this.#motor.element.classList.toggle("untraced", !trace);
    if (this.state) this.#screen.draw(this.state, this.#routine, covered);
  }

  #report(state, at) {
    this.state = state;
    this.#firstId ??= this.#routine.id - state.routine;
    this.#buttons.locked = state.locked;
    this.#screen.draw(state, this.#routine, this.#covered);
    this.#motor.play(state.motor, at);
    const id = this.#firstId + state.routine;
    if (id === (this.#changedTo ?? this.#routine.id)) this.dispatchEvent(new Event("state"));
    else this.dispatchEvent(new CustomEvent("trick", { detail: (this.#changedTo = id) }));
  }

  async #replace() {
    await this.open(this.#opened);
    warn("The box was switched off and on again, so enter the answers afresh.");
  }
}
