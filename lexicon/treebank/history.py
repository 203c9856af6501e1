"""Who changed what in a tree, and going back."""

from collections.abc import Iterator
from typing import Any

from rest_framework import serializers

from lexicon.syntax.differences import differences
from lexicon.syntax.refusal import Refusal
from lexicon.syntax.status import Status
from lexicon.treebank.changes.drafts import Draft
from lexicon.treebank.changes.state import State, is_guarded, rewind, sentence_in, state_of
from lexicon.treebank.changes.steps import Step, step
from lexicon.treebank.layers import LAYERS
from lexicon.treebank.models import SHARED, Revision, Tree
from project.accounts.roles import Role

LISTED = 200


def _last_revision(tree: Tree, version: int) -> int:
    if not 1 <= version <= tree.version:
        raise Refusal(f"The sentence has versions 1 to {tree.version}.")
    # An adjudication skips the numbers that the blind copies had.
    if tree.owner == SHARED and version != 1 and not tree.revisions.filter(version=version).exists():
        raise Refusal(f"This tree has had no version {version}.")
    return tree.revisions.filter(version__lte=version).order_by("pk").values_list("pk", flat=True).last() or 0


def state_at(tree: Tree, version: int) -> State:
    return rewind(tree, _last_revision(tree, version))


def changes_between(before: State, after: State) -> list[str]:
    sentence = sentence_in(after)
    found = differences(sentence_in(before), sentence) if before["sentence"] != after["sentence"] else []
    if before["status"] != after["status"]:
        found.append(f"status: {before['status']} → {after['status']}")
    for name, layer in LAYERS.items():
        if layer.guarded and before.get(name, {}) != after.get(name, {}):
            found += layer.compare(before.get(name, {}), after.get(name, {}), sentence)
    return found


def versions(tree: Tree) -> Iterator[dict[str, Any]]:
    """The newest versions first, and last the one that the tree began with."""
    after = state_of(tree)
    for revision in tree.revisions.select_related("changeset__author").order_by("-pk")[:LISTED]:
        before, changeset = after | revision.before, revision.changeset
        if revision.version != revision.base:
            made = {"author": str(changeset.author or "The site"), "time": changeset.created_at}
            yield {
                "version": revision.version,
                "summary": changeset.summary,
                "changes": changes_between(before, after),
            } | made
        after = before
    yield {"version": 1, "summary": "First version", "changes": [], "author": "", "time": tree.origin.created_at}


def _keys(state: State) -> set[int]:
    return set(map(int, state["sentence"][1].split())) if "sentence" in state else set()


@step("revert")
class RevertStep(Step):
    """Make an earlier version the newest. Comments stay as they are."""

    version = serializers.IntegerField()

    def apply(self, draft: Draft, version: int) -> None:
        revision = _last_revision(draft.tree, version)
        state, now = rewind(draft.tree, revision), draft.state()
        since = draft.tree.revisions.filter(pk__gt=revision).values("changeset")
        if differing := _keys(state) ^ _keys(now):
            others = Revision.objects.filter(changeset__in=since, tree__document=draft.tree.document_id)
            for before, after in others.exclude(tree=draft.tree).values_list("before", "after"):
                if differing & (_keys(before) | _keys(after)):
                    raise Refusal("Words have moved between sentences since then. Split or join them back first.")
        if Status.REVIEWED in (state["status"], now["status"]) and draft.role < Role.REVIEWER:
            state["status"] = Status.CORRECTED if state["status"] == Status.REVIEWED else state["status"]
        draft.restore({part: value for part, value in state.items() if is_guarded(part)})
        draft.layers |= {part: value for part, value in now.items() if not is_guarded(part)}
        draft.status_is_chosen = True
        if differing:
            draft.remap(dict.fromkeys(_keys(now) - _keys(state), ()))
