/** What the annotator can answer to the active gap. */
/** @import { Desk } from "./desk.js" */
/** @import { Gap, NullType } from "./types.js" */
import { PREDICTABLE } from "./desk.js";
import { antecedentsOf, idOf, isOpen, isPredictable, linkedType, nextType, nullStep, rejectStep, roleStep, spansOf, typeOf } from "./gaps.js";

/** @param {Desk} desk @param {Gap} gap */
const title = (desk, gap) => `${gap.role} of “${desk.frameOf(gap).text}”`;

/** @param {Desk} desk @param {Gap} gap @param {NullType} type @param {number[][]} spans */
function mark(desk, gap, type, spans) {
  const link = spans.length ? `, linked to ${spans.map((span) => `“${desk.quote(span).text}”`).join(" and ")}` : "";
  desk.submit([nullStep(gap, type, spans)], `Mark ${title(desk, gap)} ${type}${link}`);
}

/** @param {Desk} desk @param {Gap} gap @param {number[]} span */
function markOvert(desk, gap, span) {
  desk.submit([roleStep(gap, span)], `Mark “${desk.quote(span).text}” as ${title(desk, gap)}`);
}

/** @param {Desk} desk */
export function accept(desk) {
  const gap = desk.gap;
  if (!desk.stored) return;
  if (desk.active === PREDICTABLE) {
    const steps = desk.gaps.filter(isPredictable).map((each) => nullStep(each));
    return desk.submit(steps, `Accept ${steps.length} predictable ${steps.length === 1 ? "null" : "nulls"}`);
  }
  if (!gap) return desk.editor.say("No suggestion is open in this sentence. Press q for the next one.");
  if (gap.proposal) return markOvert(desk, gap, gap.proposal.span);
  // Once all is answered, a further y must not turn the last rejection into a null.
  if (!gap.decision || gap.decision.flag) mark(desk, gap, typeOf(gap), spansOf(antecedentsOf(gap).filter(({ text }) => text)));
  desk.advance(true);
}

/** @param {Desk} desk */
export function reject(desk) {
  const gap = desk.gap;
  if (desk.active === PREDICTABLE) return desk.submit(desk.gaps.filter(isPredictable).map(rejectStep), "Reject the predictable nulls");
  if (!gap) return;
  if (gap.proposal) {
    desk.submit([roleStep(gap, [])], `Decline “${gap.proposal.text}” as ${title(desk, gap)}`);
    return desk.gap && isOpen(desk.gap) ? undefined : desk.activate("");
  }
  if (gap.decision?.type !== null) desk.submit([rejectStep(gap)], `Reject ${title(desk, gap)} as null`);
  desk.advance(true);
}

/** The gap that a correction applies to: of the predictable ones, the selected verb's or the first. @param {Desk} desk */
function single(desk) {
  if (desk.active === PREDICTABLE) {
    const gaps = [...desk.selectedFrames.flatMap((frame) => frame.gaps), ...desk.gaps];
    desk.turnTo(/** @type {Gap} */ (gaps.find(isPredictable)));
  }
  return desk.gap;
}

/** The links that gaps had before they were switched away from DNI. @type {Map<string, number[][]>} */
const setAside = new Map();

/** After a rejection, it takes the suggestion back. @param {Desk} desk */
export function switchType(desk) {
  const gap = single(desk);
  if (!gap) return;
  const type = gap.decision?.type === null || gap.proposal ? typeOf(gap) : nextType(gap);
  const id = `${desk.editor.sentence.id} ${idOf(gap)}`;
  if (typeOf(gap) === "DNI" && type !== "DNI") setAside.set(id, spansOf(antecedentsOf(gap)));
  mark(desk, gap, type, type === "DNI" ? (setAside.get(id) ?? spansOf(gap.suggestion?.antecedents ?? [])) : []);
}

/** @param {Desk} desk @param {number} place */
export function link(desk, place) {
  const gap = single(desk);
  const candidate = gap?.candidates[place];
  if (!gap || !candidate) return;
  mark(desk, gap, linkedType(gap), [candidate.span]);
  desk.advance(true);
}

/** @param {Desk} desk */
export function unlink(desk) {
  const gap = single(desk);
  if (!gap) return;
  mark(desk, gap, typeOf(gap), []);
  desk.advance(true);
}

/** @param {Desk} desk */
export async function pickOther(desk) {
  const gap = single(desk);
  if (!gap) return;
  const start = (gap.proposal ?? antecedentsOf(gap)[0])?.span[0] ?? desk.frameOf(gap).target[0];
  const question = gap.proposal ? { prompt: title(desk, gap), here: true } : { prompt: `Antecedent for ${title(desk, gap)}` };
  const spans = await desk.editor.text.pick({ ...question, start, several: true });
  if (!spans) return;
  if (gap.proposal) return markOvert(desk, gap, spans.flat());
  mark(desk, gap, linkedType(gap), spans);
  desk.advance(true);
}
