"""CoNLL straight from the stored rows, which are unpacked only where a layer has something to add."""

from collections.abc import Iterator
from itertools import chain, groupby
from operator import itemgetter

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from lexicon.formats.conll.frames import FrameItems
from lexicon.formats.spool import spooled
from lexicon.syntax.sentence import Sentence
from lexicon.treebank import packing
from lexicon.treebank.exporting.streams import BATCH, plain_sentence
from lexicon.treebank.models import Tree


def layered(trees: QuerySet[Tree]) -> QuerySet[Tree]:
    return trees.alias(text=Cast("layers", TextField())).exclude(text="{}")


def _batches(trees: QuerySet[Tree], *fields: str) -> Iterator[list[tuple]]:
    position = -1
    rows = trees.order_by("position").values_list("position", *fields)
    while batch := list(rows.filter(position__gt=position)[:BATCH]):
        yield batch
        position = batch[-1][0]


def _document(rows: Iterator[tuple], found: FrameItems) -> Iterator[bytes]:
    first = next(rows)
    found.begin_document(first[2])

    def surveyed(row: tuple) -> Sentence | tuple[str, str]:
        _, _, text, keys, status, layers = row
        if not layers:
            return text, keys
        return found.surveyed(plain_sentence(Tree(rows=text, keys=keys, status=status, layers=layers)))

    for item in spooled(map(surveyed, chain([first], rows))):
        if isinstance(item, Sentence):
            text = found.marked(item).rows()
        elif found.waiting and not found.waiting.keys().isdisjoint(map(int, item[1].split())):
            text = found.marked(packing.unpack(packing.Packed(*item, ""))).rows()
        else:
            text = item[0]
        yield f"{text}\n\n".encode()


def conll_chunks(trees: QuerySet[Tree], with_frames: bool) -> Iterator[bytes]:
    if with_frames and layered(trees).exists():
        rows = (row for batch in _batches(trees, "document", "rows", "keys", "status", "layers") for row in batch)
        found = FrameItems()
        for _, document in groupby(rows, itemgetter(1)):
            yield from _document(document, found)
    else:
        for batch in _batches(trees, "rows"):
            yield ("\n\n".join([text for _, text in batch]) + "\n\n").encode()
