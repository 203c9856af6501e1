"""What a sentence's suggestions cost beside a save, and whether a long document makes them dearer.

    python -m tests.benchmarks.suggestions [--keep FOLDER]

FrameNet is loaded and the models are trained. Each long document is its short one twenty times over, and the same
sentences are asked for in its last copy, in reading order. "Cold" is the first sentence that anyone opens in a part of
the text. A figure is the CPU time of a whole request.
"""

import argparse
import json
import os
import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import median, quantiles
from uuid import uuid4

from lexicon.formats import conversion, registry
from tests.benchmarks.targets import target
from tests.benchmarks.timing import timed
from tests.browser.site import Site

COPIES, SAMPLE = 20, 100
TEXTS = {
    "English": "salsa/tiger-of-san-pedro.xml",
    "Latin with frames": "ittb-pml/005-SCG.DATI.8.l.t",
    "Latin trees alone": "ldt/1.5/1999.02.0010.xml",
}


def shifted(sentence, by):
    def move(span):
        return tuple(key + by for key in span)

    def moved(frame):
        roles = [replace(r, span=move(r.span), antecedents=tuple(map(move, r.antecedents))) for r in frame.roles]
        return replace(frame, target=move(frame.target), roles=roles)

    tokens = [replace(token, key=token.key + by) for token in sentence.tokens]
    return replace(sentence, tokens=tokens, frames=list(map(moved, sentence.frames)))


def prepare(site, reference):
    site.run("import_frames", reference / "framenet/framenet_v17.zip")
    site.run("import_corpus", "lender", *sorted((reference / "ittb-pml").glob("*.t"))[:6], "--status", "corrected")
    for name, path in TEXTS.items():
        [document] = registry.load(reference / path)
        last = document.sentences[-1].tokens[-1].key
        for size, copies in (("short", 1), ("long", COPIES)):
            sentences = [shifted(sentence, copy * last) for copy in range(copies) for sentence in document.sentences]
            outputs = conversion.write([replace(document, sentences=sentences)], "conllu", size)
            (file := site.home / "text.conllu").write_bytes(
                b"".join(chunk for each in outputs for chunk in each.chunks)
            )
            site.run("import_corpus", f"{name} {size}", file, "--status", "corrected", "--running-text")
    site.python("from tests.benchmarks.suggestions import train; train()")


def train():
    """Runs in the site's own process, as `measure` does."""
    from lexicon.treebank.models import Corpus
    from nulls.learning.retraining import start_training
    from project.accounts.models import User
    from project.accounts.roles import SITE
    from project.jobs.running import run_waiting

    User.objects.create_superuser("admin")
    corpora = {corpus.name: corpus for corpus in Corpus.objects.all()}
    for name, corpus in corpora.items():
        if name not in ("lender", "English short"):
            corpus.references.add(corpora["lender" if name.startswith("Latin") else "English short"])
    for name in ("lender", "English short"):
        start_training(SITE, corpora[name])
    run_waiting()


def measure():
    from django.test import Client

    import project.wsgi  # noqa: F401 - for the settings of a web process
    from lexicon.treebank import access
    from lexicon.treebank.models import Corpus
    from nulls.annotation import surroundings
    from nulls.learning.selectors import models_for
    from project.accounts.models import User

    client, times = Client(headers={"host": "localhost"}), {}
    client.force_login(admin := User.objects.get())

    def record(name, request, *arguments, **options):
        spent, response = timed(request, *arguments, **options)
        times.setdefault(name, []).append(spent)
        assert response.status_code == 200, response.content

    def save(name, tree, version, lemma):
        steps = [{"op": "set", "token": tree.unpack().words[0].key, "lemma": lemma}]
        change = {"id": uuid4(), "edits": [{"sentence": tree.sentence_id, "version": version, "steps": steps}]}
        record(f"{name} save", client.post, "/api/changesets/", change, content_type="application/json")

    for name in TEXTS:
        short, long = (Corpus.objects.get(name=f"{name} {size}") for size in ("short", "long"))
        assert all(models_for(access.evidence_corpora(admin, corpus)).parts for corpus in (short, long))
        pairs = list(zip(*(access.shared_trees(corpus).reverse()[:SAMPLE] for corpus in (short, long)), strict=True))[
            ::-1
        ]
        client.get(f"/api/sentences/{pairs[0][0].sentence_id}/frames/")
        for pair in pairs:
            for size, tree in zip(("short", "long"), pair, strict=True):
                record(f"{name} {size}", client.get, f"/api/sentences/{tree.sentence_id}/frames/")
            save(name, pair[0], pair[0].version, "x")
            save(name, pair[0], pair[0].version + 1, pair[0].unpack().words[0].lemma)
        for tree, _ in pairs:
            surroundings._annotation.cache_clear()
            record(f"{name} cold", client.get, f"/api/sentences/{tree.sentence_id}/frames/")
    print(json.dumps({name: [median(each), quantiles(each, n=20)[-1]] for name, each in times.items()}))


def main():
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("--keep", type=Path, help="Keep the site's data here, and use it again.")
    with tempfile.TemporaryDirectory() as scratch:
        site = Site(options.parse_args().keep or Path(scratch) / "home")
        if not (site.home / "text.conllu").exists():
            prepare(site, Path(os.environ["LACUNA_REFERENCE_DATA"]))
        figures = json.loads(site.python("from tests.benchmarks.suggestions import measure; measure()"))
    columns = ("save", "short", "long", "cold", "short : save", "long : short")
    print(f"{'median / p95, ms':20}" + "".join(f"{column:>14}" for column in columns))
    for name in TEXTS:
        save, short, long, cold = (figures[f"{name} {part}"] for part in columns[:4])
        ratios = [[a / b for a, b in zip(*pair, strict=True)] for pair in ((short, save), (long, short))]
        print(f"{name:20}" + "".join(f"{f'{a:.1f} / {b:.1f}':>14}" for a, b in (save, short, long, cold, *ratios)))
    for name in TEXTS:
        target(f"Suggestions, p95: {name}", figures[f"{name} short"][1], "a save", figures[f"{name} save"][1], 5)


if __name__ == "__main__":
    main()
