"""Recording who finished and approved each tree, and how much of the parser's proposal they changed."""

from lexicon.syntax.parse import UNATTACHED, head_numbers
from lexicon.syntax.sentence import Sentence
from lexicon.syntax.status import FINISHED, Status
from lexicon.teamwork.models import Completion
from lexicon.teamwork.review import SENT_BACK, ReviewLayer
from lexicon.treebank.changes.drafts import Draft, Work
from lexicon.treebank.changes.state import sentence_in, state_of
from lexicon.treebank.models import SHARED, Tree


def _proposal(tree: Tree) -> Sentence | None:
    """The sentence as it last was while pre-parsed."""
    state = state_of(tree)
    for before in tree.revisions.order_by("-pk").values_list("before", flat=True):
        state |= before
        if state["status"] == Status.PRE_PARSED:
            return sentence_in(state)
    return None


def _arcs(sentence: Sentence) -> dict[int, tuple[int, str]]:
    """By keys, which outlast splitting and merging."""
    words = sentence.words
    keys = [0, *(word.key for word in words)]
    heads = head_numbers(words)[1:]
    return {word.key: (keys[head], word.deprel) for word, head in zip(words, heads, strict=True) if head != UNATTACHED}


def _count_corrections(completion: Completion, draft: Draft) -> None:
    proposal = _proposal(draft.tree)
    proposed, final = _arcs(proposal) if proposal else {}, _arcs(draft.sentence)
    pairs = [(arc, final[key]) for key, arc in proposed.items() if key in final]
    completion.parsed = len(pairs)
    completion.new_heads = sum(old[0] != new[0] for old, new in pairs)
    completion.new_labels = sum(old[1] != new[1] for old, new in pairs)
    completion.corrected = sum(old != new for old, new in pairs)


def _finisher(work: Work, draft: Draft) -> int | None:
    """Undoing a send-back finishes the tree again, for the person who had finished it."""
    returned = draft.before.get(ReviewLayer.name, {}).get(SENT_BACK) if work.changeset.undoes_id else None
    return returned["finisher"] if returned else work.actor.pk


def _update(work: Work, draft: Draft, completion: Completion | None) -> None:
    tree, was = draft.tree, draft.before["status"]
    blind = tree.owner != SHARED
    approved = tree.status == Status.REVIEWED and not blind
    if completion is None:
        if work.in_bulk or not (was not in FINISHED or (approved and was != tree.status)):
            return
        completion = Completion(tree=tree, origin_id=tree.origin_id, position=tree.position, blind=blind)
        # A blind sentence has counted for its two annotators.
        if was not in FINISHED and not tree.doubles.exists():
            completion.annotator_id = _finisher(work, draft)
    if not approved:
        completion.reviewer = None
    elif was != tree.status:
        completion.reviewer_id = work.actor.pk
    completion.words = tree.size
    # What one annotator changed is blind work too. The adjudicated result is counted instead.
    if not blind:
        _count_corrections(completion, draft)
    completion.save(force_insert=completion._state.adding)


def record(work: Work, drafts: list[Draft]) -> None:
    finished = [draft for draft in drafts if draft.tree.status in FINISHED and draft.tree.size]
    if reopened := [d.tree.pk for d in drafts if d.before["status"] in FINISHED and d not in finished]:
        Completion.objects.filter(pk__in=reopened).delete()
    known = Completion.objects.in_bulk([draft.tree.pk for draft in finished])
    for draft in finished:
        _update(work, draft, known.get(draft.tree.pk))
