"""Suggestions for stored sentences, side by side with what people have decided."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from lexicon.syntax.frames import Frame, NullType, Span
from lexicon.syntax.refusal import Refusal
from lexicon.treebank import access
from lexicon.treebank.models import Corpus, StoredDocument, Tree
from lexicon.valency.selectors import frame_counts
from nulls.annotation.annotated import Annotation
from nulls.annotation.models import EvidenceCount
from nulls.annotation.state import VALENCY, frame_id, is_overt, role_named
from nulls.annotation.surroundings import Surroundings
from nulls.frames.entries import Entry, in_order
from nulls.frames.selectors import StoredInventory, background
from nulls.frames.tallies import StoredEvidence
from nulls.methods.context import Context
from nulls.methods.models import Models
from nulls.methods.reading import Reading
from nulls.methods.slots import unframed, valency_frame
from nulls.methods.suggester import Suggester
from nulls.methods.suggestion import Antecedent, Level, Suggestion
from project.accounts.roles import Actor

FILE = "file"
# Each gives the trained models for a corpus and those that it borrows from.
MODEL_SOURCES: list[Callable[[list[Corpus]], Models]] = []


def stored_evidence(origins: list[int]) -> StoredEvidence:
    return StoredEvidence(EvidenceCount, "origin_id", origins)


def suggester_for(corpora: list[Corpus], inventory: StoredInventory) -> Suggester:
    """`corpora` are the one that is being annotated, and then those that it borrows from."""
    origins = access.visible_imports(*corpora)
    models = Models({name: part for source in MODEL_SOURCES for name, part in source(corpora).parts.items()})
    return Suggester(inventory, stored_evidence(origins), background(), partial(frame_counts, origins), models)


@dataclass(frozen=True)
class Offer:
    """A suggestion, from a method or from an imported file."""

    type: NullType
    level: Level
    confidence: float
    method: str
    reason: str
    antecedents: tuple[Span, ...] = ()

    @classmethod
    def of(cls, suggestion: Suggestion) -> "Offer":
        link = (suggestion.antecedents[0].span,) if suggestion.linked else ()
        confidence = round(float(suggestion.confidence), 3)
        return cls(suggestion.null, suggestion.level, confidence, suggestion.source, suggestion.reason, link)


@dataclass
class Gap:
    """A role that is not overt."""

    frame_id: str
    frame: Frame
    role: str
    offer: Offer | None = None
    candidates: tuple[Antecedent, ...] = ()
    # The role's entry, once it is decided.
    decision: Entry | None = None

    @property
    def percent(self) -> int:
        """The confidence as it is shown."""
        return int(100 * self.offer.confidence + 0.5) if self.offer else 0

    @property
    def is_open(self) -> bool:
        return (
            self.decision is None and self.offer is not None and self.offer.level in (Level.PROMPT, Level.PREDICTABLE)
        )


def all_frames(annotation: Annotation) -> dict[str, Frame]:
    """The stored frames, and a valency frame for each verb that has none."""
    reading: Reading = annotation.reading
    stored = {id(frame) for frame in annotation.frames.values()}
    verbs = (valency_frame(reading, clause) for clause in unframed(reading))
    return {frame_id(VALENCY, frame.target): frame for frame in verbs if id(frame) not in stored} | annotation.frames


class Adviser:
    """Suggests for one person in one corpus. Make one for each request or job."""

    def __init__(self, actor: Actor, corpus: Corpus) -> None:
        self.corpora = access.evidence_corpora(actor, corpus)
        self.inventory = StoredInventory([corpus])
        self.suggester = suggester_for(self.corpora, self.inventory)
        self.surroundings = Surroundings(actor, corpus)
        documents = StoredDocument.objects.values_list("running_text", flat=True)
        self.is_running_text = lru_cache(100)(lambda document: documents.get(pk=document))

    def context(self, tree: Tree) -> Context:
        return self.surroundings.context(tree, self.is_running_text(tree.document_id))

    def gaps(self, tree: Tree) -> list[Gap]:
        annotation = self.surroundings.annotation(tree)
        frames = all_frames(annotation)
        if not frames:
            return []
        self.inventory.fetch([frame.name for frame in frames.values() if frame.inventory == "framenet"])
        ids = {id(frame): name for name, frame in frames.items()}
        found: dict[tuple[str, str], Gap] = {}
        for suggestion in self.suggester.suggest(self.context(tree)):
            name = ids.get(id(suggestion.frame)) or frame_id(VALENCY, suggestion.frame.target)
            offer = Offer.of(suggestion)
            if annotation.is_finished and suggestion.is_suggested:
                is_marked = name in annotation.entries and role_named(annotation.entries[name], suggestion.role, False)
                reason = offer.reason if is_marked else f"left unmarked in finished frames; {offer.reason}"
                offer = replace(offer, level=Level.HINT, reason=reason)
            found[name, suggestion.role] = Gap(name, suggestion.frame, suggestion.role, offer, suggestion.antecedents)
        for name, entry in annotation.entries.items():
            for _, role in in_order(entry["roles"]):
                if not is_overt(role) and not entry.get("pseudo"):
                    gap = found.setdefault((name, role["name"]), Gap(name, frames[name], role["name"]))
                    if annotation.is_decided(role):
                        gap.decision = role
                    else:
                        gap.offer = _from_file(role)
        return list(found.values())

    def candidates(self, tree: Tree, frame: str, role: str) -> tuple[Antecedent, ...]:
        """For a role that was not suggested."""
        annotation = self.surroundings.annotation(tree)
        found = all_frames(annotation).get(frame)
        if found is None or found.pseudo or not annotation.bare.nodes(found.target):
            raise Refusal(f"The sentence has no frame with the id {frame}.")
        return self.suggester.antecedents(self.context(tree), found, role)


def _from_file(role: Entry) -> Offer:
    antecedents = tuple(map(tuple, role.get("antecedents", ())))
    return Offer(NullType(role["null"]), Level.PROMPT, 1.0, FILE, "the imported file marks it so", antecedents)
