"""How large a model is and how long it trains."""

from dataclasses import dataclass, replace

TUNED_WORDS = 45_000
# The share of words whose form occurs once, up to which the usual dropout is enough.
FEW_SINGLETONS = 0.08


@dataclass(frozen=True)
class Shape:
    """The sizes of one network."""

    embedding: int
    hidden: int
    # BiLSTM layers before and after the first guess at the tree.
    lower: int
    upper: int
    arc: int
    # Of the pretrained encoder's vectors, if there is one.
    context: int = 0


@dataclass(frozen=True)
class Profile:
    """Settings for a corpus of TUNED_WORDS."""

    name: str
    description: str
    shape: Shape
    epochs: int
    networks: int = 1
    batch_words: int = 800
    rate: float = 4e-3
    decay: float = 0.3
    dropout: float = 0.22
    # Added to the dropout of whole forms and lemmas.
    forgetting: float = 0.0
    # The shares of training sentences shown without their tags, and with some of their arcs.
    untagged: float = 0.3
    hinted: float = 0.2
    pretrained: bool = False

    def scaled_to(self, words: int, singletons: float) -> "Profile":
        """A larger corpus needs fewer passes and less restraint. A small one needs small batches for enough steps.

        Where many forms occur once, as in poetry, a network would learn sentences by heart from their words.
        """
        size, sparseness = words / TUNED_WORDS, min(max(singletons - FEW_SINGLETONS, 0), 0.12)
        return replace(
            self,
            epochs=max(1, round(self.epochs * min(1.5, size**-0.3, 6 * size**-0.75))),
            batch_words=min(self.batch_words, max(100, words // 25)),
            decay=self.decay * min(1, size**-0.5),
            dropout=self.dropout * (1 + 5 * sparseness),
            forgetting=2.5 * sparseness,
        )


PROFILES = {
    profile.name: profile
    for profile in (
        Profile("quick", "a small network, soon ready", Shape(64, 128, 1, 1, 96), 20, rate=6e-3, untagged=0.25),
        Profile("default", "accurate, and fast at parsing", Shape(80, 160, 2, 1, 112), 55),
        Profile(
            "best",
            "two networks that vote, on a pretrained encoder of 1.1 GB",
            Shape(80, 160, 2, 1, 112),
            45,
            networks=2,
            pretrained=True,
        ),
    )
}
