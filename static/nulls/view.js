/** The panel's content, and its marks in the text and the tree. */
/** @import { Mark } from "../editor/types.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Frame, Role } from "./types.js" */
import { html } from "../lacuna/dom.js";
import { action, gapCard, predictableCard } from "./cards.js";
import { annotate, markRole } from "./frames.js";
import { antecedentsOf, idOf, isOpen, isPredictable, isQuiet, typeOf } from "./gaps.js";

// The unlikely antecedents stay in the list, and keep their keys, but would clutter the text.
const [ALWAYS_MARKED, MARKED_FROM] = [5, 0.03];
const STATUSES = ["unannotated", "pre-parsed", "in-progress", "corrected", "reviewed"];

/** @param {Desk} desk @param {Frame} frame @param {Role} role */
function roleRow(desk, frame, { name, text, incorporated, layers, flag }) {
  const content = [html("b", {}, name), " ", html("span", { class: "quote", dir: "auto" }, text || (incorporated ? "in the word itself" : "no words"))];
  const isEditable = desk.editor.canEdit && frame.inventory !== "valency";
  const onclick = () => markRole(desk, frame, name);
  return html(
    "li",
    {},
    isEditable ? html("button", { type: "button", class: "plain", title: "Mark other words", onclick }, content) : content,
    Object.entries(layers).flatMap(([layer, value]) => [" ", html("span", { class: "tag", title: layer }, value)]),
    flag && html("p", { class: "flag" }, flag),
  );
}

/** @param {Desk} desk @param {Frame} frame */
function frameSection(desk, frame) {
  const { editor } = desk;
  const isSelected = desk.selectedFrames.includes(frame);
  const gaps = frame.gaps.filter((gap) => idOf(gap) === desk.active || (!isPredictable(gap) && (isSelected || !isQuiet(gap))));
  const roles = frame.roles.filter(({ flag }) => flag || isSelected || (frame.inventory !== "valency" && frame.id === desk.gap?.frame));
  if (!isSelected && !gaps.length && !frame.flag && !roles.length && (frame.pseudo || frame.inventory === "valency")) return null;
  const name = frame.inventory === "pml" && frame.unit && frame.name !== frame.unit ? `${frame.unit} (${frame.name})` : frame.name;
  // An entry's name is spelled for comparing, with u for v.
  const lemma = frame.inventory === "valency" && editor.tokenWithKey(frame.target[0])?.lemma;
  return html(
    "li",
    { class: "frame", "data-frame": frame.name },
    html(
      "h3",
      {},
      html("button", { type: "button", class: "plain", dir: "auto", onclick: () => editor.select(frame.target[0]) }, frame.text || "…"),
      html(frame.url ? "a" : "span", { href: frame.url || null, target: frame.url ? "frames" : null, title: frame.definition || null }, lemma || name),
      editor.canEdit && (isSelected || frame.flag) && action("g", "Roles", () => annotate(desk, [frame])),
    ),
    frame.flag && html("p", { class: "flag" }, frame.flag),
    roles.length > 0 && html("ul", { class: "overt", "aria-label": "Overt roles" }, roles.map((role) => roleRow(desk, frame, role))),
    gaps.length > 0 && html("ul", { class: "gaps" }, gaps.map((gap) => gapCard(desk, gap))),
  );
}

/** @param {Desk} desk */
export const isFinished = (desk) => ["corrected", "reviewed"].includes(desk.status);

/** @param {Desk} desk @param {string} status */
export function setStatus(desk, status) {
  desk.submit([{ op: "frames_status", status }], `Mark the frames of sentence ${desk.editor.sentence.number} ${status}`);
}

/** @param {Desk} desk */
function statusSelect(desk) {
  const { canEdit, sentence } = desk.editor;
  const allowed = STATUSES.filter((status) => status !== "reviewed" || status === desk.status || ["reviewer", "manager"].includes(sentence.role));
  const options = allowed.map((status) => html("option", { selected: status === desk.status }, status));
  const select = html("select", { id: "frames-status", class: `tag ${desk.status}`, "aria-label": "Frames’ progress", title: "The frames’ own status (Ctrl+Enter)", disabled: !canEdit }, options);
  select.addEventListener("change", () => setStatus(desk, select.value));
  return select;
}

/** @param {Desk} desk */
function flaggedFrames(desk) {
  return desk.frames.filter(({ flag, roles, gaps }) => flag || roles.some((role) => role.flag) || gaps.some((gap) => gap.decision?.flag));
}

/** @param {Desk} desk @param {() => void} goToNext */
export function content(desk, goToNext) {
  const { editor } = desk;
  const retry = html("button", { type: "button", class: "small", onclick: () => desk.load(true) }, "Try again");
  const failure = desk.failed && html("p", { class: "flag" }, "The suggestions could not be loaded. ", retry);
  if (!desk.stored) return [failure || html("p", { class: "muted summary" }, "Looking…")];
  const open = desk.gaps.filter(isOpen).length;
  const hasTrees = editor.scheme.style !== "none";
  const flagged = flaggedFrames(desk).length;
  const state = [open && `${open} to decide`, flagged && `${flagged} flagged`].filter(Boolean).join(", ") || "Nothing to decide";
  const { corpus, number, document: text } = editor.sentence;
  const links = `/corpora/${encodeURIComponent(corpus)}/nulls/links/${text.id}/?from=${Math.max(parseInt(number) - 10, 1)}`;
  const onward = open || flagged ? action("n", "Next", () => desk.advance()) : action("q", "Find one", goToNext);
  return [
    failure,
    html("p", { class: "summary" }, html("span", { id: "open-nulls", role: "status" }, state), onward, hasTrees && html("small", { class: "muted own-status" }, "Frames: ", statusSelect(desk))),
    html("ul", { class: "frames" }, desk.frames.map((frame) => frameSection(desk, frame))),
    predictableCard(desk),
    editor.canEdit && hasTrees && !open && !flagged && !isFinished(desk) && html("p", {}, action("Ctrl+Enter", "Mark the frames corrected", () => setStatus(desk, "corrected"))),
    html(
      "p",
      { class: "summary" },
      editor.canEdit && editor.token && !desk.selectedFrames.length && action("g", `A frame for “${editor.token.form}”`, () => annotate(desk)),
      html("a", { href: links, class: "onward" }, "All links"),
    ),
  ];
}

/** @param {Desk} desk @returns {Mark[]} */
export function marks(desk) {
  const gap = desk.gap;
  /** @param {number[]} span @param {string} kind @param {string} [badge] */
  const over = (span, kind, badge) => span.map((key, place) => ({ key, kind, badge: place ? undefined : badge }));
  const roles = desk.selectedFrames.filter(({ inventory }) => inventory !== "valency").flatMap((frame) => frame.roles);
  const found = roles.flatMap(({ span }) => over(span, "role"));
  found.push(...flaggedFrames(desk).flatMap(({ target }) => over(target, "finding")));
  if (!gap) return found;
  found.push(...over(desk.frameOf(gap).target, "target"));
  if (gap.proposal) return [...found, ...over(gap.proposal.span, "candidate", gap.role)];
  if (gap.decision) return [...found, ...antecedentsOf(gap).flatMap(({ span }) => (gap.decision?.type ? over(span, "antecedent") : []))];
  const proposed = antecedentsOf(gap).flatMap(({ span }) => over(span, "candidate"));
  const likely = typeOf(gap) === "DNI" && desk.isInFocus ? gap.candidates.filter(({ score }, place) => place < ALWAYS_MARKED || score > MARKED_FROM) : [];
  const ranked = likely.flatMap(({ span }, place) => over(span, "candidate", String(place + 1)));
  return [...found, ...proposed, ...ranked];
}
