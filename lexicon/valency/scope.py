"""The texts that a lexicon is induced from, for one reader."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Exists, Max, Min, OuterRef, Q, QuerySet

from lexicon.treebank import access, positions
from lexicon.treebank.derived.derivation import clipped
from lexicon.treebank.models import SHARED, Corpus, StoredDocument, Tree
from lexicon.valency.induction.lemmas import entry_key
from lexicon.valency.models import Filing, Sense
from lexicon.valency.query import Query
from project.accounts.roles import SITE, Actor


@dataclass
class Scope:
    # The corpus whose pages these are, and whose editors' filings apply.
    home: Corpus
    corpora: list[Corpus]
    author: str = ""
    document: int = 0
    actor: Actor = SITE

    @classmethod
    def of(cls, actor: Actor, home: Corpus, query: Query) -> "Scope":
        corpora = [access.corpus_for(actor, query.corpus)] if query.corpus else access.evidence_corpora(actor, home)
        return cls(home, corpora, query.author, query.document, actor)

    @classmethod
    def for_checks(cls, actor: Actor, home: Corpus, evidence: list[Corpus] | None = None) -> "Scope":
        """Trees built in another style would make every frame look unusual."""
        style = home.scheme.style
        evidence = evidence or access.evidence_corpora(actor, home)
        alike = [corpus for corpus in evidence if corpus.scheme.style == style]
        return cls(home, alike, actor=actor)

    @cached_property
    def origins(self) -> list[int]:
        """The imports that hold the texts."""
        visible = access.visible_imports(*self.corpora)
        if not (self.author or self.document):
            return visible
        chosen = StoredDocument.objects.filter(self._chosen(), origin__in=visible)
        return list(chosen.order_by("origin_id").values_list("origin", flat=True).distinct())

    @cached_property
    def is_partial(self) -> bool:
        """Whether those imports hold other texts too, so that their totals do not answer."""
        documents = StoredDocument.objects.filter(origin__in=self.origins)
        return bool(self.author or self.document) and documents.exclude(self._chosen()).exists()

    def _chosen(self) -> Q:
        by_author = Q(author=self.author) | Q(author="", title=self.author) if self.author else Q()
        return by_author & Q(pk=self.document) if self.document else by_author

    def documents(self) -> QuerySet[StoredDocument]:
        return StoredDocument.objects.filter(self._chosen(), origin__in=self.origins).order_by("pk")

    def trees(self) -> QuerySet[Tree]:
        ends = self.documents().aggregate(first=Min("pk", default=0), last=Max("pk", default=0))
        span = (positions.document_range(ends["first"])[0], positions.document_range(ends["last"])[1])
        return Tree.objects.filter(
            corpus__in=self.corpora, position__range=span, owner=SHARED, document__in=self.documents()
        )

    def showable(self, trees: QuerySet[Tree]) -> QuerySet[Tree]:
        """Shared trees with their documents, except those that would give away the reader's blind work."""
        own = Tree.objects.filter(sentence=OuterRef("sentence"), owner=access.personal_owner(self.actor))
        return trees.filter(~Exists(own)).select_related("document").defer("document__source")

    def senses(self, nominal: bool) -> QuerySet[Sense]:
        return Sense.objects.filter(corpus__in=[self.home, *self.corpora], nominal=nominal).select_related("corpus")

    @cached_property
    def filings(self) -> dict[str, str]:
        """The lemmas that editors moved, and the headwords of their entries."""
        return dict(Filing.objects.filter(corpus=self.home).values_list("lemma", "headword"))

    def entry_of(self, lemma: str) -> str:
        lemma = clipped(lemma)
        return entry_key(self.filings.get(lemma, lemma))

    def filed_under(self, *entries: str) -> Q:
        """The condition on stored uses and counts to be of these entries."""
        moved_in = [lemma for lemma, headword in self.filings.items() if entry_key(headword) in entries]
        condition = Q(entry__in={*entries, *map(entry_key, moved_in)})
        if self.filings:
            condition &= Q(lemma__in=moved_in) | (Q(entry__in=entries) & ~Q(lemma__in=list(self.filings)))
        return condition
