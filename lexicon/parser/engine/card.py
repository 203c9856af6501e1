from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass
class Card:
    """What a model was trained on, and how well it did on the sentences held out from that."""

    scheme: str
    profile: str
    sentences: int
    words: int
    seed: int = 0
    # The pretrained encoder's name, if there is one, and its weights' SHA-256: any other would give the networks noise.
    encoder: str = ""
    encoder_digest: str = ""
    cpu_seconds: float = 0.0
    held_out_words: int = 0
    # las, uas and la with given tags; and lemmas, tags and las_from_forms without.
    scores: dict[str, float] = field(default_factory=dict)
    # (share of the training done, held-out LAS).
    curve: list[tuple[float, float]] = field(default_factory=list)


# Given the share done and the card so far. It may raise to stop the training.
Report = Callable[[float, Card], None]
