"""Blind double annotation.

Each of two annotators gets a copy of the sentence's shared tree, which is locked until their versions are adjudicated.
"""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import QuerySet

from lexicon.syntax.refusal import Refusal
from lexicon.syntax.status import FINISHED, Status
from lexicon.teamwork import selectors
from lexicon.teamwork.agreement.tallies import tally
from lexicon.teamwork.extensions import COMPARABLES
from lexicon.teamwork.models import Assignment, DoubleAnnotation, Tally
from lexicon.teamwork.overlay import Overlay
from lexicon.teamwork.review import ReviewLayer
from lexicon.treebank import access
from lexicon.treebank.changes.drafts import Draft, Work
from lexicon.treebank.changes.state import differences, is_guarded, state_of
from lexicon.treebank.models import SHARED, IdSequence, Revision, Tree
from project.accounts.models import User
from project.accounts.roles import Role

State = DoubleAnnotation.State


def _has_measured_decisions(tree: Tree) -> bool:
    return any(decision.codes for layer in COMPARABLES.values() for decision in layer.decisions(tree).values())


def eligible(assignment: Assignment) -> QuerySet[Tree]:
    """The shared trees that hold none of the work to be done, which both annotators would otherwise start from."""
    trees = selectors.assigned_trees(assignment).filter(doubles__isnull=True)
    if assignment.on_finished:
        return trees.filter(status__in=FINISHED).exclude(layers__has_any_keys=list(COMPARABLES))
    trees = trees.filter(status__in=(Status.UNANNOTATED, Status.PRE_PARSED))
    # Deciding on a null leaves a tree's status as it is.
    edited = trees.filter(editor__isnull=False, layers__has_any_keys=list(COMPARABLES)).select_related("corpus")
    return trees.exclude(pk__in=[tree.pk for tree in edited if _has_measured_decisions(tree)])


def _copy(shared: Tree, pk: int, person: User) -> Tree:
    kept = ("sentence_id", "corpus_id", "origin_id", "document_id", "position", "size")
    return Tree(
        pk=pk,
        owner=access.personal_owner(person),
        # Ahead of the shared tree, so that an edit made for one of them is never taken for the other.
        version=shared.version + 1,
        status=Status.IN_PROGRESS if shared.status in FINISHED else shared.status,
        layers={name: state for name, state in shared.layers.items() if is_guarded(name) and name != ReviewLayer.name},
        **shared.packed._asdict(),
        **{name: getattr(shared, name) for name in kept},
    )


def start(assignment: Assignment, trees: Sequence[Tree], people: Sequence[User]) -> None:
    """The shared trees are locked by the caller's transaction."""
    first, second = sorted(people, key=lambda person: person.pk)
    ids = iter(IdSequence.reserve(Tree, 2 * len(trees)))
    doubles = [
        DoubleAnnotation(
            assignment=assignment,
            corpus_id=shared.corpus_id,
            origin_id=shared.origin_id,
            shared=shared,
            position=shared.position,
            first=first,
            second=second,
            first_tree=_copy(shared, next(ids), first),
            second_tree=_copy(shared, next(ids), second),
        )
        for shared in trees
    ]
    Tree.objects.bulk_create([tree for double in doubles for tree in double.trees])
    DoubleAnnotation.objects.bulk_create(doubles)


def locked(doubles: QuerySet[DoubleAnnotation]) -> list[DoubleAnnotation]:
    """Every change of a sentence locks its shared tree first, so that one lock serves for all of its rows."""
    shared = Tree.objects.filter(pk__in=doubles.values("shared")).select_for_update().order_by("pk")
    list(shared.values_list("pk"))
    return list(doubles.select_related("first_tree", "second_tree", "corpus"))


def guard(draft: Draft) -> None:
    tree = draft.tree
    if tree.owner == SHARED:
        if access.in_blind_work(tree.sentence_id):
            raise Refusal("Two people are annotating this sentence blind. It can be changed once it is adjudicated.")
        return
    double = DoubleAnnotation.objects.filter(shared__sentence=tree.sentence_id).first()
    if double and double.cut_short:
        raise Refusal("A manager has ended this blind annotation. The sentence now waits for adjudication.")
    if double and double.revealed and draft.role >= Role.REVIEWER:
        raise Refusal("As a reviewer you can now see both versions, so yours is closed. Adjudicate it instead.")


def compare(double: DoubleAnnotation) -> None:
    """Bring the state and the tallies into line with the two versions."""
    finished = all(tree.status in FINISHED for tree in double.trees)
    if double.state == State.BLIND and not (finished or double.cut_short):
        return
    scheme = double.corpus.scheme
    double.tallies.all().delete()
    if finished:
        Tally.objects.bulk_create(
            Tally(double=double, measure=measure, first=first, second=second, count=count)
            for (measure, first, second), count in tally(double.trees, scheme, double.assignment.on_finished).items()
        )
    double.state = State.READY if finished or double.cut_short else State.BLIND
    double.revealed = True
    double.disagreements = len(Overlay(double.trees, scheme).disagreements)
    double.save(update_fields=["state", "revealed", "cut_short", "disagreements"])


def follow(work: Work, drafts: list[Draft]) -> None:
    if blind := [draft.tree.sentence_id for draft in drafts if draft.tree.owner != SHARED]:
        doubles = DoubleAnnotation.objects.filter(shared__sentence__in=blind)
        for double in doubles.select_related("first_tree", "second_tree", "corpus"):
            compare(double)
    shared = {draft.tree.pk: draft for draft in drafts if draft.tree.owner == SHARED}
    for double in DoubleAnnotation.objects.filter(shared__in=shared, verdict__isnull=False):
        _follow_result(work, shared[double.shared_id], double)


def _follow_result(work: Work, draft: Draft, double: DoubleAnnotation) -> None:
    """Undoing an adjudication puts the sentence back in the queue. Redoing it, or editing by hand, takes it out."""
    if work.changeset.undoes_id == double.verdict:
        double.state = State.READY if double.state == State.ADJUDICATED else State.ADJUDICATED
        double.verdict = work.changeset.pk
    elif any(map(is_guarded, differences(draft.before, state_of(draft.tree))[1])) and not work.in_bulk:
        double.state = State.ADJUDICATED
    double.save(update_fields=["state", "verdict"])


def close(double: DoubleAnnotation, verdict: UUID) -> None:
    """The versions stay, with their history, but are nobody's working trees any more."""
    for tree in double.trees:
        Tree.objects.filter(pk=tree.pk).update(owner=f"blind:{tree.pk}")
    double.state, double.verdict = State.ADJUDICATED, verdict
    double.save(update_fields=["state", "verdict"])


def end(doubles: QuerySet[DoubleAnnotation]) -> None:
    """Release the sentences that neither has touched, and hand the rest to adjudication as they are."""
    found = locked(doubles.filter(state=State.BLIND))
    revisions = Revision.objects.filter(tree__in=[tree for double in found for tree in double.trees])
    touched = set(revisions.values_list("tree__sentence", flat=True))
    released = [tree.pk for double in found for tree in double.trees if tree.sentence_id not in touched]
    Tree.objects.filter(pk__in=released).delete()
    for double in found:
        if double.first_tree.sentence_id in touched:
            double.cut_short = True
            compare(double)


def hand_over(doubles: QuerySet[DoubleAnnotation], old: User, new: User) -> None:
    """Give someone else the versions that a person has not finished."""
    for double in locked(doubles.filter(state=State.BLIND)):
        sides = dict(zip((double.first_id, double.second_id), double.trees, strict=True))
        if old.pk not in sides or sides[old.pk].status in FINISHED:
            continue
        own = sides.pop(old.pk)
        (partner, other), *_ = sides.items()
        Tree.objects.filter(pk=own.pk).update(owner=access.personal_owner(new))
        (double.first_id, double.first_tree), (double.second_id, double.second_tree) = sorted(
            [(partner, other), (new.pk, own)], key=lambda side: side[0]
        )
        double.save()
