// The people at the table: what they hold, what they say, and what they do to the pack.

import { below } from "../util.js";
import { Pack } from "./pack.js";

const EARLY = 4; // Where the box says when to stop, a later seat may get no card.
const MOST_LOST = 4;

// Routines with one stack share an audience, which stays as it was left even during a drill.
const audiences = new Map();

export function audienceFor(routine) {
  const stack = routine.names.join();
  if (!audiences.has(stack)) audiences.set(stack, new Audience(routine));
  return audiences.get(stack).watch(routine);
}

class Audience {
  /** Whether the box has named the cards that are out. */
  amazed = false;

  #routine;
  #liar = null;
  #unnoticed = new Set(); // Lost cards that the magician cannot know of yet.

  constructor(routine) {
    this.#routine = routine;
    this.pack = new Pack(routine.names.length);
  }

  /** Another routine starts with the cards put back. */
  watch(routine) {
    if (routine.id !== this.#routine.id) this.pack.gather();
    this.#routine = routine;
    return this;
  }

  deal(withALiar) {
    const { dealt, auto, answers } = this.#routine;
    this.pack.dealTo(dealt);
    this.amazed = false;
    this.#liar = withALiar ? below(auto ? EARLY : answers) : null;
  }

  says(seat) {
    const { says, words } = this.#routine;
    return (says[this.pack.dealt[seat]] + (seat === this.#liar)) % words.length;
  }

  /** Their cards, numbered as these answers number them: from the other end, if that fits better. */
  held(answers) {
    const names = this.pack.dealt.map((card) => this.#routine.names[card]);
    const said = names.slice(0, this.#routine.answers).map((_, seat) => this.says(seat));
    const misses = (order) => answers.filter((answer, at) => answer !== order[at]).length;
    if (answers.length !== said.length || misses(said.toReversed()) >= misses(said)) return names;
    return [...names.slice(0, said.length).reverse(), ...names.slice(said.length)];
  }

  /** Before the deal a card can go missing, and after the applause one can be given away. */
  get mayLose() {
    const { pack } = this;
    const spare = pack.size > Math.max(this.#routine.dealt, this.#routine.answers, EARLY) + 1;
    return spare && pack.lost.length < MOST_LOST && (pack.whole || this.amazed);
  }

  /** One that goes missing is from among the next to be dealt, so that it makes a difference. */
  loseACard() {
    const { pack } = this;
    if (pack.whole) {
      const card = pack.cards[1 + below(Math.max(this.#routine.dealt, EARLY) - 1)];
      this.#unnoticed.add(card);
      return pack.lose(card);
    }
    const card = pack.dealt[pack.owing[below(pack.owing.length)]];
    this.#unnoticed.delete(card);
    pack.lose(card);
  }

  notice(name) {
    this.#unnoticed.delete(this.#routine.names.indexOf(name));
  }

  /** A card that the box is wrong about, as far as the magician knows: its name, and where it is. */
  misjudged(marked) {
    const { names } = this.#routine;
    const lost = this.pack.lost.map((card) => names[card]);
    const known = lost.filter((_, at) => !this.#unnoticed.has(this.pack.lost[at]));
    const gone = known.find((name) => !marked.includes(name));
    const back = marked.find((name) => !lost.includes(name));
    return { name: gone ?? back, isGone: Boolean(gone) };
  }
}
