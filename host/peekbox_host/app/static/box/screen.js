// Copies the panel's pixels to a canvas, and says in words what they show.

import { h, say, setVars } from "../dom.js";

const WIDTH = 128;
const LIT = [190, 236, 255, 255];

export class Screen {
  #canvas = h("canvas", { width: WIDTH, height: 64, "aria-hidden": "true" });
  #words = h("p", { class: "unseen", role: "status", id: "screen-words" });
  #cover = h("p", { class: "cover" });
  #drawn = null;

  constructor() {
    this.element = h("div", { class: "screen" }, this.#canvas, this.#cover, this.#words);
  }

  /** With `covered`, nothing can be seen or read aloud. */
  draw(state, covered) {
    const hidden = covered ? "In your pocket" : state.screen ? "" : "This box has no display";
    say(this.#cover, hidden);
    say(this.#words, hidden || state.words);
    setVars(this.#canvas, { glow: hidden ? 0 : 0.45 + 0.55 * Math.min(1, state.contrast / 56) });
    if (!state.screen || state.screen === this.#drawn) return;
    this.#drawn = state.screen;
    const bytes = atob(state.screen);
    const image = new ImageData(WIDTH, (8 * bytes.length) / WIDTH);
    for (let at = 0; at < 8 * bytes.length; at++) {
      if (bytes.charCodeAt(at >> 3) & (128 >> (at & 7))) image.data.set(LIT, 4 * at);
    }
    this.#canvas.height = image.height;
    this.#canvas.getContext("2d").putImageData(image, 0, 0);
  }
}
