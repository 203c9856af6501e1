"""Comments on a sentence or a word."""

from typing import Any
from uuid import uuid4

from django.core.exceptions import PermissionDenied
from rest_framework import serializers

from lexicon.syntax.edits import token_with_key
from lexicon.syntax.refusal import Refusal
from lexicon.treebank.changes.drafts import Draft
from lexicon.treebank.changes.steps import Step, key_field, step
from lexicon.treebank.extensions import PANELS, Panel, Viewing
from lexicon.treebank.layers import Layer, LayerState, register_layer
from project.accounts.models import User
from project.accounts.roles import Role

MAX_COMMENTS = 200


class Comments(Layer):
    name = "comments"
    guarded = False


@step("comment")
class CommentStep(Step):
    """Comment on a word or, without a token, on the sentence."""

    guarded = False
    token = key_field(allow_null=True, default=None)
    text = serializers.CharField(max_length=4000)

    def apply(self, draft: Draft, token: int | None, text: str) -> None:
        comments, changeset = draft.layer(Comments.name), draft.work.changeset
        if len(comments) >= MAX_COMMENTS:
            raise Refusal(f"A sentence holds at most {MAX_COMMENTS} comments. Remove one first.")
        # The form stays, so that the comment makes sense after its word is deleted.
        form = "" if token is None else token_with_key(draft.sentence, token).form
        written = {"author": changeset.author_id, "time": changeset.created_at.isoformat()}
        comments[uuid4().hex] = {"token": token, "form": form, "text": text} | written


@step("remove_comment")
class RemoveCommentStep(Step):
    """Remove a comment: one's own or, as a reviewer, any."""

    guarded = False
    comment = serializers.CharField()

    def apply(self, draft: Draft, comment: str) -> None:
        found = draft.layer(Comments.name).pop(comment, None)
        if found and found["author"] != draft.work.actor.pk and draft.role < Role.REVIEWER:
            raise PermissionDenied("Only a reviewer can remove someone else's comment.")


def signed(comments: LayerState) -> list[dict[str, Any]]:
    """The oldest first, each with its id and its author's name."""
    authors = User.objects.in_bulk({comment["author"] for comment in comments.values()})
    return [
        comment | {"id": id, "author": str(authors.get(comment["author"], "The site"))}
        for id, comment in sorted(comments.items(), key=lambda item: item[1]["time"])
    ]


def _describe(viewing: Viewing) -> list[dict[str, Any]]:
    # Comments are the team's working notes, not part of what readers are given.
    comments = viewing.tree.layers.get(Comments.name, {}) if viewing.role >= Role.ANNOTATOR else {}
    own = {id for id, comment in comments.items() if comment["author"] == viewing.actor.pk}
    return [each | {"removable": each["id"] in own or viewing.role >= Role.REVIEWER} for each in signed(comments)]


register_layer(Comments())
PANELS.append(Panel("comments", "editor/panels/comments.js", describe=_describe, order=5))
