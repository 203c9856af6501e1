/** Draws a sentence as SVG. A page that uses it links editor/tree.css. */
/** @import { Mark, Token } from "../types.js" */
/** @import { Box, Bracket, Edge, Geometry, LineKind, Sign } from "./geometry.js" */
import { fill, svg } from "../../lacuna/dom.js";
import { isRightToLeft } from "../state/tokens.js";
import { layOutArcs } from "./arcs.js";
import { layOutHanging } from "./hanging.js";
import { breaksFor, stripOf } from "./strip.js";

/** @typedef {"arcs" | "hanging"} View */
/** @typedef {{key: number, head: number, kind: string}} Role What a part shows, and its classes before any mark. */

const style = getComputedStyle(document.documentElement);
const [serif, sans] = ["--serif", "--sans"].map((name) => style.getPropertyValue(name));
// These repeat tree.css, since text is measured before it is drawn.
const FONTS = { form: `18px ${serif}`, lemma: `italic 13px ${serif}`, morphology: `11px ${sans}`, label: `600 12px ${sans}` };
const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
/** @type {Map<string, number>} */
const widths = new Map();

/** @param {string} text @param {LineKind} kind */
function measure(text, kind) {
  let width = widths.get(kind + text);
  if (width === undefined) {
    ruler.font = FONTS[kind];
    widths.set(kind + text, (width = Math.ceil(ruler.measureText(text).width)));
  }
  return width;
}

/** @param {Box} box */
function drawBox({ key, width, height, lines, artificial }) {
  const frame = svg("rect", { x: -width / 2, width, height, rx: 5 });
  if (!key) return svg("g", { class: "root", "data-key": 0 }, frame, svg("text", { x: width > 60 ? 22 - width / 2 : 0, y: 15 }, "root"));
  const texts = lines.filter(({ text }) => text).map(({ kind, text, y }) => svg("text", { class: kind, y }, text));
  return svg("g", { class: artificial ? "word artificial" : "word", "data-key": key }, frame, texts);
}

/** @param {Edge} edge */
function drawEdge({ key, head, enhanced, path, arrow }) {
  const parts = [svg("path", { class: "reach", d: path }), svg("path", { class: "line", d: path }), svg("path", { class: "tip", d: arrow })];
  return svg("g", { class: enhanced ? "edge enhanced" : "edge", "data-key": key, "data-head": head }, parts);
}

/** @param {Edge} edge @param {string} text @param {number} width */
function drawLabel({ key, head, enhanced }, text, width) {
  const parts = [svg("rect", { x: -width / 2, y: -8, width, height: 16, rx: 4 }), svg("text", { class: "label", y: 4 }, text)];
  return svg("g", { class: enhanced ? "edge enhanced" : "edge", "data-key": key, "data-head": head }, parts);
}

/** @param {Bracket} bracket */
function drawBracket({ text, from, to, y }) {
  const name = svg("text", { class: "lemma", x: (from + to) / 2, y: y + 17 }, text);
  return svg("g", { class: "bracket" }, svg("path", { class: "line", d: `M${from} ${y}v4H${to}v-4` }), name);
}

/** @param {Sign} sign */
const drawSign = ({ key, text }) => svg("g", { class: "sign", "data-key": key }, svg("text", { class: "lemma", y: 4 }, text));

/** @param {Token[]} tokens */
const textOf = (tokens) => tokens.map(({ form }) => form).join(" ");

/** @param {Token[]} tokens @param {View} view @param {number[]} breaks */
export const layOut = (tokens, view, breaks) => (view === "arcs" ? layOutArcs : layOutHanging)(tokens, measure, isRightToLeft(textOf(tokens)), breaks);

/** The words that begin a new row of arcs, if rows are at most this wide. @param {Token[]} tokens @param {number} width */
export const breaksAt = (tokens, width) => breaksFor(tokens, stripOf(tokens, measure), width);

/** Setting even the same value makes the browser lay the element out again. @param {Element} element @param {string} name @param {string} value */
function update(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

export class Drawing {
  /** Elements by what they show. A redraw reuses them, so that the browser need not lay their text out again. @type {Map<string, SVGElement>} */
  #parts = new Map();
  #layers = [svg("g"), svg("g"), svg("g")];
  #badges = svg("g");
  /** @type {WeakMap<SVGElement, Role>} */
  #roles = new WeakMap();
  #scene = svg("g", {}, this.#layers, this.#badges);
  element = svg("svg", { class: "tree", role: "img" }, this.#scene);
  /** @type {Geometry} */
  geometry = { width: 0, height: 0, boxes: [], edges: [], brackets: [], signs: [] };

  /** @param {Token[]} tokens @param {View} view @param {number[]} breaks */
  draw(tokens, view, breaks = []) {
    this.geometry = layOut(tokens, view, breaks);
    const { boxes, edges, brackets, signs } = this.geometry;
    const old = this.#parts;
    this.#parts = new Map();
    /** @param {number} layer @param {unknown} content @param {() => SVGElement} make @param {{x: number, y: number}} [place] */
    const put = (layer, content, make, place) => {
      let name = JSON.stringify([layer, content]);
      // Each row has a root, and several signs may name one word.
      while (this.#parts.has(name)) name += "'";
      const part = old.get(name) ?? this.#layers[layer].appendChild(make());
      old.delete(name);
      this.#parts.set(name, part);
      if (!this.#roles.has(part)) this.#roles.set(part, { key: Number(part.dataset.key), head: Number(part.dataset.head), kind: part.classList.value });
      if (place) update(part, "transform", `translate(${place.x} ${place.y})`);
    };
    for (const edge of edges) {
      const { key, head, enhanced, path, label } = edge;
      // An arc that only moves keeps its element: its shape is given from its own word.
      put(0, [key, head, enhanced, path], () => drawEdge(edge), edge.origin);
      if (label) put(1, [key, head, enhanced, label.text], () => drawLabel(edge, label.text, label.width), label);
    }
    for (const box of boxes) put(2, [box.key, box.width, box.lines, box.artificial], () => drawBox(box), box);
    for (const bracket of brackets) put(0, bracket, () => drawBracket(bracket));
    for (const sign of signs) put(1, [sign.key, sign.text], () => drawSign(sign), sign);
    for (const part of old.values()) part.remove();
    update(this.element, "aria-label", `Dependency tree of: ${textOf(tokens)}`);
  }

  /** @param {number} zoom */
  scale(zoom) {
    // A viewBox would change with the tree's width, and with it the scale of all text.
    update(this.#scene, "transform", `scale(${zoom})`);
    update(this.element, "width", String(Math.ceil(this.geometry.width * zoom)));
    update(this.element, "height", String(Math.ceil(this.geometry.height * zoom)));
  }

  /** From the window's coordinates to the geometry's. @param {number} x @param {number} y */
  pointAt(x, y) {
    return new DOMPoint(x, y).matrixTransform(this.#scene.getScreenCTM()?.inverse());
  }

  /** Where a word is in the window. @param {number} key */
  onScreen(key) {
    const box = this.box(key);
    return new DOMPoint(box?.x, box?.y).matrixTransform(this.#scene.getScreenCTM() ?? undefined);
  }

  /** Lay something over the tree. @param {SVGElement} element */
  overlay(element) {
    this.#scene.append(element);
  }

  /** @param {number | null} key */
  box(key) {
    return this.geometry.boxes.find((box) => box.key === key);
  }

  /** @param {Map<number, Mark[]>} marks @param {number | null} selected */
  decorate(marks, selected = null) {
    for (const part of this.#parts.values()) {
      const { key, head, kind } = /** @type {Role} */ (this.#roles.get(part));
      // A hint is only its badge, and would restyle every word.
      const names = marks.get(key)?.flatMap((mark) => (mark.kind === "hint" ? [] : `mark-${mark.kind}`)) ?? [];
      if (key === selected) names.push("selected");
      if (head === selected) names.push("outgoing");
      update(part, "class", [kind, ...names].join(" "));
    }
    const badges = this.geometry.boxes.flatMap((box) => {
      const mark = marks.get(box.key)?.findLast(({ badge }) => badge);
      if (!mark?.badge) return [];
      const width = Math.max(16, measure(mark.badge, "label") + 8);
      const [x, y] = [box.x - box.width / 2 + (box.key ? width / 2 - 5 : -6), box.y + (box.key ? -2 : 11)];
      const parts = [svg("rect", { x: x - width / 2, y: y - 9, width, height: 16, rx: 4 }), svg("text", { x, y: y + 3 }, mark.badge)];
      return [svg("g", { class: `badge mark-${mark.kind}`, "data-key": box.key }, parts)];
    });
    fill(this.#badges, badges);
  }
}

/** A tree that is only looked at. @param {Token[]} tokens @param {{view?: View, marks?: Mark[], zoom?: number}} options */
export function drawTree(tokens, { view = "arcs", marks = [], zoom = 1 } = {}) {
  const drawing = new Drawing();
  drawing.draw(tokens, view);
  drawing.scale(zoom);
  drawing.decorate(Map.groupBy(marks, (mark) => mark.key));
  return drawing.element;
}
