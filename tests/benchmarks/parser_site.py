"""The parser inside the site: pre-parsing a corpus, and a re-parse beside the save that it follows.

    python -m tests.benchmarks.parser_site MODEL_FOLDER

A figure is the CPU time of a whole job or request.
"""

import io
import os
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles
from uuid import uuid4

from tests.benchmarks.targets import target
from tests.benchmarks.timing import timed
from tests.browser.site import Site

SAMPLE = 100


def measure(model):
    """Runs in the site's own process."""
    from django.test import Client

    import project.wsgi  # noqa: F401 - for the settings of a web process
    from lexicon.parser import parsing, training
    from lexicon.parser.engine import packing
    from lexicon.treebank import access
    from lexicon.treebank.models import Corpus
    from project.accounts.models import User
    from project.jobs.progress import silent

    corpus, admin, client = Corpus.objects.get(), User.objects.create_superuser("admin"), Client(HTTP_HOST="localhost")
    client.force_login(admin)
    packing.pack(Path(model), archive := io.BytesIO())
    training.upload_model(admin, corpus, archive, "model.zip")
    spent, _ = timed(parsing.parse_corpus, silent, corpus.pk, replace_imported=True)
    trees = list(access.shared_trees(corpus))
    print(f"pre-parsing with history and indexes\t{1000 * sum(tree.size for tree in trees) / spent:,.0f} words/s")
    times = {"save": [], "re-parse": []}
    for tree in trees[:: len(trees) // SAMPLE]:
        steps = [{"op": "set", "token": tree.unpack().words[0].key, "deprel": "AtvV"}]
        change = {"id": uuid4(), "edits": [{"sentence": tree.sentence_id, "version": tree.version, "steps": steps}]}
        saved = timed(client.post, "/api/changesets/", change, "application/json")
        advised = timed(client.get, f"/api/sentences/{tree.sentence_id}/parser/")
        assert saved[1].status_code == 200 and advised[1].json()["words"]
        times["save"].append(saved[0])
        times["re-parse"].append(advised[0])
    for name, values in times.items():
        print(f"{name}\tmedian {median(values):.1f} ms\tp95 {quantiles(values, n=20)[-1]:.1f} ms")
    target("Re-parse a sentence", median(times["re-parse"]), "a save", median(times["save"]), 3)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        site = Site(home)
        site.run("import_corpus", "dev", Path(os.environ["LACUNA_REFERENCE_DATA"]) / "ittb/dev.conll")
        print(
            site.python(
                f"from tests.benchmarks.parser_site import measure; measure({str(Path(sys.argv[1]).resolve())!r})"
            )
        )
