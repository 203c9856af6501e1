"""Frames and null instantiations in MISC. Each word names what it belongs to, so no item holds a word's number.

    FrameTarget=7:Arriving:framenet:arrive.v    FrameRole=7.1:Theme    FrameNull=7.2:Goal:DNI    FrameAntecedent=7.2.1

docs/formats.md describes the convention.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, count
from urllib.parse import unquote

from lexicon.formats.columns import escaped
from lexicon.formats.spool import spooled
from lexicon.syntax.document import Document
from lexicon.syntax.frames import Frame, NullType, Role
from lexicon.syntax.refusal import Refusal
from lexicon.syntax.sentence import Sentence
from lexicon.syntax.token import Token, items, joined

NEWDOC = re.compile(r"^#[^\S\n]*newdoc\b", re.MULTILINE)
_NUMBER = r"[0-9]{1,9}"
_ENTRIES = {
    "FrameTarget": re.compile(rf"{_NUMBER}((:[^:]*){{3,}})?"),
    "FrameRole": re.compile(rf"{_NUMBER}\.{_NUMBER}(:.+)?"),
    "FrameNull": re.compile(rf"{_NUMBER}\.{_NUMBER}:[^:]*:(DNI|INI|CNI|INC|)(:.+)?"),
    "FrameAntecedent": re.compile(rf"{_NUMBER}\.{_NUMBER}\.{_NUMBER}"),
}

Id = tuple[int, ...]


def _entry(id: str, *fields: str, attributes: dict[str, str] | None = None) -> str:
    pairs = [f"{name}={value}" for name, value in (attributes or {}).items()]
    return ":".join([id, *(escaped(field, ":,") for field in (*fields, *pairs))])


def _marks(frame: Frame, number: int, present: set[int]) -> Iterator[tuple[int, str, str]]:
    """Each token's key, with an item's name and entry."""
    first, *others = [key for key in frame.target if key in present] or [min(present)]
    attributes = frame.attributes | ({"pseudo": "yes"} if frame.pseudo else {})
    named = (frame.name, frame.inventory, frame.lexical_unit)
    yield first, "FrameTarget", _entry(str(number), *named, attributes=attributes)
    yield from ((key, "FrameTarget", str(number)) for key in others)
    for place, role in enumerate(frame.roles, 1):
        id, attributes = f"{number}.{place}", role.attributes
        if role.span and not role.null:
            attributes = attributes | ({"incorporated": "yes"} if role.incorporated else {})
            yield from ((key, "FrameRole", _entry(id, role.name, attributes=attributes)) for key in role.span)
        else:
            type = role.null or ("INC" if role.incorporated else "")
            yield first, "FrameNull", _entry(id, role.name, type, attributes=attributes)
        for part, span in enumerate(role.antecedents, 1):
            yield from ((key, "FrameAntecedent", f"{id}.{part}") for key in span)


class FrameItems:
    """The items of one file. Each document takes two passes, since an antecedent may precede its frame."""

    def __init__(self) -> None:
        # By token key, then by the item's name. The first pass keeps only what points into other sentences.
        self.waiting: defaultdict[int, defaultdict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        self._first, self._second = count(1), count(1)

    def begin_document(self, first_lines: str) -> None:
        """Without `# newdoc` it will be read as part of the one before, and so its numbers run on."""
        self.waiting.clear()
        if NEWDOC.search(first_lines):
            self._first, self._second = count(1), count(1)

    def _note(self, sentence: Sentence, numbers: Iterator[int], far: bool) -> None:
        present = {token.key for token in sentence.tokens} if sentence.frames else set()
        for frame in sentence.frames:
            for key, name, entry in _marks(frame, next(numbers), present):
                if (key not in present) == far:
                    self.waiting[key][name].append(entry)

    def surveyed(self, sentence: Sentence) -> Sentence:
        self._note(sentence, self._first, far=True)
        return sentence

    def marked(self, sentence: Sentence) -> Sentence:
        self._note(sentence, self._second, far=False)
        if not self.waiting or not any(token.key in self.waiting for token in sentence.tokens):
            return sentence
        sentence = sentence.copy()
        for token in sentence.tokens:
            if found := self.waiting.pop(token.key, None):
                added = [f"{name}={','.join(sorted(found[name], key=_id))}" for name in _ENTRIES if name in found]
                token.misc = joined(items(token.misc) + added)
        return sentence


def with_frames_in_misc(documents: Iterable[Document]) -> Iterator[Sentence]:
    found = FrameItems()
    for document in documents:
        rest = iter(document.sentences)
        if first := next(rest, None):
            found.begin_document("\n".join(first.comments))
            surveyed = map(found.surveyed, chain([first], rest))
            yield from map(found.marked, list(surveyed) if isinstance(document.sentences, list) else spooled(surveyed))


def _id(entry: str) -> Id:
    return tuple(map(int, entry.partition(":")[0].split(".")))


def _entries(token: Token) -> Iterator[tuple[str, str, list[str]]]:
    """Each well-formed item, with its name and entries."""
    for item in items(token.misc) if "Frame" in token.misc else ():
        name, _, value = item.partition("=")
        if name in _ENTRIES and all(map(_ENTRIES[name].fullmatch, value.split(","))):
            yield item, name, value.split(",")


class _Collected:
    def __init__(self, file: str) -> None:
        self.file = file
        self.keys: defaultdict[Id, list[int]] = defaultdict(list)
        self.fields: dict[Id, tuple[str, list[str]]] = {}
        self.parts: defaultdict[Id, set[Id]] = defaultdict(set)

    def add(self, sentence: Sentence) -> Sentence:
        for token in sentence.tokens:
            for _, name, entries in _entries(token):
                for entry in entries:
                    self.keys[id := _id(entry)].append(token.key)
                    self.parts[id[:-1]].add(id)
                    if name == "FrameTarget" and ":" in entry and id in self.fields:
                        raise Refusal(
                            f"{self.file}: a second frame has the number {id[0]}, at “{token.form[:40]}”. "
                            "If files were joined, put the line “# newdoc” before the first sentence of each."
                        )
                    if ":" in entry:
                        self.fields.setdefault(
                            id, (name, [unquote(field) for field in entry.replace("%00", "").split(":")[1:]])
                        )
        return sentence

    def frame(self, id: Id) -> Frame:
        name, inventory, unit, *pairs = self.fields[id][1]
        attributes = dict(pair.partition("=")[::2] for pair in pairs)
        roles = [self._role(role) for role in sorted(self.parts[id]) if role in self.fields]
        pseudo = attributes.pop("pseudo", "") == "yes"
        return Frame(name, tuple(self.keys[id]), unit, roles, inventory or "framenet", pseudo, attributes=attributes)

    def _role(self, id: Id) -> Role:
        item, (name, *rest) = self.fields[id]
        type = rest.pop(0) if item == "FrameNull" else ""
        attributes = dict(pair.partition("=")[::2] for pair in rest)
        span = tuple(self.keys[id]) if item == "FrameRole" else ()
        antecedents = tuple(tuple(self.keys[part]) for part in sorted(self.parts[id]))
        incorporated = type == "INC" or attributes.pop("incorporated", "") == "yes"
        return Role(name, span, NullType.__members__.get(type), antecedents, incorporated, attributes=attributes)


def with_frames_from_misc(sentences: Iterable[Sentence], file: str) -> Iterator[Sentence]:
    """Move the items out of MISC, into frames. An item whose frame is missing stays where it is."""
    sentences = iter(sentences)
    for first in sentences:
        if any(next(_entries(token), None) for token in first.tokens if "Frame" in token.misc):
            break
        yield first
    else:
        return
    collected = _Collected(file)
    for sentence in spooled(map(collected.add, chain([first], sentences))):
        frames: set[Id] = set()
        for token in sentence.tokens:
            for item, name, entries in list(_entries(token)):
                ids = list(map(_id, entries))
                if name == "FrameTarget":
                    frames.update(id for id in ids if id in collected.fields and collected.keys[id][0] == token.key)
                if all(id[:1] in collected.fields and id[:2] in collected.fields for id in ids):
                    token.misc = joined([each for each in items(token.misc) if each != item])
        sentence.frames = [collected.frame(id) for id in sorted(frames)]
        yield sentence
