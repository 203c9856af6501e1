"""CoNLL-U and CoNLL-X. Columns and comments stay as read, so a file comes back byte for byte."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby

from conllu.parser import parse_comment_line

from lexicon.formats.columns import keyed
from lexicon.formats.conll.frames import NEWDOC, with_frames_from_misc, with_frames_in_misc
from lexicon.formats.conll.plus import STANDARD, column_names, header_of, lacking, plus_rows, plus_sentence
from lexicon.formats.conll.rows import blocks, sentence_of
from lexicon.formats.faults import BadSentence, Faults
from lexicon.formats.format import FileNames, Format, Output
from lexicon.formats.source import Source
from lexicon.formats.spool import spooled
from lexicon.syntax.document import Document
from lexicon.syntax.sentence import Sentence

_ROW = re.compile(r"^\d+\t[^\t\n]*\t", re.MULTILINE)
_UD_SIGNS = re.compile(r"^# *(sent_id|text|newdoc|global\.columns)|^\d+[-.]\d+\t|\t[A-Z]\w+=\w|\troot\t", re.MULTILINE)


def _sentences(source: Source, faults: Faults, header: str) -> Iterator[Sentence]:
    read = partial(plus_sentence, names=column_names(header)) if header else sentence_of
    for start, block in blocks(source):
        if header and block[0] == header:
            start, block, header = start + 1, block[1:], ""
        try:
            if block:
                yield read(block)
        except BadSentence as bad:
            faults.skip_sentence(replace(bad.fault(source.name, start), value=block[bad.offset]))


def _read(name: str, source: Source, faults: Faults) -> Iterator[Document]:
    header = header_of(source.head()) if name == "conllu" else ""
    current: tuple[int, dict[str, str | None]] = (0, {"newdoc id": source.stem})

    def document_of(sentence: Sentence) -> tuple[int, dict[str, str | None]]:
        nonlocal current
        if any(map(NEWDOC.match, sentence.comments)):
            current = (current[0] + 1, dict(pair for line in sentence.comments for pair in parse_comment_line(line)))
        return current

    for (number, about), group in groupby(_sentences(source, faults, header), document_of):
        sentences = keyed(group)
        yield Document(
            about.get("newdoc id") or f"{source.stem} {number}",
            with_frames_from_misc(sentences, source.name) if name == "conllu" else sentences,
            format=name,
            running_text=name == "conllu" and about.get("running_text") != "no",
            author=about.get("author") or "",
            work=about.get("work") or "",
            citation=about.get("work_citation") or "",
            source=header,
        )


def _plus(header: str, sentences: Iterable[Sentence]) -> Iterator[bytes]:
    names, added = column_names(header), set()

    def surveyed(sentence: Sentence) -> Sentence:
        added.update(lacking(sentence, names))
        return sentence

    for place, sentence in enumerate(spooled(map(surveyed, sentences))):
        if not place:
            header = " ".join([header, *(name for name in STANDARD if name in added)])
            yield f"{header}\n".encode()
        yield f"{plus_rows(sentence, column_names(header))}\n\n".encode()


def _plain(sentences: Iterable[Sentence]) -> Iterator[bytes]:
    return (f"{sentence.rows()}\n\n".encode() for sentence in sentences)


def _write_conllu(documents: Iterable[Document], name: str) -> Iterator[Output]:
    """One file, and another wherever the columns change."""
    names = FileNames()
    for header, group in groupby(documents, lambda document: document.source if document.format == "conllu" else ""):
        members = list(group) if isinstance(documents, list) else group  # noqa: B031
        sentences = with_frames_in_misc(members)
        if header:
            yield Output(names.take(f"{name}.conllup"), _plus(header, sentences))
        else:
            yield Output(names.take(f"{name}.conllu"), _plain(sentences))


def _write_conllx(documents: Iterable[Document], name: str) -> Iterator[Output]:
    yield Output(FileNames().take(f"{name}.conll"), _plain(s for document in documents for s in document.sentences))


def _is_conllu(name: str, head: str) -> bool:
    if name.lower().endswith((".conllu", ".conllup")) or header_of(head):
        return True
    return bool(_ROW.search(head) and _UD_SIGNS.search(head))


def _is_conllx(name: str, head: str) -> bool:
    return name.lower().endswith((".conll", ".conllx")) or bool(re.match(r"\s*(#.*\s+)*+1\t[^\t\n]*\t", head))


CONLLU = Format("conllu", "CoNLL-U", ".conllu", _is_conllu, partial(_read, "conllu"), _write_conllu)
CONLLX = Format("conllx", "CoNLL-X", ".conll", _is_conllx, partial(_read, "conllx"), _write_conllx)
