/** The open sentence's frames as the annotator sees them, and which gap has their attention. */
/** @import { Editor } from "../editor/editor.js" */
/** @import { Step } from "../editor/types.js" */
/** @import { Candidate, Frame, Frames, Gap, Quotation } from "./types.js" */
import { get } from "../lacuna/api.js";
import { idOf, isOpen, isPredictable, isQuiet, preview, withGap } from "./gaps.js";

/** Stands for all the predictable nulls of the sentence, which are answered together. */
export const PREDICTABLE = "predictable";

export class Desk {
  /** The server's last word. @type {Frames | null} */
  stored = null;
  /** @type {Frame[]} */
  frames = [];
  /** A gap's id, PREDICTABLE, or "". */
  active = "";
  /** Whether the annotator has turned to the active gap, and not since to another word. */
  isAttended = false;
  failed = false;
  /** Whether an answer from the server is awaited. */
  busy = false;
  /** Steps that `stored` does not show yet. @type {Step[]} */
  #steps = [];
  /** Gaps that the annotator has asked for. @type {Pick<Gap, "frame" | "role">[]} */
  #asked = [];
  /** @type {Map<string, Candidate[]>} */
  #candidates = new Map();
  #request = new AbortController();
  #requested = "";

  /** @param {Editor} editor @param {() => void} changed */
  constructor(editor, changed) {
    this.editor = editor;
    this.changed = changed;
    editor.on("open", () => {
      Object.assign(this, { stored: null, active: "", isAttended: false, failed: false });
      [this.#steps, this.#asked, this.#requested] = [[...editor.pendingSteps], [], ""];
      this.#update();
    });
    editor.on("saved", () => this.load());
    editor.on("select", () => this.#followSelection());
  }

  get gaps() {
    return this.frames.flatMap((frame) => frame.gaps);
  }

  /** The active gap, unless the predictable ones are active together. */
  get gap() {
    return this.gaps.find((gap) => idOf(gap) === this.active);
  }

  /** Not while the annotator works on the tree, away from the active gap's word. */
  get isInFocus() {
    const { scheme, sentence } = this.editor;
    if (scheme.style === "none" || ["corrected", "reviewed"].includes(sentence.status)) return true;
    const gaps = this.gap ? [this.gap] : this.gaps.filter(isPredictable);
    return this.isAttended || this.selectedFrames.some(({ id }) => gaps.some(({ frame }) => frame === id));
  }

  /** The frames of the selected word. */
  get selectedFrames() {
    return this.frames.filter(({ target }) => target.includes(this.editor.selected ?? 0));
  }

  get status() {
    const chosen = this.#steps.findLast(({ op }) => op === "frames_status")?.status;
    return chosen ?? this.stored?.status ?? "unannotated";
  }

  /** @param {Pick<Gap, "frame">} gap */
  frameOf(gap) {
    return /** @type {Frame} */ (this.frames.find(({ id }) => id === gap.frame));
  }

  async load(again = false) {
    const { id, version } = this.editor.sentence;
    const waiting = this.editor.outbox.pending(id).length > 0;
    if (!again && this.#requested && (waiting || (this.#requested === `${id} ${version}` && !this.#steps.length))) return;
    const answered = waiting ? 0 : this.#steps.length;
    this.#request.abort();
    const { signal } = (this.#request = new AbortController());
    [this.#requested, this.busy] = [`${id} ${version}`, true];
    const found = await get(`/api/sentences/${id}/frames/`, signal).catch(() => null);
    if (signal.aborted || id !== this.editor.sentence.id) return;
    const known = new Set(this.gaps.filter(isOpen).map(idOf));
    const isFirst = !this.stored;
    const isAnswering = this.#steps.some(({ op }) => ["null", "reject", "role"].includes(op)) || Boolean(this.gap && !this.gap.decision && isQuiet(this.gap));
    this.failed = !found;
    if (found) {
      this.stored = found;
      this.#steps.splice(0, answered);
      this.#candidates.clear();
    }
    this.busy = this.#steps.length > 0;
    this.#rebuild();
    // What an undo, a new frame or a tree's edit has opened comes first; but no gap moves in under the annotator's keys.
    const opened = this.gaps.find((gap) => isOpen(gap) && !isPredictable(gap) && !known.has(idOf(gap)));
    if (isFirst) this.#activateAt(this.selectedFrames);
    else if (opened && !isAnswering) this.active = idOf(opened);
    this.#update();
  }

  /** @param {Step[]} steps @param {string} summary */
  submit(steps, summary) {
    if (this.editor.canEdit) [this.#steps, this.busy] = [[...this.#steps, ...steps], true];
    this.editor.submit(steps, summary);
    this.#update();
  }

  /** Turn to a gap, also one that nobody suggested. @param {Pick<Gap, "frame" | "role">} gap */
  turnTo(gap) {
    this.#asked.push(gap);
    this.activate(idOf(gap));
  }

  /** @param {string} id */
  activate(id) {
    this.active = id;
    this.#rebuild();
    if (this.gap) this.editor.select(this.frameOf(this.gap).target.find((key) => this.editor.tokenWithKey(key)));
    this.isAttended = true;
    this.#update();
  }

  /** Go to the next gap that is shown or, after a decision, to the next that is open. */
  advance(onlyOpen = false) {
    if (!onlyOpen && !this.isAttended && this.active) return this.activate(this.active);
    const stops = this.#stops();
    const from = stops.findIndex(([id]) => id === this.active);
    const next = [...stops.slice(from + 1), ...stops.slice(0, from + 1)].find(([, open]) => open || !onlyOpen);
    this.activate(next?.[0] ?? this.active);
  }

  /** @param {number[]} span @returns {Quotation} */
  quote(span) {
    const known = this.stored?.frames.flatMap(({ gaps }) =>
      gaps.flatMap((gap) => [...gap.candidates, ...(gap.suggestion?.antecedents ?? []), ...(gap.decision?.antecedents ?? [])]),
    );
    const found = [...(known ?? []), ...[...this.#candidates.values()].flat()].find((each) => String(each.span) === String(span));
    const text = this.editor.text.sentences.find(({ words }) => words.some(({ key }) => key === span[0]));
    const words = text?.words.filter(({ key }) => span.includes(key)).map(({ form }) => form);
    return found ?? { span, text: words?.join(" ") ?? "…", sentence: text?.id ?? null, number: text?.number ?? "" };
  }

  /** Each id that `advance` can stop at, and whether it is open. @returns {[string, boolean][]} */
  #stops() {
    const shown = this.gaps.filter((gap) => !isPredictable(gap) && (!isQuiet(gap) || idOf(gap) === this.active));
    /** @type {[string, boolean][]} */
    const stops = shown.map((gap) => [idOf(gap), isOpen(gap) || Boolean(gap.decision?.flag)]);
    return this.gaps.some(isPredictable) ? [...stops, [PREDICTABLE, true]] : stops;
  }

  /** @param {Frame[]} frames */
  #activateAt(frames) {
    const gaps = frames.flatMap((frame) => frame.gaps).filter((gap) => !isQuiet(gap));
    const chosen = gaps.find((gap) => isOpen(gap) && !isPredictable(gap)) ?? gaps.find(isOpen) ?? gaps[0];
    if (chosen) this.active = isPredictable(chosen) ? PREDICTABLE : idOf(chosen);
  }

  #followSelection() {
    this.isAttended = false;
    if (!this.selectedFrames.some(({ id }) => id === this.gap?.frame)) this.#activateAt(this.selectedFrames);
    this.#update();
  }

  #rebuild() {
    const frames = this.#steps.reduce((all, step) => preview(all, step, (span) => this.quote(span)), this.stored?.frames ?? []);
    this.frames = frames
      .map((frame) => this.#asked.reduce((whole, asked) => (asked.frame === frame.id ? withGap(whole, asked.role) : whole), frame))
      .map((frame) => ({ ...frame, gaps: frame.gaps.map((gap) => ({ ...gap, candidates: this.#candidates.get(idOf(gap)) ?? gap.candidates })) }));
  }

  #update() {
    this.#rebuild();
    const stops = this.#stops();
    if (!this.gap && !stops.some(([id]) => id === this.active)) this.active = stops.find(([, open]) => open)?.[0] ?? "";
    if (this.gap && !this.gap.proposal && !this.gap.candidates.length) this.#loadCandidates(this.gap);
    this.changed();
  }

  /** @param {Gap} gap */
  async #loadCandidates({ frame, role }) {
    const [id, stored] = [idOf({ frame, role }), this.stored];
    if (this.#candidates.has(id)) return;
    this.#candidates.set(id, []);
    const found = await get(`/api/sentences/${stored?.sentence}/antecedents/?${new URLSearchParams({ frame, role })}`).catch(() => []);
    if (stored !== this.stored) return;
    this.#candidates.set(id, found);
    this.#update();
  }
}
