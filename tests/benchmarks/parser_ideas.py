"""The IT-TB paper's future work: do valency features help, and does combining parsers?

    python -m tests.benchmarks.parser_ideas

Networks learn from paper-train and are scored on a sample of the large training file, so no test file decides anything.
"""

from collections import Counter, defaultdict
from dataclasses import replace

from tests.benchmarks.parser_rows import ittb  # isort: skip

from lexicon.parser.engine import splits, training
from lexicon.parser.engine.profiles import PROFILES
from lexicon.syntax.parse import Parse
from lexicon.syntax.scheme import builtin_schemes
from lexicon.syntax.token import items, joined
from lexicon.valency.induction import extraction

SCHEME = builtin_schemes()["ittb"]
# No tagging, which would have to predict the added features too.
PROFILE = replace(PROFILES["quick"], untagged=0)
SEEDS = (1, 2, 3)


def slots_in(sentences):
    counts = defaultdict(Counter)
    for sentence in sentences:
        for verb in extraction.verbs(Parse(sentence, SCHEME)):
            counts[verb.lemma].update(slot.marked_name for slot in verb.slots() if slot.label != "Sb")
    return counts


def with_valency(sentences, lexicon, leave_out_own):
    """Each verb gets its three commonest complements as features. A sentence must not inform itself."""
    for sentence in (sentence.copy() for sentence in sentences):
        own = slots_in([sentence] if leave_out_own else [])
        for word in sentence.words:
            if word.upos in ("2", "3"):
                usual = (lexicon[word.lemma] - own[word.lemma]).most_common(3)
                word.feats = joined([*items(word.feats), *(f"takes:{slot}" for slot, _ in usual)])
        yield sentence


def main():
    train, held_out = ittb("paper-train"), splits.without(ittb("train"), [*ittb("paper-2250"), *ittb("dev")])[::5]
    lexicon = slots_in(train)
    variants = {
        "plain": (train, held_out),
        "valency features": (list(with_valency(train, lexicon, True)), list(with_valency(held_out, lexicon, False))),
    }
    print(f"LAS on {sum(len(s.words) for s in held_out):,} words", *(f"seed {n}" for n in SEEDS), "voting", sep="\t")
    for name, (learnt, scored) in variants.items():
        models = [training.train(learnt, SCHEME, PROFILE, [], seed) for seed in SEEDS]
        combined = replace(models[0], networks=[model.networks[0] for model in models])
        print(name, *(training.las(model, scored) for model in [*models, combined]), sep="\t", flush=True)


if __name__ == "__main__":
    main()
