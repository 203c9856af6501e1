"""Steps that decide on a role that is not overt."""

from typing import Any

from django.utils import timezone
from rest_framework import serializers

from lexicon.syntax.frames import Frame, NullType
from lexicon.syntax.refusal import Refusal
from lexicon.treebank.changes.drafts import Draft
from lexicon.treebank.changes.steps import Step, step
from lexicon.treebank.models import SHARED, Tree
from lexicon.treebank.selectors import sentences_of_keys
from lexicon.valency.induction.lemmas import headword
from nulls.annotation import flags
from nulls.annotation.antecedents import head_of
from nulls.annotation.editing import name_field, note_edit, require_room, span_field, stored_frame
from nulls.annotation.state import LAYER, LOST, REJECTED, VALENCY, add_frame, entries_in, frame_id, role_named
from nulls.frames.entries import Entry, add_entry, frame_entry
from nulls.methods.clauses import clauses
from nulls.methods.reading import Reading
from nulls.methods.suggestion import Level

MAX_SPANS = 20
TYPES = [type.value for type in NullType]


def spans_field(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=span_field(min_length=1), max_length=MAX_SPANS, **options)


class OfferSerializer(serializers.Serializer):
    """The suggestion as the annotator saw it, which is kept with the verdict."""

    type = serializers.ChoiceField(TYPES)
    level = serializers.ChoiceField([level.value for level in Level])
    confidence = serializers.FloatField(min_value=0, max_value=1)
    method = name_field(help_text="paper, rules, learned or file.")
    reason = serializers.CharField(max_length=1000, allow_blank=True, default="")
    antecedents = spans_field(default=list)

    def validate_confidence(self, confidence: float) -> float:
        if not 0 <= confidence <= 1:
            raise serializers.ValidationError("Give a number from 0 to 1.")
        return confidence


def _frame(draft: Draft, reading: Reading, id: str) -> Entry:
    """A verb's valency frame is stored at the first decision on it, and follows its lemma at each."""
    state = draft.layer(LAYER)
    if id not in entries_in(state):
        for node in reading.derived(clauses):
            if frame_id(VALENCY, target := (reading.parse.words[node].key,)) == id:
                add_frame(state, frame_entry(Frame("", target, inventory=VALENCY)))
    entry = stored_frame(draft, id)
    if entry["inventory"] == VALENCY and (clause := flags.clause_at(reading, entry)):
        lemma = reading.parse.words[clause.node].lemma
        entry.update(name=headword(lemma), unit=lemma)
    return entry


def _decide(draft: Draft, reading: Reading, frame: str, name: str, offered: Entry | None, **decision: Any) -> Entry:
    entry = _frame(draft, reading, frame)
    found = role_named(entry, name, overt=False)
    if found is None:
        if role_named(entry, name, overt=True):
            raise Refusal(f"{name} is overt in {entry['name']}. Remove its span first.")
        require_room(entry)
    role = found[1] if found else entry["roles"][add_entry(entry["roles"], name, {"name": name})]
    # A second thought is still a verdict on the first suggestion.
    offer = role["verdict"].get("offered") if "verdict" in role else offered and dict(offered)
    changeset = draft.work.changeset
    verdict = {"day": timezone.localdate(changeset.created_at).isoformat(), "by": changeset.author_id}
    role["verdict"] = verdict | flags.grounds(reading, entry) | ({"offered": offer} if offer else {})
    for field in ("null", "antecedents", "heads", LOST, REJECTED):
        role.pop(field, None)
    role.update({field: value for field, value in decision.items() if value})
    note_edit(draft)
    return entry


def _located(draft: Draft, reading: Reading, spans: list[list[int]]) -> tuple[list[list[int]], list[list[Any]]]:
    """The spans in reading order, divided where they cross sentences, and the heads of those that lie elsewhere."""
    outside = {key for span in spans for key in span} - reading.node_of.keys()
    if outside and not draft.tree.document.running_text:
        raise Refusal("This sentence is an excerpt, so no other sentence holds its antecedents.")
    sentences = set(sentences_of_keys(draft.tree.document_id, outside).values())
    if len(sentences) > MAX_SPANS:
        raise Refusal(f"An antecedent can take in at most {MAX_SPANS} sentences.")
    others = Tree.objects.filter(sentence__in=sentences, owner=SHARED)
    readings = {tree.position: Reading(tree.unpack(), draft.scheme) for tree in others} | {draft.tree.position: reading}
    if stray := outside.difference(*(each.node_of for each in readings.values())):
        raise Refusal(f"The document has no word with the key {min(stray)}.")
    parts = {
        (position, tuple(nodes)): each
        for position, each in readings.items()
        for span in spans
        if (nodes := each.nodes(tuple(span)))
    }
    found = [(each, [each.parse.words[node].key for node in nodes]) for (_, nodes), each in sorted(parts.items())]
    return [span for _, span in found], [head_of(each, tuple(span)) for each, span in found if each is not reading]


@step("null")
class NullStep(Step):
    """Accept a role as a null instantiation of this type, with these antecedents or none."""

    frame = name_field(help_text="The frame's id. That of a verb's valency frame is v and the verb's key.")
    role = name_field()
    type = serializers.ChoiceField(TYPES)
    antecedents = spans_field(default=list)
    offered = OfferSerializer(required=False)
    unseen = serializers.BooleanField(default=False, help_text="Accepted with many others, and not looked at.")

    def apply(
        self,
        draft: Draft,
        frame: str,
        role: str,
        type: str,
        antecedents: list[list[int]],
        unseen: bool,
        offered: Entry | None = None,
    ) -> None:
        reading = Reading(draft.sentence, draft.scheme)
        spans, heads = _located(draft, reading, antecedents)
        entry = _decide(draft, reading, frame, role, offered, null=type, antecedents=spans, heads=heads)
        _, decided = role_named(entry, role, overt=False) or ("", {})
        if entry["inventory"] == VALENCY and (obstacle := flags.contradiction(reading, entry, decided)):
            raise Refusal(f"{obstacle} Correct the tree, or reject the null.")
        if unseen:
            decided["verdict"]["unseen"] = True


@step("reject")
class RejectStep(Step):
    """Find that a role is not null."""

    frame = name_field()
    role = name_field()
    offered = OfferSerializer(required=False)

    def apply(self, draft: Draft, frame: str, role: str, offered: Entry | None = None) -> None:
        _decide(draft, Reading(draft.sentence, draft.scheme), frame, role, offered, rejected=True)
