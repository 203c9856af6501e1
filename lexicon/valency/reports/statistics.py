from collections import Counter
from dataclasses import asdict
from typing import TypedDict, cast

from django.db.models import Sum

from lexicon.syntax.status import FINISHED
from lexicon.treebank.models import StatusCount
from lexicon.valency.induction.statistics import Correlation, figures
from lexicon.valency.models import CrossingCount
from lexicon.valency.query import Query
from lexicon.valency.reports.paging import Paging, paging_of
from lexicon.valency.scope import Scope
from lexicon.valency.selection import by_entry, headword_of
from lexicon.valency.selectors import tallies


class Spearman(TypedDict):
    verbs: int
    rho: float
    s: float
    p: float


class StructureRow(TypedDict):
    name: str
    types: int
    correlation: Spearman | None
    frequent_correlation: Spearman | None
    # For each lemma, its uses and its types.
    points: list[list[int]]


class Frequency(TypedDict):
    lemma: str
    count: int


class Size(TypedDict):
    title: str
    author: str
    sentences: int
    tokens: int
    non_projective: int
    rate: float


class Statistics(TypedDict):
    corpora: list[str]
    tokens: int
    absolute: int
    absolute_share: float
    all_lemmas: int
    lemmas: int
    mean: float
    median: float
    deviation: float
    hapaxes: int
    frequencies: list[Frequency]
    structures: list[StructureRow]
    size: Size
    paging: Paging
    documents: list[Size]


def _spearman(correlation: Correlation | None) -> Spearman | None:
    return cast(Spearman, asdict(correlation)) if correlation else None


def statistics(scope: Scope, query: Query, everything: bool = False) -> Statistics:
    entries = by_entry(tallies(scope, query.unfiltered().but(lemma="")))
    uses = ((entry, tally.signature, tally.uses) for entry in entries for tally in entries[entry])
    found = figures(uses, query.shared, query.frequent)
    paging, part = paging_of(scope.documents().count(), query.page)
    documents = list(scope.documents().values_list("pk", "title", "author")[slice(None) if everything else part])
    counts = StatusCount.objects.filter(origin__in=scope.origins, status__in=FINISHED, document__in=scope.documents())
    crossings = CrossingCount.objects.filter(origin__in=scope.origins, document__in=scope.documents())
    sizes: Counter[tuple[int, str]] = Counter()
    for document, unit, count in [
        *counts.values_list("document", "unit").annotate(total=Sum("count")),
        *((document, "crossing", count) for document, count in crossings.values_list("document", "count")),
    ]:
        sizes[document, unit] += count
        sizes[0, unit] += count

    def size(pk: int, title: str, author: str) -> Size:
        tokens, crossing = sizes[pk, "words"], sizes[pk, "crossing"]
        return {
            "title": title,
            "author": author,
            "sentences": sizes[pk, "sentences"],
            "tokens": tokens,
            "non_projective": crossing,
            "rate": crossing / (tokens or 1),
        }

    return {
        "corpora": [corpus.name for corpus in scope.corpora],
        "tokens": found.tokens,
        "absolute": found.absolute,
        "absolute_share": found.absolute / (found.tokens or 1),
        "all_lemmas": found.all_lemmas,
        "lemmas": len(found.frequencies),
        "mean": found.mean,
        "median": found.median,
        "deviation": found.deviation,
        "hapaxes": found.hapaxes,
        "frequencies": [{"lemma": headword_of(scope, entries[key]), "count": n} for key, n in found.frequencies],
        "structures": [
            {
                "name": structure.name,
                "types": structure.types,
                "correlation": _spearman(structure.correlation),
                "frequent_correlation": _spearman(structure.frequent_correlation),
                "points": sorted(map(list, structure.points)),
            }
            for structure in found.structures
        ],
        "size": size(0, "All", ""),
        "paging": paging,
        "documents": [size(*document) for document in documents],
    }
