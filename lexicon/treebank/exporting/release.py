"""A corpus's finished trees as training, development and test files, with statistics."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass, field, replace
from hashlib import blake2b
from typing import Any

from lexicon.formats import conversion
from lexicon.formats.format import Output
from lexicon.syntax.refusal import Refusal
from lexicon.syntax.sentence import Sentence
from lexicon.syntax.spelling import folded
from lexicon.treebank import access
from lexicon.treebank.exporting.files import Export
from lexicon.treebank.models import Corpus, Tree

PARTS = ("train", "dev", "test")


@dataclass(frozen=True)
class Split:
    seed: int = 1
    # In percent; training takes the rest.
    dev: int = 10
    test: int = 10
    # "sentence" or "document".
    unit: str = "sentence"

    def __post_init__(self) -> None:
        if min(self.dev, self.test) < 0 or self.dev + self.test >= 100:
            raise Refusal("The development and test parts must leave something for training: give less than 100%.")

    def part(self, name: object) -> str:
        """A hash decides, so that nothing changes sides as the corpus grows, and a repeated sentence never leaks."""
        draw = int.from_bytes(blake2b(f"{self.seed} {name}".encode(), digest_size=8).digest()) % 100
        return "test" if draw < self.test else "dev" if draw < self.test + self.dev else "train"


@dataclass
class _Statistics:
    sentences: int = 0
    frames: int = 0
    forms: set[str] = field(default_factory=set)
    lemmas: set[str] = field(default_factory=set)
    labels: Counter[str] = field(default_factory=Counter)
    nulls: Counter[str] = field(default_factory=Counter)

    def counted(self, sentences: Iterable[Sentence]) -> Iterator[Sentence]:
        for sentence in sentences:
            words = sentence.words
            self.sentences += 1
            self.frames += sum(not frame.pseudo for frame in sentence.frames)
            self.forms.update(folded(word.form) for word in words)
            self.lemmas.update(word.lemma for word in words)
            self.labels.update(word.deprel for word in words)
            self.nulls.update(str(role.null) for frame in sentence.frames for role in frame.roles if role.null)
            yield sentence

    def as_data(self, training: "_Statistics") -> dict[str, Any]:
        return {
            "sentences": self.sentences,
            "words": self.labels.total(),
            "forms": len(self.forms),
            "forms_not_in_train": len(self.forms - training.forms),
            "lemmas": len(self.lemmas - {"_"}),
            "frames": self.frames,
            "null_instantiations": dict(self.nulls.most_common()),
            "labels": dict(self.labels.most_common()),
        }


def parts_of(corpus: Corpus, split: Split) -> Callable[[Tree], str]:
    titles = dict(access.documents(corpus).values_list("pk", "title"))
    return lambda tree: split.part(titles[tree.document_id] if split.unit == "document" else tree.sentence.digest)


def release(export: Export, split: Split) -> Iterator[Output]:
    corpus, part_of = export.corpus, parts_of(export.corpus, split)
    statistics = {part: _Statistics() for part in PARTS}
    for part, counts in statistics.items():

        def belongs(tree: Tree, part: str = part) -> bool:
            return part == part_of(tree)

        counted = (replace(d, sentences=counts.counted(d.sentences)) for d in export.documents(belongs))
        for file in conversion.write(counted, export.format.name, f"{corpus.name}-{part}", export.scheme):
            yield file if export.format.name.startswith("conll") else replace(file, name=f"{part}/{file.name}")
    parts = {part: counts.as_data(statistics["train"]) for part, counts in statistics.items()}
    about = {"corpus": corpus.name, "format": export.format.name, "split": asdict(split), "parts": parts}
    yield Output("statistics.json", [json.dumps(about, ensure_ascii=False, indent=2).encode(), b"\n"])
