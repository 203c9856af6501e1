"""The frequency list: how often each role of each frame is left out, and how."""

from collections import Counter, defaultdict
from collections.abc import Collection
from typing import Any

from django.db.models import F, Max, Q, QuerySet, Sum

from lexicon.syntax.frames import Frame
from lexicon.syntax.status import Status
from lexicon.treebank import access
from lexicon.treebank.derived.derivation import clipped
from lexicon.treebank.models import Corpus
from lexicon.treebank.selectors import status_counts
from lexicon.valency.induction.lemmas import entry_key
from nulls.annotation.models import UNDECIDED, FramesCount, NullCount
from nulls.annotation.state import REJECTED, VALENCY

COLUMNS = ("frame", "role", "ini", "dni", "cni")


def counted_as(frame: Frame) -> str:
    """A verb's valency frame is counted with its other spellings."""
    return clipped(entry_key(frame.name) if frame.inventory == VALENCY else frame.name)


def null_counts(*corpora: Corpus) -> QuerySet[NullCount]:
    return NullCount.objects.filter(origin__in=access.visible_imports(*corpora))


def totals(counts: QuerySet[NullCount], *fields: str) -> QuerySet[Any, Any]:
    """For each value of the fields: ini, dni, cni, their total, and the suggestions that were rejected."""
    sums = {type.lower(): Sum("count", filter=Q(type=type), default=0) for type in ("INI", "DNI", "CNI", REJECTED)}
    return counts.values(*fields).annotate(**sums, total=Sum("count", filter=~Q(type=REJECTED), default=0))


def frequency_list(counts: QuerySet[NullCount]) -> QuerySet[NullCount, Any]:
    """`frame` is what rows are counted under, and `name` what people call it."""
    name = Max("spelling", filter=Q(frame=F("entry")), default=F("frame"))
    return totals(counts, "frame", "role").annotate(name=name).filter(total__gt=0).order_by("frame", "role")


def table(counts: QuerySet[NullCount]) -> list[tuple[Any, ...]]:
    """Sorted here, since databases collate differently."""
    return sorted(frequency_list(counts).values_list("name", *COLUMNS[1:]))


def by_corpus(corpora: list[Corpus], frames: Collection[str]) -> dict[tuple[str, str], dict[str, Counter[str]]]:
    """For each frame and role, each corpus's counts by type."""
    rows = null_counts(*corpora).filter(frame__in=frames)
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
