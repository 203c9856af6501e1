"""A sentence as the editor and the API give it."""

from functools import partial
from typing import Any

from lexicon.syntax.edits import is_unannotated
from lexicon.syntax.parse import ROOT, UNATTACHED, Parse
from lexicon.syntax.token import COLUMNS
from lexicon.treebank import access, positions, selectors
from lexicon.treebank.extensions import PANELS, QUEUES, Viewing
from lexicon.treebank.models import SHARED, StoredDocument, Tree

CONTEXT_BEFORE, CONTEXT_AFTER = 5, 2


def text_of(tree: Tree) -> dict[str, Any]:
    words = [
        {"key": word.key, "form": word.form, "misc": word.misc}
        for word in tree.unpack().words
        if not word.is_artificial
    ]
    return {"id": tree.sentence_id, "number": positions.label(tree.position), "words": words}


def tokens_of(parse: Parse) -> list[dict[str, Any]]:
    tokens = []
    heads = [ROOT] * len(parse.heads) if parse.scheme.has_trees and is_unannotated(parse.sentence) else parse.heads
    for token in parse.sentence.tokens:
        head = heads[int(token.id)] if token.is_word else UNATTACHED
        analysis = parse.scheme.tagset.analyse(token)
        tokens.append(
            {name: getattr(token, name) for name in COLUMNS}
            | {
                "key": token.key,
                "parent": None if head == UNATTACHED else 0 if head == ROOT else parse.words[head].key,
                "codes": analysis.codes,
                "features": analysis.features,
                "morphology": analysis.description,
            }
        )
    return tokens


def _next_in_queue(viewing: Viewing, queue: str) -> int | None:
    """`queue` is a registered name, perhaps with an argument after a colon. By default: the unfinished sentences."""
    name, _, argument = queue.partition(":")
    if name in QUEUES:
        return QUEUES[name](viewing, argument)
    tree = viewing.tree
    following = partial(selectors.next_with_status, viewing.actor, tree.corpus)
    # At the end of the corpus, what is left of this document comes before the others.
    starts = (tree.position, positions.document_range(tree.document_id)[0], 0)
    return next((found for found in map(following, starts) if found not in (None, tree.sentence_id)), None)


def annotation_of(viewing: Viewing) -> dict[str, Any]:
    """What an edit can change."""
    tree = viewing.tree
    return {
        "id": tree.sentence_id,
        "version": tree.version,
        "status": tree.status,
        "blind": tree.owner != SHARED,
        "role": viewing.role.label.lower(),
        "metadata": viewing.parse.sentence.comments,
        "tokens": tokens_of(viewing.parse),
        "panels": {panel.name: panel.describe(viewing) for panel in PANELS if panel.describe},
    }


def describe(viewing: Viewing, queue: str = "") -> dict[str, Any]:
    """The annotation, with the sentence's place in its corpus."""
    tree = viewing.tree
    document = StoredDocument.objects.values("id", "title", "running_text", "format").get(pk=tree.document_id)
    before, after = selectors.neighbours(tree, CONTEXT_BEFORE, CONTEXT_AFTER) if document["running_text"] else ([], [])
    order = access.shared_trees(tree.corpus).values_list("sentence", flat=True)
    return annotation_of(viewing) | {
        "number": positions.label(tree.position),
        "corpus": tree.corpus.name,
        "document": document,
        "before": [text_of(neighbour) for neighbour in before],
        "after": [text_of(neighbour) for neighbour in after],
        "previous": before[-1].sentence_id if before else order.filter(position__lt=tree.position).last(),
        "next": after[0].sentence_id if after else order.filter(position__gt=tree.position).first(),
        "next_in_queue": _next_in_queue(viewing, queue),
    }
