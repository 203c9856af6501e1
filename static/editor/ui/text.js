/** The sentence among its neighbours, where words are marked and spans picked. */
/** @import { Editor } from "../editor.js" */
/** @import { Text } from "../types.js" */
import { get } from "../../lacuna/api.js";
import { fill, find, html } from "../../lacuna/dom.js";
import { isArtificial, isWord } from "../state/tokens.js";
import { pickSpans } from "./spans.js";

const STRIDE = 30;

/** PROIEL keeps it outside the tree, percent-encoded. @param {string} misc @param {string} side */
function punctuation(misc, side) {
  const item = misc.split("|").find((each) => each.startsWith(`${side}=`)) ?? "";
  return new URLSearchParams(item.replace(/[+&]/g, encodeURIComponent)).get(side) ?? "";
}

export class RunningText {
  /** Loaded beyond what comes with the sentence. @type {{before: Text[], after: Text[]}} */
  #further = { before: [], after: [] };
  #exhausted = { before: false, after: false };
  #drawn = "";
  /** @type {Map<number, HTMLElement>} */
  #elements = new Map();
  /** @type {HTMLElement[]} */
  #decorated = [];

  /** @param {Editor} editor @param {HTMLElement} element */
  constructor(editor, element) {
    this.editor = editor;
    this.element = element;
    editor.on("open", () => {
      this.#further = { before: [], after: [] };
      this.#exhausted = { before: false, after: false };
    });
    editor.on("change", () => this.#draw());
    editor.on(["select", "marks"], () => this.#decorate());
    element.addEventListener("click", (event) => this.#clicked(event));
  }

  /** The loaded sentences in reading order, the open one among them. @returns {Text[]} */
  get sentences() {
    const { id, number, tokens, before, after } = this.editor.sentence;
    const words = tokens
      .filter((token) => isWord(token) && !isArtificial(token))
      .map(({ key, form, misc }) => ({ key, form, misc }));
    return [...this.#further.before, ...before, { id, number, words }, ...after, ...this.#further.after];
  }

  /** Load more of the document. @param {"before" | "after"} side @returns {Promise<boolean>} Whether there was more. */
  async extend(side, count = STRIDE) {
    const { id, document } = this.editor.sentence;
    const edge = this.sentences.at(side === "before" ? 0 : -1)?.id;
    if (!document.running_text || this.#exhausted[side]) return false;
    const query = new URLSearchParams({ before: "0", [side]: String(Math.min(count, 200)) });
    const found = (await get(`/api/sentences/${edge}/context/?${query}`).catch(() => null))?.[side];
    if (!found || id !== this.editor.sentence.id) return false;
    if (edge !== this.sentences.at(side === "before" ? 0 : -1)?.id) return true;
    this.#exhausted[side] = found.length < Math.min(count, 200);
    this.#further[side] = side === "before" ? [...found, ...this.#further.before] : [...this.#further.after, ...found];
    const fromEnd = this.element.scrollHeight - this.element.scrollTop;
    this.#draw(false);
    if (side === "before") this.element.scrollTop = this.element.scrollHeight - fromEnd;
    return found.length > 0;
  }

  /** Scroll to a word, first loading up to `reach` earlier sentences to find it. @param {number} key */
  async reveal(key, reach = 0) {
    if (!this.#elements.has(key) && reach) await this.extend("before", reach);
    this.#elements.get(key)?.scrollIntoView({ block: "nearest" });
  }

  /**
   * Let the annotator pick words by mouse or keys.
   * @param {import("./spans.js").Question} question
   * @returns {Promise<number[][] | null>} Spans of keys in reading order, or null if they give up.
   */
  pick(question) {
    return pickSpans(this.editor, question);
  }

  #draw(scroll = true) {
    const sentences = this.sentences;
    const { id, document } = this.editor.sentence;
    const content = JSON.stringify([id, sentences, this.#exhausted]);
    if (content === this.#drawn) return this.#decorate();
    this.#drawn = content;
    this.#elements.clear();
    /** @param {"before" | "after"} side @param {string} title */
    const more = (side, title) =>
      document.running_text &&
      this.editor.sentence[side].length >= (side === "before" ? 5 : 2) &&
      !this.#exhausted[side] &&
      html("button", { type: "button", class: "small", onclick: () => this.extend(side) }, title);
    const shown = sentences.map((text) => this.#sentence(text, text.id === id));
    fill(this.element, more("before", "Earlier…"), shown, more("after", "Later…"));
    this.#decorate();
    if (scroll) requestAnimationFrame(() => this.#scrollToSentence());
  }

  /** What precedes matters more than what follows, so the open sentence ends near the bottom. */
  #scrollToSentence() {
    const { offsetTop, offsetHeight } = find(".current", this.element);
    this.element.scrollTop = Math.min(offsetTop - 12, offsetTop + offsetHeight + 18 - this.element.clientHeight);
  }

  /** @param {Text} text @param {boolean} isOpen */
  #sentence({ id, number, words }, isOpen) {
    const spans = words.flatMap(({ key, form, misc }, place) => {
      const span = html("span", { "data-key": key }, form);
      this.#elements.set(key, span);
      // Treebanks that record no spacing still read better without a space before punctuation.
      const isSpaced = !misc.includes("SpaceAfter=No") && form !== "(" && !/^([,.;:!?)]|n?['’]\p{L}{1,2})$/u.test(words[place + 1]?.form ?? "");
      return [punctuation(misc, "PunctBefore"), span, punctuation(misc, "PunctAfter") + (isSpaced ? " " : "")].filter(Boolean);
    });
    const label = html("sup", { "data-sentence": id, title: isOpen ? null : "Open this sentence" }, number);
    return html("span", { class: isOpen ? "current" : "neighbour" }, label, spans, " ");
  }

  #decorate() {
    for (const element of this.#decorated) {
      element.removeAttribute("class");
      element.removeAttribute("data-badge");
    }
    const marks = this.editor.marks;
    this.#decorated = [...new Set([...marks.keys(), this.editor.selected ?? 0])].flatMap((key) => {
      const element = this.#elements.get(key);
      if (!element) return [];
      const own = marks.get(key) ?? [];
      element.classList.add(...own.map(({ kind }) => `mark-${kind}`));
      element.classList.toggle("selected", key === this.editor.selected);
      const badge = own.findLast((mark) => mark.badge)?.badge;
      if (badge) element.dataset.badge = badge;
      return [element];
    });
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    const { key, sentence } = /** @type {HTMLElement} */ (event.target).dataset;
    if (sentence && !this.editor.onWordClick) this.editor.open(Number(sentence));
    else if (key && this.editor.onWordClick) this.editor.onWordClick(Number(key), event);
    else if (key) this.editor.select(Number(key));
  }
}
