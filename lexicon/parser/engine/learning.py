"""One network's gradient descent."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence

from lexicon.parser.engine import hardware
from lexicon.parser.engine.batches import groups, padded
from lexicon.parser.engine.network import FREE, Batch, Network
from lexicon.parser.engine.profiles import Profile
from lexicon.parser.engine.vocabulary import HEAD, LABEL, NO_TAG, ROW, TAG, Vocabulary, tag_of
from lexicon.syntax.sentence import Sentence


class Example(NamedTuple):
    rows: Tensor  # [N, 2 ROW + 3]: each word tagged and untagged, then its head, label and tag
    context: Tensor | None  # [N, the encoder's size]


def example(sentence: Sentence, vocabulary: Vocabulary, context: Tensor | None) -> Example:
    rows = [[0] * (2 * ROW) + [FREE] * 3]
    for word in sentence.words:
        tag = FREE if tag_of(word) == NO_TAG else vocabulary.tag_numbers[tag_of(word)]
        answers = [int(word.head), vocabulary.label_numbers[word.deprel], tag]
        rows.append(vocabulary.tagged_row(word) + vocabulary.guessed_row(word.form, training=True) + answers)
    return Example(torch.tensor(rows, dtype=torch.int32), context)


def shuffled_batches(lengths: Sequence[int], words: int) -> list[list[int]]:
    """Indices of sentences of about one length, so that little of a batch is padding."""
    order = (torch.tensor(lengths) * (1 + 0.15 * torch.rand(len(lengths)))).argsort().tolist()
    batches = list(groups(order, lengths, words))
    return [batches[index] for index in torch.randperm(len(batches)).tolist()]


class Learner:
    def __init__(self, network: Network, profile: Profile) -> None:
        self.profile = profile
        self.network = network.to(hardware.device())
        self.optimiser = torch.optim.AdamW(
            self.network.parameters(), profile.rate, (0.9, 0.95), weight_decay=profile.decay, fused=True
        )

    def step(self, examples: list[Example], progress: float) -> None:
        """Learn from one batch. `progress` runs from 0 to 1 over the whole training."""
        self.network.train()
        with hardware.fast_arithmetic():
            loss = self._loss(examples)
        loss.backward()
        nn.utils.clip_grad_norm_(self.network.parameters(), 2.0, foreach=True)
        pace = min(0.05 + progress / 0.03, 1.0, (1 - progress) / 0.7 + 0.01)
        self.optimiser.param_groups[0]["lr"] = self.profile.rate * pace
        self.optimiser.step()
        self.optimiser.zero_grad()

    def _loss(self, examples: list[Example]) -> Tensor:
        device = hardware.device()
        table = pad_sequence([rows for rows, _ in examples], batch_first=True).to(device, torch.long)
        lengths = torch.tensor([len(rows) for rows, _ in examples], device=device)
        tagged, guessed = table[..., :ROW], table[..., ROW : 2 * ROW]
        heads, labels, tags = table[..., HEAD], table[..., LABEL], table[..., TAG]
        places = torch.arange(table.shape[1], device=device)
        words = (places > 0) & (places < lengths[:, None])

        def chance(columns: int = 1) -> Tensor:
            return torch.rand(len(table), columns, device=device)

        untagged = words & ((chance() < self.profile.untagged) | (chance(len(places)) < 0.03) | (tags == FREE))
        # People correct from left to right, or here and there.
        hints = torch.where(chance() < 0.5, places < chance() * lengths[:, None], chance(len(places)) < chance() / 2)
        hints &= words & (chance() < self.profile.hinted)
        label_hints = hints & (chance(len(places)) < 0.7)
        rows = torch.where(untagged[..., None], guessed, tagged)
        batch = Batch(rows, lengths, untagged, heads.where(hints, FREE), labels.where(label_hints, FREE))
        batch.context = padded([context for _, context in examples])
        reading = self.network(batch.to(device))

        asked, unlabelled = words & ~hints, words & ~label_hints
        label_scores = self.network.label_scores(reading, heads.clamp(min=0)[..., None])[:, :, 0]
        loss = cross_entropy(reading.arcs[asked], heads[asked], reduction="sum")
        loss += 0.5 * cross_entropy(reading.guess[words], heads[words], reduction="sum")
        loss += cross_entropy(label_scores[unlabelled], labels[unlabelled], reduction="sum")
        loss += cross_entropy(
            self.network.tag_scores(reading, untagged), tags[untagged], ignore_index=FREE, reduction="sum"
        )
        return loss / words.sum()
