"""The stored lexicon follows from finished trees alone, so a parser's guess never counts."""

from lexicon.treebank.derived.derivation import Annotated, Derivation, clipped, index
from lexicon.valency.induction import signature
from lexicon.valency.induction.evidence import observations
from lexicon.valency.induction.extraction import occurrences
from lexicon.valency.induction.lemmas import entry_key
from lexicon.valency.induction.occurrence import VERB
from lexicon.valency.models import (
    ContextCount,
    CrossingCount,
    FillerCount,
    FillerTotal,
    FrameCount,
    LemmaCount,
    SignatureCount,
    Use,
)
from lexicon.valency.sketches import filler_bits, signature_hash


@index
def valency(tree: Annotated, into: Derivation) -> None:
    if not tree.is_finished:
        return
    uses, frames, fillers, totals, contexts = into.rows[Use], [], [], [], []
    for found in occurrences(tree.parse):
        kind, encoded = signature.kind(found), signature.encode(found)
        if kind == VERB and (found.arguments or found.adjuncts):
            contexts += observations(tree.parse, found)
        if len(encoded) > signature.MAX_BYTES // 4:
            found = signature.fitted(found)
            encoded = signature.encode(found)
        lemma = clipped(found.lemma)
        entry = entry_key(lemma)
        frames.append((entry, kind, lemma, encoded))
        listed, bits = "\t", 0
        if found.arguments:
            lemmas = [argument.filler for argument in found.arguments]
            listed, bits = "\t" + "\t".join(lemmas) + "\t", filler_bits(lemmas)
            for filler, filled in signature.by_filler(found).items():
                filler = clipped(filler)
                fillers.append((entry, kind, lemma, filled, filler))
                totals.append((False, entry_key(filler), filler))
            totals += [(True, clipped(argument.marker), "") for argument in found.arguments if argument.marker]
        uses.append((tree.tree, entry, kind, lemma, encoded, listed, found.node, signature_hash(encoded), bits))
    into.counts[LemmaCount].update([frame[:3] for frame in frames])
    into.counts[SignatureCount].update([frame[1::2] for frame in frames])
    into.counts[FrameCount].update(frames)
    into.counts[FillerCount].update(fillers)
    into.counts[FillerTotal].update(totals)
    into.counts[FillerTotal][True, "", ""] += len(fillers)
    into.counts[ContextCount].update(contexts)


@index
def crossings(tree: Annotated, into: Derivation) -> None:
    if tree.is_finished and (crossing := tree.parse.non_projective()):
        into.counts[CrossingCount][(tree.document,)] += len(crossing)
