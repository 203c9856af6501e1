"""Reading the stored lexicon. Totals answer most questions; only the rest read single uses."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any

from django.db.models import Count, F, Q, QuerySet, Sum, Value
from django.db.models.lookups import Exact

from lexicon.valency.induction.lemmas import entry_key
from lexicon.valency.induction.occurrence import VERB, Occurrence
from lexicon.valency.induction.signature import FIELD, PART, decode
from lexicon.valency.models import FillerCount, FillerTotal, FrameCount, LemmaCount, SignatureCount, Use
from lexicon.valency.query import NONE, Query
from lexicon.valency.scope import Scope
from lexicon.valency.selection import Selection, Tally, by_entry
from lexicon.valency.sketches import key_bits, signature_hash

_HEAD = ("entry", "lemma", "signature")
# With more signatures than this, most uses match anyway.
MAX_LISTED = 10_000


def frame_counts(origins: Collection[int], keys: Collection[str]) -> dict[str, list[tuple[Occurrence, int]]]:
    """For each entry key, its verb's occurrences in the working view, without their words, and their counts."""
    rows = FrameCount.objects.filter(origin__in=origins, entry__in=keys, kind=VERB)
    found = defaultdict(list)
    for entry, signature, count in rows.values_list("entry", "signature", "count"):
        found[entry].append((decode(signature), count))
    return dict(found)


def _signatures(scope: Scope, query: Query) -> set[str] | None:
    """Those that the query selects if its fillers are left aside, unless they are too many to be of use."""
    query = query.but(filler="", filler2="", lemma="", search="")
    if not query.selects:
        return None
    stored = _worded(narrowed(SignatureCount.objects.all(), scope, query), query).values_list("signature", flat=True)
    selection = Selection(scope, query)
    found = {signature for signature in set(stored) if selection.has(signature, ())}
    return found if len(found) <= MAX_LISTED else None


def entry_sizes(scope: Scope, query: Query) -> dict[str, int] | None:
    """Each entry's selected uses, where the database can add them up."""
    if scope.is_partial or query.fillers:
        return None
    if not query.selects:
        rows = narrowed(LemmaCount.objects.all(), scope, query).values_list("entry", "lemma", "count")
    elif (signatures := _signatures(scope, query)) is not None:
        counts = narrowed(FrameCount.objects.filter(signature__in=signatures), scope, query)
        rows = counts.values_list("entry", "lemma").annotate(total=Sum("count"))
    else:
        return None
    sizes, filings = defaultdict[str, int](int), scope.filings
    for entry, lemma, uses in rows:
        sizes[scope.entry_of(lemma) if lemma in filings else entry] += uses
    return {entry: size for entry, size in sizes.items() if query.sought in entry} if query.search else sizes


def tallies(scope: Scope, query: Query, entries: Collection[str] | None = None) -> list[Tally]:
    """The uses that the query selects, by lemma and signature. `entries` are some of those of `entry_sizes`."""
    if scope.is_partial or query.fillers:
        return tallies_of_uses(scope, query, with_fillers=bool(query.fillers))
    counts = FrameCount.objects.all() if entries is None else FrameCount.objects.filter(scope.filed_under(*entries))
    rows = summed(_worded(narrowed(counts, scope, query), query), scope, *_HEAD)
    return _selected(scope, query, (Tally(entry, lemma, encoded, (), uses) for entry, lemma, encoded, uses in rows))


def tallies_of_uses(scope: Scope, query: Query, with_fillers: bool) -> list[Tally]:
    """The same from single uses, for what no total knows."""
    rows = indexed_uses(scope, query).values_list(*_HEAD, *(["fillers"] if with_fillers else []))
    found = (
        Tally(entry, lemma, encoded, tuple(fillers[0].split(FIELD)[1:-1]) if fillers else (), uses)
        for entry, lemma, encoded, *fillers, uses in rows.annotate(uses=Count("pk"))
    )
    return _selected(scope, query, found)


def quickest_tallies(scope: Scope, query: Query, entries: Collection[str] | None = None) -> tuple[list[Tally], bool]:
    """Each selected use once, and whether the signatures are whole or hold only what the filler fills."""
    # The totals by filler know nothing of a use's other arguments, or of its document.
    alone = len(query.conditions) == 1 and query.conditions[0].filler
    if alone and not (scope.is_partial or query.frame or query.order):
        return _filler_tallies(scope, query), False
    return tallies(scope, query, entries), True


def matching_entries(
    scope: Scope, query: Query, among: Collection[str] | None = None
) -> list[tuple[dict[str, list[Tally]], bool]]:
    """For each of the query's parts, the tallies of the entries that meet all parts, and whether they are whole."""
    parts = [
        (by_entry(found), whole) for found, whole in (quickest_tallies(scope, part, among) for part in query.parts())
    ]
    entries = [entry for entry in parts[0][0] if query.sought in entry and entry in parts[-1][0]]
    return [({entry: found[entry] for entry in entries}, whole) for found, whole in parts]


def _filler_tallies(scope: Scope, query: Query) -> list[Tally]:
    """For a query of one filler. Each signature holds just the arguments that it fills."""
    rows = _worded(_filled_by(scope, query, *query.fillers), query)
    found = (
        Tally(entry, lemma, encoded, (filler,) * encoded.count(PART), uses)
        for entry, lemma, encoded, filler, uses in summed(rows, scope, *_HEAD, "filler")
    )
    return _selected(scope, query, found)


def summed(totals: QuerySet[Any], scope: Scope, *fields: str) -> QuerySet[Any, Any]:
    """The fields and the count. Each import has totals of its own; only many are worth adding in the database."""
    if len(scope.origins) > 2:
        return totals.values_list(*fields).annotate(total=Sum("count"))
    return totals.values_list(*fields, "count")


def stored_uses(scope: Scope, query: Query) -> QuerySet[Use]:
    """At least the uses that the query selects."""
    uses = _worded(narrowed(Use.objects.all(), scope, query), query)
    for bits in map(key_bits, query.fillers):
        uses = uses.filter(Exact(F("filler_bits").bitand(bits), bits))
    return uses.filter(tree__in=scope.trees()) if scope.is_partial else uses


def indexed_uses(scope: Scope, query: Query) -> QuerySet[Use]:
    """The same, for reading them all: with a condition that an index can look up."""
    uses = stored_uses(scope, query)
    if scope.is_partial:
        return uses
    if (signatures := _signatures(scope, query)) is not None:
        return uses.filter(signature_hash__in=[*map(signature_hash, signatures)])
    for filler in () if query.lemma else query.fillers:
        uses = uses.filter(entry__in=set(_filled_by(scope, query, filler).values_list("entry", flat=True)))
    return uses


def narrowed(rows: QuerySet[Any], scope: Scope, query: Query) -> QuerySet[Any]:
    """Those of the query's texts, word class, entries and voice."""
    rows = rows.filter(origin__in=scope.origins, kind__in=query.kinds)
    if query.lemma:
        rows = rows.filter(scope.filed_under(entry_key(query.lemma)))
    if query.search:
        rows = rows.filter(Q(entry__contains=query.sought) | Q(lemma__in=list(scope.filings)))
    if query.voice:
        rows = rows.filter(signature__startswith=query.voice + FIELD)
    return rows


def _worded(rows: QuerySet[Any], query: Query) -> QuerySet[Any]:
    """Those whose signature has the words that the query names."""
    for word in () if query.prague else set(re.findall(r"[A-Za-z]{2,}", query.frame)[:20]):
        rows = rows.filter(signature__icontains=word)
    for wanted in query.conditions:
        for part in {wanted.label, wanted.feature, wanted.preposition} - {"", NONE}:
            rows = rows.filter(signature__contains=part + FIELD)
    return rows


def filler_totals(scope: Scope, markers: bool = False) -> QuerySet[FillerTotal]:
    # A bare truth value would be no condition that SQLite looks up in an index.
    return FillerTotal.objects.filter(origin__in=scope.origins, is_marker=Value(markers))


def _filled_by(scope: Scope, query: Query, filler: str) -> QuerySet[FillerCount]:
    spellings = set(filler_totals(scope).filter(key=filler).values_list("filler", flat=True))
    return narrowed(FillerCount.objects.filter(filler__in=spellings), scope, query)


def _selected(scope: Scope, query: Query, found: Iterable[Tally]) -> list[Tally]:
    if scope.filings:
        found = (tally._replace(entry=scope.entry_of(tally.lemma)) for tally in found)
    if not query.selects:
        return list(found)
    selection = Selection(scope, query)
    return [tally for tally in found if selection.has(tally.signature, tally.fillers)]
