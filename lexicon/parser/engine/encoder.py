"""What a pretrained encoder makes of each word in its sentence. It is not trained, so a sentence is read only once."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Any

import torch
from safetensors import SafetensorError
from torch import Tensor

from lexicon.parser.engine import encoder_files, hardware
from lexicon.parser.engine.batches import groups
from lexicon.syntax.refusal import Refusal
from lexicon.syntax.token import Token

BATCH_PIECES = 1_500
# A longer sentence is read in parts, and a longer form only in part.
MOST_PIECES, MOST_LETTERS = 512, 60
# Tagging, parsing and each re-parsing all ask for the same sentence.
REMEMBERED_WORDS = 100_000

Forms = tuple[str, ...]


class Encoder:
    def __init__(self, folder: Path) -> None:
        from transformers import AutoConfig, AutoModel, AutoTokenizer
        from transformers.utils import logging

        logging.set_verbosity_error()
        logging.disable_progress_bar()
        safe: dict[str, Any] = {"local_files_only": True, "trust_remote_code": False}
        config = AutoConfig.from_pretrained(folder, **safe)
        # Syntax is plainest a little above the middle, so the top third is not even loaded.
        self._lower_layer = config.num_hidden_layers // 2
        config.num_hidden_layers = max(1, config.num_hidden_layers * 2 // 3)
        dtype = torch.bfloat16 if hardware.has_bfloat16() else torch.float32
        network, loading = AutoModel.from_pretrained(
            folder, config=config, dtype=dtype, use_safetensors=True, output_loading_info=True, **safe
        )
        # These would be random, and different in each process.
        if missing := [name for name in loading["missing_keys"] if not name.startswith("pooler.")]:
            raise ValueError(f"it has no weights for {min(missing)}")
        self._network = network.eval().to(hardware.device())
        self._tokenizer = AutoTokenizer.from_pretrained(folder, add_prefix_space=True, padding_side="right", **safe)
        self.size: int = config.hidden_size
        self._read: dict[Forms, Tensor] = {}
        self._lock = Lock()

    def read(self, texts: Sequence[list[Token]]) -> list[Tensor]:
        """[1 + words, size] for each sentence. Row 0 stands for the root."""
        wanted = [tuple(word.form[:MOST_LETTERS] for word in words) for words in texts]
        with self._lock:
            if new := [forms for forms in dict.fromkeys(wanted) if forms not in self._read]:
                self._read.update(zip(new, self._vectors(new), strict=True))
            found = [self._read[forms] for forms in wanted]
            if new and sum(map(len, self._read)) > REMEMBERED_WORDS:
                self._read.clear()
        return found

    @torch.no_grad()
    def _vectors(self, texts: list[Forms]) -> list[Tensor]:
        """A word is the mean of its pieces."""
        parts = self._tokenizer(
            [*map(list, texts)],
            is_split_into_words=True,
            truncation=True,
            max_length=min(MOST_PIECES, self._tokenizer.model_max_length),
            return_overflowing_tokens=True,
        )
        lengths = [len(pieces) for pieces in parts["input_ids"]]
        vectors = [torch.zeros(1 + len(forms), self.size, dtype=torch.bfloat16) for forms in texts]
        for batch in groups(sorted(range(len(lengths)), key=lengths.__getitem__), lengths, BATCH_PIECES):
            pieces = {"input_ids": [parts["input_ids"][part] for part in batch]}
            # PyTorch compiles and keeps a CPU kernel for each size that it meets.
            padded = self._tokenizer.pad(pieces, return_tensors="pt", pad_to_multiple_of=8).to(hardware.device())
            layers = self._network(**padded, output_hidden_states=True).hidden_states
            for part, states in zip(batch, (layers[self._lower_layer].float() + layers[-1]).cpu() / 2, strict=True):
                words = torch.tensor([0 if word is None else word + 1 for word in parts.word_ids(part)])
                nodes, places, sizes = words.unique(return_inverse=True, return_counts=True)
                sums = torch.zeros(len(nodes), self.size).index_add_(0, places, states[: len(words)])
                vectors[parts["overflow_to_sample_mapping"][part]][nodes] = (sums / sizes[:, None]).bfloat16()
        return vectors


@lru_cache(maxsize=2)
def loaded(name: str, digest: str) -> Encoder:
    """Models with one encoder share it."""
    folder = encoder_files.folder_of(name, digest)
    try:
        return Encoder(folder)
    except (OSError, ValueError, AttributeError, RuntimeError, SafetensorError) as error:
        raise Refusal(f"{name} cannot be read as an encoder like BERT: {str(error)[:200]}") from error
