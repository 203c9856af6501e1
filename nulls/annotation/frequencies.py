"""The frequency list: how often each role of each frame is left out, and how."""

from collections import Counter, defaultdict
from collections.abc import Collection
from typing import Any

from django.db.models import Max, Q, QuerySet, Sum

from lexicon.syntax.status import Status
from lexicon.treebank import access
from lexicon.treebank.derived.derivation import clipped
from lexicon.treebank.models import Corpus
from lexicon.treebank.selectors import status_counts
from lexicon.valency.induction.lemmas import entry_key, headword
from nulls.annotation.models import UNDECIDED, FramesCount, NullCount
from nulls.annotation.state import REJECTED

COLUMNS = ("frame", "role", "ini", "dni", "cni")


def null_counts(*corpora: Corpus) -> QuerySet[NullCount]:
    return NullCount.objects.filter(origin__in=access.visible_imports(*corpora))


def totals(counts: QuerySet[NullCount], *fields: str) -> QuerySet[Any, Any]:
    """For each value of the fields: ini, dni, cni, their total, and the suggestions that were rejected."""
    sums = {type.lower(): Sum("count", filter=Q(type=type), default=0) for type in ("INI", "DNI", "CNI", REJECTED)}
    return counts.values(*fields).annotate(**sums, total=Sum("count", filter=~Q(type=REJECTED), default=0))


def frequency_list(counts: QuerySet[NullCount]) -> QuerySet[NullCount, Any]:
    return totals(counts, "frame", "role").annotate(verb=Max("lemma")).filter(total__gt=0).order_by("frame", "role")


def frame_name(row: dict[str, Any]) -> str:
    """A verb's frame is counted under its entry's key, and shown as the treebank spells it."""
    return headword(row["verb"]) if entry_key(row["verb"]) == row["frame"] else row["frame"]


def table(counts: QuerySet[NullCount]) -> list[tuple[Any, ...]]:
    """Sorted here, since databases collate differently."""
    return sorted((frame_name(row), *(row[column] for column in COLUMNS[1:])) for row in frequency_list(counts))


def by_corpus(corpora: list[Corpus], frames: Collection[str]) -> dict[tuple[str, str], dict[str, Counter[str]]]:
    """For each frame and role, each corpus's counts by type."""
    rows = null_counts(*corpora).filter(frame__in=list(map(clipped, frames)))
    names = {corpus.pk: corpus.name for corpus in corpora}
    found: dict[tuple[str, str], dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for frame, role, corpus, type, count in rows.values_list("frame", "role", "origin__corpus", "type", "count"):
        found[frame, role][names[corpus]][type] += count
    return found


def frames_progress(corpus: Corpus) -> Counter[str]:
    """Sentences by the status of their frames, and under UNDECIDED the nulls of files that nobody has accepted."""
    counts = FramesCount.objects.filter(origin__in=access.visible_imports(corpus))
    found = Counter(dict(counts.values_list("kind").annotate(total=Sum("count"))))
    if not corpus.scheme.has_trees:
        return status_counts(corpus) + Counter({UNDECIDED: found[UNDECIDED]})
    found[Status.UNANNOTATED] += status_counts(corpus).total() - sum(found[status] for status in Status)
    return found


def left_out(corpus: Corpus) -> str:
    """What the list does not count, in words."""
    progress = frames_progress(corpus)
    begun = progress[Status.PRE_PARSED] + progress[Status.IN_PROGRESS]
    if not begun:
        return ""
    imported = (
        f"Left out as uncorrected: {progress[UNDECIDED]:,} null instantiations that were imported as suggestions. "
    )
    return imported * bool(progress[UNDECIDED]) + (
        f"In {begun:,} of {sum(progress[status] for status in Status):,} sentences the frames are unfinished, "
        "so only single decisions count."
    )
