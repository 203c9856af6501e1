"""From corrected sentences to a calibrated model."""

import time
from collections.abc import Iterator, Sequence

import numpy as np
import torch
from numpy.typing import NDArray

from lexicon.parser.engine import confidence, hardware, splits
from lexicon.parser.engine.card import Card, Report
from lexicon.parser.engine.learning import Learner, example, shuffled_batches
from lexicon.parser.engine.model import Model
from lexicon.parser.engine.network import Network
from lexicon.parser.engine.profiles import Profile
from lexicon.parser.engine.vocabulary import Vocabulary
from lexicon.syntax.refusal import Refusal
from lexicon.syntax.scheme import Scheme
from lexicon.syntax.scores import Evaluation, attachment
from lexicon.syntax.sentence import Sentence

CURVE_POINTS = 12
# A large development set is sampled for the learning curve.
CURVE_SENTENCES = 300


def train(
    sentences: Sequence[Sentence],
    scheme: Scheme,
    profile: Profile,
    held_out: Sequence[Sentence] | None = None,
    seed: int = 1,
    report: Report = lambda done, card: None,
) -> Model:
    """Sentences without a whole tree are left out, and so are those whose text is held out."""
    started = time.process_time()
    trees = [sentence for sentence in sentences if splits.has_tree(sentence)]
    if not trees:
        raise Refusal("There is nothing to learn from: no sentence has a head and a label on every word.")
    if held_out is None:
        held_out = splits.held_out(trees)
        held_out = held_out if splits.without(trees, held_out) else []
    held_out = [sentence for sentence in held_out if splits.has_tree(sentence)]
    if not (trees := splits.without(trees, held_out)):
        raise Refusal("There is nothing to learn from: every training sentence is also in the development set.")

    card = Card(scheme.name, profile.name, len(trees), sum(len(sentence.words) for sentence in trees), seed)
    card.held_out_words = sum(len(sentence.words) for sentence in held_out)
    report(0.0, card)
    hardware.spare_a_core()
    torch.manual_seed(seed)
    vocabulary = Vocabulary.of(trees, scheme)
    profile = profile.scaled_to(card.words, vocabulary.singletons / card.words)
    networks = [
        Network(profile.shape, vocabulary, profile.dropout, profile.forgetting) for _ in range(profile.networks)
    ]
    model = Model(vocabulary, profile.shape, networks, card)
    sample = held_out[:: len(held_out) // CURVE_SENTENCES + 1]
    for done in _learn(networks, profile, [example(sentence, vocabulary) for sentence in trees], seed):
        if sample and done >= (len(card.curve) + 1) / CURVE_POINTS:
            card.curve.append((round(done, 3), las(model, sample)))
        report(done, card)
    if held_out:
        _calibrate(model, held_out)
        tagged, bare = attachment(parsed(model, held_out)), Evaluation(parsed(model, held_out, True), scheme).as_data()
        card.scores = {"las": tagged.las, "uas": tagged.uas, "la": tagged.la}
        card.scores |= {"lemmas": bare["lemmas"], "tags": bare["tags"], "las_from_forms": bare["las"]}
    card.cpu_seconds = round(time.process_time() - started, 1)
    return model


def _passes(networks: list[Network], profile: Profile, examples: list[NDArray]) -> Iterator[float]:
    """Teach the networks the same batches, and yield the share that is done."""
    learners = [Learner(network, profile) for network in networks]
    for epoch in range(profile.epochs):
        batches = shuffled_batches([len(rows) for rows in examples], profile.batch_words)
        for number, batch in enumerate(batches, 1):
            done = (epoch + number / len(batches)) / profile.epochs
            for learner in learners:
                learner.step([examples[index] for index in batch], done)
            yield done


def _learn(networks: list[Network], profile: Profile, examples: list[NDArray], seed: int) -> Iterator[float]:
    yield from (done / (1 + profile.revises) for done in _passes(networks, profile, examples))
    for place, network in enumerate(networks if profile.revises else ()):
        # Each in an order of its own, so that they err differently.
        torch.manual_seed(seed + 1 + place)
        for done in _passes([network], profile.for_revising(), examples):
            yield (1 + (place + done) / len(networks)) / 2


def parsed(model: Model, gold: Sequence[Sentence], retag: bool = False) -> list[tuple[Sentence, Sentence]]:
    """Each gold sentence beside the model's version of it."""
    copies = [sentence.copy() for sentence in gold]
    model.annotate(copies, retag)
    return list(zip(gold, copies, strict=True))


def las(model: Model, gold: Sequence[Sentence]) -> float:
    return attachment(parsed(model, gold)).las


def _calibrate(model: Model, held_out: Sequence[Sentence]) -> None:
    predictions = model.parse(held_out)
    right = [
        (word.head, word.deprel) == (str(head), label)
        for sentence, prediction in zip(held_out, predictions, strict=True)
        for word, head, label in zip(sentence.words, prediction.heads, prediction.labels, strict=True)
    ]
    model.calibration = confidence.fitted(np.concatenate([prediction.signs for prediction in predictions]), right)
