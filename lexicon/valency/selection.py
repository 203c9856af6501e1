"""Choosing and adding up stored uses, once the database has given them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from lexicon.valency.induction.lemmas import headword
from lexicon.valency.induction.rules import Memo, rules_of
from lexicon.valency.induction.signature import decode, seen, written
from lexicon.valency.query import Query, normal_frame
from lexicon.valency.scope import Scope


class Tally(NamedTuple):
    entry: str
    lemma: str
    signature: str
    # One for each argument of the signature, where they were asked for.
    fillers: tuple[str, ...]
    uses: int


class Selection:
    """A query applied to signatures."""

    def __init__(self, scope: Scope, query: Query) -> None:
        self.query = query
        schemes = [corpus.scheme for corpus in scope.corpora] if query.prague else []
        self._renaming = tuple(pair for scheme in schemes for pair in rules_of(scheme).prague.items())
        self._frame = normal_frame(query.frame)
        self.has = lru_cache(maxsize=1 << 16)(self._has)
        self._voiced = Memo(self._voice_and_structure)

    def structure(self, signature: str) -> str:
        query = self.query
        return written(signature, query.shared, query.structure, query.morphology, query.markers, self._renaming)

    def order(self, signature: str) -> str:
        return written(signature, self.query.shared, "order")

    def frames(self, found: Iterable[Tally]) -> Counter[tuple[str, str]]:
        """Uses by voice and structure."""
        frames: Counter[tuple[str, str]] = Counter()
        for tally in found:
            frames[self._voiced[tally.signature]] += tally.uses
        return frames

    def _voice_and_structure(self, signature: str) -> tuple[str, str]:
        return decode(signature).voice if self.query.voices else "", self.structure(signature)

    def _has(self, signature: str, fillers: tuple[str, ...]) -> bool:
        query = self.query
        if query.frame and normal_frame(self.structure(signature)) != self._frame:
            return False
        if query.order and self.order(signature) != query.order:
            return False
        return not query.conditions or query.is_met_by(seen(signature, query.shared), fillers)


def headword_of(scope: Scope, found: Iterable[Tally]) -> str:
    """An entry's commonest spelling, among its own lemmas if it has any."""
    counts: defaultdict[str, int] = defaultdict(int)
    for tally in found:
        counts[tally.lemma] += tally.uses
    lemma = max(counts, key=lambda lemma: (lemma not in scope.filings, counts[lemma], lemma))
    return headword(scope.filings.get(lemma, lemma))


def ranked(counts: Mapping[Any, int]) -> list[tuple[Any, int]]:
    """The most frequent first, and equals in an order that does not depend on the database's."""
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))


def by_entry(found: Iterable[Tally]) -> defaultdict[str, list[Tally]]:
    entries = defaultdict(list)
    for tally in found:
        entries[tally.entry].append(tally)
    return entries


def total(found: Iterable[Tally]) -> int:
    return sum(tally.uses for tally in found)
