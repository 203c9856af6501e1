"""Stored trees as plain documents, for writers, trainers and evaluations."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, groupby
from operator import attrgetter

from django.db.models import QuerySet

from lexicon.syntax.document import Document
from lexicon.syntax.sentence import Sentence
from lexicon.syntax.status import Status
from lexicon.treebank import access, positions
from lexicon.treebank.layers import LAYERS
from lexicon.treebank.models import Corpus, StoredDocument, Tree

BATCH = 1000


def in_order(trees: QuerySet[Tree]) -> Iterator[Tree]:
    """The trees by position, fetched in batches so that no read stays open."""
    position = -1
    while batch := list(trees.filter(position__gt=position).order_by("position")[:BATCH]):
        yield from batch
        position = batch[-1].position


def plain_sentence(tree: Tree) -> Sentence:
    """The tree with its status and what its layers export."""
    sentence = tree.unpack()
    sentence.status = Status(tree.status)
    for name, state in tree.layers.items():
        LAYERS[name].dump(state, sentence)
    return sentence


def _with_source(tree: Tree) -> Sentence:
    sentence = plain_sentence(tree)
    sentence.source, sentence.number = tree.sentence.source, positions.label(tree.position)
    return sentence


def documents(
    corpus: Corpus, trees: QuerySet[Tree] | None = None, keep: Callable[[Tree], bool] | None = None
) -> Iterator[Document]:
    """The corpus, or a selection of its shared trees, streamed."""
    chosen = access.shared_trees(corpus) if trees is None else trees
    return _by_document(corpus, filter(keep, in_order(chosen.select_related("sentence"))))


def documents_with(corpus: Corpus, ids: Sequence[int]) -> Iterator[Document]:
    """The same for any number of shared trees, whose ids are in the corpus's order."""
    trees = access.shared_trees(corpus).select_related("sentence")
    batches = (trees.filter(pk__in=ids[start : start + BATCH]) for start in range(0, len(ids), BATCH))
    return _by_document(corpus, chain.from_iterable(batches))


def _by_document(corpus: Corpus, trees: Iterable[Tree]) -> Iterator[Document]:
    for pk, group in groupby(trees, attrgetter("document_id")):
        stored = StoredDocument.objects.get(pk=pk)
        yield Document(
            stored.title,
            map(_with_source, group),
            format=stored.format,
            scheme=corpus.scheme.name,
            running_text=stored.running_text,
            author=stored.author,
            work=stored.work,
            citation=stored.citation,
            source=stored.source,
        )
