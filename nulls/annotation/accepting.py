"""Accepting every suggestion above a confidence, as one change that can be undone."""

from dataclasses import asdict
from typing import Any
from uuid import UUID, uuid4

from django.db.models import QuerySet
from django.urls import reverse
from rest_framework import serializers

from lexicon.treebank import access, positions
from lexicon.treebank.changes.service import Edit, submit_batched
from lexicon.treebank.changes.undo import undo
from lexicon.treebank.models import Changeset, Corpus
from nulls.annotation.advice import FILE, Adviser, Gap
from nulls.annotation.queue import open_gaps, unfinished
from project.accounts.models import User
from project.accounts.roles import Actor, Role
from project.jobs.models import Job
from project.jobs.progress import Progress
from project.jobs.queue import enqueue, task

SUMMARY = "Accept all suggested nulls"
# Of the job's time, roughly.
LOOKING = 0.8
NAMED = 20


class SelectionSerializer(serializers.Serializer):
    least = serializers.IntegerField(min_value=0, max_value=100, help_text="The least confidence, in percent.")
    document = serializers.IntegerField(min_value=0, max_value=2**30, default=0, help_text="0 for the whole corpus.")


def _step(gap: Gap, least: int) -> dict[str, Any]:
    """A sure type does not make its antecedent sure, so the link must reach the confidence by itself."""
    assert gap.offer
    offered = asdict(gap.offer) | {"antecedents": list(map(list, gap.offer.antecedents))}
    linked = gap.offer.method == FILE or (gap.candidates and 100 * gap.candidates[0].score >= least)
    decision = {"type": gap.offer.type, "antecedents": offered["antecedents"] if linked else [], "unseen": True}
    return {"op": "null", "frame": gap.frame_id, "role": gap.role, "offered": offered, **decision}


def _done(corpus: Corpus, message: str, skipped: list[int]) -> dict[str, Any]:
    trees = access.shared_trees(corpus).filter(sentence__in=skipped[:NAMED]).order_by("position")
    places = [
        f"{title} {positions.label(position)}" for title, position in trees.values_list("document__title", "position")
    ]
    places += [f"and {len(skipped) - NAMED:,} more"] * (len(skipped) > NAMED)
    left = f" These sentences had changed meanwhile, and were left as they are: {', '.join(places)}." if skipped else ""
    return {"message": message + left, "url": reverse("null-queue", args=[corpus.name])}


def start_accepting(actor: Actor, corpus: Corpus, least: int, document: int = 0) -> Job:
    access.require(actor, corpus, Role.ANNOTATOR)
    chosen = {"corpus": corpus.pk, "least": least, "document": document}
    return enqueue(accept_all, f"{SUMMARY} in {corpus}", actor, user=actor.pk, changeset=str(uuid4()), **chosen)


@task
def accept_all(progress: Progress, user: int, corpus: int, least: int, document: int, changeset: str) -> dict[str, Any]:
    actor, found = User.objects.get(pk=user), Corpus.objects.get(pk=corpus)
    access.require(actor, found, Role.ANNOTATOR)
    trees = unfinished(found, document)
    edits, total = [], trees.count()
    # All are found before any is accepted, or the first guesses would count as evidence for the later ones.
    for done, (tree, gaps) in enumerate(open_gaps(Adviser(actor, found), trees)):
        progress(LOOKING * done / max(total, done, 1), "Looking for suggestions")
        if steps := [_step(gap, least) for gap in gaps if gap.percent >= least]:
            edits.append(Edit(tree.sentence_id, tree.version, steps))
    if not edits:
        return _done(found, f"No open suggestion reaches {least}%.", [])
    progress(LOOKING, "Accepting")
    summary = f"{SUMMARY} from {least}% in {found}"
    skipped = submit_batched(actor, edits, UUID(changeset), summary).skipped
    accepted = sum(len(edit.steps) for edit in edits) - sum(len(e.steps) for e in edits if e.sentence in skipped)
    return _done(found, f"{accepted:,} suggestions were accepted. You can undo this in the queue.", skipped)


def acceptances(actor: Actor, corpus: Corpus) -> QuerySet[Changeset]:
    """The actor's own, that have not been undone; the latest first."""
    own = Changeset.objects.filter(author=actor.pk or 0, undone_by=None, summary__startswith=SUMMARY)
    return own.filter(summary__endswith=f"% in {corpus}").order_by("-created_at")


def start_undoing(actor: Actor, corpus: Corpus, changeset: Changeset) -> Job:
    access.require(actor, corpus, Role.ANNOTATOR)
    return enqueue(undo_all, f"Undo: {changeset}", actor, user=actor.pk, corpus=corpus.pk, changeset=str(changeset.pk))


@task
def undo_all(progress: Progress, user: int, corpus: int, changeset: str) -> dict[str, Any]:
    inverse = undo(User.objects.get(pk=user), UUID(changeset), progress=progress)
    return _done(Corpus.objects.get(pk=corpus), "The suggestions are open again.", inverse.skipped)
