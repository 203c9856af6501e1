"""What a tree's frames add to the counts, in the transaction that changes them."""

from lexicon.syntax.frames import Frame
from lexicon.treebank.derived.derivation import Annotated, Derivation, clipped, index
from nulls.annotation import flags
from nulls.annotation.annotated import Annotation
from nulls.annotation.antecedents import head_readings
from nulls.annotation.models import (
    UNDECIDED,
    EvidenceCount,
    FlaggedFrame,
    FramesCount,
    NullCount,
    NullInstance,
    OutsideKey,
    VerdictCount,
)
from nulls.annotation.state import LAYER, REJECTED, spans_in
from nulls.annotation.verdicts import verdict_on
from nulls.frames.tallies import stored_counts
from nulls.methods.constructions import clause_of
from nulls.methods.contributions import contributions, counted_name
from nulls.proposals.counts import proposal_counts


@index
def frames(tree: Annotated, into: Derivation) -> None:
    if LAYER not in tree.layers:
        return
    annotation = Annotation.indexed(tree)
    entries = annotation.entries.values()
    keys = {key for entry in entries for span in spans_in(entry) for key in span}
    outside = keys - {token.key for token in annotation.sentence.tokens}
    into.rows[OutsideKey] += [(tree.tree, tree.document, key) for key in sorted(outside)]
    into.counts[FramesCount][annotation.status.value,] += 1
    nulls = (role for entry in entries for role in entry["roles"].values() if "null" in role)
    into.counts[FramesCount][UNDECIDED,] += sum(not annotation.is_decided(role) for role in nulls)
    if annotation.vouched:
        _evidence(annotation, into)
        _frequencies(tree.tree, annotation, into)
        for id in annotation.vouched:
            entry = annotation.entries[id]
            into.counts[VerdictCount].update(map(tuple, filter(None, map(verdict_on, entry["roles"].values()))))
            into.rows[FlaggedFrame] += [
                (tree.tree, entry["target"][0], flag) for flag in flags.flags_of(annotation.bare, entry)
            ]


def _evidence(annotation: Annotation, into: Derivation) -> None:
    elsewhere = head_readings(annotation.entries.values(), annotation.scheme)
    counts = contributions(annotation.vouched_reading, annotation.is_finished, annotation.rejected, elsewhere)
    counts.update(proposal_counts(annotation.vouched_reading, annotation.is_finished))
    into.counts[EvidenceCount].update(stored_counts(counts))


def _frequencies(tree: int, annotation: Annotation, into: Derivation) -> None:
    def named(frame: Frame, role: str) -> tuple[str, str, str, str]:
        clause = clause_of(annotation.bare, frame)
        entry, lemma = (clause.entry, annotation.bare.parse.words[clause.node].lemma) if clause else ("", "")
        return clipped(counted_name(frame)), clipped(role), clipped(entry), clipped(lemma)

    for id, role_id, role in annotation.nulls():
        key = (*named(annotation.frames[id], role["name"]), role["null"])
        into.counts[NullCount][key] += 1
        into.rows[NullInstance].append((tree, *key, id, role_id))
    for frame, name in annotation.rejected:
        into.counts[NullCount][*named(frame, name), REJECTED] += 1
