/**
 * What both layouts give, in pixels. Neither touches the page.
 *
 * @typedef {"form" | "lemma" | "morphology" | "label"} LineKind
 * @typedef {{kind: LineKind, text: string, y: number}} Line
 * @typedef {{key: number, x: number, y: number, width: number, height: number, lines: Line[], artificial: boolean}} Box
 *   `x` is the centre and `y` the top. The root has key 0.
 * @typedef {{key: number, head: number, enhanced: boolean, origin: {x: number, y: number}, path: string, arrow: string, label?: {text: string, x: number, y: number, width: number}}} Edge
 *   `path` and `arrow` start from `origin`, the point where the edge meets its word.
 * @typedef {{text: string, from: number, to: number, y: number}} Bracket A multiword token under its words.
 * @typedef {{key: number, text: string, x: number, y: number}} Sign Names the word in another row to which an arc runs.
 * @typedef {{width: number, height: number, boxes: Box[], edges: Edge[], brackets: Bracket[], signs: Sign[]}} Geometry
 * @typedef {(text: string, kind: LineKind) => number} Measure
 */
/** @import { Token } from "../types.js" */
import { enhancedEdges, isEmpty, isMultiword, keysOfIds } from "../state/tokens.js";

export const MARGIN = 20;

/** @param {string} text */
export const shown = (text) => (text === "_" ? "" : text.length > 40 ? `${text.slice(0, 39)}…` : text);

/** The enhanced edges that say more than the basic tree does. @param {Token[]} tokens */
export function furtherEdges(tokens) {
  const keys = keysOfIds(tokens);
  return tokens.flatMap((token) =>
    token.deps === "_"
      ? []
      : enhancedEdges(token, keys)
          .filter(({ head, label }) => isEmpty(token) || head !== token.parent || !`${label}:`.startsWith(`${token.deprel}:`))
          .map((edge) => ({ ...edge, key: token.key })),
  );
}

/** @param {Token[]} tokens @param {Box[]} boxes @param {number} y @returns {Bracket[]} */
export function multiwordBrackets(tokens, boxes, y) {
  const keys = keysOfIds(tokens);
  return tokens.filter(isMultiword).map((token) => {
    const ends = boxes.filter((box) => token.id.split("-").some((id) => keys.get(id) === box.key));
    const from = Math.min(...ends.map((box) => box.x - box.width / 2));
    return { text: token.form, from, to: Math.max(...ends.map((box) => box.x + box.width / 2)), y };
  });
}

