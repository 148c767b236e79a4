// Chooses a drill's cases, and remembers the ones that went wrong.

import { shuffled } from "../util.js";

const RETURNS_AFTER = 2; // Other cases, so that the answer is not merely still in mind.

/** What this browser knows of one drill: the cases still owed, and the best clean pace. */
export class Record {
  #name;

  constructor(name) {
    this.#name = `peekbox drill ${name}`;
    let kept;
    try {
      kept = JSON.parse(localStorage.getItem(this.#name));
    } catch {
      // Storage is switched off, or holds something else. The record starts afresh.
    }
    this.owed = new Set(Array.isArray(kept?.owed) ? kept.owed : []);
    this.bestMs = Number.isFinite(kept?.bestMs) ? kept.bestMs : null;
  }

  save() {
    try {
      localStorage.setItem(
        this.#name,
        JSON.stringify({ owed: [...this.owed], bestMs: this.bestMs }),
      );
    } catch {
      // Then it lasts only as long as this page.
    }
  }
}

/** A case that is missed comes back until it is right, and again in the next round. */
export class Round {
  #record;
  #queue;

  constructor(keys, length, record) {
    const order = shuffled(keys).sort(
      (one, other) => record.owed.has(other) - record.owed.has(one),
    );
    this.#record = record;
    this.#queue = order.slice(0, length);
    this.length = this.#queue.length;
    this.firstTries = new Map();
  }

  get current() {
    return this.#queue[0];
  }

  get over() {
    return !this.#queue.length;
  }

  /** Whether the current case has been missed before, in this round or an earlier one. */
  get returning() {
    return this.#record.owed.has(this.current);
  }

  get score() {
    return this.#rightFirstTime().length;
  }

  /** The mean time of the cases that were right first time, or null. */
  get paceMs() {
    return this.score
      ? this.#rightFirstTime().reduce((sum, { ms }) => sum + ms, 0) / this.score
      : null;
  }

  answer(right, ms) {
    const key = this.#queue.shift();
    const record = this.#record;
    if (!this.firstTries.has(key)) {
      this.firstTries.set(key, { right, ms });
      if (right) record.owed.delete(key);
    }
    if (!right) {
      record.owed.add(key);
      this.#queue.splice(RETURNS_AFTER, 0, key);
    }
    if (this.over && this.score === this.length)
      record.bestMs = Math.min(record.bestMs ?? Infinity, this.paceMs);
    record.save();
  }

  #rightFirstTime() {
    return [...this.firstTries.values()].filter(({ right }) => right);
  }
}
