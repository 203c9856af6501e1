import re
import unicodedata
from functools import lru_cache

_LETTERS = str.maketrans({"j": "i", "v": "u", "\u0304": None, "\u0306": None})
_PREPOSITIONS = {"ab": "a", "abs": "a", "ex": "e"}
_HOMOGRAPH = re.compile(r"(?<=[^\d#])#?(\d+)$")


@lru_cache(maxsize=1 << 16)
def entry_key(lemma: str) -> str:
    """The entry that a lemma belongs to: `Invĕnio#1`, `inuenio1` and `invenio` share one, `praesto2` has its own."""
    plain = unicodedata.normalize("NFC", unicodedata.normalize("NFD", lemma.strip().lower()).translate(_LETTERS))
    return _HOMOGRAPH.sub(lambda number: "" if number[1] == "1" else number[1], plain)


def marker_key(lemma: str) -> str:
    """A preposition or conjunction as frames name it. Treebanks differ in which form of *ab* and *ex* is the lemma."""
    key = entry_key(lemma)
    return _PREPOSITIONS.get(key, key)


def headword(lemma: str) -> str:
    """A lemma as the lexicon prints it: in its own spelling, without the homograph number 1."""
    return _HOMOGRAPH.sub(lambda number: "" if number[1] == "1" else number[1], lemma)


def stem(key: str) -> str:
    """An entry's key without what tells homographs apart: a number, or the IT-TB's `^cado`."""
    return _HOMOGRAPH.sub("", key).partition("^")[0] or key


@lru_cache(maxsize=1 << 14)
def is_deponent(lemma: str) -> bool:
    return stem(entry_key(lemma)).endswith("or")
