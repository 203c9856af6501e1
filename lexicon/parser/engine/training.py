"""From corrected sentences to a calibrated model."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

import numpy as np
import torch
from torch import Tensor

from lexicon.parser.engine import confidence, encoder_files, hardware, splits
from lexicon.parser.engine.card import Card, Report
from lexicon.parser.engine.encoder import Encoder, loaded
from lexicon.parser.engine.learning import Example, Learner, example, shuffled_batches
from lexicon.parser.engine.model import Model
from lexicon.parser.engine.network import Network
from lexicon.parser.engine.profiles import Profile, Shape
from lexicon.parser.engine.vocabulary import Vocabulary
from lexicon.syntax.refusal import Refusal
from lexicon.syntax.scheme import Scheme
from lexicon.syntax.scores import Evaluation, attachment
from lexicon.syntax.sentence import Sentence

CURVE_POINTS = 12
# Sentences: a large set is sampled for the learning curve, and for the size of the encoder's units.
SAMPLE = 300
ENCODED_AT_ONCE = 200
# About how much of the training time goes to the encoder.
ENCODING_SHARE = 0.1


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
    encoder, contexts, shape = None, [], profile.shape
    if profile.pretrained:
        card.encoder, card.encoder_digest = encoder_files.fetch()
        encoder = loaded(card.encoder, card.encoder_digest)
        contexts, shape = _contexts(encoder, trees, card, report), replace(shape, context=encoder.size)
    torch.manual_seed(seed)
    vocabulary = Vocabulary.of(trees, scheme)
    profile = profile.scaled_to(card.words, vocabulary.singletons / card.words)
    model = Model(vocabulary, shape, _networks(profile, shape, vocabulary, contexts), card, encoder)
    examples = [example(sentence, vocabulary, context) for sentence, context in zip_longest(trees, contexts)]
    sample = held_out[:: len(held_out) // SAMPLE + 1]
    for done in _passes(model.networks, profile, examples):
        if sample and done >= (len(card.curve) + 1) / CURVE_POINTS:
            card.curve.append((round(done, 3), las(model, sample)))
        report(1 - (1 - done) * (1 - ENCODING_SHARE * profile.pretrained), card)
    if held_out:
        _calibrate(model, held_out)
        tagged, bare = attachment(parsed(model, held_out)), Evaluation(parsed(model, held_out, True), scheme).as_data()
        card.scores = {"las": tagged.las, "uas": tagged.uas, "la": tagged.la}
        card.scores |= {"lemmas": bare["lemmas"], "tags": bare["tags"], "las_from_forms": bare["las"]}
    card.cpu_seconds = round(time.process_time() - started, 1)
    return model


def _contexts(encoder: Encoder, trees: list[Sentence], card: Card, report: Report) -> list[Tensor]:
    contexts: list[Tensor] = []
    for start in range(0, len(trees), ENCODED_AT_ONCE):
        contexts += encoder.read([sentence.words for sentence in trees[start : start + ENCODED_AT_ONCE]])
        report(ENCODING_SHARE * len(contexts) / len(trees), card)
    return contexts


def _networks(profile: Profile, shape: Shape, vocabulary: Vocabulary, contexts: list[Tensor]) -> list[Network]:
    networks = [Network(shape, vocabulary, profile.dropout, profile.forgetting) for _ in range(profile.networks)]
    for reader in filter(None, (network.context for network in networks)):
        reader.standardise(torch.cat([context[1:] for context in contexts[:: len(contexts) // SAMPLE + 1]]))
    return networks


def _passes(networks: list[Network], profile: Profile, examples: list[Example]) -> Iterator[float]:
    """Teach the networks the same batches, and yield the share that is done."""
    learners = [Learner(network, profile) for network in networks]
    for epoch in range(profile.epochs):
        batches = shuffled_batches([len(rows) for rows, _ in examples], profile.batch_words)
        for number, batch in enumerate(batches, 1):
            done = (epoch + number / len(batches)) / profile.epochs
            for learner in learners:
                learner.step([examples[index] for index in batch], done)
            yield done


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
