/**
 * Edits on their way to the server. Each is stored in the browser before it is sent, and stays there until the server
 * has answered. The server applies an id once, so sending twice does no harm.
 */
/** @import { Sentence, Step } from "../types.js" */
import { ApiError, post } from "../../lacuna/api.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {number} order
 * @property {number} sentence
 * @property {number} version The version that the annotator saw.
 * @property {string} summary
 * @property {Step[]} steps
 * @property {string} [undoes] A changeset to take back, in place of steps.
 * @property {Pick<Sentence, "tokens" | "status">} [preview] What the undo is expected to give.
 *
 * @typedef {{versions: Record<number, {from: number, to: number}>, skipped: number[], sentences: (Partial<Sentence> & {id: number})[]}} Outcome
 * @typedef {"saved" | "saving" | "offline" | "failing" | "logged-out" | "conflict"} State
 *
 * @typedef {object} Listener
 * @property {(entry: Entry, outcome: Outcome) => void} accepted
 * @property {(entry: Entry, reason: string) => void} refused
 * @property {(entry: Entry, conflict: {editor: string, sentence: Sentence}) => void} conflicted
 * @property {() => void} changed
 */

const RETRY_MS = 2000;
const TIMEOUT_MS = 45_000;

/** @param {string} user */
const prefixOf = (user) => `lacuna.outbox ${user} `;

/** @param {string} user @returns {Entry[]} */
export function waitingEntries(user) {
  return Object.keys(localStorage)
    .filter((name) => name.startsWith(prefixOf(user)))
    .map((name) => JSON.parse(localStorage[name]))
    .sort((first, second) => first.order - second.order);
}

export class Outbox {
  /** @param {string} user @param {string} query @param {Listener} listener */
  constructor(user, query, listener) {
    this.user = user;
    this.query = query;
    this.listener = listener;
    this.entries = waitingEntries(user);
    /** @type {State} */
    this.state = this.entries.length ? "saving" : "saved";
    /** False if the browser would not store an edit, which then lives only as long as the page. */
    this.isStored = true;
    this.sending = false;
  }

  /** @param {number} sentence */
  pending(sentence) {
    return this.entries.filter((entry) => entry.sentence === sentence);
  }

  /** @param {Omit<Entry, "order">} entry */
  add(entry) {
    const order = Math.max(Date.now(), (this.entries.at(-1)?.order ?? 0) + 1);
    this.entries.push(this.#store({ ...entry, order }));
    if (this.state === "saved") this.#become("saving");
    else this.listener.changed();
    // It is stored, so the redraw may come first.
    setTimeout(() => this.send());
  }

  /** Settle a conflict: send the waiting edits against this version, after further steps. @param {number} sentence @param {number} version @param {Step[]} first */
  rebase(sentence, version, first = []) {
    this.pending(sentence)[0]?.steps.unshift(...first);
    for (const entry of this.pending(sentence)) this.#store(Object.assign(entry, { version }));
    this.resume();
  }

  /** @param {Entry[]} entries */
  discard(entries) {
    for (const entry of entries) this.#remove(entry);
    this.resume();
  }

  async send() {
    if (this.sending) return;
    this.sending = true;
    while (this.entries.length && this.state !== "conflict") {
      if (!(await this.#attempt(this.entries[0]))) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.sending = false;
  }

  /** @param {Entry} entry @returns {Promise<boolean>} Whether the server gave a final answer. */
  async #attempt(entry) {
    const { id, summary, sentence, version, steps, undoes } = entry;
    const url = undoes ? `/api/changesets/${undoes}/undo/` : "/api/changesets/";
    const body = { id, author: this.user, ...(undoes ? {} : { summary, edits: [{ sentence, version, steps }] }) };
    let outcome;
    try {
      outcome = /** @type {Outcome} */ (await post(url + this.query, body, AbortSignal.timeout(TIMEOUT_MS)));
    } catch (error) {
      return this.#failed(entry, error);
    }
    for (const later of this.entries) {
      // Only what this browser's own change did carries over; a colleague's version in between stays a conflict.
      const moved = outcome.versions[later.sentence];
      if (later !== entry && moved?.from === later.version) this.#store(Object.assign(later, { version: moved.to }));
    }
    this.#remove(entry);
    this.#become(this.entries.length ? "saving" : "saved");
    this.listener.accepted(entry, outcome);
    return true;
  }

  /** @param {Entry} entry @param {unknown} error */
  #failed(entry, error) {
    // An answer that is not the API's own comes from a proxy or a failing server, and says nothing about the edit.
    if (!(error instanceof ApiError) || error.status >= 500 || error.status === 429 || !error.body) {
      this.#become(error instanceof ApiError && error.status <= 500 ? "failing" : "offline");
      return false;
    }
    if (error.status === 401 || error.message.startsWith("CSRF")) {
      this.#become("logged-out");
      return false;
    }
    if (error.status === 409) {
      this.#become("conflict");
      this.listener.conflicted(entry, error.body);
    } else {
      this.#remove(entry);
      this.#become(this.entries.length ? "saving" : "saved");
      this.listener.refused(entry, error.message);
    }
    return true;
  }

  /** Try the waiting edits again. */
  resume() {
    this.#become(this.entries.length ? "saving" : "saved");
    this.send();
  }

  /** @param {State} state */
  #become(state) {
    this.state = state;
    this.isStored ||= !this.entries.length;
    this.listener.changed();
  }

  /** @param {Entry} entry */
  #store(entry) {
    try {
      localStorage.setItem(prefixOf(this.user) + entry.id, JSON.stringify(entry));
    } catch {
      this.isStored = false;
    }
    return entry;
  }

  /** @param {Entry} entry */
  #remove(entry) {
    localStorage.removeItem(prefixOf(this.user) + entry.id);
    this.entries = this.entries.filter((other) => other !== entry);
  }
}
