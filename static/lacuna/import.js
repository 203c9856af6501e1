/** The first trees of a preview or an import. */
import { drawTree } from "../editor/tree/drawing.js";
import { find } from "./dom.js";

const trees = JSON.parse(find("#trees").textContent);
document.querySelectorAll(".first-tree").forEach((frame, place) => frame.append(drawTree(trees[place], { zoom: 0.9 })));
