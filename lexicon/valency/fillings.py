"""Counting what fills the slots of entries. A frequent verb has ten thousand fillers, so little is done for each."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from lexicon.valency.induction.lemmas import entry_key, headword
from lexicon.valency.induction.signature import seen
from lexicon.valency.models import FillerCount
from lexicon.valency.query import Query
from lexicon.valency.scope import Scope
from lexicon.valency.selection import ranked
from lexicon.valency.selectors import narrowed, summed, tallies_of_uses

# A label, a feature, and a preposition or conjunction.
SlotKey = tuple[str, str, str]
# The slots that one filler fills together, and each such filler as stored, with its number of uses.
Filling = tuple[Iterable[SlotKey], list[tuple[str, int]]]


class Fillers:
    def __init__(self, fillings: Iterable[Filling]) -> None:
        # Uses by slot, and then by the filler's entry key.
        self.slots: defaultdict[SlotKey, dict[str, int]] = defaultdict(dict)
        # Of the fillers that are not spelled as their key.
        self._variants: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for slots, fillers in fillings:
            for counts in map(self.slots.__getitem__, slots):
                for filler, uses in fillers:
                    key = entry_key(filler)
                    counts[key] = counts.get(key, 0) + uses
                    if filler != key:
                        self._variants[key][filler] += uses

    def spelling(self, key: str) -> str:
        """The commonest."""
        if not (variants := self._variants.get(key)):
            return key
        plain = sum(counts.get(key, 0) for counts in self.slots.values()) - variants.total()
        return headword(ranked({key: plain, **variants})[0][0])


@lru_cache(maxsize=1 << 14)
def _slots(signature: str, shared: bool) -> frozenset[SlotKey]:
    return frozenset((a.label, a.feature, a.marker) for a in seen(signature, shared).arguments)


def _of_uses(scope: Scope, query: Query) -> Iterator[tuple[str, Filling]]:
    for tally in tallies_of_uses(scope, query, with_fillers=True):
        filled = defaultdict(set)
        for argument in seen(tally.signature, query.shared).arguments:
            filled[tally.fillers[argument.node // 2]].add((argument.label, argument.feature, argument.marker))
        yield from ((tally.entry, (slots, [(filler, tally.uses)])) for filler, slots in filled.items())


def of_entry(scope: Scope, query: Query) -> Fillers:
    """The query names an entry, and picks among its uses by voice at most."""
    if scope.is_partial:
        return Fillers(filling for _, filling in _of_uses(scope, query))
    rows = summed(narrowed(FillerCount.objects.all(), scope, query), scope, "signature", "filler")
    runs = groupby(rows, itemgetter(0))
    return Fillers((_slots(signature, query.shared), [row[1:] for row in run]) for signature, run in runs)


def by_entry(scope: Scope, query: Query) -> defaultdict[str, list[Filling]]:
    found = defaultdict(list)
    if scope.is_partial:
        for entry, filling in _of_uses(scope, query):
            found[entry].append(filling)
        return found
    rows = summed(narrowed(FillerCount.objects.all(), scope, query), scope, "lemma", "signature", "filler")
    for lemma, signature, filler, uses in rows:
        found[scope.entry_of(lemma)].append((_slots(signature, query.shared), [(filler, uses)]))
    return found
