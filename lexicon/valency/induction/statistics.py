"""The figures of the paper's section 4.3.3, and the tests that rank fillers and differences."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from itertools import permutations
from typing import TypeVar

from lexicon.valency.induction.signature import seen, written
from lexicon.valency.induction.structures import STRUCTURES

Kind = TypeVar("Kind", bound=Hashable)

# Up to so many points, Spearman's p is exact.
MOST_PERMUTED = 8


@dataclass(frozen=True)
class Correlation:
    verbs: int
    rho: float
    # The sum of squared rank differences, as R's cor.test prints it.
    s: float
    p: float


@dataclass(frozen=True)
class StructureFigures:
    name: str
    types: int
    # For each lemma, its uses and how many types they have.
    points: list[tuple[int, int]]
    correlation: Correlation | None
    frequent_correlation: Correlation | None


@dataclass(frozen=True)
class Figures:
    """As in the paper, the frequencies and their summaries leave absolute uses out."""

    tokens: int
    absolute: int
    all_lemmas: int
    # Lemmas and their uses, the most frequent first.
    frequencies: list[tuple[str, int]]
    mean: float
    median: float
    deviation: float
    hapaxes: int
    structures: list[StructureFigures]


def figures(uses: Iterable[tuple[str, str, int]], shared: bool = True, frequent: int = 20) -> Figures:
    """`uses` holds lemmas with a signature and its count. Frequent verbs have at least `frequent` uses."""
    totals: Counter[str] = Counter()
    frequencies: Counter[str] = Counter()
    by_lemma = defaultdict(list)
    for lemma, signature, count in uses:
        totals[lemma] += count
        by_lemma[lemma].append(signature)
        if seen(signature, shared).arguments:
            frequencies[lemma] += count
    structures, signatures = [], set[str]().union(*by_lemma.values())
    for name in STRUCTURES:
        types = {signature: written(signature, shared, name) for signature in signatures}
        points = [(totals[lemma], len({*map(types.get, own)})) for lemma, own in by_lemma.items()]
        often = [point for point in points if point[0] >= frequent]
        structures.append(StructureFigures(name, len({*types.values()}), points, spearman(points), spearman(often)))
    counts = list(frequencies.values())
    return Figures(
        tokens=totals.total(),
        absolute=totals.total() - sum(counts),
        all_lemmas=len(totals),
        frequencies=sorted(frequencies.items(), key=lambda item: (-item[1], item[0])),
        mean=statistics.fmean(counts) if counts else 0,
        median=statistics.median(counts) if counts else 0,
        deviation=statistics.stdev(counts) if len(counts) > 1 else 0,
        hapaxes=counts.count(1),
        structures=structures,
    )


def spearman(points: list[tuple[int, int]]) -> Correlation | None:
    """None where ranks say nothing: with under three points, or a constant."""
    import numpy as np
    from scipy.stats import rankdata, spearmanr

    size = len(points)
    if size < 3 or any(len(set(values)) == 1 for values in zip(*points, strict=True)):
        return None
    rho, p = spearmanr(points)
    # SciPy's t approximation gives a perfect order of five points p = 0.
    if size <= MOST_PERMUTED:
        first, second = rankdata(points, axis=0).T - (size + 1) / 2
        p = np.mean(abs(np.array([*permutations(first)]) @ second) >= abs(first @ second))
    p = max(p, 2 * math.exp(-math.lgamma(size + 1)))
    return Correlation(size, float(rho), float((size**3 - size) * (1 - rho) / 6), float(p))


def log_likelihood(table: Iterable[tuple[int, int]]) -> float:
    """Dunning's G² for a table of two columns. An entry page needs thousands, too many for a SciPy call each."""
    rows = list(table)
    left, right = sum(row[0] for row in rows), sum(row[1] for row in rows)
    total = 0.0
    for first, second in rows:
        share = (first + second) / ((left + right) or 1)
        total += first * math.log(first / (share * left)) if first > 0 else 0
        total += second * math.log(second / (share * right)) if second > 0 else 0
    return max(2 * total, 0.0)


def association(together: int, in_slot: int, filler: int, total: int) -> float:
    """G² of a filler with one verb's slot, against that slot of all verbs. Negative if the verb avoids it."""
    score = log_likelihood([(together, filler - together), (in_slot - together, total - in_slot - filler + together)])
    return score if together * total >= in_slot * filler else -score


@dataclass(frozen=True)
class Difference:
    g2: float
    p: float


def difference(first: Mapping[Kind, int], second: Mapping[Kind, int]) -> Difference:
    """A G-test of whether two samples share one distribution, with Williams' correction for small counts."""
    from scipy.special import chdtrc

    table = [(first.get(kind, 0), second.get(kind, 0)) for kind in {*first, *second}]
    table = [row for row in table if any(row)]
    left, right, freedom = sum(first.values()), sum(second.values()), len(table) - 1
    if not (left and right and freedom):
        return Difference(0.0, 1.0)
    size = left + right
    spread = (size * sum(1 / sum(row) for row in table) - 1) * (size / left + size / right - 1)
    g2 = log_likelihood(table) / (1 + spread / (6 * size * freedom))
    return Difference(g2, float(chdtrc(freedom, g2)))
