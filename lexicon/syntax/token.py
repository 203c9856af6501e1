from dataclasses import dataclass
from operator import attrgetter
from typing import Any

BLANK = "_"
COLUMNS = ("id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel", "deps", "misc")
_values = attrgetter(*COLUMNS, "key", "extra")


@dataclass(slots=True)
class Token:
    """One row of a sentence, in the ten CoNLL columns, each as it was read.

    `id` is "3" for a word, "3-4" for a multiword token and "3.1" for an empty node. No column holds a tab or a line
    break. An elliptic node that takes part in the basic tree, as in Perseus and PROIEL, is a word with `Artificial`
    in MISC.
    """

    id: str
    form: str
    lemma: str = BLANK
    upos: str = BLANK
    xpos: str = BLANK
    feats: str = BLANK
    head: str = BLANK
    deprel: str = BLANK
    deps: str = BLANK
    misc: str = BLANK
    # Unique in the document and never reused, unlike `id`. Other layers point at it.
    key: int = 0
    # One line that only the source format understands: further columns, or the token's id in the file.
    extra: str = ""

    # The generic ways to copy and pickle a dataclass would take half of a conversion's time.
    def copy(self) -> "Token":
        return Token(*_values(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return Token, _values(self)

    @property
    def is_word(self) -> bool:
        return self.id.isdigit()

    @property
    def is_multiword(self) -> bool:
        return "-" in self.id

    @property
    def is_empty(self) -> bool:
        return "." in self.id

    @property
    def is_artificial(self) -> bool:
        return "Artificial=" in self.misc

    @property
    def space_after(self) -> bool:
        return "SpaceAfter=No" not in self.misc

    def row(self) -> str:
        return (
            f"{self.id}\t{self.form}\t{self.lemma}\t{self.upos}\t{self.xpos}\t"
            f"{self.feats}\t{self.head}\t{self.deprel}\t{self.deps}\t{self.misc}"
        )


def items(column: str) -> list[str]:
    """The `|`-separated items of FEATS, DEPS or MISC."""
    return [] if column in (BLANK, "") else column.split("|")


def joined(parts: list[str]) -> str:
    return "|".join(parts) or BLANK


def attribute(column: str, name: str) -> str | None:
    """The value of the first `name=value` item."""
    prefix = f"{name}="
    return next((item.removeprefix(prefix) for item in items(column) if item.startswith(prefix)), None)


def with_attribute(column: str, name: str, value: str | None) -> str:
    """The column with `name` set, or dropped for None. Other items keep their places."""
    parts = items(column)
    place = next((i for i, item in enumerate(parts) if item.startswith(f"{name}=")), len(parts))
    parts[place : place + 1] = [] if value is None else [f"{name}={value}"]
    return joined(parts)
