"""What one sentence adds to the counts. Stored and in-memory evidence both come from here."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from lexicon.syntax.frames import Frame, Role
from lexicon.valency.induction.lemmas import entry_key
from nulls.methods.clauses import SUBJECT, Clause
from nulls.methods.constructions import clause_of, construction
from nulls.methods.evidence import (
    DECIDED,
    FILLER,
    FILLER_KINDS,
    LINKED,
    OVERT,
    POSITION,
    ROLE,
    ROLE_NAMES,
    SLOT,
    USED,
    Contributions,
    Key,
)
from nulls.methods.kinds import CLAUSE, is_clause, kinds
from nulls.methods.reading import Reading


def overt_roles(frame: Frame) -> set[str]:
    return {role.name for role in frame.roles if role.null is None}


def null_roles(frame: Frame) -> dict[str, Role]:
    overt = overt_roles(frame)
    return {role.name: role for role in frame.roles if role.null and role.name not in overt}


def counted_name(frame: Frame) -> str:
    """A verb's valency frame is counted with its other spellings."""
    return entry_key(frame.name) if frame.inventory == "valency" else frame.name


def conditions(reading: Reading, frame: Frame) -> dict[str, tuple[str, str]]:
    """The frames and details under which a use is counted, by what each holds fixed."""
    name, form = counted_name(frame), construction(reading, frame)
    found = {
        "frame": (name, ""),
        "form": (name, f"as {form}"),
        "name": ("", ""),
        "name and form": ("", f"as {form}"),
    }
    if frame.inventory != "framenet" and (clause := clause_of(reading, frame)):
        found["unit"] = ("", verb_detail(clause))
        found["verb"] = ("", f"verb {clause.entry}")
    else:
        found["unit"] = (name, f"unit {frame.lexical_unit}")
    if frame.inventory != "valency":
        found["pattern"] = (name, f"with {' '.join(sorted(overt_roles(frame)))}")
    return found


def verb_detail(clause: Clause) -> str:
    return f"verb {clause.entry} {clause.voice}"


def contributions(
    reading: Reading,
    finished: bool = True,
    rejected: Collection[tuple[Frame, str]] = (),
    elsewhere: Iterable[Reading] = (),
) -> Contributions:
    """The counts that the sentence's frames give. They must hold accepted annotation only.

    In a `finished` sentence every role that is neither overt nor null counts as absent; otherwise only the `rejected`
    do. `elsewhere` are the other sentences that hold its antecedents.
    """
    counts: Contributions = Counter()
    readings = [reading, *elsewhere]
    for frame in reading.frames:
        overt = overt_roles(frame)
        nulls = {name: str(role.null) for name, role in null_roles(frame).items()}
        outcomes = list(nulls.items())
        # A valency frame holds only the slots that were asked about, so silence says nothing of the others.
        if finished and frame.inventory != "valency":
            outcomes += [("", USED), *((role, OVERT) for role in overt)]
        else:
            outcomes += [(role, DECIDED) for role in {*nulls, *(role for of, role in rejected if of is frame)} - overt]
        for name, detail in conditions(reading, frame).values():
            for role_name, outcome in outcomes:
                counts[Key(ROLE, name, role_name, detail), outcome] += 1
        for role_name in nulls:
            counts[Key(ROLE_NAMES, counted_name(frame)), role_name] += 1
        counts.update(_fillers(readings, frame))
        counts.update(_positions(reading, frame))
        if frame.inventory == "pml" and (clause := clause_of(reading, frame)):
            for slot, functor in realisations(reading, frame, clause):
                for entry in ("", clause.entry):
                    counts[Key(SLOT, entry, slot, clause.voice), functor] += 1
    return counts


def realisations(reading: Reading, frame: Frame, clause: Clause) -> list[tuple[str, str]]:
    """The slot that each overt role takes in the tree."""
    slot_of = {member.node: name for name, slots in clause.slots.items() for slot in slots for member in slot.members}
    slot_of |= dict.fromkeys(clause.subjects, SUBJECT)
    pairs = {(slot_of[n], role.name) for role in frame.roles for n in reading.nodes(role.span) if n in slot_of}
    return sorted(pairs)


def predicate_name(reading: Reading, frame: Frame) -> str:
    """What fillers are counted under. A Latin verb pools its frames, so that trees alone can borrow the counts."""
    clause = clause_of(reading, frame) if frame.inventory == "pml" else None
    return clause.entry if clause else counted_name(frame)


def _fillers(readings: list[Reading], frame: Frame) -> Iterator[tuple[Key, str]]:
    predicate = predicate_name(readings[0], frame)
    for role in frame.roles:
        for span in role.antecedents if role.null else [role.span]:
            reading = next((reading for reading in readings if reading.nodes(span)), None)
            if reading is None:
                continue
            head = reading.head(span)
            for names in ((predicate, role.name), ("", role.name), ("", "")):
                yield Key(FILLER, *names, reading.lemmas[head]), LINKED if role.null else OVERT
                if frame.inventory == "framenet" and span != frame.target:
                    kind, evoked = reading.derived(kinds)[head]
                    yield Key(FILLER_KINDS, *names), kind
                    if is_clause(reading, span):
                        yield Key(FILLER_KINDS, *names), CLAUSE
                    if evoked:
                        yield Key(FILLER_KINDS, *names, evoked), OVERT


def _positions(reading: Reading, frame: Frame) -> Iterator[tuple[Key, str]]:
    """Whether each overt role is the target itself, or else stands before or after an active verb."""
    if frame.inventory != "framenet":
        return
    target, active = reading.nodes(frame.target)[0], construction(reading, frame) == "finite active"
    for role in frame.roles:
        if (nodes := reading.nodes(role.span)) and (active or target in nodes):
            place = "target" if target in nodes else "before" if nodes[0] < target else "after"
            yield from ((Key(POSITION, name, role.name), place) for name in (counted_name(frame), ""))
