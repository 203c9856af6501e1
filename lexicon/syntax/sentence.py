from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from lexicon.syntax.frames import Frame
from lexicon.syntax.status import Status
from lexicon.syntax.token import Token

MAX_TOKENS = 2_000


@dataclass(slots=True)
class Sentence:
    """Rows in file order. Word ids run 1, 2, 3…; heads and labels may be missing or wrong."""

    tokens: list[Token] = field(default_factory=list)
    # Whole lines, each with its "#".
    comments: list[str] = field(default_factory=list)
    frames: list[Frame] = field(default_factory=list)
    # The status that the file states, if it does.
    status: Status | None = None
    # What the source format needs to write the sentence back whole, such as its XML.
    source: str = ""
    # Its place in its document, where the sentences come as a selection.
    number: str = field(default="", compare=False)

    @property
    def words(self) -> list[Token]:
        return [token for token in self.tokens if token.id.isdigit()]

    def surface(self) -> Iterator[Token]:
        """The tokens as written: a multiword token in place of its words, and no empty or artificial nodes."""
        covered = 0
        for token in self.tokens:
            if token.id.isdigit():
                if (not covered or int(token.id) > covered) and "Artificial=" not in token.misc:
                    yield token
            elif token.is_multiword:
                covered = int(token.id.partition("-")[2])
                yield token

    def text(self) -> str:
        return "".join([token.form + " " if token.space_after else token.form for token in self.surface()]).rstrip()

    def metadata(self, name: str) -> str | None:
        """The value of the first `# name = value` comment."""
        place = self._comment_place(name)
        return None if place is None else self.comments[place].partition("=")[2].strip()

    def set_metadata(self, name: str, value: str) -> None:
        place = self._comment_place(name)
        if place is None:
            self.comments.append(f"# {name} = {value}")
        elif self.metadata(name) != value:
            self.comments[place] = f"# {name} = {value}"

    def _comment_place(self, name: str) -> int | None:
        for place, line in enumerate(self.comments):
            found, equals, _ = line[1:].partition("=")
            if equals and found.strip() == name:
                return place
        return None

    def copy(self) -> "Sentence":
        """A copy whose tokens and comments can be changed freely."""
        return replace(self, tokens=[token.copy() for token in self.tokens], comments=list(self.comments))

    def rows(self) -> str:
        """The comments and token rows as CoNLL lines, without a final line break."""
        return "\n".join(self.comments + [token.row() for token in self.tokens])
