/** The mouse on the tree: click to select or edit, drag a word to its head, drag the background to pan. */
/** @import { Editor } from "../editor.js" */
/** @import { Canvas } from "./canvas.js" */
import { svg } from "../../lacuna/dom.js";
import { attach, pickHead } from "../ui/heads.js";
import { pickLabel } from "../ui/labels.js";
import { pickMorphology } from "../ui/morphology.js";

const DRAG_FROM = 5;
const [SCROLL_EDGE, SCROLL_EASE] = [24, 2];

/** How far the pointer is into either edge. @param {number} place @param {number} from @param {number} to */
const overshoot = (place, from, to) => Math.max(0, place + SCROLL_EDGE - to) + Math.min(0, place - SCROLL_EDGE - from);

/** @param {EventTarget | null} target @param {string} selector */
function keyAt(target, selector) {
  const part = target instanceof Element ? target.closest(selector) : null;
  return part ? Number(part.getAttribute("data-key")) : null;
}

/** @param {Editor} editor @param {MouseEvent} event */
function clicked(editor, event) {
  const key = keyAt(event.target, "[data-key]");
  const target = /** @type {Element} */ (event.target);
  if (key === null) return;
  if (editor.onWordClick) return editor.onWordClick(key, event);
  if (event.shiftKey && editor.selected) return attach(editor, editor.selected, key);
  const wasSelected = key === editor.selected;
  editor.select(key);
  if (!editor.canEdit || target.closest(".enhanced")) return;
  if (target.matches(".label, .edge rect")) pickLabel(editor);
  else if (target.matches(".edge path")) pickHead(editor);
  else if (target.matches(".morphology") && wasSelected) pickMorphology(editor);
}

/** @param {Editor} editor @param {Canvas} canvas */
export function followPointer(editor, { element, drawing }) {
  let dragged = false;
  element.addEventListener("click", (event) => dragged || clicked(editor, event));
  element.addEventListener("pointerdown", (down) => {
    dragged = false;
    if (down.button || down.pointerType === "touch" || down.offsetY > element.clientHeight && down.target === element) return;
    const word = editor.canEdit && !editor.onWordClick ? keyAt(down.target, ".word") : null;
    const start = { left: element.scrollLeft, top: element.scrollTop };
    const thread = svg("path", { class: "thread" });
    let frame = 0;
    const stop = new AbortController();
    /** @param {PointerEvent} event */
    const targetOf = (event) => keyAt(document.elementFromPoint(event.clientX, event.clientY), ".word, .root");
    /** @param {PointerEvent} event */
    const moved = (event) => {
      const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
      dragged ||= Math.hypot(dx, dy) > DRAG_FROM;
      const box = drawing.box(word);
      if (!dragged) return;
      if (!box) return element.scrollTo(start.left - dx, start.top - dy);
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const [across, along] = [overshoot(event.clientX, left, right), overshoot(event.clientY, top, bottom)];
      element.scrollBy(across / SCROLL_EASE, along / SCROLL_EASE);
      // Held still at an edge, it goes on scrolling.
      cancelAnimationFrame(frame);
      if (across || along) frame = requestAnimationFrame(() => moved(event));
      const point = drawing.pointAt(event.clientX, event.clientY);
      thread.setAttribute("d", `M${box.x} ${box.y}Q${(box.x + point.x) / 2} ${Math.min(box.y, point.y) - 50} ${point.x} ${point.y}`);
      drawing.overlay(thread);
      const head = targetOf(event);
      editor.mark("dragging", head === null || head === word ? [] : [{ key: head, kind: "picked" }]);
    };
    /** @param {PointerEvent} event */
    const released = (event) => {
      stop.abort();
      cancelAnimationFrame(frame);
      thread.remove();
      editor.mark("dragging", []);
      const head = event.type === "pointerup" ? targetOf(event) : null;
      if (!dragged || !word || head === null || head === word) return;
      editor.select(word);
      attach(editor, word, head);
    };
    addEventListener("pointermove", moved, { signal: stop.signal });
    for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) addEventListener(name, released, { signal: stop.signal });
  });
}
