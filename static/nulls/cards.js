/** One gap: a suggestion in a dashed box, a decision in a solid one. */
/** @import { Desk } from "./desk.js" */
/** @import { Candidate, Counts, Gap, Quotation } from "./types.js" */
import { html } from "../lacuna/dom.js";
import { accept, link, pickOther, reject, switchType, unlink } from "./decisions.js";
import { PREDICTABLE } from "./desk.js";
import { antecedentsOf, idOf, isOpen, isPredictable, nextType, typeOf } from "./gaps.js";

const MEANINGS = { DNI: "definite: the context supplies it", INI: "indefinite: no particular one is meant", CNI: "constructional: the grammar allows it" };

/** @param {string} key @param {string} text @param {() => unknown} run */
export const action = (key, text, run) => html("button", { type: "button", class: "small", onclick: run }, html("kbd", {}, key), " ", text);

/** @param {number} share */
const percent = (share) => `${Math.round(100 * share)}%`;

/** @param {Desk} desk @param {Quotation} quotation */
function quoted(desk, { text, sentence, number }) {
  const isHere = sentence === desk.editor.sentence.id;
  return html("span", { class: "quote", dir: "auto" }, text || "deleted words", text && !isHere && html("sup", { title: `In sentence ${number}` }, number));
}

/** @param {Counts} counts */
function countsLine({ name, dni, ini, cni, rejected }) {
  const parts = Object.entries({ DNI: dni, INI: ini, CNI: cni, rejected }).filter(([, count]) => count);
  return html("li", {}, html("i", {}, name), ": ", parts.map(([type, count]) => `${type} ${count.toLocaleString("en")}`).join(", "));
}

/** @param {Desk} desk @param {Gap} gap */
function headline(desk, gap) {
  const { role, suggestion, decision, proposal } = gap;
  const type = typeOf(gap);
  const links = antecedentsOf(gap).flatMap((each, place) => [place ? " and " : " → ", quoted(desk, each)]);
  const isAsked = decision || suggestion?.level !== "none" || idOf(gap) === desk.active;
  const answer = proposal
    ? [quoted(desk, proposal)]
    : decision?.type === null
      ? ["not null"]
      : isAsked
        ? [html("abbr", { class: "null-type", title: MEANINGS[type] }, type), ...links]
        : [html("small", {}, suggestion?.reason)];
  const byRule = suggestion?.method === "rules";
  const confidence = suggestion && (suggestion.method === "file" ? "from the file" : `${byRule ? "by rule, " : ""}${percent(suggestion.confidence)}`);
  const title = byRule ? "A rule's rough estimate, which decisions adjust" : "How likely the role is null, and of this type";
  return html(
    "button",
    { type: "button", class: "plain headline", onclick: () => desk.turnTo(gap) },
    html("span", {}, html("b", {}, role), " ", answer),
    !decision && !proposal && isAsked && html("small", { class: "confidence", title }, confidence),
  );
}

/** @param {Desk} desk @param {Gap} gap */
function candidateList(desk, gap) {
  const { canEdit, sentence, text } = desk.editor;
  const chosen = antecedentsOf(gap).map(({ span }) => String(span));
  /** @param {Candidate} candidate @param {number} place */
  const row = (candidate, place) => {
    const onpointerenter = () => text.reveal(candidate.span[0], Math.max(parseInt(sentence.number) - parseInt(candidate.number), 0));
    const attributes = { type: "button", class: "plain", disabled: !canEdit, "aria-pressed": String(chosen.includes(String(candidate.span))) };
    const content = [html("kbd", {}, place + 1), quoted(desk, candidate), html("small", {}, candidate.reason), html("small", { title: "How likely this is the antecedent" }, percent(candidate.score))];
    return html("li", {}, html("button", { ...attributes, title: candidate.reason, onclick: () => link(desk, place), onpointerenter }, content));
  };
  return gap.candidates.length > 0 && html("ol", { class: "candidates", "aria-label": "Antecedents" }, gap.candidates.map(row));
}

/** @param {Desk} desk @param {Gap} gap */
function actions(desk, gap) {
  const { decision, proposal } = gap;
  const isRejected = decision?.type === null;
  const nowhere = desk.editor.sentence.document.running_text ? "No antecedent" : "Not in the corpus";
  return html(
    "p",
    { class: "actions" },
    (!decision || decision.flag) && action("y", decision ? "Keep" : "Accept", () => accept(desk)),
    action("t", proposal || isRejected ? typeOf(gap) : nextType(gap), () => switchType(desk)),
    !isRejected && action("x", "Reject", () => reject(desk)),
    action("o", proposal ? "Other words" : "Pick", () => pickOther(desk)),
    !proposal && !isRejected && antecedentsOf(gap).length > 0 && action("⌫", nowhere, () => unlink(desk)),
  );
}

/** @param {Desk} desk @param {Gap} gap */
export function gapCard(desk, gap) {
  const { suggestion, decision, proposal, counts } = gap;
  const isActive = idOf(gap) === desk.active;
  const kind = decision ? (decision.type ? "decision" : "rejection") : isOpen(gap) || isActive ? "suggestion" : `aside ${suggestion?.level}`;
  const details = () => [
    html("p", { class: "reason" }, proposal?.reason ?? suggestion?.reason ?? (decision ? "" : "Not suggested; say what it is.")),
    !proposal && counts.length > 0 && html("ul", { class: "counts", "aria-label": "Counts" }, counts.map(countsLine)),
    desk.editor.canEdit && actions(desk, gap),
    !proposal && candidateList(desk, gap),
  ];
  return html(
    "li",
    { class: `gap ${kind}`, "data-role": gap.role, "aria-current": isActive && "true" },
    headline(desk, gap),
    decision?.flag && html("p", { class: "flag" }, decision.flag),
    isActive && details(),
  );
}

/** Agents of passives and first- or second-person subjects, in one line. @param {Desk} desk */
export function predictableCard(desk) {
  const gaps = desk.gaps.filter(isPredictable);
  const isActive = desk.active === PREDICTABLE;
  /** @param {Gap} gap @param {number} place */
  const item = (gap, place) => [
    place ? "; " : " ",
    html("button", { type: "button", class: "plain", onclick: () => desk.turnTo(gap) }, html("span", { class: "quote" }, desk.frameOf(gap).text), ` ${gap.role} ${typeOf(gap)}`),
  ];
  const buttons = [action("y", "Accept all", () => accept(desk)), action("x", "Reject all", () => reject(desk))];
  return (
    gaps.length > 0 &&
    html(
      "div",
      { class: "gap suggestion", id: "predictable", "aria-current": isActive && "true" },
      html("button", { type: "button", class: "plain", onclick: () => desk.activate(PREDICTABLE) }, html("b", {}, "Predictable:")),
      gaps.flatMap(item),
      isActive && desk.editor.canEdit && html("p", { class: "actions" }, buttons),
    )
  );
}
