"""Sending a tree back with a comment. To approve one is to set its status."""

from django.core.exceptions import PermissionDenied

from lexicon.syntax.refusal import Refusal
from lexicon.syntax.sentence import Sentence
from lexicon.syntax.status import FINISHED, Status
from lexicon.teamwork import selectors
from lexicon.teamwork.models import Assignment, Completion, SentBack
from lexicon.treebank.changes.drafts import Draft
from lexicon.treebank.changes.service import Edit, submit_batched
from lexicon.treebank.changes.steps import Step, column_field, step
from lexicon.treebank.derived.derivation import Annotated, Derivation, index
from lexicon.treebank.layers import Layer, LayerState
from lexicon.treebank.models import SHARED, Tree
from project.accounts.models import User
from project.accounts.roles import Actor, Role, person

SENT_BACK = "sent back"


class ReviewLayer(Layer):
    """Under SENT_BACK, the latest comment with the reviewer's name, and the ids of who finished and who revises."""

    name = "review"

    def compare(self, before: LayerState, after: LayerState, sentence: Sentence) -> list[str]:
        if before and after and before[SENT_BACK] | {"annotator": after[SENT_BACK]["annotator"]} == after[SENT_BACK]:
            return ["to be revised by someone else"]
        return [f"sent back: “{after[SENT_BACK]['comment']}”"] if after else []


def _addressee(tree: Tree, finisher: int | None) -> int | None:
    """Who finished the tree; else, or if they have left or handed it over, the one to whom it is assigned."""
    assignee = selectors.assignees_at(tree).filter(is_second=False).first()
    is_there = finisher and selectors.annotators(tree.corpus).filter(pk=finisher).exists()
    if assignee and (not is_there or finisher in assignee.predecessors):
        return assignee.user_id
    return finisher or tree.doubles.values_list("first", flat=True).first()


def hand_over(actor: Actor, assignment: Assignment, old: User, new: User) -> None:
    def readdress(draft: Draft) -> None:
        draft.layer(ReviewLayer.name)[SENT_BACK]["annotator"] = new.pk

    returned = selectors.sent_back(old, assignment.corpus).filter(position__range=(assignment.first, assignment.last))
    if edits := [Edit(sentence, None, [], readdress) for sentence in returned.values_list("sentence", flat=True)]:
        submit_batched(actor, edits, summary=f"Handed over from {old} to {new}")


@step("send_back")
class SendBackStep(Step):
    """Reopen a finished tree, and put it in the queue of the person who finished it."""

    comment = column_field()

    def apply(self, draft: Draft, comment: str) -> None:
        if draft.role < Role.REVIEWER:
            raise PermissionDenied("Only a reviewer can send a sentence back.")
        if draft.tree.owner != SHARED:
            raise Refusal("This is your own blind version, so there is nobody to send it back to.")
        if draft.status not in FINISHED:
            raise Refusal("Only a finished sentence can be sent back.")
        finisher = Completion.objects.filter(tree=draft.tree).values_list("annotator", flat=True).first()
        people = {"finisher": finisher, "annotator": _addressee(draft.tree, finisher)}
        reviewer = str(person(draft.work.actor) or "The site")
        draft.layer(ReviewLayer.name)[SENT_BACK] = {"comment": comment, "reviewer": reviewer} | people
        draft.status, draft.status_is_chosen = Status.IN_PROGRESS, True


@index
def sent_back(tree: Annotated, into: Derivation) -> None:
    review = tree.layers.get(ReviewLayer.name)
    if review and not tree.is_finished and review[SENT_BACK]["annotator"]:
        into.rows[SentBack].append((tree.tree, review[SENT_BACK]["annotator"]))
