/** @import { Sentence } from "../types.js" */

/**
 * @typedef {Pick<Sentence, "tokens" | "status">} Snapshot
 * @typedef {{id: string, sentence: number, summary: string, before?: Snapshot}} Done
 */

const KEPT = 200;

/** @param {Done[]} stack */
const withoutSnapshots = (stack) => stack.map(({ id, sentence, summary }) => ({ id, sentence, summary }));

/** This tab's changes in one corpus, across sentences and reloads. Redo is the undo of an undo, so both stacks hold the same thing. */
export class UndoStacks {
  /** @param {string} user @param {string} corpus */
  constructor(user, corpus) {
    this.name = `lacuna.undo ${user} ${corpus}`;
    /** @type {{undo: Done[], redo: Done[]}} */
    this.stacks = JSON.parse(sessionStorage.getItem(this.name) ?? '{"undo": [], "redo": []}');
  }

  /** A new change, after which nothing can be redone. @param {Done} done */
  record(done) {
    this.stacks.redo = [];
    this.push("undo", done);
  }

  /** @param {"undo" | "redo"} stack @param {Done} done */
  push(stack, done) {
    this.stacks[stack] = [...this.stacks[stack], done].slice(-KEPT);
    this.#save();
  }

  /** @param {string} id */
  forget(id) {
    for (const stack of /** @type {const} */ (["undo", "redo"])) {
      this.stacks[stack] = this.stacks[stack].filter((done) => done.id !== id);
    }
    this.#save();
  }

  #save() {
    sessionStorage.setItem(this.name, JSON.stringify({ undo: withoutSnapshots(this.stacks.undo), redo: withoutSnapshots(this.stacks.redo) }));
  }
}
