/** Arcs over the words. Each arc runs one level above all shorter ones that it spans or crosses. */
/** @import { Token } from "../types.js" */
/** @import { Box, Geometry, Measure } from "./geometry.js" */
/** @import { Link, Strip } from "./strip.js" */
import { MARGIN, multiwordBrackets } from "./geometry.js";
import { BOX_HEIGHT, SIGN, stripOf } from "./strip.js";

const LEVEL = 21;
const PORT = 7;
const CORNER = 8;
// A longer arc has its label at the dependent's end, where the annotator is looking.
const LONG_ARC = 240;
// In place of a key: the two sides of a row.
const [BEFORE, AFTER] = [-Infinity, Infinity];

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, isSide?: boolean}} End
 */

/** @param {Link[]} links @param {Map<number, number>} places @returns {Map<Link, number>} */
export function levels(links, places) {
  const heights = new Array(places.size).fill(0);
  const spans = links.map((link) => {
    const [key, head] = [places.get(link.key) ?? 0, places.get(link.head) ?? 0];
    return { link, from: Math.min(key, head), to: Math.max(key, head) };
  });
  spans.sort((first, second) => first.to - first.from - (second.to - second.from));
  return new Map(
    spans.map(({ link, from, to }) => {
      const level = Math.max(0, ...heights.slice(from, to)) + 1;
      heights.fill(level, from, to);
      return [link, level];
    }),
  );
}

/** A row's part of an arc. An end that is in another row lies on this one's side. @param {End} from @param {End} to @param {number} base @param {number} y @param {Point} origin */
function stroke(from, to, base, y, origin) {
  const side = Math.sign(to.x - from.x) || 1;
  const [dx, dy] = [side * CORNER, (y < base ? 1 : -1) * CORNER];
  const [start, end, level, foot] = [from.x - origin.x, to.x - origin.x, y - origin.y, base - origin.y];
  const rise = from.isSide ? `M${start} ${level}` : `M${start + side * PORT} ${foot}V${level + dy}q0 ${-dy} ${dx} ${-dy}`;
  return rise + (to.isSide ? `H${end}` : `H${end - dx}q${dx} 0 ${dx} ${dy}V${foot}`);
}

/** @param {End} head @param {number} word @param {number} width @param {number[]} crossings Where other arcs pass through this one. */
function labelPlace(head, word, width, crossings) {
  const middle = (head.x + word) / 2;
  // A label on a crossing could be taken for the other arc's.
  const isCrossed = crossings.some((crossing) => Math.abs(crossing - middle) < width / 2 + PORT + 3);
  const atWord = head.isSide || isCrossed || Math.abs(word - head.x) - PORT > LONG_ARC;
  return atWord ? word - (Math.sign(word - head.x) || 1) * (width / 2 + 14) : middle;
}

/** @param {Box} box @param {Measure} measure */
function signText({ lines }, measure) {
  const letters = [...lines[0].text];
  while (measure(letters.join(""), "lemma") > SIGN - 18) letters.pop();
  return letters.join("") === lines[0].text ? lines[0].text : `${letters.join("")}…`;
}

/** One row's words and its parts of the arcs, from `y` down. @param {Box[]} boxes @param {Strip} strip @param {number} y @param {boolean} hasBrackets */
function layOutRow(boxes, { links, places: order }, y, hasBrackets) {
  const places = new Map([BEFORE, ...boxes.map(({ key }) => key), AFTER].map((key, place) => [key, place]));
  const first = order.get(boxes[0]?.key) ?? 0;
  /** @param {number} key */
  const near = (key) => (places.has(key) || !order.has(key) ? key : (order.get(key) ?? 0) < first ? BEFORE : AFTER);
  const parts = links.filter(({ key, head }) => places.has(key) || places.has(head)).map((link) => ({ ...link, key: near(link.key), head: near(link.head), link }));
  const [basic, further] = [false, true].map((kind) => parts.filter(({ enhanced }) => enhanced === kind));
  const [above, below] = [basic, further].map((some) => levels(some.filter(({ head }) => places.has(head)), places));
  const top = y + MARGIN + 22 + (Math.max(1, ...above.values()) + Number(above.size < basic.length)) * LEVEL;
  const bottom = top + BOX_HEIGHT + (hasBrackets ? 24 : 2);
  const depth = Math.max(0, ...below.values()) + Number(below.size < further.length);
  for (const box of boxes) box.y = top;

  const highest = new Array(places.size).fill(0);
  for (const part of basic) {
    for (const place of [part.key, part.head].flatMap((key) => places.get(key) ?? [])) highest[place] = Math.max(highest[place], above.get(part) ?? Infinity);
  }
  const runs = parts.map((part) => {
    const [level, ends] = [above.get(part), [part.key, part.head].map((key) => places.get(key) ?? 0)];
    const from = Math.min(...ends);
    const crossed = level ? boxes.slice(from, Math.max(...ends) - 1).filter((_, step) => highest[from + step + 1] > level) : [];
    const height = part.enhanced ? bottom + 3 + (below.get(part) ?? depth) * LEVEL : level ? top - 3 - level * LEVEL : y + MARGIN + 19;
    return { ...part, base: part.enhanced ? bottom : top - 1, y: height, crossed };
  });
  return { runs, end: bottom + depth * LEVEL };
}

/** @param {Token[]} tokens @param {Measure} measure @param {boolean} mirrored @param {number[]} breaks The words that begin a new row. @returns {Geometry} */
export function layOutArcs(tokens, measure, mirrored, breaks = []) {
  const strip = stripOf(tokens, measure);
  const { boxes, places, sides } = strip;
  const starts = [0, ...boxes.flatMap(({ key }, place) => (place && breaks.includes(key) ? place : []))];
  const rows = starts.map((start, row) => boxes.slice(start, starts[row + 1]));
  const width = Math.max(2 * MARGIN, ...starts.map((start, row) => (rows[row].length ? sides[start + rows[row].length - 1].right - sides[start].left : 0)));
  /** @param {number} x */
  const facing = (x) => (mirrored ? width - x : x);
  /** @param {number} key */
  const boxAt = (key) => boxes[places.get(key) ?? -1];
  /** @param {number} key @returns {End | undefined} */
  const endAt = (key) => (Number.isFinite(key) ? boxAt(key) : { x: facing(key === BEFORE ? SIGN : width - SIGN), isSide: true });

  /** @type {Geometry} */
  const geometry = { width, height: 0, boxes: [], edges: [], brackets: [], signs: [] };
  const runs = rows.flatMap((row, number) => {
    for (const box of row) box.x = facing(box.x - sides[starts[number]].left);
    const [y, brackets] = [geometry.height, multiwordBrackets(tokens, row, 0).filter(({ from }) => Number.isFinite(from))];
    const { runs, end } = layOutRow(row, strip, y, brackets.length > 0);
    geometry.boxes.push({ key: 0, x: width / 2, y: y + 4, width: width - 2 * MARGIN, height: 22, lines: [], artificial: false }, ...row);
    geometry.brackets.push(...brackets.map((bracket) => ({ ...bracket, y: row[0].y + BOX_HEIGHT + 4 })));
    geometry.height = end + (number === rows.length - 1 ? MARGIN : 6);
    return runs;
  });

  for (const [{ key, head, label, enhanced }, parts] of Map.groupBy(runs, ({ link }) => link)) {
    // From the head to the word, whichever row comes first.
    parts.sort((one, other) => Number(one.key === key) - Number(other.key === key));
    const own = parts[parts.length - 1];
    const [origin, from, size] = [{ x: boxAt(key).x, y: own.base }, endAt(own.head), measure(label, "label") + 8];
    const strokes = parts.map((part) => {
      const [start, end] = [endAt(part.head), endAt(part.key)];
      if (!start || !end) return `M0 0V${part.y - part.base}`;
      const [side, far] = start.isSide ? [start, head] : [end, key];
      if (side.isSide) geometry.signs.push({ key: far, text: signText(boxAt(far), measure), x: side.x + (side.x < width / 2 ? -1 : 1) * (SIGN / 2 - 2), y: part.y });
      return stroke(start, end, part.base, part.y, origin);
    });
    const x = from ? labelPlace(from, origin.x, size, own.crossed.map((box) => box.x)) : origin.x;
    const arrow = `M0 0l-3.5 ${enhanced ? 7 : -7}h7z`;
    geometry.edges.push({ key, head, enhanced, origin, arrow, path: strokes.join(""), label: { text: label, x, y: own.y, width: size } });
  }
  return geometry;
}
