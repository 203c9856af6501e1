"""Frames for a corpus with trees alone: a verb's entry is the frame, and the slots of its valency are the roles."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from lexicon.syntax.frames import Frame, Role
from lexicon.valency.induction.extraction import verbs
from lexicon.valency.induction.lemmas import headword
from lexicon.valency.induction.occurrence import Occurrence
from nulls.methods.clauses import AGENT, OBJECT, SUBJECT, Clause, clauses, is_passive, name_of
from nulls.methods.constructions import clause_of
from nulls.methods.evidence import Lexicon
from nulls.methods.reading import Reading

MIN_USES = 5
OBJECT_SHARE = 0.5
OBLIQUE_SHARE = 0.4
# A rarer slot is not even listed.
LISTED_SHARE = 0.15


@dataclass(frozen=True, slots=True)
class Gap:
    """A slot that a verb leaves empty."""

    frame: Frame
    clause: Clause
    slot: str
    # The verb's uses in the lexicon, and those with this slot. For a direct object, the passive ones are left out.
    uses: int = 0
    filled: int = 0

    @property
    def share(self) -> float:
        return self.filled / self.uses if self.uses >= MIN_USES else 0.0


def valency_frame(reading: Reading, clause: Clause) -> Frame:
    """The verb's frame as the sentence holds it, else a new one with the tree's slots as its overt roles."""
    words = reading.parse.words
    target = (words[clause.node].key,)
    for frame in reading.frames:
        if frame.inventory == "valency" and frame.target == target:
            return frame
    roles = [
        Role(name, tuple(words[member.node].key for member in slot.members))
        for name, slots in clause.slots.items()
        for slot in slots
    ]
    lemma = words[clause.node].lemma
    return Frame(headword(lemma), target, lemma, roles, "valency")


def unframed(reading: Reading) -> list[Clause]:
    """The verbs that no frame of another inventory covers. A tectogrammatical layer covers its whole sentence."""
    if any(frame.inventory == "pml" for frame in reading.frames):
        return []
    covered = [clause_of(reading, frame) for frame in reading.frames if frame.inventory != "valency"]
    return [clause for clause in reading.derived(clauses).values() if not any(clause is other for other in covered)]


def gaps(reading: Reading, open_clauses: Sequence[Clause], lexicon: Lexicon) -> list[Gap]:
    entries = lexicon({clause.entry for clause in open_clauses}) if open_clauses else {}
    usual = {entry: _usual_slots(uses) for entry, uses in entries.items()}
    found = []
    for clause in open_clauses:
        frame = valency_frame(reading, clause)
        # The subject of an infinitive under a modal is asked for once, with the modal.
        if not clause.subjects and not clause.modal:
            found.append(Gap(frame, clause, SUBJECT))
        # A participle without a case is not Latin, and neither would this slot be.
        inflected = clause.form != "part" or reading.parse.feature(clause.node, "Case")
        if clause.passive and inflected and AGENT not in clause.slots:
            found.append(Gap(frame, clause, AGENT))
        for slot, (uses, filled) in usual.get(clause.entry, {}).items():
            if slot not in clause.slots and not (clause.passive and slot in (OBJECT, AGENT)):
                found.append(Gap(frame, clause, slot, uses, filled))
    return found


def _usual_slots(uses: Sequence[tuple[Occurrence, int]]) -> dict[str, tuple[int, int]]:
    filled: Counter[str] = Counter()
    for occurrence, count in uses:
        for name in {name_of(slot) for slot in occurrence.slots()}:
            if _is_nominal_object(name) and not (is_passive(occurrence) and name in (OBJECT, AGENT)):
                filled[name] += count
    total = sum(count for _, count in uses)
    active = sum(count for occurrence, count in uses if not is_passive(occurrence))
    shares = {name: (active if name == OBJECT else total, count) for name, count in sorted(filled.items())}
    return {name: (among, count) for name, (among, count) in shares.items() if count >= LISTED_SHARE * among}


def _is_nominal_object(name: str) -> bool:
    return name.endswith(("acc]", "dat]", "abl]", "gen]"))


class InducedLexicon:
    """A valency lexicon held in memory."""

    def __init__(self, readings: Iterable[Reading]) -> None:
        kinds: dict[str, dict[object, tuple[Occurrence, int]]] = defaultdict(dict)
        for reading in readings:
            for occurrence in verbs(reading.parse):
                kind = (is_passive(occurrence), frozenset(map(name_of, occurrence.slots())))
                first, count = kinds[occurrence.key].get(kind, (occurrence, 0))
                kinds[occurrence.key][kind] = (first, count + 1)
        self._entries = {entry: list(found.values()) for entry, found in kinds.items()}

    def __call__(self, entries: Collection[str]) -> Mapping[str, Sequence[tuple[Occurrence, int]]]:
        return {entry: self._entries[entry] for entry in entries if entry in self._entries}
