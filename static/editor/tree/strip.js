/** The words under the arcs: side by side in one strip, and where to break it into rows. */
/** @import { Token } from "../types.js" */
/** @import { Box, Line, Measure } from "./geometry.js" */
import { isArtificial, isMultiword, keysOfIds, shortMorphology } from "../state/tokens.js";
import { MARGIN, furtherEdges, shown } from "./geometry.js";

export const BOX_HEIGHT = 58;
// An arc that leaves its row ends at a sign, this wide, with the word at its other end.
export const SIGN = 72;
// What a break costs, beside 1 for each arc that it cuts.
const [ROW, EMPTINESS, INSIDE_TOKEN] = [20, 2, 50];

/**
 * @typedef {{key: number, head: number, label: string}} Link
 * @typedef {{boxes: Box[], links: (Link & {enhanced: boolean})[], places: Map<number, number>, sides: {left: number, right: number}[]}} Strip
 *   `sides` has, for each word, the edges of a row that begins or ends with it.
 */

/** @param {Token} token @param {Measure} measure @returns {Box} */
function boxOf(token, measure) {
  /** @type {Line[]} */
  const lines = [
    { kind: "form", text: shown(token.form) || "_", y: 20 },
    { kind: "lemma", text: token.lemma === token.form && !/\p{L}/u.test(token.form) ? "" : shown(token.lemma), y: 37 },
    { kind: "morphology", text: shortMorphology(token), y: 52 },
  ];
  const width = Math.max(22, ...lines.map(({ text, kind }) => measure(text, kind))) + 10;
  return { key: token.key, x: 0, y: 0, width, height: BOX_HEIGHT, lines, artificial: isArtificial(token) };
}

/** @param {Token[]} tokens @param {Measure} measure @returns {Strip} */
export function stripOf(tokens, measure) {
  const nodes = tokens.filter((token) => !isMultiword(token));
  const places = new Map(nodes.map(({ key }, place) => [key, place]));
  const boxes = nodes.map((token) => boxOf(token, measure));
  const basic = nodes.flatMap(({ key, parent, deprel }) => (parent === null ? [] : [{ key, head: parent, label: shown(deprel) || "?", enhanced: false }]));
  const links = [...basic, ...furtherEdges(tokens).map((link) => ({ ...link, enhanced: true }))];

  // Room for the labels of arcs between neighbours.
  const room = new Array(nodes.length).fill(0);
  const reaches = boxes.map(({ width }) => Math.max(width / 2 + MARGIN, SIGN + 24));
  for (const { key, head, label } of links) {
    const [place, other, width] = [places.get(key) ?? 0, places.get(head), measure(label, "label")];
    const gaps = other === undefined ? [place, place + 1] : Math.abs(place - other) === 1 ? [Math.max(place, other)] : [];
    for (const gap of gaps) room[gap] = Math.max(room[gap] ?? 0, width + (other === undefined ? 10 : 36));
    reaches[place] = Math.max(reaches[place], SIGN + width + 28);
  }
  let [centre, edge] = [MARGIN - room[0] / 2, MARGIN];
  for (const [place, box] of boxes.entries()) {
    box.x = centre = Math.round(Math.max(edge + box.width / 2, centre + room[place]));
    edge = centre + box.width / 2 + 4;
  }
  const sides = boxes.map(({ x }, place) => ({
    left: place ? Math.floor(x - reaches[place]) : 0,
    right: Math.ceil(place === boxes.length - 1 ? edge + MARGIN + 10 : x + reaches[place]),
  }));
  return { boxes, links, places, sides };
}

/** The words that begin a new row: few rows, which cut few arcs. @param {Token[]} tokens @param {Strip} strip @param {number} width */
export function breaksFor(tokens, { boxes, links, places, sides }, width) {
  const cut = new Array(boxes.length).fill(0);
  /** @param {(number | undefined)[]} keys @param {number} cost */
  const charge = (keys, cost) => {
    const ends = keys.flatMap((key) => places.get(key ?? 0) ?? []);
    for (let place = Math.min(...ends) + 1; place <= Math.max(...ends); place++) cut[place] += cost;
  };
  for (const { key, head } of links) charge([key, head], 1);
  const keys = keysOfIds(tokens);
  for (const { id } of tokens.filter(isMultiword)) charge(id.split("-").map((part) => keys.get(part)), INSIDE_TOKEN);

  // For each number of words, the cheapest rows that hold them, and where the last of these begins.
  const best = [{ cost: 0, start: 0 }];
  for (const [last, { right }] of sides.entries()) {
    best.push({ cost: Infinity, start: last });
    for (let start = last; start >= 0 && (start === last || right - sides[start].left <= width); start--) {
      const cost = best[start].cost + ROW + cut[start] + EMPTINESS * (1 - (right - sides[start].left) / width) ** 2;
      if (cost < best[last + 1].cost) best[last + 1] = { cost, start };
    }
  }
  const breaks = [];
  for (let { start } = best[boxes.length]; start; { start } = best[start]) breaks.push(boxes[start].key);
  return breaks;
}
