"""Sentences as tensors, grouped so that little of a batch is padding."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from lexicon.parser.engine.network import FREE, Batch
from lexicon.parser.engine.prediction import Given
from lexicon.parser.engine.vocabulary import NO_TAG, ROW, Vocabulary, tag_of
from lexicon.syntax.parse import UNATTACHED, cycles
from lexicon.syntax.token import Token


def groups(order: Sequence[int], lengths: Sequence[int], words: int) -> Iterator[list[int]]:
    """Runs of `order` that fill about `words` places each, counting the padding."""
    group: list[int] = []
    longest = 0
    for index in order:
        if group and max(longest, lengths[index]) * (len(group) + 1) > words:
            yield group
            group, longest = [], 0
        group.append(index)
        longest = max(longest, lengths[index])
    if group:
        yield group


def padded(contexts: Sequence[Tensor | None]) -> Tensor | None:
    """The encoder's vectors for a batch, if there are any."""
    present = [context for context in contexts if context is not None]
    return pad_sequence(present, batch_first=True) if present else None


def given_heads(given: Mapping[int, Given], words: int) -> list[int]:
    """The given heads by word id, without those that no tree can have."""
    heads = [UNATTACHED] * (words + 1)
    for node, choice in given.items():
        if choice.head is not None and 0 <= choice.head <= words:
            heads[node] = choice.head
    for cycle in cycles(heads):
        for node in cycle:
            heads[node] = UNATTACHED
    return [FREE if head == UNATTACHED else head for head in heads]


def encode(
    sentences: Sequence[list[Token]], given: Sequence[Mapping[int, Given]], vocabulary: Vocabulary, blind: bool
) -> Batch:
    """`blind` hides the words' own lemmas and tags."""
    lengths = [len(words) + 1 for words in sentences]
    size = (len(sentences), max(lengths))
    rows, untagged = np.zeros((*size, ROW), np.int64), np.zeros(size, np.bool_)
    heads, labels = np.full(size, FREE, np.int64), np.full(size, FREE, np.int64)
    for index, (words, choices) in enumerate(zip(sentences, given, strict=True)):
        bare = [blind or tag_of(word) == NO_TAG for word in words]
        untagged[index, 1 : lengths[index]] = bare
        rows[index, 1 : lengths[index]] = [
            vocabulary.guessed_row(word.form) if guess else vocabulary.tagged_row(word)
            for word, guess in zip(words, bare, strict=True)
        ]
        if choices:
            heads[index, : lengths[index]] = given_heads(choices, len(words))
            for node, choice in choices.items():
                labels[index, node] = vocabulary.label_numbers.get(choice.label or "", FREE)
    return Batch(*(torch.as_tensor(part) for part in (rows, lengths, untagged, heads, labels)))
