/**
 * The parser's advice on the open sentence, fetched after each save and ahead for the next sentence.
 * @import { Editor } from "../editor/editor.js"
 * @typedef {{token: number, head: number, deprel: string, probability: number}} Arc
 * @typedef {{token: number, confidence: number, doubtful: boolean, alternatives: Arc[]}} WordAdvice
 * @typedef {{sentence: number, version: number, model: number | null, words: WordAdvice[], offer: Arc[]}} Advice
 */
import { ApiError, get } from "../lacuna/api.js";

/** @param {number} sentence @returns {Promise<Advice>} */
const load = (sentence) => get(`/api/sentences/${sentence}/parser/`);

export class Adviser {
  /** The latest for the open sentence. It may be for an earlier version. @type {Advice | null} */
  advice = null;
  /** Why the server gave none, such as a model that cannot be read. */
  refusal = "";
  /** Settles when the advice asked for last has come. @type {Promise<void>} */
  arrival = Promise.resolve();
  /** @type {Advice | null} */
  #ahead = null;
  #asked = "";

  /** @param {Editor} editor @param {() => void} onAdvice */
  constructor(editor, onAdvice) {
    this.editor = editor;
    this.onAdvice = onAdvice;
    editor.on("open", () => {
      const { id, version } = editor.stored;
      this.advice = this.#ahead?.sentence === id && this.#ahead.version === version ? this.#ahead : null;
      this.#asked = "";
    });
    editor.on("saved", () => {
      const { id, version, panels } = editor.stored;
      const wanted = `${id} ${version} ${panels.parser?.model}`;
      if (!panels.parser?.model) [this.advice, this.refusal] = [null, ""];
      else if (wanted !== this.#asked && !editor.pendingSteps.length) this.arrival = this.#ask((this.#asked = wanted));
      onAdvice();
    });
  }

  /** Whether the advice is about the tree that the annotator sees. */
  get isCurrent() {
    return this.advice?.version === this.editor.stored.version && !this.editor.pendingSteps.length;
  }

  /** @param {string} wanted */
  async #ask(wanted) {
    const { id, next_in_queue: next } = this.editor.stored;
    const answer = await load(id).catch((/** @type {Error} */ error) => error);
    if (wanted !== this.#asked) return;
    this.advice = answer instanceof Error ? null : answer;
    this.refusal = answer instanceof ApiError ? answer.message : "";
    if (!this.advice) this.#asked = "";
    this.onAdvice();
    if (this.advice && next && this.#ahead?.sentence !== next) load(next).catch(() => null).then((ahead) => (this.#ahead = ahead));
  }
}
