// The show being edited. The host judges it; this only holds it, and keeps it until it is saved.

import { ask, Trouble } from "../api.js";
import { keep, othersBeside, tabsWork } from "./kept.js";

/**
 * Sends "review" with each fresh judgement, "change" on any edit, "swap" for another show, and
 * "setaside" with a sentence on a file that has been kept under another name.
 */
export class Draft extends EventTarget {
  /** The host's latest judgement: faults, notes and the preview. */
  review = null;

  #work; // The show, the routines removed from it, and how it was when last opened or saved.
  #cut = 0;
  #reviewing = null;
  #outdated = false;

  static async start() {
    const draft = new Draft(await ask("show/start"));
    await draft.judge();
    return draft;
  }

  /** This tab's unsaved work comes before the host's show. */
  constructor({ folder, form, files, show, fault }) {
    super();
    Object.assign(this, { folder, form, files, startingFault: fault });
    this.#work = tabsWork(folder);
    if (this.#work && this.changed) return;
    const { chosen = 0, removed = [] } = this.#work?.show.file === show.file ? this.#work : {};
    this.#work = { folder, show, saved: canonical(show), removed };
    this.chosen = Math.min(chosen, show.routines.length - 1);
  }

  get show() {
    return this.#work.show;
  }

  get chosen() {
    return this.#work.chosen;
  }

  set chosen(at) {
    this.#work.chosen = at;
  }

  /** Each has the `routine`, its `title`, and the place that it was `at`. */
  get removed() {
    return this.#work.removed;
  }

  get changed() {
    return canonical(this.show) !== this.#work.saved;
  }

  /** Whether this show is only here because none of the folder's has been opened. */
  get isStandIn() {
    return !this.show.file && !this.changed && this.files.show.length > 0;
  }

  get otherWork() {
    return othersBeside(this.#work);
  }

  /** What the host needs of the show, to judge, flash or print it. */
  get contents() {
    const routines = this.show.routines.map(({ options }) => ({ options }));
    return { settings: this.show.settings, routines };
  }

  ask(route, fields = {}) {
    return ask(`show/${route}`, { ...fields, folder: this.folder });
  }

  /** Take up a show that has just been opened, or a new one that is not on disk yet. */
  swap({ file, source, settings, routines }) {
    const show = { file, source, settings, routines };
    const saved = file && canonical(show);
    return this.resume({ ...this.#work, show, saved, chosen: 0, removed: [] });
  }

  /** Take up one of `otherWork`. Any unsaved work of this tab's takes its place there. */
  resume(work) {
    this.#work = work;
    this.dispatchEvent(new Event("swap"));
    return this.edited();
  }

  /** Catch up with what has been edited in another program, unless there are changes here. */
  async refresh() {
    const { files, show } = await this.ask("start");
    this.files = files;
    const outdated = show.file === this.show.file && show.source !== this.show.source;
    if (this.changed || !outdated) return this.judge();
    const chosen = Math.min(this.chosen, show.routines.length - 1);
    return this.resume({ ...this.#work, show, saved: canonical(show), chosen });
  }

  /** Gives the host's account of any file that is in the way. `replace` agrees to that version. */
  async save(name, replace) {
    const work = this.#work;
    const sent = structuredClone(work.show); // The editing may go on meanwhile.
    const { inTheWay, file, source, setAside } = await this.ask("save", { ...sent, name, replace });
    if (inTheWay) return inTheWay;
    Object.assign(work.show, { file, source });
    work.saved = canonical({ ...sent, file });
    this.edited();
    if (setAside) await this.tellSetAside(`The earlier ${file}`, setAside);
  }

  async tellSetAside(what, name) {
    this.files = await this.ask("files");
    this.dispatchEvent(new CustomEvent("setaside", { detail: `${what} is kept as ${name}.` }));
  }

  /** Call this after any change to `show`, `chosen` or `removed`. */
  edited() {
    keep(this.#work, this.changed);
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
}

function canonical({ file, settings, routines }) {
  const sorted = (values) => Object.entries(values).sort();
  return JSON.stringify([file, sorted(settings), routines.map(({ options }) => sorted(options))]);
}
