"""How other apps add to the treebank's pages."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.http import HttpRequest

from lexicon.syntax.parse import Parse
from lexicon.treebank import access
from lexicon.treebank.models import Corpus, Import, Tree
from project.accounts.roles import Actor, Role


@dataclass
class Viewing:
    """One person looking at one tree."""

    actor: Actor
    tree: Tree

    @cached_property
    def parse(self) -> Parse:
        return Parse(self.tree.unpack(), self.tree.corpus.scheme)

    @cached_property
    def role(self) -> Role:
        return access.require(self.actor, self.tree.corpus, Role.READER)

    @cached_property
    def corpora(self) -> list[Corpus]:
        """The tree's corpus, and those that it borrows from and this person may read."""
        return access.evidence_corpora(self.actor, self.tree.corpus)

    @cached_property
    def evidence(self) -> list[int]:
        """The imports whose counts inform this person here."""
        return access.visible_imports(*self.corpora)


@dataclass(frozen=True)
class Panel:
    """A part of the editor. Its script's default export is called with the editor."""

    name: str
    script: str = ""
    stylesheet: str = ""
    # Its result travels with every sentence and every save, as `panels[name]`, so it must take milliseconds.
    describe: Callable[[Viewing], Any] | None = None
    order: int = 50


@dataclass(frozen=True)
class Link:
    title: str
    # A route that takes the corpus's name in CORPUS_TABS, and nothing elsewhere.
    route: str
    role: Role = Role.READER
    order: int = 50


PANELS: list[Panel] = [Panel("metadata", "editor/panels/metadata.js", order=90)]
CORPUS_TABS: list[Link] = [Link("Overview", "corpus", order=0), Link("Export", "export", order=90)]
# Buttons on a corpus's overview. Their routes get its name as the parameter `corpus`.
CORPUS_ACTIONS: list[Link] = []
# Shown to people who have the link's role in some corpus. Every account counts as a reader.
SITE_LINKS: list[Link] = []
# Each returns HTML for the top of the home page, or "".
HOME_SECTIONS: list[Callable[[HttpRequest], str]] = []
# Each returns HTML for the report of a finished import, or "".
IMPORT_SECTIONS: list[Callable[[HttpRequest, Import], str]] = []
# The editor's `?queue=name:argument`. Given the open sentence and the argument, each returns the next one's id.
QUEUES: dict[str, Callable[[Viewing, str], int | None]] = {}
