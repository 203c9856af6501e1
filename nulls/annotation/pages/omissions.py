"""On a verb's entry in the valency lexicon: how often each slot is left out, and how."""

from django.db.models import Count, Max
from django.http import HttpRequest
from django.template.loader import render_to_string

from lexicon.syntax.status import FINISHED
from lexicon.treebank import access
from lexicon.treebank.derived.derivation import clipped
from lexicon.treebank.models import Corpus
from lexicon.valency.selectors import frame_counts
from nulls.annotation import frequencies
from nulls.annotation.models import NullCount, NullInstance
from nulls.annotation.pages.sections import selection


def omissions(request: HttpRequest, corpus: Corpus, verbs: set[str], origins: list[int]) -> str:
    entries = set(map(clipped, verbs))
    counts = NullCount.objects.filter(origin__in=origins, entry__in=entries)
    rows = list(frequencies.totals(counts, "entry", "role").annotate(verb=Max("spelling")).order_by("-total", "role"))
    if not rows:
        return ""
    # The lexicon knows only corrected trees, so a share must leave out what was decided in others.
    nulls = NullInstance.objects.filter(origin__in=origins, frame__in=counts.values("frame"), entry__in=entries)
    finished = nulls.filter(tree__status__in=FINISHED).values_list("entry", "role").annotate(Count("pk"))
    omitted = {(entry, role): count for entry, role, count in finished}
    uses = sum(count for frames in frame_counts(origins, entries).values() for _, count in frames)
    borrowed = not set(origins) <= set(access.visible_imports(corpus))
    shown = [
        (row, omitted.get((row["entry"], row["role"]), 0), selection(borrowed, entry=row["entry"], role=row["role"]))
        for row in rows
    ]
    context = {"corpus": corpus, "rows": shown, "uses": uses, "is_merged": len(entries) > 1}
    return render_to_string("nulls/omissions.html", context, request)
