/** Review, the state of blind work, and the guidelines for the selected word's label. */
/** @import { Editor } from "../editor/editor.js" */
import { splitLabel } from "../editor/state/tokens.js";
import { ask } from "../editor/ui/dialogs.js";
import { fill, find, html } from "../lacuna/dom.js";

/** @param {Editor} editor */
const reviews = ({ sentence }) => ["reviewer", "manager"].includes(sentence.role);
/** @param {Editor} editor */
const mayReview = (editor) => reviews(editor) && !editor.sentence.blind && !editor.sentence.panels.teamwork.locked;
/** @param {Editor} editor */
const maySendBack = (editor) => mayReview(editor) && ["corrected", "reviewed"].includes(editor.sentence.status);

/** @param {Editor} editor */
async function sendBack(editor) {
  const { number, next_in_queue: next } = editor.sentence;
  const comment = await ask({ title: `Send sentence ${number} back`, label: "What should the annotator look at?", action: "Send back" });
  if (comment === null) return;
  if (!comment.trim()) return editor.say("Not sent back: the annotator needs a comment.", "error");
  editor.submit([{ op: "send_back", comment }], `Send sentence ${number} back`);
  if (next) editor.open(next);
}

/** @param {Editor} editor */
function notices(editor) {
  const { id, blind, panels } = editor.sentence;
  const { sent_back: returned, assigned_to: colleague, double, locked, nulls_only: nullsOnly } = panels.teamwork;
  const versions = html("a", { href: `/sentences/${id}/adjudication/` }, double === "ready" ? "Adjudicate this sentence" : "See the two blind versions");
  return [
    colleague && html("p", { class: "notice" }, `This sentence is assigned to ${colleague}.`),
    returned && html("p", { class: "notice warning" }, `${returned.reviewer} sent this back: `, html("q", {}, returned.comment)),
    blind && double === "blind" && html("p", { class: "muted" }, "This is your own version. Nobody sees it until both annotators have finished."),
    blind && double === "blind" && nullsOnly && html("p", { class: "notice" }, "The tree is corrected already. Decide on every null, then press Enter: one left open counts as “not null”."),
    blind && double === "ready" && html("p", { class: "muted" }, "Your version now waits for adjudication."),
    locked && html("p", { class: "notice warning" }, "Two people annotate this sentence blind. It can be changed once it is adjudicated."),
    reviews(editor) && double && double !== "blind" && html("p", {}, versions),
  ];
}

/** @param {Editor} editor */
function linkGuidelines(editor) {
  const link = html("a", { class: "guidelines", target: "guidelines" });
  find("#tools").append(link);
  editor.on(["change", "select"], () => {
    const base = splitLabel(editor.scheme, editor.token?.deprel ?? "").base;
    const label = editor.scheme.labels?.find(({ name }) => name === base || name === base.split(":")[0])?.name;
    link.href = `/corpora/${encodeURIComponent(editor.sentence.corpus)}/guidelines/${label ? `#label-${label}` : ""}`;
    link.textContent = label ? `Guidelines: ${label}` : "Guidelines";
  });
}

/** @param {Editor} editor */
export default function (editor) {
  const body = editor.addPanel("teamwork", "Team");
  if (reviews(editor)) editor.bind({ key: "'", group: "Sentence", help: "Send it back with a comment", when: () => maySendBack(editor), run: () => sendBack(editor) });
  const button = html("p", {}, html("button", { type: "button", class: "small", onclick: () => sendBack(editor) }, "Send back ", html("kbd", {}, "'")));
  editor.on("change", () => fill(body, notices(editor), maySendBack(editor) && editor.sentence.status === "corrected" && button));
  linkGuidelines(editor);
}
