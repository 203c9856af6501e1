"""Edits that keep a sentence's tokens. Each changes the sentence in place."""

from collections.abc import Iterator
from contextlib import contextmanager

from lexicon.syntax.enhanced import edges, set_edges
from lexicon.syntax.parse import ancestors, head_numbers
from lexicon.syntax.refusal import Refusal
from lexicon.syntax.sentence import Sentence
from lexicon.syntax.token import BLANK, Token

# What became of the tokens that an edit replaced: several keys after a split, none after a deletion.
KeyMap = dict[int, tuple[int, ...]]
# Relations whose enhanced labels take the same case markers.
MARKED_ALIKE = ({"obl", "nmod"}, {"acl", "advcl"})


def token_with_key(sentence: Sentence, key: int) -> Token:
    token = next((token for token in sentence.tokens if token.key == key), None)
    if token is None:
        raise Refusal(f"The sentence has no token with the key {key}.")
    return token


def word_with_key(sentence: Sentence, key: int) -> Token:
    token = token_with_key(sentence, key)
    if not token.is_word:
        raise Refusal(
            f"“{token.form}” is {'a multiword token' if token.is_multiword else 'an empty node'}, not a word."
        )
    return token


@contextmanager
def following_text(sentence: Sentence) -> Iterator[None]:
    """Rewrite the `# text` line if the edit changes the text."""
    before = sentence.text()
    yield
    if sentence.metadata("text") is not None and sentence.text() != before:
        sentence.set_metadata("text", sentence.text())


def is_unannotated(sentence: Sentence) -> bool:
    return all(token.head == BLANK for token in sentence.tokens)


def begin_tree(sentence: Sentence) -> None:
    """A sentence without a tree starts with all its words on the root."""
    if is_unannotated(sentence):
        for word in sentence.words:
            word.head = "0"


def set_columns(sentence: Sentence, key: int, columns: dict[str, str]) -> None:
    token = token_with_key(sentence, key)
    if "deprel" in columns:
        begin_tree(sentence)
        _follow_in_enhanced(word_with_key(sentence, key), token.head, columns["deprel"])
    if token.is_multiword and columns.keys() - {"form", "misc"}:
        raise Refusal(f"“{token.form}” is a multiword token: annotate its words instead.")
    with following_text(sentence):
        for name, value in columns.items():
            setattr(token, name, value)


def attach(sentence: Sentence, heads: dict[int, int]) -> None:
    """Give words new heads, by key; 0 is the root. Cycles that were there before may stay."""
    begin_tree(sentence)
    words = sentence.words
    numbers = head_numbers(words)
    moves = {
        int(word_with_key(sentence, key).id): int(word_with_key(sentence, head).id) if head else 0
        for key, head in heads.items()
    }
    moves = {node: head for node, head in moves.items() if head != numbers[node]}
    for node, head in moves.items():
        numbers[node] = head
    for node, head in moves.items():
        if node == head:
            raise Refusal(f"“{words[node - 1].form}” cannot depend on itself.")
        if node in ancestors(numbers, node):
            word, above = words[node - 1].form, words[head - 1].form
            raise Refusal(f"That would make a cycle: “{above}” depends on “{word}”. Attach “{above}” elsewhere first.")
    for node, head in moves.items():
        word_moved = words[node - 1]
        _follow_in_enhanced(word_moved, str(head), word_moved.deprel)
        word_moved.head = str(head)


def _follow_in_enhanced(word: Token, head: str, deprel: str) -> None:
    """An enhanced edge that repeats the basic one, perhaps with a case marker added, is corrected with it."""
    found = edges(word)
    for place, (old_head, label) in enumerate(found):
        if old_head == word.head and f"{label}:".startswith(f"{word.deprel}:"):
            keeps_marker = deprel == word.deprel or {deprel, word.deprel} in MARKED_ALIKE
            found[place] = (head, deprel + label.removeprefix(word.deprel) * keeps_marker)
            set_edges(word, found)
            return
