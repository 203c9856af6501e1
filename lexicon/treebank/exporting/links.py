"""A frame may point into another sentence, which a selection or a release's split can leave behind."""

from collections import defaultdict
from collections.abc import Callable, Hashable

from django.db.models import QuerySet

from lexicon.treebank.exporting.rows import layered
from lexicon.treebank.exporting.streams import in_order, plain_sentence
from lexicon.treebank.models import Tree


def cut_links(trees: QuerySet[Tree], file_of: Callable[[Tree], Hashable]) -> list[str]:
    """What is lost, if each tree goes to its file and no other tree goes anywhere."""
    missing: defaultdict[tuple[int, Hashable], set[int]] = defaultdict(set)
    links = []
    for tree in in_order(layered(trees)):
        sentence = plain_sentence(tree)
        own = {token.key for token in sentence.tokens}
        for role in (role for frame in sentence.frames for role in frame.roles):
            if far := set(sum(role.antecedents, role.span)) - own:
                missing[place := (tree.document_id, file_of(tree))] |= far
                links.append((place, far))
    for tree in in_order(trees.filter(document__in={document for document, _ in missing})):
        missing[tree.document_id, file_of(tree)].difference_update(map(int, tree.keys.split()))
    count = sum(not far.isdisjoint(missing[place]) for place, far in links)
    return [f"Antecedents and roles lose words that are not in their file: {count:,}."] if count else []
