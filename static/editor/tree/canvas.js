/** The editor's tree: its two views, zoom and pan. */
/** @import { Editor } from "../editor.js" */
/** @import { View } from "./drawing.js" */
/** @import { Box } from "./geometry.js" */
import { Drawing, breaksAt, layOut } from "./drawing.js";

const [MIN_ZOOM, MAX_ZOOM, ZOOM_STEP] = [0.15, 3, 1.2];
// A tree is shrunk to fit only as long as it stays easy to read.
const LEGIBLE = 0.85;
const ROOMY = 1.25;
const FITTING_STEP = 1.06;
// Also for a scroll bar.
const SLACK = 18;
// So much around a word counts as the word, when it is brought into view.
const NEAR = 60;

export class Canvas {
  drawing = new Drawing();
  /** @type {View} */
  view = localStorage.getItem("lacuna.view") === "hanging" ? "hanging" : "arcs";
  #inRows = localStorage.getItem("lacuna.rows") !== "one";
  /** The words that begin a row. They stay while the tree is edited, so that words do not jump about. @type {number[]} */
  #breaks = [];
  zoom = 1;
  /** The annotator's own zoom, kept from sentence to sentence. @type {number | null} */
  #chosen = null;
  /** Whether the whole tree was asked for, however small. */
  #isWhole = false;
  #size = { width: 0, height: 0 };
  #tokens = "";

  /** @param {Editor} editor @param {HTMLElement} element */
  constructor(editor, element) {
    this.editor = editor;
    this.element = element;
    element.append(this.drawing.element);
    this.#size = { width: element.offsetWidth, height: element.offsetHeight };
    // Kept here, since asking the browser during a redraw would make it lay the page out twice.
    new ResizeObserver(() => this.#resized()).observe(element);
    let isNew = true;
    editor.on("open", () => (isNew = true));
    editor.on("change", () => {
      this.#draw(isNew);
      isNew = false;
    });
    editor.on("marks", () => this.#decorate());
    editor.on("select", () => {
      this.#decorate();
      this.#revealSelected();
    });
    element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    const group = "View";
    editor.addTool("Arcs or tree", { key: "v", group, help: "Switch between arcs and the hanging tree", run: () => this.#toggle() });
    editor.bind({ key: ";", group, help: "Switch long sentences' arcs between rows and one line", run: () => this.#toggleRows() });
    editor.addTool("−", { key: "-", group, help: "Zoom out", run: () => this.#zoomTo(this.zoom / ZOOM_STEP) });
    editor.addTool("+", { key: ["+", "="], group, help: "Zoom in", run: () => this.#zoomTo(this.zoom * ZOOM_STEP) });
    editor.addTool("Fit", { key: "0", group, help: "Fit the whole tree, or go back", run: () => this.#fit() });
  }

  #resized() {
    const [before, { offsetWidth: width, offsetHeight: height }] = [this.#size.width, this.element];
    this.#size = { width, height };
    if (width === before || !this.#tokens) return;
    this.#refit();
    this.#revealSelected();
  }

  #refit() {
    this.#show(this.#chosen ?? this.#fitting(this.#isWhole ? 0.01 : LEGIBLE));
  }

  get #wraps() {
    return this.view === "arcs" && this.#inRows;
  }

  /** @param {number} zoom */
  #breaksAt(zoom) {
    return this.#wraps ? breaksAt(this.editor.sentence.tokens, (this.#size.width - SLACK) / zoom) : [];
  }

  /** The zoom that shows the whole tree, but no less than `least`. One legible line is better than larger rows. @param {number} least */
  #fitting(least) {
    /** @param {number[]} breaks */
    const whole = (breaks) => {
      const { width, height } = layOut(this.editor.sentence.tokens, this.view, breaks);
      return Math.min(ROOMY, (this.#size.width - SLACK - 1) / width, (this.#size.height - 4) / height);
    };
    const floor = Math.max(whole([]), least);
    /** @param {number} zoom */
    const fits = (zoom) => whole(this.#breaksAt(zoom)) >= 0.99 * zoom;
    if (!this.#wraps || floor > LEGIBLE) return floor;
    if (fits(1)) return 1;
    let [low, high] = [floor, 1];
    while (high / low > FITTING_STEP) {
      const middle = Math.sqrt(low * high);
      [low, high] = fits(middle) ? [middle, high] : [low, middle];
    }
    return low;
  }

  /** Break the rows anew. @param {number} zoom */
  #show(zoom) {
    [this.zoom, this.#breaks] = [zoom, this.#breaksAt(zoom)];
    this.drawing.draw(this.editor.sentence.tokens, this.view, this.#breaks);
    this.drawing.scale(zoom);
    this.#decorate();
  }

  /** @param {boolean} isNew */
  #draw(isNew) {
    const tokens = JSON.stringify(this.editor.sentence.tokens);
    if (!isNew && tokens === this.#tokens) return this.#decorate();
    this.#tokens = tokens;
    requestAnimationFrame(() => this.#revealSelected());
    if (isNew) {
      this.#isWhole = false;
      return this.#refit();
    }
    const words = this.drawing.geometry.boxes.length;
    this.drawing.draw(this.editor.sentence.tokens, this.view, this.#breaks);
    const overflows = this.drawing.geometry.width * this.zoom > this.#size.width;
    if (overflows && this.drawing.geometry.boxes.length > words) return this.#refit();
    // A sentence that had one row keeps it, and scrolls if its labels grow.
    if (overflows && this.#breaks.length) return this.#show(this.zoom);
    this.drawing.scale(this.zoom);
    this.#decorate();
  }

  #decorate() {
    this.drawing.decorate(this.editor.marks, this.editor.selected);
  }

  /** Unless the selected word is in view, scroll to it and some of its surroundings. */
  #revealSelected() {
    const box = this.drawing.box(this.editor.selected);
    if (!box) return;
    const { width, height } = this.#size;
    /** @param {number} now @param {number} from @param {number} to @param {number} size */
    const within = (now, from, to, size) => {
      const [start, end] = [from * this.zoom, to * this.zoom];
      return now <= start && end <= now + size ? now : Math.min(Math.max(now, end + size / 4 - size), start - size / 4);
    };
    const left = within(this.element.scrollLeft, box.x - Math.min(box.width / 2, NEAR), box.x + Math.min(box.width / 2, NEAR), width);
    this.element.scrollTo(left, within(this.element.scrollTop, box.y - NEAR / 2, box.y + box.height / 2, height));
  }

  #toggle() {
    this.view = this.view === "arcs" ? "hanging" : "arcs";
    localStorage.setItem("lacuna.view", this.view);
    this.#draw(true);
  }

  #toggleRows() {
    this.#inRows = !this.#inRows;
    localStorage.setItem("lacuna.rows", this.#inRows ? "several" : "one");
    this.#draw(true);
    this.editor.say(`Long sentences' arcs are shown in ${this.#inRows ? "rows" : "one line"}.`);
  }

  #fit() {
    [this.#isWhole, this.#chosen] = [this.#chosen === null && !this.#isWhole, null];
    this.#refit();
    this.#revealSelected();
  }

  /** @param {number} zoom */
  #zoomTo(zoom) {
    this.#show((this.#chosen = Math.min(Math.max(zoom, MIN_ZOOM), MAX_ZOOM)));
    this.#revealSelected();
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (event.ctrlKey || event.metaKey) {
      event.preventDefault();
      // The word nearest to the pointer stays where it is, though the rows break anew.
      const point = this.drawing.pointAt(event.clientX, event.clientY);
      /** @param {Box} box */
      const distance = ({ x, y, height }) => Math.hypot(x - point.x, y + height / 2 - point.y);
      const { key } = this.drawing.geometry.boxes.filter((box) => box.key).reduce((best, box) => (distance(box) < distance(best) ? box : best));
      const before = this.drawing.onScreen(key);
      this.#zoomTo(this.zoom * Math.exp(-event.deltaY / 400));
      const after = this.drawing.onScreen(key);
      this.element.scrollBy(after.x - before.x, after.y - before.y);
    } else if (this.element.scrollHeight <= this.element.clientHeight && !event.deltaX) {
      event.preventDefault();
      this.element.scrollLeft += event.deltaY;
    }
  }
}
