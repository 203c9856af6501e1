"""How other apps add to the lexicon's pages."""

from collections.abc import Callable

from django.http import HttpRequest

from lexicon.treebank.models import Corpus

# Given the corpus, the keys of an entry's verbs and the counted imports, each returns HTML for its page, or "".
ENTRY_SECTIONS: list[Callable[[HttpRequest, Corpus, set[str], list[int]], str]] = []
