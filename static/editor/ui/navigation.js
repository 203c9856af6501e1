/** Moving among words and sentences, and finishing a sentence. */
/** @import { Editor } from "../editor.js" */
import { fill, find, html } from "../../lacuna/dom.js";
import { ancestors, isRightToLeft, isWord } from "../state/tokens.js";

/** @param {Editor} editor */
export function bindWords(editor) {
  const group = "Move";
  /** @param {string} key */
  const sideways = (key) => {
    const backwards = (key === "ArrowLeft") !== isRightToLeft(editor.nodes.map(({ form }) => form).join(" "));
    editor.select(editor.nodes[editor.nodes.findIndex((node) => node.key === editor.selected) + (backwards ? -1 : 1)]?.key);
  };
  const dependent = () => editor.nodes.find(({ parent }) => parent === editor.selected);
  editor.bind({ key: ["ArrowLeft", "ArrowRight"], group, help: "The word beside", run: sideways });
  editor.bind({ key: "ArrowUp", group, help: "The head", run: () => editor.select(editor.token?.parent) });
  editor.bind({ key: "ArrowDown", group, help: "The first dependent", run: () => editor.select(dependent()?.key) });
  editor.bind({ key: ["Home", "End"], group, help: "The first or last word", run: (key) => editor.select(editor.nodes.at(key === "Home" ? 0 : -1)?.key) });
}

/** @param {Editor} editor */
function finishingStatus({ sentence }) {
  const reviews = ["reviewer", "manager"].includes(sentence.role) && !sentence.blind;
  return reviews && sentence.status === "corrected" ? "reviewed" : sentence.status === "reviewed" ? "reviewed" : "corrected";
}

/** The version of the sentence that the annotator has been warned about. */
let warnedOf = "";

const STRUCTURAL = ["stray-member", "no-members", "ud-root"];

/** What keeps the sentence from being a tree of its scheme. @param {Editor} editor @returns {{token: number, message: string} | undefined} */
function firstFault(editor) {
  const words = editor.scheme.style === "none" ? [] : editor.nodes.filter(isWord);
  const loose = words.find(({ key, parent, deprel }) => parent === null || deprel === "_" || ancestors(words, key).includes(key));
  if (loose) {
    const fault = loose.parent === null ? "has no head" : loose.deprel === "_" ? "has no label" : "is in a cycle";
    return { token: loose.key, message: `“${loose.form}” ${fault}.` };
  }
  /** The findings are of the tree as it was last saved. @type {import("../panels/checks.js").Finding[]} */
  const findings = editor.pendingSteps.length ? [] : editor.sentence.panels.checks;
  return findings.find(({ check, dismissed }) => STRUCTURAL.includes(check) && !dismissed);
}

/** A finished tree is evidence, so a broken one takes a second Enter. @param {Editor} editor */
function isHeldBack(editor) {
  const [fault, state] = [firstFault(editor), JSON.stringify(editor.nodes)];
  if (!fault || warnedOf === state) return false;
  warnedOf = state;
  editor.select(fault.token);
  editor.say(`${fault.message} Mend it, or press Enter again to finish all the same.`, "error");
  return true;
}

/** @param {Editor} editor */
function finish(editor) {
  const { status, next_in_queue: next, number } = editor.sentence;
  const wanted = finishingStatus(editor);
  if (wanted !== status && isHeldBack(editor)) return;
  if (wanted !== status) editor.submit([{ op: "status", status: wanted }], `Mark sentence ${number} ${wanted}`);
  if (next) editor.open(next);
  else editor.say(`Sentence ${number} is ${wanted}. No other sentence is waiting.`);
}

/** @param {Editor} editor */
function drawPlace(editor) {
  const { document: text, number, status, blind, previous, next, role } = editor.sentence;
  const link = html("a", { href: `/documents/${text.id}/?from=${parseInt(number)}`, class: "quiet" }, text.title);
  fill(find("#place"), link, ` · ${number}`, blind && [" ", html("span", { class: "tag" }, "blind")]);
  const select = /** @type {HTMLSelectElement} */ (find("#status"));
  select.value = status;
  select.className = `tag ${status}`;
  select.disabled = !editor.canEdit;
  find("#status option[value=reviewed]").hidden = !["reviewer", "manager"].includes(role);
  find("#previous").toggleAttribute("disabled", !previous);
  find("#next").toggleAttribute("disabled", !next);
  find("#finish").hidden = !editor.canEdit;
  find("#finish span").textContent = finishingStatus(editor) === status ? "Next" : `Mark ${finishingStatus(editor)}`;
}

/** @param {Editor} editor */
export function bindSentences(editor) {
  const group = "Sentence";
  /** @param {"previous" | "next"} side */
  const go = (side) => editor.sentence[side] && editor.open(editor.sentence[side]);
  const help = "Mark it corrected (or reviewed), and open the next one waiting";
  editor.bind({ key: "Enter", group, help, when: () => editor.canEdit, run: () => finish(editor) });
  editor.bind({ key: ["[", "PageUp"], group, help: "The sentence before", run: () => go("previous") });
  editor.bind({ key: ["]", "PageDown"], group, help: "The sentence after", run: () => go("next") });
  editor.addTool("Undo", { key: ["u", "Ctrl+z"], group, help: "Undo", run: () => editor.undo("undo") }).hidden = !editor.canEdit;
  editor.addTool("Redo", { key: ["r", "Ctrl+Z", "Ctrl+y"], group, help: "Redo", run: () => editor.undo("redo") }).hidden = !editor.canEdit;
  find("#finish").addEventListener("click", () => finish(editor));
  for (const side of /** @type {const} */ (["previous", "next"])) find(`#${side}`).addEventListener("click", () => go(side));
  find("#status").addEventListener("change", ({ target }) => {
    const status = /** @type {HTMLSelectElement} */ (target).value;
    editor.submit([{ op: "status", status }], `Mark sentence ${editor.sentence.number} ${status}`);
    find("#canvas").focus();
  });
  let drawn = "";
  editor.on("change", () => {
    // Most edits change none of this, and the bar need not be laid out again.
    const { id, number, status, blind, previous, next, role, document: text } = editor.sentence;
    const place = JSON.stringify([id, number, status, blind, previous, next, role, text.title]);
    if (place !== drawn) drawPlace(editor);
    drawn = place;
  });
  let shown = editor.sentence.document.id;
  editor.on("open", () => {
    const { id, number, document: text } = editor.sentence;
    if (text.id !== shown) editor.say(`This is another document: ${text.title}.`);
    shown = text.id;
    if (location.pathname !== `/sentences/${id}/`) history.pushState(null, "", `/sentences/${id}/${editor.query}`);
    document.title = `${text.title} ${number} · Lacuna`;
  });
  addEventListener("popstate", () => editor.open(Number(location.pathname.match(/\d+/)?.[0])));
}
