"""What a reader asks of the lexicon. Its fields are the parameters of every page, and of each page's twins."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from lexicon.valency.induction.lemmas import entry_key, marker_key, stem
from lexicon.valency.induction.occurrence import VERB, Occurrence, Slot, View
from lexicon.valency.induction.signature import ARTIFICIAL, AUXILIARY

# As a feature or preposition: there must be none.
NONE = "-"
_PARTS = ("label", "feature", "preposition", "filler")
WORDS = {
    "verbs": [VERB],
    "nominals": ["noun", "adjective", "nominal"],
    "nouns": ["noun", "nominal"],
    "adjectives": ["adjective", "nominal"],
}


@dataclass(frozen=True)
class Condition:
    """One argument that a use must have. An empty part allows anything."""

    label: str
    feature: str
    preposition: str
    filler: str

    def __str__(self) -> str:
        parts = (self.label, self.feature, self.preposition, self.filler)
        return " ".join(part for part in parts if part not in ("", NONE))

    def met_by(self, slot: Slot, fillers: Sequence[str]) -> bool:
        """`slot` is of a decoded signature, and `fillers` has a lemma for each of that signature's arguments."""
        return self.label in ("", slot.label) and any(
            self.feature in ("", member.feature or NONE)
            and self.preposition in ("", member.marker or NONE)
            and (not self.filler or self.filler == entry_key(fillers[member.node // 2]))
            for member in slot.members
        )


@dataclass(frozen=True)
class Query:
    lemma: str = ""
    search: str = ""
    words: str = "verbs"
    # Where to look; by default in the corpus and those it borrows from.
    corpus: str = ""
    author: str = ""
    document: int = 0
    # What counts.
    shared: bool = True
    auxiliaries: bool = False
    artificial: bool = False
    # Which uses.
    voice: str = ""
    frame: str = ""
    order: str = ""
    label: str = ""
    feature: str = ""
    preposition: str = ""
    filler: str = ""
    label2: str = ""
    feature2: str = ""
    preposition2: str = ""
    filler2: str = ""
    together: bool = False
    # How structures are written, in tables and in `frame`.
    structure: str = "scc3"
    voices: bool = True
    morphology: bool = True
    markers: bool = False
    prague: bool = False
    # The two sides of a comparison: a corpus, or "corpus/author".
    first: str = ""
    second: str = ""
    frequent: int = 20
    # The slot of an entry whose fillers are all shown.
    slot: str = ""
    sort: str = ""
    page: int = 1

    @property
    def view(self) -> View:
        return View(self.shared, self.auxiliaries, self.artificial)

    @property
    def nominal(self) -> bool:
        return self.words != "verbs"

    @cached_property
    def sought(self) -> str:
        return stem(entry_key(self.search))

    @property
    def kinds(self) -> list[str]:
        switched = [kind for kind, on in ((AUXILIARY, self.auxiliaries), (ARTIFICIAL, self.artificial)) if on]
        return WORDS[self.words] + ([] if self.nominal else switched)

    @cached_property
    def conditions(self) -> list[Condition]:
        both = (
            (self.label, self.feature, self.preposition, self.filler),
            (self.label2, self.feature2, self.preposition2, self.filler2),
        )
        return [
            Condition(label, feature, " ".join(map(marker_key, preposition.split())), entry_key(filler))
            for label, feature, preposition, filler in both
            if label or feature or preposition or filler
        ]

    @property
    def fillers(self) -> list[str]:
        return [wanted.filler for wanted in self.conditions if wanted.filler]

    @property
    def selects(self) -> bool:
        """Whether it wants only some of an entry's uses."""
        return bool(self.voice or self.frame or self.order or self.conditions)

    def is_met_by(self, occurrence: Occurrence, fillers: Sequence[str]) -> bool:
        """Whether the use meets each condition with a slot of its own."""
        slots = occurrence.slots()
        meeting = [{n for n, slot in enumerate(slots) if wanted.met_by(slot, fillers)} for wanted in self.conditions]
        return all(meeting) and len(set().union(*meeting)) >= len(meeting)

    def parts(self) -> list["Query"]:
        """What an entry must have uses of: one query for each condition, unless they must be met `together`."""
        if self.together or len(self.conditions) < 2:
            return [self]
        without_second = self.but(**{f"{name}2": "" for name in _PARTS})
        return [without_second, without_second.but(**{name: getattr(self, f"{name}2") for name in _PARTS})]

    def but(self, **changes: Any) -> "Query":
        return replace(self, **{"page": 1, **changes})

    def unfiltered(self) -> "Query":
        """The same texts, view and voice, without what picks among an entry's uses."""
        conditions = (name + number for name in _PARTS for number in ("", "2"))
        return self.but(**dict.fromkeys([*conditions, "search", "frame", "order", "sort"], ""), together=False)

    def parameters(self) -> dict[str, str]:
        """Only what differs from the defaults, so that one view has one address."""
        values = ((field.name, getattr(self, field.name), field.default) for field in fields(self))
        return {name: str(int(v) if isinstance(v, bool) else v) for name, v, default in values if v != default}

    def __str__(self) -> str:
        return urlencode(self.parameters(), safe="[],()")

    def with_typed_frame(self) -> "Query":
        """Read how structures are written off the frame, for someone who typed `Obj,Sb` or `Sb+V+Obj[ad+acc]`."""
        bare = re.sub(r"\[[^]]*]", "", self.frame)
        detail = "1" if "(" in bare else "2" if "+" in bare or "_" in bare else "3"
        return replace(
            self,
            structure=("scf" if "+" in bare else "scc") + detail,
            morphology=bool(re.search(r"\[\D", self.frame)),
            markers=bool(re.search(r"\[[^]]*\+", self.frame)),
        )


def normal_frame(frame: str) -> str:
    """Case, spaces, plus signs and the order of a class's slots make no difference."""
    return ",".join(sorted(frame.lower().replace(" ", "").replace("+", "").split(",")))
