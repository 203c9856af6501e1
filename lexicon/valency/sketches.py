"""Small numbers that stand for a use's signature and fillers in an index.

The database rules most uses out by them without reading a row. Different uses can share one, so a match is checked.
"""

from collections.abc import Iterable
from functools import lru_cache
from zlib import crc32

from lexicon.valency.induction.lemmas import entry_key

# As many as a signed 64-bit column has.
BITS = 63


def signature_hash(signature: str) -> int:
    return crc32(signature.encode()) >> 1


@lru_cache(maxsize=1 << 16)
def key_bits(key: str) -> int:
    hashed = crc32(key.encode())
    return 1 << hashed % BITS | 1 << hashed // BITS % BITS


def filler_bits(fillers: Iterable[str]) -> int:
    """A Bloom filter: it has the `key_bits` of each filler's entry."""
    bits = 0
    for filler in fillers:
        bits |= key_bits(entry_key(filler))
    return bits
