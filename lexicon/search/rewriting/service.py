"""Applying a previewed rewrite, and undoing it."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any
from uuid import UUID, uuid5

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.shortcuts import get_object_or_404

from lexicon.search.models import Rewrite
from lexicon.search.rewriting.preview import Change
from lexicon.syntax.refusal import Refusal
from lexicon.treebank import access
from lexicon.treebank.changes.drafts import Draft
from lexicon.treebank.changes.service import BATCH, Edit, submit_batched
from lexicon.treebank.changes.undo import undo
from lexicon.treebank.models import SHARED, Changeset, Corpus
from project.accounts.roles import Actor, Role
from project.jobs.progress import Progress, silent
from project.jobs.queue import enqueue, task

# More sentences than this are left to a job.
AT_ONCE = 300


@dataclass
class Outcome:
    changed: int
    # One change for each sentence that was left alone.
    skipped: list[Change]
    is_undone: bool
    not_undone: list[Change]


def rewrite_for(actor: Actor, id: UUID) -> Rewrite:
    rewrite = get_object_or_404(Rewrite.objects.select_related("corpus", "job"), pk=id, author=actor.pk or 0)
    access.require(actor, rewrite.corpus, Role.ANNOTATOR)
    return rewrite


def applied_by(actor: Actor, corpus: Corpus) -> QuerySet[Rewrite]:
    """The latest first, each with whether it `is_undone`."""
    changesets = Changeset.objects.all()
    own = corpus.rewrites.filter(Exists(changesets.filter(pk=OuterRef("pk"))), author=actor.pk or 0).defer("changes")
    return own.annotate(is_undone=Exists(changesets.filter(undoes=OuterRef("pk")))).order_by("-created_at")


def ticked(rewrite: Rewrite) -> list[Change]:
    unticked = set(rewrite.unticked)
    return [change for place, change in enumerate(rewrite.changes) if change["steps"] and place not in unticked]


def _undo_id(rewrite: Rewrite) -> UUID:
    return uuid5(rewrite.pk, "undo")


def is_started(rewrite: Rewrite) -> bool:
    return bool(rewrite.job and rewrite.job.is_active) or Changeset.objects.filter(pk=rewrite.pk).exists()


def outcome(rewrite: Rewrite) -> Outcome | None:
    """None until it has been applied."""
    changeset = Changeset.objects.filter(pk=rewrite.pk).first()
    if changeset is None:
        return None
    changed = set(changeset.revisions.values_list("tree__sentence", flat=True))
    by_sentence = {change["sentence"]: change for change in ticked(rewrite)}
    undone = changeset.undone_by.order_by("created_at").first()
    restored = set(undone.revisions.values_list("tree__sentence", flat=True)) if undone else changed
    skipped = [change for sentence, change in by_sentence.items() if sentence not in changed]
    kept = [change for sentence, change in by_sentence.items() if sentence in changed and sentence not in restored]
    return Outcome(len(changed), skipped, undone is not None, kept)


def choose(rewrite: Rewrite, unticked: Collection[int], among: range | None = None) -> None:
    """Say which changes to leave out, of some or of all. Once it has been started, that is settled."""
    if not is_started(rewrite):
        among = range(len(rewrite.changes)) if among is None else among
        others = [place for place in rewrite.unticked if place not in among]
        rewrite.unticked = sorted({*others, *(place for place in unticked if place in among)})
        rewrite.save(update_fields=["unticked"])


def _require_shared(draft: Draft) -> None:
    if draft.tree.owner != SHARED:
        raise Refusal("The preview was not of the tree that you have in blind work.")


def _edits(rewrite: Rewrite, progress: Progress) -> Iterator[Edit]:
    edits = [
        Edit(sentence, version, [step for change in changes for step in change["steps"]], _require_shared)
        for (sentence, version), changes in groupby(ticked(rewrite), lambda c: (c["sentence"], c["version"]))
    ]
    for start in range(0, len(edits), BATCH):
        progress(start / len(edits))
        batch = edits[start : start + BATCH]
        # An import may have been withdrawn since the preview.
        present = access.working_trees(rewrite.author, [edit.sentence for edit in batch])
        yield from (edit for edit in batch if edit.sentence in present)


@task
def apply_changes(progress: Progress, id: str) -> dict[str, Any]:
    rewrite = Rewrite.objects.get(pk=id)
    submit_batched(rewrite.author, _edits(rewrite, progress), rewrite.pk, rewrite.summary)
    return {"url": rewrite.get_absolute_url()}


@task
def undo_changes(progress: Progress, id: str) -> dict[str, Any]:
    rewrite = Rewrite.objects.get(pk=id)
    undo(rewrite.author, rewrite.pk, _undo_id(rewrite), progress)
    return {"url": rewrite.get_absolute_url()}


def _run(rewrite: Rewrite, work: Callable[..., Any], title: str) -> None:
    """Either kind of work goes on where an earlier attempt stopped, and never happens twice."""
    if len({change["sentence"] for change in ticked(rewrite)}) <= AT_ONCE:
        work(silent, str(rewrite.pk))
        return
    with transaction.atomic():
        job = Rewrite.objects.select_for_update().only("job").get(pk=rewrite.pk).job
        rewrite.job = job if job and job.is_active else enqueue(work, title, rewrite.author, id=str(rewrite.pk))
        rewrite.save(update_fields=["job"])


def apply(rewrite: Rewrite) -> None:
    if not ticked(rewrite):
        raise Refusal("No change is ticked.")
    if Changeset.objects.filter(undoes=rewrite.pk).exists():
        raise Refusal("This rewrite has been undone. Search again to make it anew.")
    _run(rewrite, apply_changes, rewrite.summary)


def take_back(rewrite: Rewrite) -> None:
    if not Changeset.objects.filter(pk=rewrite.pk).exists():
        raise Refusal("This rewrite has not been applied.")
    _run(rewrite, undo_changes, f"Undo: {rewrite.summary}")
