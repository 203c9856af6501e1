"""What stands between words, when words come and go: spaces, and the punctuation that PROIEL keeps in MISC."""

from lexicon.syntax.sentence import Sentence
from lexicon.syntax.structure.numbering import Conventions
from lexicon.syntax.token import Token, attribute, with_attribute

BEFORE, AFTER = "PunctBefore", "PunctAfter"


def copy_punctuation(side: str, source: Token, target: Token) -> None:
    target.misc = with_attribute(target.misc, side, attribute(source.misc, side))


def _neighbours(sentence: Sentence, token: Token) -> tuple[Token | None, Token | None]:
    written = list(sentence.surface())
    if token not in written:
        return None, None
    place = written.index(token)
    return written[place - 1] if place else None, next(iter(written[place + 1 :]), None)


def close_gap(sentence: Sentence, leaving: Token, conventions: Conventions) -> None:
    """Without its comma “a, b” is “a b”, and without its word “a b.” is “a.”."""
    before, after = _neighbours(sentence, leaving)
    for side, heir in ((AFTER, before), (BEFORE, after)):
        if heir and attribute(heir.misc, side) is None:
            copy_punctuation(side, leaving, heir)
    if before and after:
        is_word, joins_words = leaving.form[:1].isalnum(), before.form[-1:].isalnum() and after.form[:1].isalnum()
        spaces = (before.space_after, leaving.space_after)
        conventions.set_space_after(before, all(spaces) if is_word and not joins_words else any(spaces))


def open_gap(sentence: Sentence, arriving: Token, conventions: Conventions) -> None:
    """With a word after “a”, “a.” is “a b.”."""
    before, _ = _neighbours(sentence, arriving)
    if before and not before.space_after and before.form[-1:].isalnum():
        conventions.set_space_after(arriving, False)
        conventions.set_space_after(before, arriving.form[:1].isalnum())
