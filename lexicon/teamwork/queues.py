"""What each person has to do next."""

from dataclasses import dataclass
from typing import Any

from django.db.models import (
    BigIntegerField,
    Case,
    F,
    Func,
    IntegerField,
    OuterRef,
    Prefetch,
    Q,
    QuerySet,
    Subquery,
    Value,
    When,
)
from django.db.models.functions import Greatest
from django.urls import reverse

from lexicon.syntax.status import UNFINISHED
from lexicon.teamwork import selectors
from lexicon.teamwork.models import Assignee, Assignment, DoubleAnnotation
from lexicon.treebank import access
from lexicon.treebank.extensions import Viewing
from lexicon.treebank.models import Corpus, Tree
from project.accounts.roles import Actor, Role

ASSIGNMENTS_SHOWN = 5


def following(rows: QuerySet[Any], position: int, sentence: str) -> int | None:
    """The sentence of the next row after a position, going round at the end."""
    sentences = rows.values_list(sentence, flat=True)
    return sentences.filter(position__gt=position).first() or sentences.filter(position__lt=position).first()


def _count(rows: QuerySet[Any]) -> Subquery:
    return Subquery(
        rows.order_by().annotate(total=Func(F("pk"), function="COUNT", output_field=IntegerField())).values("total")
    )


def _open_blind(doubles: QuerySet[DoubleAnnotation], user: int | OuterRef) -> QuerySet[DoubleAnnotation]:
    own = Q(first=user, first_tree__status__in=UNFINISHED) | Q(second=user, second_tree__status__in=UNFINISHED)
    return doubles.filter(own, state=DoubleAnnotation.State.BLIND)


def _in_range(corpus: Corpus, start: int = 0) -> QuerySet[Tree]:
    """The shared trees of the outer query's assignee."""
    first = Greatest(OuterRef("assignment__first"), Value(start), output_field=BigIntegerField())
    return access.shared_trees(corpus).filter(position__gte=first, position__lte=OuterRef("assignment__last"))


def _open_shared(trees: QuerySet[Tree]) -> QuerySet[Tree]:
    is_free = Q(doubles__isnull=True) | Q(doubles__state=DoubleAnnotation.State.ADJUDICATED)
    return trees.filter(is_free, status__in=UNFINISHED)


def assignees(corpus: Corpus) -> QuerySet[Assignee]:
    return Assignee.objects.filter(assignment__in=selectors.assignments([corpus])).order_by("assignment__first", "pk")


def with_progress(corpus: Corpus, chosen: QuerySet[Assignee]) -> QuerySet[Any]:
    """Each with the `total` of their sentences, and how many are `open` and `finished`."""
    doubles = DoubleAnnotation.objects.filter(assignment=OuterRef("assignment"))
    shared = Case(When(is_second=True, then=0), default=_count(_open_shared(_in_range(corpus))))
    return chosen.annotate(
        total=Case(When(is_second=True, then=_count(doubles)), default=_count(_in_range(corpus))),
        open=shared + _count(_open_blind(doubles, OuterRef("user"))),
        finished=F("total") - F("open"),
    )


def assignment_list(corpus: Corpus) -> QuerySet[Assignment]:
    """The latest first, with their assignees' progress."""
    people = with_progress(corpus, Assignee.objects.select_related("user").order_by("pk"))
    return selectors.assignments([corpus]).reverse().prefetch_related(Prefetch("assignees", people))


def _first_open(user: int, corpus: Corpus, own: QuerySet[Assignee], start: int) -> int | None:
    """The first sentence from a position on that the person has yet to finish in these assignments."""
    first = Subquery(_open_shared(_in_range(corpus, start)).values("pk")[:1])
    later = own.filter(is_second=False, assignment__last__gte=start).annotate(tree=first)
    doubles = selectors.doubles(corpus).filter(assignment__in=own.values("assignment"), position__gte=start)
    candidates = [
        *later.values_list("tree", flat=True),
        *_open_blind(doubles, user).values_list("shared", flat=True)[:1],
    ]
    return Tree.objects.filter(pk__in=candidates).order_by("position").values_list("sentence", flat=True).first()


def next_assigned(viewing: Viewing, argument: str) -> int | None:
    user, tree = viewing.actor.pk or 0, viewing.tree
    own = assignees(tree.corpus).filter(user=user)
    found = _first_open(user, tree.corpus, own, tree.position + 1) or _first_open(user, tree.corpus, own, 0)
    return None if found == tree.sentence_id else found


def next_sent_back(viewing: Viewing, argument: str) -> int | None:
    return following(selectors.sent_back(viewing.actor, viewing.tree.corpus), viewing.tree.position, "sentence")


def next_to_review(viewing: Viewing, argument: str) -> int | None:
    return following(selectors.to_review(viewing.tree.corpus), viewing.tree.position, "tree__sentence")


@dataclass
class Task:
    """A line of someone's queue."""

    corpus: str
    # "adjudicate", or a queue of the editor: "assigned", "sent-back" or "review".
    kind: str
    title: str
    # Where to go on.
    sentence: int
    open: int
    total: int | None = None
    note: str = ""

    @property
    def finished(self) -> int:
        return (self.total or self.open) - self.open

    @property
    def url(self) -> str:
        if self.kind == "adjudicate":
            return reverse("adjudicate", args=[self.sentence])
        return f"{reverse('sentence', args=[self.sentence])}?queue={self.kind}"


def _waiting(corpus: Corpus, kind: str, title: str, rows: QuerySet[Any], sentence: str) -> list[Task]:
    first = rows.values_list(sentence, flat=True).first()
    return [Task(corpus.name, kind, title, first, rows.count())] if first else []


def _assigned(user: int, corpus: Corpus) -> list[Task]:
    """Those that are begun come first."""
    own = assignees(corpus).filter(user=user)
    rows = with_progress(corpus, own).select_related("assignment__document").defer("assignment__document__source")
    unfinished = sorted((row for row in rows if row.open), key=lambda row: not row.stopped_at)
    found = []
    for row in unfinished[:ASSIGNMENTS_SHOWN]:
        one = own.filter(pk=row.pk)
        if sentence := _first_open(user, corpus, one, row.stopped_at) or _first_open(user, corpus, one, 0):
            title = f"{row.assignment}: the blind sentences" if row.is_second else str(row.assignment)
            found.append(Task(corpus.name, "assigned", title, sentence, row.open, row.total, row.assignment.note))
    if rest := unfinished[ASSIGNMENTS_SHOWN:]:
        sentence = _first_open(user, corpus, own.filter(pk=rest[0].pk), 0) or 0
        title = f"Further assignments: {len(rest):,}"
        found.append(Task(corpus.name, "assigned", title, sentence, sum(row.open for row in rest)))
    return found


def tasks(actor: Actor) -> list[Task]:
    found: list[Task] = []
    for corpus in access.readable_corpora(actor):
        role = access.require(actor, corpus, Role.READER)
        if actor.pk and role >= Role.ANNOTATOR:
            found += _waiting(corpus, "sent-back", "Sent back to you", selectors.sent_back(actor, corpus), "sentence")
            found += _assigned(actor.pk, corpus)
        if role >= Role.REVIEWER:
            found += _waiting(corpus, "review", "To review", selectors.to_review(corpus), "tree__sentence")
            doubles = selectors.to_adjudicate(corpus)
            found += _waiting(corpus, "adjudicate", "To adjudicate", doubles, "shared__sentence")
    return found
