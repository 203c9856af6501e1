"""On a verb's entry in the valency lexicon: how often each slot is left out, and how."""

from django.db.models import Count, Max, Q, Sum
from django.http import HttpRequest
from django.template.loader import render_to_string

from lexicon.syntax.status import FINISHED
from lexicon.treebank import access
from lexicon.treebank.derived.derivation import clipped
from lexicon.valency.induction.occurrence import VERB
from lexicon.valency.models import LemmaCount
from lexicon.valency.scope import Scope
from nulls.annotation import frequencies
from nulls.annotation.models import NullCount, NullInstance
from nulls.annotation.pages.sections import selection


def omissions(request: HttpRequest, scope: Scope, entry: str) -> str:
    own = Q(origin__in=scope.origins) & scope.filed_under(clipped(entry))
    counts = NullCount.objects.filter(own)
    rows = list(frequencies.totals(counts, "entry", "role").annotate(verb=Max("lemma")).order_by("-total", "role"))
    if not rows:
        return ""
    # The lexicon knows only corrected trees, so a share must leave out what was decided in others.
    nulls = NullInstance.objects.filter(own, frame__in=counts.values("frame"), tree__status__in=FINISHED)
    omitted = {(key, role): count for key, role, count in nulls.values_list("entry", "role").annotate(Count("pk"))}
    uses = LemmaCount.objects.filter(own, kind=VERB).aggregate(uses=Sum("count", default=0))["uses"]
    borrowed = not set(scope.origins) <= set(access.visible_imports(scope.home))
    for row in rows:
        # Two frames on one verb can leave out roles of one name.
        row["omitted"] = min(omitted.get((row["entry"], row["role"]), 0), uses)
    context = {
        "corpus": scope.home,
        "rows": [(row, selection(borrowed, entry=row["entry"], role=row["role"])) for row in rows],
        "uses": uses,
        "is_merged": len({row["entry"] for row in rows}) > 1,
    }
    return render_to_string("nulls/omissions.html", context, request)
