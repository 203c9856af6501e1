/** When a colleague saved first, the annotator sees both versions and chooses. Until then nothing is sent or dropped. */
/** @import { Editor } from "../editor.js" */
/** @import { Sentence } from "../types.js" */
import { get } from "../../lacuna/api.js";
import { html } from "../../lacuna/dom.js";
import { showDialog } from "./dialogs.js";
import { compareVersions, listChanges } from "./versions.js";

/** @param {Editor} editor @param {string} colleague @param {Sentence} theirs */
async function showConflict(editor, colleague, theirs) {
  const { outbox } = editor;
  const base = outbox.pending(theirs.id)[0].version;
  const between = await get(`/api/sentences/${theirs.id}/comparison/?old=${base}&new=${theirs.version}`).catch(() => null);
  const mine = editor.withPending({ ...theirs, tokens: between?.old ?? editor.stored.tokens });
  const wasBlind = editor.stored.id === theirs.id && editor.stored.blind && !theirs.blind && theirs.version > base;
  /** @param {string} title @param {() => void} settle */
  const choice = (title, settle, style = "") => {
    const onclick = () => {
      dialog.close();
      settle();
      editor.receive(theirs);
    };
    return html("button", { class: style, onclick }, title);
  };
  const keepTheirs = () => {
    for (const { id } of outbox.pending(theirs.id)) editor.history.forget(id);
    outbox.discard(outbox.pending(theirs.id));
  };
  const dialog = showDialog(
    `${colleague} ${wasBlind ? "adjudicated" : "changed"} sentence ${theirs.number} while you were editing it`,
    compareVersions([[`${colleague}’s version`, theirs.tokens], ["Your version", mine.tokens]]),
    html(
      "div",
      { class: "columns" },
      html("section", {}, html("h3", {}, `${colleague}’s changes`), listChanges(between?.changes ?? [])),
      html("section", {}, html("h3", {}, "Yours, not saved yet"), listChanges(outbox.pending(theirs.id).map(({ summary }) => summary))),
    ),
    html(
      "p",
      { class: "row" },
      choice("Keep both", () => outbox.rebase(theirs.id, theirs.version), "primary"),
      // A blind copy is no version of the shared tree, so there is none to go back to.
      between && choice("Keep only mine", () => outbox.rebase(theirs.id, theirs.version, [{ op: "revert", version: base }])),
      choice("Keep only theirs", keepTheirs),
      html("span", { class: "muted" }, "With both, yours wins where you changed the same thing. Their version stays in the history."),
    ),
  );
  dialog.setAttribute("closedby", "closerequest");
}

/** @param {Editor} editor */
export function settleConflicts(editor) {
  editor.on("conflict", ({ editor: colleague, sentence }) => showConflict(editor, colleague, sentence));
}
