"""The parser's places in the treebank's pages."""

from collections.abc import Iterator

from django.db.models import F
from django.http import HttpRequest
from django.template.loader import render_to_string

from lexicon.parser import advising, selectors, training
from lexicon.parser.engine import availability
from lexicon.parser.models import Rating
from lexicon.search.features import stored_feature
from lexicon.treebank import access
from lexicon.treebank.extensions import (
    CORPUS_ACTIONS,
    CORPUS_TABS,
    IMPORT_SECTIONS,
    PANELS,
    QUEUES,
    SITE_LINKS,
    Link,
    Panel,
    Viewing,
)
from lexicon.treebank.models import Import
from project.accounts.roles import Role


def next_doubtful(viewing: Viewing, argument: str) -> int | None:
    return selectors.most_doubtful(viewing.tree.corpus, viewing.tree)


@stored_feature("confidence", "How sure the parser is of the word's arc, until the tree is edited", of_words=True)
def confidence(first: int, last: int) -> Iterator[tuple[int, list[str]]]:
    ratings = Rating.objects.filter(tree__gte=first, tree__lte=last, rated=F("tree__version"))
    return ((tree, values.split()) for tree, values in ratings.values_list("tree", "confidence"))


def offer_after_import(request: HttpRequest, origin: Import) -> str:
    corpus = origin.corpus
    if access.role_in(request.user, corpus) != Role.MANAGER or not corpus.scheme.has_trees:
        return ""
    context = {
        "corpus": corpus,
        "missing": availability.lack(),
        "model": selectors.model_for(request.user, corpus),
        "untrained": selectors.corrected_count(corpus) - selectors.setup_of(corpus).trained_at,
        "training": training.in_training(corpus),
    }
    return render_to_string("parser/after_import.html", context, request)


CORPUS_TABS.append(Link("Parser", "parser", Role.ANNOTATOR, order=60))
for links in (SITE_LINKS, CORPUS_ACTIONS):
    links.append(Link("Add text", "add-text", Role.MANAGER, order=10))
PANELS.append(Panel("parser", "parser/panel.js", "parser/parser.css", advising.describe, order=40))
IMPORT_SECTIONS.append(offer_after_import)
QUEUES["doubt"] = next_doubtful
