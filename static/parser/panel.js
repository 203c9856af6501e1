/** Doubtful arcs, ranked alternatives, and the re-parse that is offered after a correction. */
/** @import { Editor } from "../editor/editor.js" */
/** @import { Step } from "../editor/types.js" */
/** @import { Arc } from "./advice.js" */
import { choose } from "../editor/ui/chooser.js";
import { fill, find, html } from "../lacuna/dom.js";
import { Adviser } from "./advice.js";

const GROUP = "Parser";

/** @param {number} share */
const percent = (share) => (share < 0.005 ? "<1%" : share > 0.995 ? ">99%" : `${Math.round(share * 100)}%`);

/** @param {Arc[]} arcs @returns {Step[]} */
const stepsFor = (arcs) => [
  { op: "attach", heads: Object.fromEntries(arcs.map(({ token, head }) => [token, head])) },
  ...arcs.map(({ token, deprel }) => ({ op: "set", token, deprel })),
];

/** @param {Editor} editor */
export default function (editor) {
  const body = editor.addPanel("parser", "Parser");
  // The offer lies by the tree, since the panel may be scrolled out of sight.
  const tray = html("div", { id: "parser-offer", role: "status" });
  find("#canvas").before(tray);
  const adviser = new Adviser(editor, draw);

  /** @param {number} key */
  const name = (key) => (key ? (editor.tokenWithKey(key)?.form ?? "?") : "the root");
  /** @param {Arc} arc */
  const described = ({ head, deprel }) => `${deprel} of ${name(head)}${head ? ` (${editor.tokenWithKey(head)?.id})` : ""}`;
  /** @param {Arc} arc */
  const isPresent = ({ token, head, deprel }) => editor.tokenWithKey(token)?.parent === head && editor.tokenWithKey(token)?.deprel === deprel;
  const offer = () => (adviser.isCurrent ? (adviser.advice?.offer ?? []) : []);
  const doubts = () => adviser.advice?.words.filter((word) => word.doubtful && editor.tokenWithKey(word.token)) ?? [];
  const alternatives = () => adviser.advice?.words.find((word) => word.token === editor.selected)?.alternatives ?? [];

  /** @param {Arc} arc */
  function take(arc) {
    if (isPresent(arc)) return;
    const above = new Set();
    for (let key = arc.head; key && !above.has(key); key = editor.tokenWithKey(key)?.parent ?? 0) above.add(key);
    if (above.has(arc.token)) return editor.say(`That would make a cycle. Attach “${name(arc.head)}” elsewhere first.`, "error");
    editor.submit(stepsFor([arc]), `Made “${name(arc.token)}” ${described(arc)}`);
  }

  /** @param {"accepted" | "rejected"} verdict */
  function decide(verdict) {
    const arcs = offer();
    if (!arcs.length) return editor.say("The parser has no changes to offer.");
    const record = { op: "parser_verdict", verdict, model: adviser.advice?.model, arcs };
    if (verdict === "accepted") editor.submit([record, ...stepsFor(arcs)], "Accepted the parser's offer");
    else editor.submit([record], "Rejected the parser's offer");
  }

  async function nextDoubt() {
    if (!adviser.advice) await adviser.arrival;
    const order = editor.nodes.map(({ key }) => key);
    const keys = doubts().map(({ token }) => token);
    if (!keys.length) return editor.say(adviser.advice ? "The parser doubts no arc here." : "No parser helps with this sentence.");
    editor.select(keys.find((key) => order.indexOf(key) > order.indexOf(editor.selected ?? 0)) ?? keys[0]);
  }

  async function chooseAlternative() {
    if (!adviser.advice) await adviser.arrival;
    const options = alternatives().map((arc) => ({ value: arc, name: described(arc), detail: isPresent(arc) ? "as it is" : "", note: percent(arc.probability) }));
    if (!options.length) return editor.say("The parser has no alternatives for this word.");
    const arc = await choose({ title: `Head and label of “${editor.token?.form}”`, options });
    if (arc) take(arc);
  }

  /** @param {Arc[]} arcs */
  function offerBox(arcs) {
    /** @param {Arc} arc */
    const change = (arc) => html("li", {}, html("button", { type: "button", class: "plain", onclick: () => editor.select(arc.token) }, html("b", {}, name(arc.token)), `: ${described(arc)}`), " ", html("small", { class: "muted" }, percent(arc.probability)));
    const hasTree = editor.nodes.some((token) => token.parent !== null);
    return html(
      "div",
      { class: "suggestion parser-offer" },
      html("span", { class: "muted", title: "What the parser would change, with your choices kept" }, hasTree ? "Change too?" : "Attach?"),
      html("ul", {}, arcs.map(change)),
      html(
        "div",
        { class: "row" },
        html("button", { type: "button", class: "small primary", onclick: () => decide("accepted") }, "Accept ", html("kbd", {}, "j")),
        html("button", { type: "button", class: "small", onclick: () => decide("rejected") }, "Keep as it is"),
      ),
    );
  }

  /** @param {Arc} arc */
  function alternative(arc) {
    const parts = [html("span", {}, described(arc), isPresent(arc) && html("small", { class: "muted" }, " as it is")), html("progress", { value: arc.probability, "aria-hidden": "true" }), html("span", { class: "number" }, percent(arc.probability))];
    return html("li", { "aria-current": isPresent(arc) && "true" }, html("button", { type: "button", onclick: () => take(arc) }, parts));
  }

  // The panel may be out of sight, and the dashed arcs need a word of explanation.
  const tool = editor.addTool("", { key: "d", group: GROUP, help: "Next doubtful arc: these are dashed", run: nextDoubt });

  function draw() {
    const [arcs, doubtful, ranked] = [offer(), doubts(), alternatives()];
    editor.mark("parser", [
      ...doubtful.map(({ token }) => ({ key: token, kind: "doubt" })),
      ...arcs.map(({ token }) => ({ key: token, kind: "changed" })),
    ]);
    fill(tray, arcs.length > 0 && offerBox(arcs));
    const count = `${doubtful.length} doubtful arc${doubtful.length === 1 ? "" : "s"}`;
    if (!tool.textContent?.startsWith(count)) fill(tool, html("span", { class: "doubts" }, count), " ", html("kbd", {}, "d")).hidden = !doubtful.length;
    if (!adviser.advice?.model) return void fill(body, adviser.refusal !== "" && html("p", { class: "notice" }, adviser.refusal));
    fill(
      body,
      html("p", { class: "muted" }, doubtful.length ? [`${count}; `, html("kbd", {}, "d"), " goes to the next."] : "No doubtful arcs."),
      ranked.length > 0 && html("p", { class: "muted" }, "Likeliest for ", html("i", {}, editor.token?.form), "; ", html("kbd", {}, "z"), " lists more."),
      html("ul", { class: "parser-arcs", "aria-label": "Alternatives for the selected word" }, ranked.slice(0, 3).map(alternative)),
    );
  }

  editor.on(["change", "select"], draw);
  editor.bind({ key: "z", group: GROUP, help: "Choose among the likeliest heads and labels", run: chooseAlternative });
  editor.bind({ key: "j", group: GROUP, help: "Accept the offered changes", run: () => decide("accepted") });
}
