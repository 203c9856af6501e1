/** The Prague tree: each word hangs one row below its head, and the words keep their order from side to side. */
/** @import { Token } from "../types.js" */
/** @import { Box, Edge, Geometry, Line, Measure } from "./geometry.js" */
import { ancestors, isArtificial, isEmpty, isMultiword, shortMorphology } from "../state/tokens.js";
import { MARGIN, furtherEdges, shown } from "./geometry.js";

const BOX_HEIGHT = 52;
const ROW = 76;
const TOP = 54;
// The least distance between consecutive words, which keeps their order visible.
const ADVANCE = 24;
const STRAIGHT = 110;
const DOT = "M-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0";

/** @param {Token[]} tokens @param {Measure} measure @param {boolean} mirrored @returns {Geometry} */
export function layOutHanging(tokens, measure, mirrored) {
  const further = furtherEdges(tokens);
  // An empty node has no basic head, so it hangs from its first enhanced one.
  const nodes = tokens
    .filter((token) => !isMultiword(token))
    .map((token) => (isEmpty(token) ? { ...token, parent: further.find(({ key }) => key === token.key)?.head ?? null } : token));
  /** @type {number[]} */
  const rowEnds = [];
  let centre = MARGIN + 10;
  const boxes = nodes.map((token) => {
    const depth = ancestors(nodes, token.key).length;
    /** @type {Line[]} */
    const lines = [
      { kind: "form", text: shown(token.form) || "_", y: 18 },
      { kind: "label", text: isEmpty(token) ? "" : shown(token.deprel) || "?", y: 33 },
      { kind: "morphology", text: shortMorphology(token), y: 47 },
    ];
    const width = Math.max(16, ...lines.map(({ text, kind }) => measure(text, kind))) + 8;
    centre = Math.round(Math.max(centre + ADVANCE, (rowEnds[depth] ?? MARGIN) + width / 2));
    rowEnds[depth] = centre + width / 2 + 6;
    const height = lines[2].text ? BOX_HEIGHT : BOX_HEIGHT - 14;
    return { key: token.key, x: centre, y: TOP + depth * ROW, width, height, lines, artificial: isArtificial(token) };
  });
  const width = Math.max(80, ...rowEnds.filter(Boolean)) + MARGIN;
  const tops = boxes.filter((box) => box.y === TOP);
  const x = tops.length ? (tops[0].x + tops[tops.length - 1].x) / 2 : 40;
  boxes.unshift({ key: 0, x, y: 4, width: 44, height: 22, lines: [], artificial: false });
  if (mirrored) for (const box of boxes) box.x = width - box.x;

  const index = new Map(boxes.map((box) => [box.key, box]));
  /** @param {number} key @param {number} head @param {string} [label] @returns {Edge} */
  const edge = (key, head, label) => {
    const [word, above] = /** @type {Box[]} */ ([index.get(key), index.get(head)]);
    const origin = { x: word.x, y: word.y - 2 };
    const [x, y] = [above.x - origin.x, above.y + above.height - origin.y];
    // Long straight edges would run almost level and merge, so they bend down to their word.
    const course = Math.abs(x) > 2 * STRAIGHT ? `L${Math.sign(x) * STRAIGHT} ${y + 5}Q0 ${y + 5} ` : "L";
    const line = { key, head, enhanced: Boolean(label), origin, arrow: DOT, path: `M${x} ${y}${course}0 0` };
    if (!label) return line;
    const rise = y < 0 ? y + 10 : -12;
    const name = { text: label, x: origin.x + x / 2, y: origin.y + rise, width: measure(label, "label") + 8 };
    return { ...line, path: `M${x} ${y}Q${x / 2} ${2 * rise - y / 2} 0 0`, label: name };
  };
  const edges = [
    ...nodes.flatMap((token) => (token.parent === null || isEmpty(token) ? [] : [edge(token.key, token.parent)])),
    ...further.map(({ key, head, label }) => edge(key, head, label)),
  ];
  return { width, height: TOP + rowEnds.length * ROW, boxes, edges, brackets: [], signs: [] };
}
