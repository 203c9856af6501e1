"""A trained model: it tags, lemmatises and parses."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
import torch
from torch import Tensor

from lexicon.parser.engine import batches, confidence, decoding, hardware
from lexicon.parser.engine.card import Card
from lexicon.parser.engine.encoder import Encoder
from lexicon.parser.engine.network import FREE, Batch, Network, Reading
from lexicon.parser.engine.prediction import Alternative, Given, Prediction
from lexicon.parser.engine.profiles import Shape
from lexicon.parser.engine.vocabulary import NO_TAG, Vocabulary, tag_of
from lexicon.syntax.sentence import Sentence
from lexicon.syntax.token import BLANK, Token

BATCH_WORDS = 1_500
# Added to the log-probability of a tag that the form had in training.
SEEN_TAG = 2.0
RANKED_HEADS, RANKED_LABELS = 5, 4


def _mean(scores: list[Tensor]) -> Tensor:
    """The networks' vote, as log-probabilities."""
    return torch.stack(scores).float().mean(0).log_softmax(-1).cpu()


def _is_analysed(token: Token) -> bool:
    return token.is_word and token.lemma != BLANK and tag_of(token) != NO_TAG


@dataclass
class Model:
    vocabulary: Vocabulary
    shape: Shape
    networks: list[Network]
    card: Card
    encoder: Encoder | None = None
    calibration: list[float] = field(default_factory=lambda: confidence.UNFITTED)

    def annotate(self, sentences: Sequence[Sentence], retag: bool = False) -> list[Prediction]:
        """Give the sentences new trees, in place. Lemmas and tags are filled in where a sentence has none."""
        self.tag(sentences, retag)
        predictions = self.parse(sentences)
        for sentence, prediction in zip(sentences, predictions, strict=True):
            prediction.write(sentence)
        return predictions

    @torch.no_grad()
    def tag(self, sentences: Sequence[Sentence], retag: bool = False) -> None:
        vocabulary = self.vocabulary
        # The first row nearly always shows that a sentence has its lemmas and tags.
        texts = [s.words for s in sentences if retag or not s.tokens or not _is_analysed(s.tokens[0])]
        untagged = [words for words in texts if retag or all(tag_of(word) == NO_TAG for word in words)]
        unlemmatised = [words for words in texts if retag or all(word.lemma == BLANK for word in words)]
        for indices, batch, readings in self._read(untagged, [{}] * len(untagged), blind=True):
            with hardware.fast_arithmetic():
                chosen = batch.untagged.to(hardware.device())
                scores = _mean([network.tag_scores(reading, chosen) for network, reading in readings]).numpy()
            for word, row in zip((word for index in indices for word in untagged[index]), scores, strict=True):
                if not word.is_artificial:
                    row[[tag for tag, _, _ in vocabulary.analyses.get(vocabulary.spelling(word.form), ())]] += SEEN_TAG
                    word.upos, word.xpos, word.feats = vocabulary.tags[row.argmax()]
        for word in (word for words in unlemmatised for word in words if not word.is_artificial):
            word.lemma = vocabulary.lemmatiser.lemma(
                vocabulary.spelling(word.form), tag_of(word), word.form[:1].isupper()
            )

    @torch.no_grad()
    def parse(
        self, sentences: Sequence[Sentence], given: Sequence[Mapping[int, Given]] = (), alternatives: bool = False
    ) -> list[Prediction]:
        """A tree for each sentence, which is left as it is. `given` has each sentence's fixed choices by word id."""
        given = given or [{}] * len(sentences)
        predictions = [Prediction() for _ in sentences]
        for indices, batch, readings in self._read([sentence.words for sentence in sentences], given, blind=False):
            allowed = decoding.allowed_arcs(batch.lengths, batch.heads)
            arcs = decoding.marginals(_mean([r.arcs for _, r in readings]), allowed, self.vocabulary.single_root)
            heads = self._trees(arcs, allowed, batch.lengths)[..., None]
            chances, labels = self._labels(readings, heads)[:, :, 0].max(-1)
            chances = chances.masked_fill(batch.labels != FREE, 1)
            guesses = _mean([reading.guess for _, reading in readings]).gather(2, heads).exp()
            evidence = (arcs.gather(2, heads)[..., 0], chances, guesses[..., 0], allowed.any(-1))
            signs = confidence.signs(*(part.numpy() for part in evidence))
            sure = confidence.confidence(signs, self.calibration)
            names = np.array(self.vocabulary.labels, object)[labels.numpy()]
            columns = (heads[..., 0].tolist(), names.tolist(), sure.tolist(), signs)
            for index, length, *rows in zip(indices, batch.lengths.tolist(), *columns, strict=True):
                predictions[index] = Prediction(*(row[1:length] for row in rows))
                predictions[index].keep(given[index])
            if alternatives:
                self._rank([predictions[index] for index in indices], arcs, readings)
        return predictions

    def _read(
        self, texts: Sequence[list[Token]], given: Sequence[Mapping[int, Given]], blind: bool
    ) -> Iterator[tuple[list[int], Batch, list[tuple[Network, Reading]]]]:
        lengths = [len(words) + 1 for words in texts]
        order = sorted((index for index, words in enumerate(texts) if words), key=lengths.__getitem__)
        for indices in batches.groups(order, lengths, BATCH_WORDS):
            batch = batches.encode([texts[i] for i in indices], [given[i] for i in indices], self.vocabulary, blind)
            if self.encoder:
                batch.context = batches.padded(self.encoder.read([texts[i] for i in indices]))
            moved = batch.to(hardware.device())
            with hardware.fast_arithmetic():
                readings = [(network, network.eval()(moved)) for network in self.networks]
            yield indices, batch, readings

    def _trees(self, arcs: Tensor, allowed: Tensor, lengths: Tensor) -> Tensor:
        """[B, N]: the trees with the most right arcs to be expected."""
        heads = np.zeros(arcs.shape[:2], np.int64)
        for tree, scores, open_arcs, n in zip(heads, arcs.numpy(), allowed.numpy(), lengths.tolist(), strict=True):
            tree[:n] = decoding.best_tree(scores[:n, :n], open_arcs[:n, :n], self.vocabulary.single_root)
        return torch.from_numpy(heads)

    def _labels(self, readings: list[tuple[Network, Reading]], heads: Tensor) -> Tensor:
        with hardware.fast_arithmetic():
            scores = [network.label_scores(reading, heads.to(hardware.device())) for network, reading in readings]
        return _mean(scores).exp()

    def _rank(self, predictions: list[Prediction], arcs: Tensor, readings: list[tuple[Network, Reading]]) -> None:
        head_chances, heads = arcs.topk(min(RANKED_HEADS, arcs.shape[2]))
        chances, labels = self._labels(readings, heads).topk(min(RANKED_LABELS, len(self.vocabulary.labels)))
        parts = (heads[..., None].expand_as(labels), labels, chances * head_chances[..., None])
        for prediction, *sentence in zip(predictions, *(part.flatten(2).tolist() for part in parts), strict=True):
            for node in range(1, len(prediction.heads) + 1):
                arcs_of_word = zip(*(part[node] for part in sentence), strict=True)
                prediction.rank(node, (Alternative(h, self.vocabulary.labels[n], p) for h, n, p in arcs_of_word))
