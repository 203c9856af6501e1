"""How other apps add to the lexicon's pages."""

from collections.abc import Callable

from django.http import HttpRequest

from lexicon.valency.scope import Scope

# Given what is counted and a verb's entry key, each returns HTML for the entry's page, or "".
ENTRY_SECTIONS: list[Callable[[HttpRequest, Scope, str], str]] = []
