"""Progress by status, person and day. Callers have checked that the actor is a reviewer."""

from collections import Counter, defaultdict
from dataclasses import asdict
from datetime import timedelta
from itertools import dropwhile
from math import ceil
from operator import not_
from typing import Any

from django.db.models import Count, Max, Q, Sum
from django.utils import timezone

from lexicon.syntax.scores import percent
from lexicon.syntax.status import UNFINISHED, Status
from lexicon.teamwork import queues, selectors
from lexicon.teamwork.extensions import CORRECTIONS, Correction
from lexicon.treebank.models import Corpus
from lexicon.treebank.selectors import status_counts
from project.accounts.models import User

DAYS_SHOWN = 91
RECENT_DAYS = 14


def _people(corpus: Corpus) -> list[dict[str, Any]]:
    """Members who annotate, and anyone who has left work behind."""
    completions = selectors.completions(corpus)
    recent = Q(finished_on__gt=timezone.localdate() - timedelta(days=RECENT_DAYS))
    finished = completions.values("annotator").annotate(
        sentences=Count("pk"),
        recent=Count("pk", filter=recent),
        last_day=Max("finished_on"),
        total_words=Sum("words"),
    )
    work: defaultdict[int | None, dict[str, Any]] = defaultdict(dict, {row["annotator"]: dict(row) for row in finished})
    reviewed = Counter(dict(completions.values_list("reviewer").annotate(Count("pk"))))
    waiting: Counter[int] = Counter()
    for user, count in queues.with_progress(corpus, queues.assignees(corpus)).values_list("user", "open"):
        waiting[user] += count
    roles = {member.user_id: member.get_role_display().lower() for member in corpus.memberships.all()}
    known = {*work, *reviewed, *waiting, *(user for user, role in roles.items() if role != "reader")}
    return [
        {
            "username": user.username,
            "name": str(user),
            "role": roles.get(user.pk, "admin" if user.is_superuser else "removed"),
            "open": waiting[user.pk],
            "finished": work[user.pk].get("sentences", 0),
            "words": work[user.pk].get("total_words", 0),
            "recent": work[user.pk].get("recent", 0),
            "last_day": work[user.pk].get("last_day"),
            "reviewed": reviewed[user.pk],
        }
        for user in User.objects.filter(pk__in=filter(None, known)).order_by("username")
    ]


def _pace(corpus: Corpus) -> list[dict[str, Any]]:
    """Each day from the first with work, or from two weeks ago, until today."""
    today = timezone.localdate()
    shown = selectors.completions(corpus).filter(
        annotator__isnull=False, finished_on__gt=today - timedelta(days=DAYS_SHOWN)
    )
    days = {day: rest for day, *rest in shown.values_list("finished_on").annotate(Count("pk"), Sum("words"))}
    length = max(RECENT_DAYS, (today - min(days, default=today)).days + 1)
    return [
        dict(zip(("day", "sentences", "words"), (day, *days.get(day, (0, 0))), strict=True))
        for day in (today - timedelta(days=ago) for ago in reversed(range(length)))
    ]


def _corrections(corpus: Corpus) -> list[Correction]:
    names = ("parsed", "new_heads", "new_labels", "corrected")
    parsed, heads, labels, either = selectors.completions(corpus).aggregate(*(Sum(name) for name in names)).values()
    found = [
        Correction("Pre-parsed heads", heads, parsed),
        Correction("Pre-parsed labels", labels, parsed),
        Correction("Pre-parsed head or label", either, parsed),
        *(correction for source in CORRECTIONS for correction in source(corpus)),
    ]
    return [correction for correction in found if correction.proposed]


def dashboard(corpus: Corpus) -> dict[str, Any]:
    sentences, words, pace = status_counts(corpus), status_counts(corpus, "words"), _pace(corpus)
    # The days before the work began say nothing of its pace.
    recent = list(dropwhile(not_, (day["sentences"] for day in pace)))[-RECENT_DAYS:]
    remaining = sum(sentences[status] for status in UNFINISHED)
    return {
        "statuses": [{"status": status, "sentences": sentences[status], "words": words[status]} for status in Status],
        "blind": dict(selectors.doubles(corpus).order_by().values_list("state").annotate(Count("pk"))),
        "to_review": selectors.to_review(corpus).count(),
        "people": _people(corpus),
        "pace": pace,
        "days_left": ceil(remaining * len(recent) / sum(recent)) if any(recent) else None,
        "corrections": [
            asdict(correction) | {"percent": percent(correction.corrected, correction.proposed)}
            for correction in _corrections(corpus)
        ],
    }
