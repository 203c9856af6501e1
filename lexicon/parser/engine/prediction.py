"""What a model says about a sentence."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lexicon.syntax.sentence import Sentence


class Given(NamedTuple):
    """An annotator's choice for one word, which parsing keeps. Either part may be left open."""

    head: int | None = None
    label: str | None = None


class Alternative(NamedTuple):
    head: int
    label: str
    probability: float


@dataclass
class Prediction:
    """Each list has an item for each word."""

    heads: list[int] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    # How likely it is that both head and label are right.
    confidence: list[float] = field(default_factory=list)
    # What the confidence was computed from.
    signs: Any = None
    # The likeliest first; only if they were asked for.
    alternatives: list[list[Alternative]] = field(default_factory=list)

    def keep(self, given: Mapping[int, Given]) -> None:
        """Put in the given labels, which the model need not know. A person's whole arc is not doubted."""
        for node, choice in given.items():
            self.labels[node - 1] = choice.label or self.labels[node - 1]
            if choice.label and choice.head == self.heads[node - 1]:
                self.confidence[node - 1] = 1.0

    def rank(self, node: int, candidates: Iterable[Alternative]) -> None:
        """Add the next word's alternatives: the chosen arc, and others that share what its confidence leaves."""
        best = Alternative(self.heads[node - 1], self.labels[node - 1], self.confidence[node - 1])
        others = [other for other in candidates if other.probability > 0 and other[:2] != best[:2]]
        share = (1 - best.probability) / (sum(other.probability for other in others) or 1)
        arcs = [best, *(other._replace(probability=other.probability * share) for other in others)]
        self.alternatives.append(sorted(arcs, key=lambda arc: -arc.probability))

    def write(self, sentence: Sentence) -> None:
        for word, head, label in zip(sentence.words, self.heads, self.labels, strict=True):
            word.head, word.deprel = str(head), label
