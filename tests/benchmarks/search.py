"""Search beside Udapi, on UD Latin-ITTB repeated to a given size.

python -m tests.benchmarks.search [--tokens 450000] [--no-peer] [--home FOLDER]

Both sides are timed in this process, alternately, by processor time; each figure is a median. Udapi has the corpus in
memory. Lacuna's time includes reading the pattern and asking the database whether anything has changed.
"""

import argparse
import os
import resource
import shutil
import tempfile
import time
from pathlib import Path
from statistics import median

import django

from tests.benchmarks.targets import target
from tests.benchmarks.timing import timed


def lemma_with_dependent(document):
    return sum(child.deprel == "obj" for node in document.nodes if node.lemma == "habeo" for child in node.children)


def without_lemmas(document):
    return sum(
        child.deprel == "obj" and child.feats["Case"] == "Acc"
        for node in document.nodes
        if node.upos == "VERB"
        for child in node.children
    )


def negation(document):
    verbs = (node for node in document.nodes if node.upos == "VERB")
    return sum(not any(child.udeprel == "nsubj" for child in node.children) for node in verbs)


def dominance(document):
    verbs = (node for node in document.nodes if node.upos == "VERB")
    return sum(below.upos == "PRON" for node in verbs for below in node.descendants)


def agreement(document):
    return sum(
        node.deprel == "amod" and "" != node.feats["Case"] == node.parent.feats["Case"] for node in document.nodes
    )


PATTERNS = {
    'pattern { V [lemma="habeo"]; V -[obj]-> O }': lemma_with_dependent,
    "pattern { V [upos=VERB]; V -[obj]-> O; O [Case=Acc] }": without_lemmas,
    "pattern { V [upos=VERB] } without { V -[1=nsubj]-> S }": negation,
    "pattern { V [upos=VERB]; V ->> P; P [upos=PRON] }": dominance,
    "pattern { N -[amod]-> A; N.Case = A.Case }": agreement,
}
TARGETS = {
    lemma_with_dependent: ("Search for a lemma with a dependent", 1 / 20),
    without_lemmas: ("Count a pattern without lemmas", 1 / 3),
}


def repeated(tokens, path):
    sample = next((Path(os.environ["LACUNA_REFERENCE_DATA"]) / "ud").glob("la*.conllu")).read_text(encoding="utf-8")
    words = sum(line.partition("\t")[0].isdigit() for line in sample.split("\n"))
    with path.open("w", encoding="utf-8") as file:
        for _ in range(round(tokens / words)):
            file.write(sample)
    return path


def index_cost(corpus):
    from lexicon.search.blocks.stamps import block_sums
    from lexicon.treebank import access
    from lexicon.treebank.changes.state import annotated, state_of
    from lexicon.treebank.derived.derivation import Derivation

    sample = [annotated(tree, state_of(tree), corpus.scheme) for tree in access.shared_trees(corpus)[:5000]]
    derivation = Derivation()
    spent, _ = timed(lambda: [block_sums(tree, derivation) for tree in sample])
    return spent * 450_000 / sum(len(tree.parse.nodes) for tree in sample)


def measure(options, home):
    from lexicon.search import hits
    from lexicon.search.blocks.folder import folder
    from lexicon.search.blocks.shelf import MEMORY
    from lexicon.search.language.reading import read_request
    from lexicon.search.queries import prepare
    from lexicon.treebank.models import Corpus
    from project.accounts.roles import SITE
    from project.database import bring_up_to_date
    from tests.corpora import edit, import_paths

    bring_up_to_date()
    path = home / "repeated.conllu"
    corpus = Corpus.objects.first() or import_paths("repeated", repeated(options.tokens, path), status="corrected")

    def count(pattern):
        read_request.cache_clear()
        return prepare(SITE, corpus, pattern).search.totals().matches

    def first_page(pattern):
        return [hit.lines() for hit in hits.page(prepare(SITE, corpus, pattern).search)[0]]

    def report(what, work, pattern):
        print(f"{what}: {timed(work, pattern)[0]:.0f} ms")

    lemma, plain, *_ = PATTERNS
    prepare(SITE, corpus, lemma)
    shutil.rmtree(folder(), ignore_errors=True)
    report("First page, nothing prepared", first_page, plain)
    report("First count, preparing the other blocks", count, plain)
    MEMORY.clear()
    report("First count in another process, from the files", count, plain)
    report("First page", first_page, plain)
    report("First page for a lemma", first_page, lemma)
    tree = hits.page(prepare(SITE, corpus, lemma).search)[0][0].tree
    edit(SITE, tree, {"op": "set", "token": tree.unpack().words[0].key, "misc": f"Seen={time.time()}"})
    report("Count just after an edit", count, plain)
    report("A word in the box", count, "vita")
    report("Effective edges, the first time", count, "pattern { V =[obj]=> O }")
    report("Effective edges", count, "pattern { V =[obj]=> O }")
    print(f"In memory: {MEMORY.size >> 20} MB; peak of the process: {resource.getrusage(0).ru_maxrss >> 10} MB")
    print(f"The index's share of importing 450,000 tokens: {index_cost(corpus):.0f} ms")

    document = None
    if options.peer:
        from udapi.core.document import Document

        document = Document(str(path))
    for pattern, peer in PATTERNS.items():
        rounds = [(timed(count, pattern), timed(peer, document) if document else (0, None)) for _ in range(9)]
        own, other = (median(spent for spent, _ in side) for side in zip(*rounds, strict=True))
        (_, found), (_, expected) = rounds[0]
        assert expected in (found, None), (pattern, found, expected)
        beside = f"; Udapi {other:.0f} ms, {other / own:.0f} times as long" if document else ""
        print(f"{pattern}: {found:,} matches in {own:.1f} ms{beside}")
        if document and peer in TARGETS:
            target(TARGETS[peer][0], own, "Udapi, in memory", other, TARGETS[peer][1])


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tokens", type=int, default=450_000)
    parser.add_argument("--no-peer", dest="peer", action="store_false", help="for sizes that Udapi cannot hold")
    parser.add_argument("--home", type=Path, help="a scratch folder in which to keep the corpus for the next run")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        home = options.home or Path(scratch)
        os.environ |= {"LACUNA_HOME": str(home), "DJANGO_SETTINGS_MODULE": "project.settings", "DATABASE_URL": ""}
        django.setup()
        measure(options, home)


if __name__ == "__main__":
    main()
