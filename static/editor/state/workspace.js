/** The open sentence: what the server last said, with the edits that are still on their way shown on top. */
/** @import { Scheme, Sentence, Step } from "../types.js" */
/** @import { Entry, Outcome } from "./outbox.js" */
import { get, newId } from "../../lacuna/api.js";
import { Outbox } from "./outbox.js";
import { applySteps } from "./steps.js";
import { UndoStacks } from "./undo.js";

/**
 * @typedef {"open" | "change" | "saved" | "select" | "marks" | "saving" | "message" | "conflict"} EventName
 * @typedef {{sentence: Sentence, scheme: Scheme, queue: string, user: string, panels: string[]}} Start
 */

// A sentence loaded ahead is shown at once. If it is older than this, it is also asked for again.
const FRESH_MS = 1500;
const CACHED = 30;

export class Workspace {
  /** @type {Map<number, {sentence: Sentence, at: number}>} */
  #cache = new Map();
  /** @type {Map<EventName, ((detail?: any) => void)[]>} */
  #listeners = new Map();
  #opening = 0;

  /** @param {Start} start */
  constructor({ sentence, scheme, queue, user }) {
    this.scheme = scheme;
    this.user = user;
    this.query = queue ? `?${new URLSearchParams({ queue })}` : "";
    this.history = new UndoStacks(user, sentence.corpus);
    this.outbox = new Outbox(user, this.query, {
      accepted: (entry, outcome) => this.#accepted(entry, outcome),
      refused: (entry, reason) => this.#refused(entry, reason),
      conflicted: (entry, conflict) => this.emit("conflict", conflict),
      changed: () => this.emit("saving"),
    });
    /** The server's last word on the open sentence. */
    this.stored = sentence;
    /** The open sentence as the annotator sees it. Never changed in place. */
    this.sentence = this.withPending(sentence);
    this.#remember(sentence);
  }

  /**
   * "open": another sentence is shown. "change": the shown one looks different, perhaps only in preview.
   * "saved": the server has described it anew, so `sentence.panels` is current; it also follows each "open".
   * @param {EventName | EventName[]} names @param {(detail?: any) => void} listener
   */
  on(names, listener) {
    for (const name of [names].flat()) this.#listeners.set(name, [...(this.#listeners.get(name) ?? []), listener]);
  }

  /** @param {EventName} name @param {unknown} [detail] */
  emit(name, detail) {
    for (const listener of this.#listeners.get(name) ?? []) {
      try {
        listener(detail);
      } catch (error) {
        // One panel's fault must not keep edits from being saved.
        reportError(error);
      }
    }
  }

  /** Tell the annotator something for a few seconds. @param {string} text @param {"info" | "error"} kind */
  say(text, kind = "info") {
    this.emit("message", { text, kind });
  }

  start() {
    this.#show(this.stored, true);
    this.outbox.send();
  }

  get canEdit() {
    return this.sentence.role !== "reader";
  }

  /** The open sentence's steps that the server has not answered yet. */
  get pendingSteps() {
    return this.outbox.pending(this.sentence.id).flatMap((entry) => entry.steps);
  }

  /** @template {Pick<Sentence, "id" | "tokens" | "status">} S @param {S} sentence @returns {S} */
  withPending(sentence) {
    return this.outbox
      .pending(sentence.id)
      .reduce((state, entry) => applySteps(this.scheme, { ...state, ...entry.preview }, entry.steps), sentence);
  }

  /** Make one undoable change to the open sentence. @param {Step[]} steps @param {string} summary For the history. */
  submit(steps, summary) {
    if (!this.canEdit) return this.say("You can read this corpus, but not change it.", "error");
    const [id, { id: sentence, tokens, status }] = [newId(), this.sentence];
    summary = [...summary].slice(0, 250).join("");
    this.history.record({ id, sentence, summary, before: { tokens, status } });
    this.#send({ id, summary, steps });
  }

  /** @param {"undo" | "redo"} direction */
  async undo(direction = "undo") {
    const target = this.history.stacks[direction].at(-1);
    if (!target) return this.say(`There is nothing to ${direction}.`);
    if (target.sentence !== this.sentence.id && !(await this.open(target.sentence))) return;
    const [id, { tokens, status }] = [newId(), this.sentence];
    this.history.forget(target.id);
    this.history.push(direction === "undo" ? "redo" : "undo", { ...target, id, before: { tokens, status } });
    this.#send({ id, summary: target.summary, steps: [], undoes: target.id, preview: target.before });
    this.say(`${direction === "undo" ? "Undone" : "Redone"}: ${target.summary}`);
  }

  /** @param {number} id @returns {Promise<boolean>} */
  async open(id) {
    const turn = ++this.#opening;
    const cached = this.#cache.get(id);
    const sentence = cached?.sentence ?? (await this.#load(id));
    if (!sentence) this.say("That sentence cannot be loaded now. Your edits are kept.", "error");
    if (!sentence || turn !== this.#opening) return false;
    if (sentence.corpus !== this.sentence.corpus) {
      // The page's scheme, tabs and undo are those of one corpus.
      location.assign(`/sentences/${id}/`);
      return false;
    }
    this.#show(sentence, true);
    if (cached && Date.now() - cached.at > FRESH_MS) this.refresh();
    return true;
  }

  /** Ask the server for the open sentence again. */
  async refresh() {
    const sentence = await this.#load(this.sentence.id);
    if (sentence?.id === this.sentence.id) this.#show(sentence);
  }

  /** Take the server's description of a sentence, unless a newer one is known. @param {Sentence} sentence */
  receive(sentence) {
    if (this.#remember(sentence) && sentence.id === this.sentence.id) this.#show(sentence);
  }

  /** @param {Pick<Entry, "id" | "summary" | "steps" | "undoes" | "preview">} entry */
  #send(entry) {
    const sentence = this.sentence.id;
    this.outbox.add({ ...entry, sentence, version: this.outbox.pending(sentence).at(-1)?.version ?? this.stored.version });
    this.sentence = this.withPending(this.stored);
    this.emit("change");
  }

  /** @param {Entry} entry @param {Outcome} outcome */
  #accepted(entry, { versions, sentences, skipped }) {
    // Others were touched too, as by a join, or now have other neighbours.
    const movesWords = Object.keys(versions).length > 1;
    if (movesWords) this.#cache.clear();
    for (const annotation of sentences) {
      const known = annotation.id === this.stored.id ? this.stored : this.#cache.get(annotation.id)?.sentence;
      if (known) this.receive({ ...known, ...annotation });
    }
    if (movesWords || (entry.sentence === this.sentence.id && !sentences.some(({ id }) => id === entry.sentence))) this.refresh();
    if (skipped.length) this.say(`“${entry.summary}” was not undone: the same thing has been changed since.`, "error");
  }

  /** @param {Entry} entry @param {string} reason */
  #refused(entry, reason) {
    this.history.forget(entry.id);
    this.#show(this.stored);
    this.say(`Not saved: ${entry.summary}. ${reason}`, "error");
  }

  /** @param {number} id @returns {Promise<Sentence | undefined>} */
  async #load(id) {
    const sentence = await get(`/api/sentences/${id}/${this.query}`).catch(() => undefined);
    if (sentence) this.#remember(sentence);
    return sentence && this.#cache.get(id)?.sentence;
  }

  /** @param {Sentence} sentence */
  #remember(sentence) {
    const known = this.#cache.get(sentence.id)?.sentence;
    if (known && known.blind === sentence.blind && known.version > sentence.version) return false;
    this.#cache.delete(sentence.id);
    this.#cache.set(sentence.id, { sentence, at: Date.now() });
    for (const id of [...this.#cache.keys()].slice(0, -CACHED)) this.#cache.delete(id);
    return true;
  }

  /** @param {Sentence} sentence */
  #show(sentence, isNew = false) {
    this.stored = sentence;
    this.sentence = this.withPending(sentence);
    if (isNew) this.emit("open");
    this.emit("change");
    this.emit("saved");
    for (const id of new Set([sentence.next_in_queue, sentence.next])) if (id && !this.#cache.has(id)) this.#load(id);
  }
}
