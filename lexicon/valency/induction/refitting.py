"""The edits that give a verb another frame."""

from dataclasses import dataclass, field

from lexicon.syntax.parse import Parse
from lexicon.syntax.token import COLUMNS, Token
from lexicon.valency.induction.occurrence import JOINS, Occurrence, Slot, slots_of
from lexicon.valency.induction.rules import feature, rules_of


@dataclass(frozen=True)
class Edit:
    description: str
    # Word id to column to new value. Coordinated words change together.
    changes: dict[int, dict[str, str]]
    # Word id to the word id of its new head.
    heads: dict[int, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Plan:
    edits: list[Edit]
    # The slots that no word of the clause can fill.
    missing: list[Slot]


def plan(parse: Parse, verb: Occurrence, wanted: list[Slot]) -> Plan:
    """Keep what fits, then relabel, then correct a case; what is left over becomes an adjunct."""
    rules = rules_of(parse.scheme)
    missing, spare = [], verb.slots()
    for slot in sorted(wanted, key=lambda slot: slot.marked_name):
        if same := next((own for own in spare if own.marked_name == slot.marked_name), None):
            spare.remove(same)
        else:
            missing.append(slot)
    # A shared argument is other verbs' too, so it is not this frame's to change.
    spare = [slot for slot in spare if not slot.members[0].shared] + slots_of(verb.adjuncts)
    edits = []
    for mend in (_by_label, _by_case):
        for slot in list(missing):
            for own in spare:
                if edit := mend(parse, own, slot):
                    edits.append(edit)
                    spare.remove(own)
                    missing.remove(slot)
                    break
    for own in spare:
        adjunct = rules.adjunct_for(parse.analyses[own.members[0].node].features)
        if own.label not in rules.adjuncts and rules.can_relabel(own.label, adjunct):
            edits.append(relabelling(parse, own, adjunct))
    return Plan(edits, missing)


def relabelling(parse: Parse, slot: Slot, label: str) -> Edit:
    labels = parse.scheme.labels
    name = next((known.name for known in labels.labels.values() if known.common == label), label)
    changes = {}
    for node in _bearers(parse, slot):
        suffixes = [
            spelling for meaning, spelling in labels.suffixes.items() if meaning in parse.relations[node].suffixes
        ]
        changes[node] = {"deprel": name + "".join(sorted(suffixes, key=parse.words[node].deprel.rfind))}
    return Edit(f"Make {words_of(parse, slot)} {label} instead of {slot.label}", changes)


def _bearers(parse: Parse, slot: Slot) -> set[int]:
    """The words that carry the slot's label: its members or, in some schemes, the bridges above them."""
    roles, found = rules_of(parse.scheme).roles, set()
    for member in slot.members:
        for kind, node in (*member.path, ("", member.node)):
            if roles[parse.words[node].deprel].argument == slot.label:
                found.add(node)
                if kind not in JOINS:
                    break
    return found


def _by_label(parse: Parse, own: Slot, wanted: Slot) -> Edit | None:
    alike = (own.feature, own.marker) == (wanted.feature, wanted.marker)
    possible = rules_of(parse.scheme).can_relabel(own.label, wanted.label)
    return relabelling(parse, own, wanted.label) if alike and possible else None


def _by_case(parse: Parse, own: Slot, wanted: Slot) -> Edit | None:
    alike = frozenset((own.feature, wanted.feature)) in rules_of(parse.scheme).syncretisms
    if not alike or (own.label, own.marker) != (wanted.label, wanted.marker):
        return None
    changes = {}
    for member in own.members:
        word = parse.words[member.node]
        if retagged := _in_case(parse, word, wanted.feature):
            changes[member.node] = {
                c: getattr(retagged, c) for c in COLUMNS if getattr(retagged, c) != getattr(word, c)
            }
    if own.members[0].node not in changes:
        return None
    return Edit(f"Tag {words_of(parse, own)} as {wanted.feature} instead of {own.feature}", changes)


def _in_case(parse: Parse, word: Token, case: str) -> Token | None:
    """The word with a tag that differs from its own in the case alone."""
    tagset = parse.scheme.tagset
    before = tagset.analyse(word)
    if "Case" not in before.features:
        return None
    for name in before.codes:
        for code in tagset.fields[name].values:
            tagset.set(changed := word.copy(), name, code)
            after = tagset.analyse(changed).features
            if feature(after) == case and after == {**before.features, "Case": after.get("Case")}:
                return changed
    return None


def words_of(parse: Parse, slot: Slot) -> str:
    nodes = {node for member in slot.members for kind, node in member.path if kind not in JOINS}
    nodes.update(member.node for member in slot.members)
    return "“" + " ".join(parse.words[node].form for node in sorted(nodes)) + "”"
