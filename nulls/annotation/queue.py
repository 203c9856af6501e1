"""The suggestions that wait for a decision. They depend on the counts, so they are found when asked for."""

import time
from collections.abc import Iterator

from django.db.models import F, QuerySet, TextField, Value
from django.db.models.fields.json import KT
from django.db.models.functions import Coalesce

from lexicon.syntax.status import FINISHED
from lexicon.treebank import access, selectors
from lexicon.treebank.models import Corpus, Tree
from nulls.annotation.advice import Adviser, Gap
from nulls.annotation.state import LAYER, STATUS

BATCH = 100
# A request looks for this long, or four times as long while it has nothing to show, and then says how far it came.
PATIENCE = 1.0


def unfinished(corpus: Corpus, document: int = 0) -> QuerySet[Tree]:
    """The shared trees in which suggestions can be open, in one document or in all."""
    trees = selectors.document_trees(corpus, document) if document else access.shared_trees(corpus)
    stated = Coalesce(KT(f"layers__{LAYER}__{STATUS}"), Value(""), output_field=TextField())
    trees = trees.alias(frames=stated if corpus.scheme.has_trees else F("status")).exclude(frames__in=FINISHED)
    return access.outside_blind_work(trees)


def open_gaps(adviser: Adviser, trees: QuerySet[Tree], after: int = 0) -> Iterator[tuple[Tree, list[Gap]]]:
    """Each of the sentences after a position, in order, with its open gaps."""
    while batch := list(trees.filter(position__gt=after).values_list("position", "sentence")[:BATCH]):
        for tree in adviser.surroundings.trees(sentence for _, sentence in batch):
            yield tree, [gap for gap in adviser.gaps(tree) if gap.is_open]
        after = batch[-1][0]


def first_open(
    adviser: Adviser, trees: QuerySet[Tree], after: int, wanted: int, least: int = 0
) -> tuple[list[tuple[Tree, list[Gap]]], Tree | None]:
    """The sentences with the next `wanted` open gaps, if they come in time; and where to go on, if anywhere."""
    found, started = [], time.monotonic()
    for tree, gaps in open_gaps(adviser, trees, after):
        if gaps := [gap for gap in gaps if gap.percent >= least]:
            found.append((tree, gaps))
            wanted -= len(gaps)
        if wanted <= 0 or time.monotonic() - started > PATIENCE * (1 if found else 4):
            return found, tree
    return found, None
