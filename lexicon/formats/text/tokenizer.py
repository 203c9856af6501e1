"""Divides text into sentences and tokens. A blank line always ends a sentence; a single line break never does."""

from collections.abc import Iterable, Iterator

import regex

from lexicon.formats.text.words import ABBREVIATIONS, CAPITALISED_ONLY, COMMON, pieces
from lexicon.syntax.sentence import MAX_TOKENS, Sentence
from lexicon.syntax.status import Status
from lexicon.syntax.token import BLANK, Token

# Text without full stops, such as an inscription, is cut at the first line end after this many tokens.
LONG = 250

_TOKEN = regex.compile(
    r"""https?://[^\s<>"]*[\w/] | [\w.+-]{1,64}@\w++(?:\.\w++)+
    | (?:\p{L}\.){2,} | \d++(?:[.,:/-]\d++)+
    | (?P<word> \w++(?:['’-]\w++)* ) (?P<stop> \.(?!\.) )?
    | \.{2,} | -{2,} | [!?]+ | [^\s\x1c-\x1f]\p{M}*""",
    regex.VERBOSE,
)
_END = regex.compile(r"\.+|…|[!?]+")
_CLOSING = set("\"'”’“‘»«)]")


def language_of(text: str) -> str:
    """Latin, unless English function words are the commoner."""
    words = regex.findall(r"\p{L}+", text.lower())
    return max(COMMON, key=lambda language: sum(word in COMMON[language] for word in words))


def _is_abbreviation(word: str, language: str) -> bool:
    if len(word) == 1:
        return word.isalpha() if language == "la" else word.isupper() and word != "I"
    return word.lower() in ABBREVIATIONS[language] and word not in CAPITALISED_ONLY


def _tokens(line: str, language: str) -> Iterator[tuple[str, bool]]:
    """Each token, and whether a space follows."""
    for match in _TOKEN.finditer(line):
        word, stop = match["word"], match["stop"]
        if not word or (stop and _is_abbreviation(word, language)):
            forms = [match[0]]
        else:
            forms = pieces(word, language) + ([stop] if stop else [])
        yield from ((form, False) for form in forms[:-1])
        yield forms[-1], not line[match.end() : match.end() + 1].strip()


def _sentence(tokens: list[tuple[str, bool]]) -> Sentence:
    rows = [Token(str(n), form, misc=BLANK if space else "SpaceAfter=No") for n, (form, space) in enumerate(tokens, 1)]
    sentence = Sentence(rows, status=Status.UNANNOTATED)
    sentence.set_metadata("text", sentence.text())
    return sentence


def _goes_on(last: str, form: str, language: str) -> bool:
    """As after "Why?" he asked. Latin is often printed without capitals, so there a small letter tells nothing."""
    return form in (",", ";", ":") or (language == "en" and last != "." and form[0].islower())


def _closes(form: str, tokens: list[tuple[str, bool]]) -> bool:
    """Languages disagree on which marks open, so it is the lack of a space that tells. French » follows a space."""
    if form == "»" and tokens[-1][1]:
        return [mark for mark, _ in tokens if mark in ("«", "»")][-1:] == ["«"]
    return form in _CLOSING and not tokens[-1][1]


def sentences(lines: Iterable[str], language: str) -> Iterator[Sentence]:
    """`language` is "la" or "en"."""
    tokens: list[tuple[str, bool]] = []
    end = ""
    for line in lines:
        for form, space in _tokens(line, language):
            closes = bool(end) and _closes(form, tokens)
            if (end and not closes and not _goes_on(tokens[-1][0], form, language)) or len(tokens) == MAX_TOKENS:
                yield _sentence(tokens)
                tokens = []
            tokens.append((form, space))
            end = end if closes else form if _END.fullmatch(form) else ""
        if tokens and (not line.strip() or len(tokens) > LONG):
            yield _sentence(tokens)
            tokens, end = [], ""
    if tokens:
        yield _sentence(tokens)
