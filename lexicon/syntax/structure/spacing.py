"""What stands between words, when words come and go: spaces, and the punctuation that PROIEL keeps in MISC."""

import regex

from lexicon.syntax.sentence import Sentence
from lexicon.syntax.structure.numbering import Conventions
from lexicon.syntax.token import Token, attribute, with_attribute

BEFORE, AFTER = "PunctBefore", "PunctAfter"


def _is_letter(text: str) -> bool:
    """Of its first character. Digits count, and the vowel signs and accents that `str.isalnum` leaves out."""
    return bool(regex.match(r"[\p{L}\p{M}\p{N}]", text))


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
    sides = [side for side in (BEFORE, AFTER) if attribute(leaving.misc, side) is not None]
    if sides == [BEFORE] and after and attribute(after.misc, BEFORE) is None:
        copy_punctuation(BEFORE, leaving, after)
    # A full stop outlives a comma. Quotation marks on both sides go with their word.
    if sides == [AFTER] and before and (not after or attribute(before.misc, AFTER) is None):
        copy_punctuation(AFTER, leaving, before)
    if before and after:
        is_word, joins_words = _is_letter(leaving.form), _is_letter(before.form[-1:]) and _is_letter(after.form)
        spaces = (before.space_after, leaving.space_after)
        conventions.set_space_after(before, all(spaces) if is_word and not joins_words else any(spaces))


def open_gap(sentence: Sentence, arriving: Token, conventions: Conventions) -> None:
    """With a word after “a”, “a.” is “a b.”."""
    before, _ = _neighbours(sentence, arriving)
    if before and not before.space_after and _is_letter(before.form[-1:]):
        conventions.set_space_after(arriving, False)
        conventions.set_space_after(before, _is_letter(arriving.form))
