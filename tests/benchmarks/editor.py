"""The editor in a real browser: keys per correction of a parser's errors, and the time from a key to the redrawn tree.

    python -m tests.benchmarks.editor CORRECTED GOLD PARSED [--sentences 200]

PARSED is a parser's output for GOLD. CORRECTED is the reference corpus from which labels are ranked.
"""

import argparse
import shutil
import statistics
import tempfile
from collections import Counter
from pathlib import Path

from playwright.sync_api import sync_playwright

from lexicon.formats import registry
from lexicon.syntax.parse import Parse
from lexicon.syntax.scheme import builtin_schemes
from tests.benchmarks.targets import target
from tests.browser.editor import EditorPage
from tests.browser.site import PASSWORD, Site

FRAME_MS = 16
# From inside a frame, so that the time holds the handler, style, layout and paint, but no wait for the display.
TIMED_KEY = """([key, shiftKey]) => new Promise((resolve) => requestAnimationFrame(() => {
  const started = performance.now();
  document.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey }));
  const channel = new MessageChannel();
  channel.port1.onmessage = () => resolve(performance.now() - started);
  channel.port2.postMessage(null);
}))"""


def sentences_of(path):
    return [sentence for document in registry.load(path) for sentence in document.sentences]


def direct_keys(scheme, wrong, right):
    """Shift and a letter for the label, then a letter for a suffix; None if the scheme has no such key."""
    old, new = scheme.labels.relation(wrong), scheme.labels.relation(right)
    label = next((label for label in scheme.labels.labels.values() if label.common == new.base), None)
    if old.base != new.base and not (label and label.key):
        return None
    suffixes = new.suffixes - old.suffixes or old.suffixes - new.suffixes
    return [f"Shift+{label.key.upper()}"] * (old.base != new.base) + [suffix[0].lower() for suffix in sorted(suffixes)]


def relabel(editor, scheme, wrong, right):
    """The keys pressed, with Shift counted as one."""
    keys = direct_keys(scheme, wrong, right) if "Pa" not in wrong + right else None
    cost = sum(len(key.split("+")) for key in keys) if keys else 99
    if cost > 2:
        editor.press("l")
        editor.page.wait_for_selector("#choices li")
        listed = editor.page.locator("#choices b").all_text_contents()[:9]
        if right in listed:
            editor.press(str(listed.index(right) + 1))
            return 2
        if not keys:
            editor.type(right)
            return 2 + len(right)
        editor.press("Escape")
    editor.press(*keys)
    return cost


def replay(editor, gold, scheme):
    """Correct each sentence from the root down, by keys alone once the word is selected."""
    costs = {"head": Counter(), "label": Counter()}
    for sentence in gold:
        tokens, parse, pending = editor.stored()["tokens"], Parse(sentence, scheme), [0]
        for head in pending:
            pending += parse.children[head]
            for node in parse.children[head]:
                token, word = tokens[node - 1], parse.words[node]
                if (token["head"], token["deprel"]) != (word.head, word.deprel):
                    editor.page.locator(f"#text [data-key='{token['key']}']").dispatch_event("click")
                if token["head"] != word.head:
                    costs["head"][editor.attach_to_key(tokens[head - 1]["key"] if head else 0)] += 1
                    editor.saved()
                if token["deprel"] != word.deprel:
                    costs["label"][relabel(editor, scheme, token["deprel"], word.deprel)] += 1
        corrected = [(token["head"], token["deprel"]) for token in editor.stored()["tokens"]]
        assert corrected == [(word.head, word.deprel) for word in sentence.words], sentence.text()
        place = editor.page.url
        editor.press("Enter")
        # A few published trees are held back for a finding.
        if editor.page.url == place and editor.page.get_by_text("press Enter again").count():
            editor.press("Enter")
        editor.page.wait_for_url(lambda url, place=place: url != place)
    for kind, counts in costs.items():
        quick = sum(count for keys, count in counts.items() if keys <= 3) / counts.total()
        mean = statistics.mean(counts.elements())
        print(f"{kind}: {counts.total()} corrections, {mean:.2f} keys each, {quick:.1%} in three or fewer")


def timed(editor, title, prepare, keys, frames=1):
    times = []
    for round in range(60):
        prepare(round)
        editor.saved()
        editor.page.wait_for_timeout(250)
        times.append(editor.page.evaluate(TIMED_KEY, keys(round)))
    print(f"{title}: median {statistics.median(times):.1f} ms, p95 {statistics.quantiles(times, n=20)[-1]:.1f} ms")
    target(title, statistics.median(times), "a frame", FRAME_MS, frames)


def redraw(editor, long_sentence):
    for view in ("arcs", "hanging tree"):
        editor.open(long_sentence)
        size = len(editor.stored()["tokens"])
        timed(
            editor,
            f"Redraw a label, {size} tokens, {view}",
            lambda _: editor.press("ArrowRight"),
            lambda n: ["NM"[n % 2], True],
        )
        editor.press("Home")
        timed(
            editor,
            f"Redraw a head, {size} tokens, {view}",
            lambda _: editor.press("ArrowRight", "h"),
            lambda _: ["0", False],
        )
        editor.press(*"u" * 120, "v")
        editor.saved()
    editor.open(long_sentence + 1)
    timed(editor, "Mark corrected and open the next", lambda _: None, lambda _: ["Enter", False], frames=3)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("corrected", "gold", "parsed"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--sentences", type=int, default=200)
    given = parser.parse_args()
    gold = sentences_of(given.gold)
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        site = Site(home)
        site.run("import_corpus", "corrected", given.corrected.resolve(), "--status", "corrected")
        site.run("import_corpus", "parsed", given.parsed.resolve())
        site.python(f"User.objects.create_superuser('admin', password={PASSWORD!r})")
        site.python("Corpus.objects.get(name='parsed').references.add(Corpus.objects.get(name='corrected'))")
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(
            viewport={"width": 1400, "height": 850}
        )
        try:
            site.start().log_in(page)
            editor = EditorPage(page, site, "parsed").open_first()
            first = editor.stored()["id"]
            if given.sentences:
                replay(editor, gold[: given.sentences], builtin_schemes()[editor.get("/api/corpora/parsed/")["scheme"]])
            redraw(editor, first + min(range(len(gold) - 61), key=lambda place: abs(len(gold[place].words) - 100)))
        finally:
            site.kill()


if __name__ == "__main__":
    main()
