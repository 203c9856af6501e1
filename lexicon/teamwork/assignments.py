"""Giving people sentences to annotate."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from django.db import transaction
from django.http import Http404

from lexicon.syntax.refusal import Refusal
from lexicon.teamwork import blind, review, selectors
from lexicon.teamwork.models import Assignee, Assignment
from lexicon.treebank import access, positions
from lexicon.treebank.changes.drafts import Draft, Work
from lexicon.treebank.models import Corpus, StoredDocument
from lexicon.treebank.selectors import document_trees
from project.accounts.models import User
from project.accounts.roles import Actor, Role

# Sentences that one request may copy for blind work, since it holds the database meanwhile.
MAX_BLIND = 2000


@dataclass
class Plan:
    documents: Sequence[int]
    annotator: User
    # Sentence numbers, as people cite them.
    first: int | None = None
    last: int | None = None
    second_annotator: User | None = None
    # The percentage of sentences that both annotate.
    share: int = 0
    # Draw those from the finished trees, instead of the untouched ones.
    on_finished: bool = False
    note: str = ""


def _require_annotator(person: User, corpus: Corpus) -> None:
    if not selectors.annotators(corpus).filter(pk=person.pk).exists():
        raise Refusal(f"{person} is no annotator in {corpus}. Give them that role first.")


def _check(corpus: Corpus, plan: Plan) -> list[User]:
    people = [person for person in (plan.annotator, plan.second_annotator) if person]
    for person in people:
        _require_annotator(person, corpus)
    if plan.annotator == plan.second_annotator:
        raise Refusal("Blind annotation needs two different people.")
    if bool(plan.second_annotator) != bool(plan.share):
        raise Refusal("Blind annotation needs both a second annotator and a share above 0.")
    if len(plan.documents) > 1 and (plan.first or plan.last):
        raise Refusal("A range of sentences belongs to one document. Choose one, or leave the range empty.")
    return people


def _reserve(corpus: Corpus, document: StoredDocument, plan: Plan) -> Assignment:
    start = positions.position(document.pk, plan.first or 0)
    end = positions.last_part(positions.position(document.pk, plan.last or positions.MAX_SENTENCES))
    inside = document_trees(corpus, document.pk).filter(position__range=(start, end)).values_list("position", flat=True)
    first, last = inside.first(), inside.last()
    if first is None or last is None:
        raise Refusal(f"{document} has no sentence in that range.")
    if other := corpus.assignments.filter(ended=False, first__lte=last, last__gte=first).first():
        person = other.assignees.get(is_second=False).user
        raise Refusal(f"{other} is assigned to {person}. End that assignment, or choose other sentences.")
    return corpus.assignments.create(
        document=document, first=first, last=positions.last_part(last), note=plan.note, on_finished=plan.on_finished
    )


def _start_blind(corpus: Corpus, assignments: list[Assignment], people: list[User], share: int) -> None:
    open_trees = {a: blind.eligible(a) for a in assignments}
    candidates = [(a, pk) for a, trees in open_trees.items() for pk in trees.values_list("pk", flat=True)]
    wanted = ceil(len(candidates) * share / 100)
    if not wanted:
        kind = "corrected trees without frames" if assignments[0].on_finished else "sentences that nobody has worked on"
        raise Refusal(f"The blind share is drawn from {kind}, and there is none here.")
    if wanted > MAX_BLIND:
        raise Refusal(f"That makes {wanted:,} blind sentences. Assign at most {MAX_BLIND:,} at a time.")
    drawn = random.Random(assignments[0].pk).sample(candidates, wanted)
    for assignment, trees in open_trees.items():
        if chosen := [pk for owner, pk in drawn if owner is assignment]:
            blind.start(assignment, list(trees.filter(pk__in=chosen).select_for_update(of=["self"])), people)
            assignment.assignees.create(user=people[1], is_second=True)


@transaction.atomic
def assign(actor: Actor, corpus: Corpus, plan: Plan) -> list[Assignment]:
    """One assignment per document. The blind share is drawn at random from the untouched sentences of all."""
    access.require(actor, corpus, Role.MANAGER)
    Corpus.objects.select_for_update(no_key=True).get(pk=corpus.pk)
    people = _check(corpus, plan)
    documents = access.documents(corpus).in_bulk(plan.documents)
    if unknown := set(plan.documents) - documents.keys():
        raise Refusal(f"{corpus} has no document {min(unknown)}.")
    assignments = [_reserve(corpus, document, plan) for document in documents.values()]
    Assignee.objects.bulk_create(Assignee(assignment=assignment, user=plan.annotator) for assignment in assignments)
    if plan.share:
        _start_blind(corpus, assignments, people, plan.share)
    return assignments


def assignment_for(actor: Actor, pk: int) -> Assignment:
    assignment = selectors.assignments(access.readable_corpora(actor)).filter(pk=pk).first()
    if assignment is None:
        raise Http404("There is no such assignment.")
    access.require(actor, assignment.corpus, Role.MANAGER)
    return assignment


@transaction.atomic
def end(actor: Actor, pk: int) -> Assignment:
    assignment = assignment_for(actor, pk)
    blind.end(assignment.doubles.all())
    assignment.ended = True
    assignment.save(update_fields=["ended"])
    return assignment


@transaction.atomic
def hand_over(actor: Actor, pk: int, old: User, new: User) -> Assignment:
    """What the one has finished stays theirs; the other goes on from there."""
    assignment = assignment_for(actor, pk)
    _require_annotator(new, assignment.corpus)
    parts = list(assignment.assignees.select_for_update())
    part = next((part for part in parts if part.user_id == old.pk), None)
    if part is None:
        raise Refusal(f"{old} is not in this assignment.")
    if any(new.pk in (other.user_id, *other.predecessors) for other in parts if other is not part):
        raise Refusal(f"{new} has had the other version of these sentences. Choose someone else.")
    part.user, part.predecessors = new, [*part.predecessors, old.pk]
    part.save()
    blind.hand_over(assignment.doubles.all(), old, new)
    if not part.is_second:
        review.hand_over(actor, assignment, old, new)
    return assignment


def bookmark(work: Work, drafts: list[Draft]) -> None:
    """Remember where the person stopped."""
    if drafts and work.actor.pk and not work.in_bulk:
        tree = drafts[0].tree
        selectors.assignees_at(tree).filter(user=work.actor.pk).update(stopped_at=tree.position)
