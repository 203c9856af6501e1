/** Frames and null instantiations beside the tree. */
/** @import { Editor } from "../editor/editor.js" */
import { get } from "../lacuna/api.js";
import { fill } from "../lacuna/dom.js";
import { accept, link, pickOther, reject, switchType, unlink } from "./decisions.js";
import { Desk } from "./desk.js";
import { annotate } from "./frames.js";
import { content, isFinished, marks, setStatus } from "./view.js";

/** Open the next sentence with an open suggestion. The server looks for a moment at a time. @param {Editor} editor */
async function goToNext(editor) {
  const from = editor.sentence.id;
  let found = { sentence: from, open: false };
  while (found.sentence && !found.open && editor.sentence.id === from) {
    if (found.sentence !== from) editor.say("Looking for the next suggestion…");
    found = await get(`/api/sentences/${found.sentence}/next-suggestion/`).catch(() => null);
    if (!found) return editor.say("The next suggestion cannot be loaded now.", "error");
  }
  if (editor.sentence.id !== from) return;
  if (found.sentence) editor.open(found.sentence);
  else editor.say("No later sentence has an open suggestion.");
}

/** When a frame of the lexicon is applied, ask about a slot that it leaves empty. @param {Desk} desk */
function followValency(desk) {
  document.addEventListener("valency:missing", (event) => {
    const { token, slots } = /** @type {CustomEvent} */ (event).detail;
    const frame = desk.frames.find(({ inventory, target }) => inventory === "valency" && target.includes(token));
    for (const { label, feature, marker } of frame ? slots.toReversed() : []) {
      const form = [marker, feature].filter(Boolean).join("+");
      const role = /^(Sb|sub|[nc]subj)/.test(label) ? "Sb" : /^(Pnom|xobj)/i.test(label) ? "PNom" : `Obj[${form || "acc"}]`;
      desk.turnTo({ frame: frame?.id ?? "", role });
    }
  });
}

/** @param {Editor} editor */
export default function (editor) {
  const body = editor.addPanel("frames", "Frames and nulls");
  const desk = new Desk(editor, () => {
    const hadFocus = body.contains(document.activeElement);
    fill(body, content(desk, () => goToNext(editor)));
    body.setAttribute("aria-busy", String(desk.busy || !desk.stored));
    editor.mark("frames", marks(desk));
    const current = body.querySelector("[aria-current]");
    if (hadFocus) current?.querySelector("button")?.focus();
    // Until the annotator turns to the nulls the panels stay where they are, since the tree comes first.
    if (desk.isAttended) current?.scrollIntoView({ block: "nearest" });
  });
  const [group, when] = ["Frames and nulls", () => editor.canEdit];
  const finish = () => setStatus(desk, isFinished(desk) ? "in-progress" : "corrected");
  /** Digits and Backspace are easily pressed by someone who is working on the tree. @param {(key: string) => void} decide */
  const wary = (decide) => (/** @type {string} */ key) =>
    desk.isInFocus || !desk.active ? decide(key) : editor.say("That key answers a null suggestion. Press n to turn to it first.");
  editor.bind({ key: "n", group, help: "The next suggestion or decision", run: () => desk.advance() });
  editor.bind({ key: "y", group, help: "Accept", when, run: () => accept(desk) });
  editor.bind({ key: "t", group, help: "Type: DNI, INI, CNI", when, run: () => switchType(desk) });
  editor.bind({ key: [..."123456789"], shown: "1–9", group, help: "Link to this antecedent", when, run: wary((key) => link(desk, Number(key) - 1)) });
  editor.bind({ key: "o", group, help: "Pick other words in the text", when, run: () => pickOther(desk) });
  editor.bind({ key: "Backspace", group, help: "Accept without an antecedent", when, run: wary(() => unlink(desk)) });
  editor.bind({ key: "x", group, help: "Reject", when, run: () => reject(desk) });
  editor.bind({ key: "g", group, help: "Give the word a frame, or its frame a role", when, run: () => annotate(desk) });
  editor.bind({ key: "Ctrl+Enter", group, help: "Mark the frames corrected, or in progress", when, run: finish });
  editor.bind({ key: "q", group, help: "The next sentence with a suggestion", run: () => goToNext(editor) });
  followValency(desk);
}
