"""One use of a verb, noun or adjective, with its arguments."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lexicon.valency.induction.lemmas import entry_key

VERB = "verb"
JOINS = ("Coord", "Apos")
# Sharing and judging set each dependent against each other one, so they stop at this many. No real clause has them.
MAX_DEPENDENTS = 80

# The bridges from the head down to an argument, each as its kind (AuxP, AuxC, Coord or Apos) and its word id.
Bridges = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class View:
    """What counts. The defaults are the working view."""

    shared: bool = True
    auxiliaries: bool = False
    artificial: bool = False


WORKING = View()
PAPER = View(shared=False, auxiliaries=True)


@dataclass(slots=True)
class Argument:
    node: int
    label: str
    # Its case, else its mood, else "".
    feature: str
    # Its lemma, as stored.
    filler: str
    # "_Co" or "_Ap" on a member of a coordination or apposition.
    member: str = ""
    path: Bridges = ()
    # The prepositions and conjunctions on the path, each as its `marker_key`.
    marker: str = ""
    # It also belongs to other verbs, and does not hang below this one.
    shared: bool = False


@dataclass(slots=True)
class Slot:
    """One argument position. Coordinated or apposed members fill it together, and the first speaks for it."""

    label: str
    feature: str
    marker: str
    members: list[Argument]
    # The word id of the outermost coordination or apposition, or 0.
    join: int = 0

    @property
    def name(self) -> str:
        """`Obj[acc]`"""
        return f"{self.label}[{self.feature}]" if self.feature else self.label

    @property
    def marked_name(self) -> str:
        """`Obj[ad+acc]`, or `Obj[dat]` without a preposition or conjunction."""
        return slot_name(self.label, self.feature, self.marker)


def slot_name(label: str, feature: str, marker: str) -> str:
    inside = f"{marker}+{feature}" if marker and feature else marker or feature
    return f"{label}[{inside}]" if inside else label


@dataclass(slots=True)
class Occurrence:
    node: int
    lemma: str
    # "verb", "noun", "adjective", or "nominal" where the tagset does not tell the last two apart.
    word_class: str
    # "A", "P" or "?"; "" for nouns and adjectives.
    voice: str
    # In word order.
    arguments: list[Argument]
    # "fin", "inf", "part", "ger", "gdv", "sup" or "".
    form: str = ""
    auxiliary: bool = False
    artificial: bool = False
    # A verb's adverbials. They are in no frame, but show what is usually left out of one.
    adjuncts: Sequence[Argument] = ()

    @property
    def key(self) -> str:
        return entry_key(self.lemma)

    def seen_in(self, view: View) -> "Occurrence | None":
        if (self.auxiliary and not view.auxiliaries) or (self.artificial and not view.artificial):
            return None
        return self if view.shared else self.without_shared()

    def without_shared(self) -> "Occurrence":
        if not any(argument.shared for argument in self.arguments):
            return self
        return replace(self, arguments=[argument for argument in self.arguments if not argument.shared])

    def slots(self) -> list[Slot]:
        return slots_of(self.arguments)


def slots_of(arguments: Sequence[Argument]) -> list[Slot]:
    """One for each label and outermost join, in word order."""
    slots = []
    joined: dict[tuple[str, int], Slot] = {}
    for argument in arguments:
        join = next((node for kind, node in argument.path if kind in JOINS), 0) if argument.path else 0
        if join and (argument.label, join) in joined:
            joined[argument.label, join].members.append(argument)
            continue
        slots.append(Slot(argument.label, argument.feature, argument.marker, [argument], join))
        if join:
            joined[argument.label, join] = slots[-1]
    return slots
