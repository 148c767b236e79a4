// The show being edited. The host judges it; this only holds it, and keeps it until it is saved.

import { ask, Trouble } from "../api.js";
import { recall, remember } from "../storage.js";

const keptHere = new Map(); // Every tab shares the storage, and another may be editing too.

function keep(shelf, state) {
  keptHere.set(shelf, state);
  remember(shelf, state);
}

/** Sends "review" with each fresh judgement, "change" on any edit, and "swap" for another show. */
export class Draft extends EventTarget {
  /** The host's latest judgement: faults, notes and the preview. */
  review = null;

  #saved; // The show as it is on disk, to tell whether there is anything to lose.
  #shelf; // The name under which the browser keeps unsaved changes.
  #cut = 0;
  #reviewing = null;
  #outdated = false;

  static async start() {
    const draft = new Draft(await ask("show/start"));
    await draft.judge();
    return draft;
  }

  constructor({ folder, form, files, show, fault }) {
    super();
    Object.assign(this, { folder, form, files, startingFault: fault });
    this.#settle(show);
    const { unsaved, chosen = 0 } = keptHere.get(this.#shelf) ?? recall(this.#shelf, {});
    this.show = unsaved ?? show;
    this.chosen = Math.min(chosen, this.show.routines.length - 1);
  }

  get changed() {
    return canonical(this.show) !== this.#saved;
  }

  /** What the host needs of the show, to judge, flash or print it. */
  get contents() {
    return { settings: this.show.settings, routines: this.show.routines };
  }

  ask(route, fields = {}) {
    return ask(`show/${route}`, { ...fields, folder: this.folder });
  }

  /** Take up a show that has just been opened, or a new one that is not on disk yet. */
  swap({ file, source, settings, routines }) {
    this.show = { file, source, settings, routines };
    if (file) this.#settle(this.show);
    this.chosen = 0;
    this.dispatchEvent(new Event("swap"));
    this.edited();
  }

  /** Gives the version of any file that is in the way. `replace` agrees to lose that version. */
  async save(name, replace) {
    const sent = structuredClone(this.show); // The editing may go on meanwhile.
    const routines = [...this.show.routines];
    const { inTheWay, file, source } = await this.ask("save", { ...sent, name, replace });
    if (inTheWay) return inTheWay;
    routines.forEach((routine, at) => (routine.origin = at));
    Object.assign(this.show, { file, source });
    this.#settle({ ...sent, file });
    this.edited();
  }

  /** Call this after any change to `show` or `chosen`. */
  edited() {
    keep(this.#shelf, { unsaved: this.changed ? this.show : null, chosen: this.chosen });
    this.dispatchEvent(new Event("change"));
    return this.judge();
  }

  anotherCut() {
    this.#cut += 1;
    return this.judge();
  }

  /** One request at a time, and only a judgement of the show as it now stands is used. */
  judge() {
    this.#outdated = true;
    return (this.#reviewing ??= this.#catchUp().finally(() => (this.#reviewing = null)));
  }

  /** Refuse, and say where the fault is, unless the show can be performed. */
  async requireFit(otherwise) {
    await this.judge();
    const { settings, routines } = this.review;
    const faulty = [{ ...settings, title: "Settings" }, ...routines].find(({ fault }) => fault);
    if (faulty) throw new Trouble(`${otherwise} ${faulty.title}: ${faulty.fault.message}`, 400);
  }

  async #catchUp() {
    let review;
    while (this.#outdated) {
      this.#outdated = false;
      review = await this.ask("review", { ...this.contents, chosen: this.chosen, cut: this.#cut });
    }
    this.review = review;
    this.dispatchEvent(new Event("review"));
  }

  #settle(show) {
    if (this.#shelf) keep(this.#shelf, {});
    this.#saved = canonical(show);
    this.#shelf = `draft ${this.folder} ${show.file ?? this.#saved}`;
  }
}

function canonical({ file, settings, routines }) {
  const sorted = (values) => Object.entries(values).sort();
  return JSON.stringify([file, sorted(settings), routines.map(({ options }) => sorted(options))]);
}
