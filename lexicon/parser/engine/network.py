"""One network tags and parses. B is the batch, N its longest sentence with the root, which is word 0.

It guesses a tree, shows each word its likely head and children, and then decides. An annotator's arcs take the place
of the guess, so a correction informs the rest of the sentence.
"""

from dataclasses import dataclass, replace

import torch
from torch import Tensor, nn
from torch.nn import functional

from lexicon.parser.engine.profiles import Shape
from lexicon.parser.engine.vocabulary import AGREEING, AGREEMENT, FORM, LEMMA, TAGS, Vocabulary

IMPOSSIBLE = -1e4
FREE = -1
DISTANCES = (1, 2, 3, 4, 5, 7, 10, 15, 25)
DISTANCE_KINDS = 2 * len(DISTANCES) + 2
AGREEMENT_KINDS = 3 ** len(AGREEING)
CONTEXT_DROPOUT = 0.2


@dataclass
class Batch:
    rows: Tensor  # [B, N, ROW]
    lengths: Tensor  # [B], with the root
    untagged: Tensor  # [B, N]: the row holds a guess, not the word's own analysis
    heads: Tensor  # [B, N]: heads that are given, else FREE
    labels: Tensor  # [B, N]: labels that are given, else FREE
    context: Tensor | None = None  # [B, N, the encoder's size]

    def to(self, device: torch.device) -> "Batch":
        return replace(self, **{name: part.to(device) for name, part in vars(self).items() if part is not None})

    @property
    def present(self) -> Tensor:
        return torch.arange(self.rows.shape[1], device=self.rows.device) < self.lengths[:, None]


@dataclass
class Reading:
    guess: Tensor  # [B, N dependents, N heads]
    arcs: Tensor  # the same
    states: Tensor  # [B, N, 2 hidden]
    embedded: Tensor  # [B, N, 3 embedding]
    kinds: Tensor  # [B, N, N, 2]: each pair's distance and agreement


def _pair_kinds(rows: Tensor) -> Tensor:
    places = torch.arange(rows.shape[1], device=rows.device)
    offsets = places[None, :] - places[:, None]
    distance = 2 * torch.bucketize(offsets.abs(), torch.tensor(DISTANCES, device=rows.device), right=True)
    distance = distance + (offsets > 0)
    distance[:, 0] = 1
    agreement = torch.zeros((), dtype=torch.long, device=rows.device)
    for values in rows[:, :, AGREEMENT].unbind(-1):
        both = (values[:, :, None] > 0) & (values[:, None, :] > 0)
        agreement = 3 * agreement + both * (1 + (values[:, :, None] == values[:, None, :]))
    return torch.stack([distance.expand_as(agreement), agreement + DISTANCE_KINDS], -1)


class SentenceDropout(nn.Dropout):
    """Drops the same units for all words of a sentence."""

    def forward(self, input: Tensor) -> Tensor:
        return input * super().forward(input.new_ones(input.shape[0], 1, input.shape[2])) if self.training else input


class BiLSTM(nn.Module):
    """Two LSTMs over padded sentences. PyTorch's packed sequences would bypass its fast CPU kernels."""

    def __init__(self, inputs: int, hidden: int) -> None:
        super().__init__()
        self.ahead = nn.LSTM(inputs, hidden, batch_first=True)
        self.back = nn.LSTM(inputs, hidden, batch_first=True)
        self.norm = nn.LayerNorm(2 * hidden)

    def forward(self, words: Tensor, mirror: Tensor) -> Tensor:
        def mirrored(states: Tensor) -> Tensor:
            return states.flatten(0, 1).index_select(0, mirror).view(states.shape)

        states = torch.cat([self.ahead(words)[0], mirrored(self.back(mirrored(words))[0])], -1)
        return self.norm(states)


class ArcScorer(nn.Module):
    """Biaffine scores, plus what each end of the arc makes of the pair's distance and agreement."""

    def __init__(self, inputs: int, size: int, dropout: float) -> None:
        super().__init__()
        self.ends = nn.Sequential(nn.Linear(inputs, 2 * size), nn.LeakyReLU(0.1), SentenceDropout(dropout))
        self.query = nn.Linear(size, size)
        self.dependent_kinds = nn.Linear(size, DISTANCE_KINDS + AGREEMENT_KINDS)
        self.head_kinds = nn.Linear(size, DISTANCE_KINDS + AGREEMENT_KINDS)

    def forward(self, states: Tensor, kinds: Tensor, barred: Tensor) -> Tensor:
        dependents, heads = self.ends(states).chunk(2, -1)
        scores = (self.query(dependents) @ heads.mT).float() * (2 * heads.shape[-1] ** -0.5)
        from_dependent, from_head = self.dependent_kinds(dependents).float(), self.head_kinds(heads).float().mT
        for kind in kinds.unbind(-1):
            scores = scores + from_dependent.gather(2, kind) + from_head.gather(1, kind)
        return scores.masked_fill(barred, IMPOSSIBLE)


class ContextReader(nn.Module):
    """Turns a pretrained encoder's vectors into an addition to the words' own. It starts by adding nothing."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.dropout = SentenceDropout(CONTEXT_DROPOUT)
        self.linear = nn.Linear(inputs, outputs, bias=False)
        nn.init.zeros_(self.linear.weight)
        # A few of an encoder's units are many times as large as the rest.
        self.mean: Tensor
        self.spread: Tensor
        self.register_buffer("mean", torch.zeros(inputs))
        self.register_buffer("spread", torch.ones(inputs))

    def standardise(self, sample: Tensor) -> None:
        spread, self.mean = torch.std_mean(sample.float(), 0, correction=0)
        self.spread = spread.clamp(min=0.01)

    def forward(self, context: Tensor) -> Tensor:
        words = self.linear(self.dropout((context.float() - self.mean) / self.spread)).float()
        return 0.1 * words * functional.dropout(words.new_ones(*words.shape[:2], 1), CONTEXT_DROPOUT, self.training)


class Network(nn.Module):
    def __init__(self, shape: Shape, vocabulary: Vocabulary, dropout: float = 0.0, forgetting: float = 0.0) -> None:
        super().__init__()
        size, width = shape.embedding, 2 * shape.hidden
        self.forms = nn.EmbeddingBag(len(vocabulary.form_parts) + 1, size, mode="sum")
        self.lemmas = nn.Embedding(len(vocabulary.lemmas) + 1, size)
        self.tag_count = len(vocabulary.tag_parts) + 1
        self.tags = nn.Embedding(2 * self.tag_count, size)
        self.root = nn.Parameter(torch.randn(3 * size) * 0.3)
        self.given_labels = nn.Embedding(len(vocabulary.labels) + 2, shape.arc)
        self.label_kinds = nn.Embedding(DISTANCE_KINDS + AGREEMENT_KINDS, shape.arc)
        for embedding in (self.forms, self.lemmas, self.tags, self.given_labels, self.label_kinds):
            nn.init.normal_(embedding.weight, std=0.1)
        self.context = ContextReader(shape.context, 3 * size) if shape.context else None
        self.dropout = SentenceDropout(dropout)
        self.part_dropout = [dropout + forgetting, dropout + forgetting, 0.3 * dropout]
        self.lower = nn.ModuleList(BiLSTM(width if n else 3 * size, shape.hidden) for n in range(shape.lower))
        self.guess = ArcScorer(width, shape.arc, dropout)
        self.messages = nn.Linear(width, 2 * shape.arc)
        self.hearing = nn.Linear(3 * shape.arc, width)
        self.upper = nn.ModuleList(BiLSTM(width, shape.hidden) for _ in range(shape.upper))
        self.arcs = ArcScorer(width, shape.arc, dropout)
        self.label_ends = nn.Sequential(nn.Linear(width, 2 * shape.arc), SentenceDropout(dropout))
        self.label_output = nn.Linear(2 * shape.arc, len(vocabulary.labels))
        # A tag is scored as a whole and by its parts, so that a rare tag learns from its relatives.
        self.tag_hidden = nn.Sequential(nn.Linear(width + 3 * size, 2 * shape.arc), nn.GELU())
        self.tag_output = nn.Linear(2 * shape.arc, len(vocabulary.tags) + self.tag_count)
        self.tag_parts: Tensor
        parts = torch.tensor([vocabulary.tag_row(tag)[: -len(AGREEING)] for tag in vocabulary.tags], device="cpu")
        self.register_buffer("tag_parts", parts, persistent=False)

    def embed(self, batch: Batch) -> Tensor:
        rows = batch.rows.flatten(0, 1)
        tags = rows[:, TAGS] + self.tag_count * batch.untagged.view(-1, 1)
        tag_bags = torch.zeros(len(rows), 2 * self.tag_count, device=rows.device).scatter_(1, tags, 1.0)
        parts = [self.forms(rows[:, FORM]), self.lemmas(rows[:, LEMMA]), tag_bags @ self.tags.weight]
        words = torch.stack([part.float() for part in parts], 1)
        if self.training:
            # Whole parts are dropped, so that no one of them is relied on.
            rates = torch.tensor(self.part_dropout, device=rows.device)[:, None]
            words = words * (torch.rand(len(rows), 3, 1, device=rows.device) > rates) / (1 - rates)
        words = words.view(*batch.rows.shape[:2], -1)
        if self.context:
            words = words + self.context(batch.context)
        return torch.cat([self.root.expand(len(words), 1, -1), words[:, 1:]], 1)

    def forward(self, batch: Batch) -> Reading:
        present = batch.present
        count, longest = present.shape
        places = torch.arange(longest, device=present.device)
        mirror = torch.where(present, batch.lengths[:, None] - 1 - places, places)
        mirror = (mirror + longest * torch.arange(count, device=present.device)[:, None]).flatten()
        barred = ~present[:, None, :] | (places[:, None] == places)
        kinds = _pair_kinds(batch.rows)

        words = states = self.embed(batch)
        for depth, layer in enumerate(self.lower):
            read = layer(self.dropout(states), mirror)
            states = states + read if depth else read
        guess = self.guess(self.dropout(states), kinds, barred)

        given = batch.heads != FREE
        belief = torch.where(given[..., None], places == batch.heads[..., None], guess.softmax(-1))
        belief = belief * (present & (places > 0))[..., None]
        hints = self.given_labels(torch.where(batch.labels == FREE, given.long(), batch.labels + 2))
        as_head, as_child = self.messages(self.dropout(states)).chunk(2, -1)
        heard = torch.cat([belief @ as_head, belief.mT @ functional.gelu(as_child + hints), hints], -1)
        states = states + self.hearing(heard)
        for layer in self.upper:
            states = states + layer(self.dropout(states), mirror)
        states = self.dropout(states)
        return Reading(guess, self.arcs(states, kinds, barred), states, words, kinds)

    def label_scores(self, reading: Reading, heads: Tensor) -> Tensor:
        """[B, N, K, labels] for K heads of each word, given as [B, N, K]."""
        dependents, governors = self.label_ends(reading.states).chunk(2, -1)
        sentences = torch.arange(len(heads), device=heads.device)[:, None, None]
        governors = functional.embedding(heads + sentences * heads.shape[1], governors.flatten(0, 1))
        kinds = reading.kinds.gather(2, heads[..., None].expand(-1, -1, -1, 2))
        dependents = dependents[:, :, None]
        summed = functional.gelu(dependents + governors + self.label_kinds(kinds).sum(-2))
        return self.label_output(torch.cat([summed, dependents.tanh() * governors], -1)).float()

    def tag_scores(self, reading: Reading, chosen: Tensor) -> Tensor:
        """[words, tags] for the words that the mask [B, N] chooses."""
        words = torch.cat([reading.states[chosen], reading.embedded[chosen]], -1)
        # PyTorch compiles and keeps a CPU kernel for each size that it meets, so sizes are rounded up.
        hidden = self.tag_hidden(functional.pad(words, (0, 0, 0, -len(words) % 64)))
        wholes, parts = self.tag_output(hidden).float().split([len(self.tag_parts), self.tag_count], -1)
        bags = parts.new_zeros(len(self.tag_parts), self.tag_count).scatter_(1, self.tag_parts, 1.0)
        return (wholes + (parts[:, 1:] @ bags[:, 1:].T).float())[: len(words)]
