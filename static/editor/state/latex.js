/** @import { Token } from "../types.js" */
import { levels } from "../tree/arcs.js";
import { furtherEdges } from "../tree/geometry.js";
import { isMultiword, shortMorphology } from "./tokens.js";

/** @type {Record<string, string>} */
const NAMED = { "\\": "textbackslash", "~": "textasciitilde", "^": "textasciicircum", "<": "textless", ">": "textgreater", "|": "textbar", "&": "symbol{38}", '"': "symbol{34}" };

// In ex: one level of arcs, and what the lowest needs besides.
const [LEVEL, BASE] = [2.5, 1];

/** `\&` separates the columns here, so an ampersand needs another spelling. @param {string} text */
function escaped(text) {
  const inert = text.replace(/[\\~^<>|&"{}$#%_]/g, (sign) => (sign in NAMED ? `{\\${NAMED[sign]}}` : `\\${sign}`));
  // TeX would join "--" and the like into other signs.
  return `{${inert.replace(/[-`',!?](?=[-`',])/g, "$&{}")}}`;
}

/** The package raises an arc by its length, which makes a long sentence several pages high.
 * @param {{key: number, head: number, label: string}[]} links @param {Map<number, number>} places @param {string} side */
function edges(links, places, side = "") {
  const heights = levels(links.filter(({ head }) => head), places);
  const top = Math.max(0, ...heights.values()) + 1;
  /** @param {number} key */
  const column = (key) => `{${(places.get(key) ?? 0) + 1}}`;
  return links.map((link) => {
    const [height, end] = [BASE + LEVEL * (heights.get(link) ?? top), column(link.key) + escaped(link.label)];
    // A root is four units high, and below the text it ignores "edge height".
    if (!link.head) return `  \\deproot[${side}edge unit distance=${height / 4}ex]${end}`;
    return `  \\depedge[${side}edge height=${height}ex]${column(link.head)}${end}`;
  });
}

/** The tree for the tikz-dependency package. @param {Token[]} tokens */
export function toLatex(tokens) {
  const nodes = tokens.filter((token) => !isMultiword(token));
  const places = new Map(nodes.map(({ key }, place) => [key, place]));
  const rows = [nodes.map(({ form }) => form), nodes.map(shortMorphology)];
  const basic = nodes.flatMap(({ key, parent, deprel }) => (parent === null ? [] : [{ key, head: parent, label: deprel }]));
  return [
    "% Needs \\usepackage{tikz-dependency}",
    "\\begin{dependency}",
    "  \\begin{deptext}[column sep=1em]",
    ...rows.map((row) => `    ${row.map(escaped).join(" \\& ")} \\\\`),
    "  \\end{deptext}",
    ...edges(basic, places),
    ...edges(furtherEdges(tokens), places, "edge below, "),
    "\\end{dependency}\n",
  ].join("\n");
}
