"""The verbs of a tree, with what bears on an omitted argument: person, voice and the slots that are filled."""

from dataclasses import dataclass

from lexicon.syntax.parse import ROOT
from lexicon.valency.induction.extraction import verbs
from lexicon.valency.induction.lemmas import is_deponent, stem
from lexicon.valency.induction.occurrence import Occurrence, Slot, slot_name
from lexicon.valency.induction.rules import rules_of
from nulls.methods.reading import Reading

SUBJECT = "Sb"
OBJECT = "Obj[acc]"
AGENT = "Obj[a+abl]"

# A tectogrammatical layer folds these into the infinitive that they govern.
MODALS = {"possum", "debeo", "uolo", "nolo", "malo", "soleo", "queo", "nequeo"}

_LABELS = {
    **dict.fromkeys(("Sb", "sub", "nsubj", "csubj"), SUBJECT),
    **dict.fromkeys(("Obj", "obj", "iobj", "obl", "ag", "comp", "ccomp", "xcomp"), "Obj"),
    "xobj": "PNom",
}


def name_of(slot: Slot) -> str:
    """A slot as a role: `Sb`, `PNom`, `Obj[dat]`, `Obj[ad+acc]`. It is spelled alike in every scheme."""
    label = _LABELS.get(slot.label.partition(":")[0], slot.label)
    if label != "Obj":
        return label
    if slot.label == "obj" and not slot.feature:
        return OBJECT
    return slot_name(label, slot.feature, slot.marker)


def is_passive(occurrence: Occurrence) -> bool:
    return occurrence.form == "gdv" or (occurrence.voice == "P" and not is_deponent(occurrence.lemma))


@dataclass(slots=True)
class Clause:
    node: int
    entry: str
    # "fin", "inf", "part", "ger", "gdv" or "sup".
    form: str
    passive: bool
    slots: dict[str, list[Slot]]
    # The word that shows person and number: the verb itself, or its auxiliary or modal.
    bearer: int
    finite: bool
    person: str
    number: str
    # The clause of the modal that governs this infinitive.
    modal: "Clause | None" = None

    @property
    def verb(self) -> str:
        return stem(self.entry)

    @property
    def voice(self) -> str:
        return "passive" if self.passive else "active"

    @property
    def subjects(self) -> list[int]:
        own = [member.node for slot in self.slots.get(SUBJECT, ()) for member in slot.members]
        return own or (self.modal.subjects if self.modal else [])

    @property
    def has_speaking_subject(self) -> bool:
        return self.person in ("1", "2")


def clauses(reading: Reading) -> dict[int, Clause]:
    """By the verb's node. Ask for it through `Reading.derived`."""
    parse = reading.parse
    roles = rules_of(parse.scheme).roles
    found: dict[int, Clause] = {}
    for occurrence in verbs(parse) if reading.has_tree else ():
        node = occurrence.node
        slots: dict[str, list[Slot]] = {}
        for slot in occurrence.slots():
            slots.setdefault(name_of(slot), []).append(slot)
        # An auxiliary that serves coordinated participles hangs on their conjunction.
        joined = parse.relations[node].is_member and occurrence.form in ("part", "gdv") and parse.heads[node] > ROOT
        near = parse.children[node] + (parse.children[parse.heads[node]] if joined else [])
        auxiliaries = (c for c in near if roles[parse.words[c].deprel].auxiliary and parse.feature(c, "VerbForm"))
        bearer = node if occurrence.form == "fin" else next(auxiliaries, node)
        found[node] = Clause(
            node,
            occurrence.key,
            occurrence.form,
            is_passive(occurrence),
            slots,
            bearer,
            parse.feature(bearer, "VerbForm") == "Fin",
            parse.feature(bearer, "Person") or ("2" if parse.feature(bearer, "Mood") == "Imp" else ""),
            parse.feature(bearer, "Number"),
        )
    for modal in found.values():
        if modal.verb in MODALS:
            for member in (member for slot in modal.slots.get("Obj[inf]", ()) for member in slot.members):
                if (clause := found.get(member.node)) and clause.verb not in MODALS:
                    clause.modal, clause.bearer = modal, modal.bearer
                    clause.finite, clause.person, clause.number = modal.finite, modal.person, modal.number
    return found
