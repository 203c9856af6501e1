"""Fits documents to a format, and counts what it cannot hold."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from lexicon.formats import mapping
from lexicon.formats.columns import cell
from lexicon.formats.format import Output
from lexicon.formats.losses import count_losses
from lexicon.formats.registry import FORMATS, format_named
from lexicon.syntax.document import Document
from lexicon.syntax.refusal import Refusal
from lexicon.syntax.scheme import builtin_schemes
from lexicon.syntax.sentence import Sentence
from lexicon.syntax.token import BLANK, Token, items, joined

WRITABLE = [name for name, format in FORMATS.items() if format.write]
# The scheme that a format's other tools expect.
_EXPECTED = {"perseus": "ldt", "pml": "ittb", "proiel": "proiel"}


def target_scheme(source_format: str, scheme: str, format: str, wanted: str = "") -> str:
    """The scheme in which a document is written, or a refusal if the format cannot hold its trees."""
    title = format_named(format).title
    if format not in WRITABLE:
        raise Refusal(f"The format “{format}” can be read but not written. Choose from: {', '.join(WRITABLE)}.")
    target = wanted or scheme
    if not wanted and source_format != format and scheme in builtin_schemes():
        # Latin parsers are trained on the IT-TB's CoNLL-X.
        target = "ittb" if (format, scheme) == ("conllx", "ldt") else _EXPECTED.get(format, scheme)
    if target != scheme and (scheme, target) not in mapping.PAIRS:
        name = builtin_schemes()[scheme].title if scheme in builtin_schemes() else scheme
        aim = f"be mapped to the scheme “{wanted}”" if wanted else f"be written as {title}"
        raise Refusal(f"Annotation in the scheme “{name}” cannot {aim}. CoNLL-U holds it as it is.")
    return target


def _as_conllu(sentence: Sentence, document: Document, number: int, ids: set[str]) -> Sentence:
    """With the comments that CoNLL-U requires, and before the first sentence what is known of the document."""
    sentence = sentence.copy()
    stem = "_".join(document.title.replace("/", " ").split())
    id = "_".join((sentence.metadata("sent_id") or "").split())
    if not id or id.lstrip("s").isdigit():
        id = f"{stem}-{id or sentence.number or number}"
    while id in ids:
        id += "+"
    ids.add(id)
    sentence.set_metadata("sent_id", id)
    sentence.set_metadata("text", sentence.metadata("text") or sentence.text())
    if number == 1 and not any("newdoc" in line for line in sentence.comments):
        about = {"newdoc id": document.title, "author": document.author, "work": document.work}
        about |= {"work_citation": document.citation, "running_text": "" if document.running_text else "no"}
        sentence.comments[:0] = [f"# {name} = {cell(value)}" for name, value in about.items() if value]
    for token in sentence.tokens:
        # CoNLL-X's last two columns are a projective head and its label.
        if document.format == "conllx" and token.deps.isdigit():
            token.deps, token.misc = BLANK, joined([*items(token.misc), f"PHead={token.deps}"])
    return sentence


def _as_conllx(word: Token) -> Token:
    coarse = word.xpos[0] if word.upos == BLANK and word.xpos[:1].isalpha() else word.upos
    form, lemma = word.form.replace(" ", "_"), word.lemma.replace(" ", "_")
    return replace(word, form=form, lemma=lemma, upos=coarse, deps=BLANK, misc=BLANK)


def converted(documents: Iterable[Document], format: str, scheme: str, losses: Counter[str]) -> Iterator[Document]:
    """The documents as the format's writer takes them. `losses` is complete when they have all been read."""
    ids: set[str] = set()

    def sentences(document: Document, target: str) -> Iterator[Sentence]:
        for number, sentence in enumerate(document.sentences, 1):
            if target != document.scheme:
                tokens = [mapping.mapped(token, document.scheme, target, losses) for token in sentence.tokens]
                sentence = replace(sentence, tokens=tokens)
            count_losses(sentence, document, format, losses)
            if document.format != format == "conllu":
                sentence = _as_conllu(sentence, document, number, ids)
            elif document.format != format == "conllx":
                sentence = Sentence([_as_conllx(word) for word in sentence.words])
            yield sentence

    for document in documents:
        target = target_scheme(document.format, document.scheme, format, scheme)
        if document.source and document.format != format:
            title = FORMATS[document.format].title
            losses[f"documents lose what only {title} holds: its header, ids and further fields"] += 1
        yield replace(document, sentences=sentences(document, target), scheme=target)


def losses_of(documents: Iterable[Document], format: str, scheme: str = "") -> list[str]:
    """What writing the documents would lose, as sentences for the user."""
    losses: Counter[str] = Counter()
    for document in converted(documents, format, scheme, losses):
        for _ in document.sentences:
            pass
    return [f"{what[0].upper()}{what[1:]}: {count:,}." for what, count in (+losses).most_common()]


def write(documents: Iterable[Document], format: str, name: str, scheme: str = "") -> Iterator[Output]:
    target_scheme(format, "", format)
    return FORMATS[format].write(converted(documents, format, scheme, Counter()), name)  # type: ignore[misc]
