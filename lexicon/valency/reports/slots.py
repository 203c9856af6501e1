"""What fills each slot of an entry."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import repeat
from typing import TypedDict

from django.db.models import Sum

from lexicon.valency import fillings
from lexicon.valency.induction.occurrence import slot_name
from lexicon.valency.induction.signature import seen
from lexicon.valency.induction.statistics import association
from lexicon.valency.query import NONE, Query
from lexicon.valency.reports.links import Links
from lexicon.valency.scope import Scope
from lexicon.valency.selection import Tally, ranked
from lexicon.valency.selectors import filler_totals

SHOWN, SHOWN_IN_FULL = 6, 300
# The rarer slots of an entry are listed with their counts alone, until one is asked for.
SLOTS_SHOWN = 6
# So many times the fillers shown are scored first, to learn what score the others must reach.
FIRST_SCORED = 10
KEYS_PER_QUERY = 5_000

# A preposition or conjunction, and a filler's entry key; either may be empty.
Words = tuple[str, str]


class Filler(TypedDict):
    preposition: str
    filler: str
    count: int
    association: float
    concordance: str


class Ranked(TypedDict):
    types: int
    by_count: list[Filler]
    by_association: list[Filler]


class SlotReport(TypedDict):
    name: str
    count: int
    concordance: str
    url: str
    fillers: Ranked | None
    prepositions: Ranked | None


def slot_reports(scope: Scope, query: Query, found: list[Tally], everything: bool) -> list[SlotReport]:
    uses: Counter[tuple[str, str]] = Counter()
    markers: defaultdict[tuple[str, str], Counter[Words]] = defaultdict(Counter)
    for tally in found:
        arguments = seen(tally.signature, query.shared).arguments
        for slot in {(argument.label, argument.feature) for argument in arguments}:
            uses[slot] += tally.uses
        for label, feature, marker in {(a.label, a.feature, a.marker) for a in arguments if a.marker}:
            markers[label, feature][marker, ""] += tally.uses
    fillers = fillings.of_entry(scope, query)
    words: defaultdict[tuple[str, str], Counter[Words]] = defaultdict(Counter)
    for (label, feature, marker), counts in fillers.slots.items():
        dict.update(words[label, feature], zip(zip(repeat(marker), counts), counts.values(), strict=True))
    ranker = _Ranker(scope, query, fillers)
    pages = Links("lexicon-entry", scope.home, query)
    reports: list[SlotReport] = []
    for rank, (slot, count) in enumerate(ranked(uses)):
        name = slot_name(slot[0], slot[1], "")
        limit = None if everything else SHOWN_IN_FULL if name == query.slot else SHOWN if rank < SLOTS_SHOWN else 0
        size = words[slot].total()
        reports.append(
            {
                "name": name,
                "count": count,
                "concordance": ranker.links.to(label=slot[0], feature=slot[1] or NONE),
                "url": pages.to(slot=name),
                "fillers": ranker.rank(slot, words[slot], size, limit),
                "prepositions": ranker.rank(slot, markers[slot], size, limit),
            }
        )
    return reports


class _Ranker:
    def __init__(self, scope: Scope, query: Query, fillers: fillings.Fillers) -> None:
        self.links = Links("lexicon-concordance", scope.home, query.but(slot=""))
        self.spelling, self.totals = fillers.spelling, filler_totals(scope)
        # Uses with any entry.
        self.markers = dict(filler_totals(scope, markers=True).values_list("key").annotate(total=Sum("count")))
        self.fillers: dict[str, int] = {}
        self.total = self.markers.get("", 0)

    def _scores(self, counts: Sequence[tuple[Words, int]], size: int) -> dict[Words, float]:
        missing = list({filler for (_, filler), _ in counts if filler and filler not in self.fillers})
        for start in range(0, len(missing), KEYS_PER_QUERY):
            rows = self.totals.filter(key__in=missing[start : start + KEYS_PER_QUERY])
            self.fillers.update(rows.values_list("key").annotate(total=Sum("count")))
        return {
            (marker, filler): association(
                count, size, self.fillers.get(filler, 0) if filler else self.markers.get(marker, 0), self.total
            )
            for (marker, filler), count in counts
        }

    def _leading_scores(self, counts: Counter[Words], size: int, limit: int) -> dict[Words, float]:
        """The most frequent first, as far as any can be among the first by count or by association."""
        frequent = counts.most_common()
        scores = self._scores(frequent[: FIRST_SCORED * limit], size)
        best = sorted((score for words, score in scores.items() if counts[words] > 1), reverse=True)
        bar = best[limit - 1] if len(best) >= limit else 0
        fewest = frequent[:limit][-1][1]

        def is_out(item: tuple[Words, int]) -> bool:
            # No word scores higher than one that occurs nowhere else.
            return item[1] < fewest and (item[1] == 1 or association(item[1], size, item[1], self.total) < bar)

        leading = dict(frequent[: bisect_left(frequent, True, key=is_out)])
        return self._scores(ranked(leading), size)

    def rank(self, slot: tuple[str, str], counts: Counter[Words], size: int, limit: int | None) -> Ranked | None:
        if not counts or limit == 0:
            return None
        scores = self._leading_scores(counts, size, limit or len(counts))

        def described(words: Words) -> Filler:
            marker, filler = words[0], self.spelling(words[1])
            return {
                "preposition": marker,
                "filler": filler,
                "count": counts[words],
                "association": round(scores[words], 1),
                "concordance": self.links.to(
                    label=slot[0], feature=slot[1] or NONE, preposition=marker or NONE, filler=filler
                ),
            }

        # One use can be chance, however rare the word is elsewhere.
        attracted = sorted((w for w in scores if counts[w] > 1 and scores[w] > 0), key=lambda words: -scores[words])
        return {
            "types": len(counts),
            "by_count": [*map(described, list(scores)[:limit])],
            "by_association": [*map(described, attracted[:limit])],
        }
