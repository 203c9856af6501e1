from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from lexicon.formats.columns import cell, check_length
from lexicon.formats.faults import BadSentence, Faults
from lexicon.formats.markup.documents import Kept, streamed
from lexicon.formats.markup.elements import Element, hollow, one_line, pack, parse, unpack
from lexicon.formats.markup.stream import Piece, Stream, holds, required
from lexicon.formats.penn_tags import plain_tag
from lexicon.formats.source import Source
from lexicon.formats.spool import spooled
from lexicon.syntax.document import Document
from lexicon.syntax.frames import Frame, NullType, Role, Span
from lexicon.syntax.sentence import Sentence
from lexicon.syntax.token import Token

PSEUDO_FRAMES = ("Coreference", "Support", "Relativization")
# SemEval has no flag for a CNI, so the third is ours.
INTERPRETATIONS = {
    NullType.DNI: "Definite_Interpretation",
    NullType.INI: "Indefinite_Interpretation",
    NullType.CNI: "Constructional_Interpretation",
}
INCORPORATED = "Incorporated_by_LU"
FRAMES = "sem/frames/frame"

Spans = Mapping[str, Span]


def node_spans(s: Element, keys: Iterable[int]) -> dict[str, Span]:
    """The tokens under each terminal, phrase and word part of a sentence."""
    spans: dict[str, Span] = {t.get("id"): (key,) for t, key in zip(s.iter("t"), keys, strict=False)}
    edges = {nt.get("id"): [edge.get("idref") for edge in nt.iter("edge")] for nt in s.iter("nt")}
    started = set()
    pending = list(edges)
    while pending:
        phrase = pending[-1]
        if phrase in started:
            spans.setdefault(pending.pop(), covered(edges[phrase], spans))
        else:
            started.add(phrase)
            pending += [below for below in edges[phrase] if below in edges and below not in started]
    for word in s.iter("splitword"):
        spans.update({part.get("id"): spans.get(word.get("idref"), ()) for part in word.iter("part")})
    return {id: span for id, span in spans.items() if span}


def covered(ids: Iterable[str], spans: Spans) -> Span:
    return tuple(sorted({key for id in ids for key in spans.get(id, ())}))


def nodes_of(element: Element) -> list[str]:
    return [node.get("idref", "") for node in element.iter("fenode")]


def ref_of(element: Element) -> str:
    """Its id, with a count if that is missing or repeated."""
    id = element.get("id", "")
    earlier = sum(other.get("id", "") == id for other in element.itersiblings(element.tag, preceding=True))
    return f"{id}#{earlier}" if earlier or not id else str(id)


def _runs(keys: Span) -> tuple[Span, ...]:
    runs = groupby(enumerate(keys), lambda item: item[1] - item[0])
    return tuple(tuple(key for _, key in run) for _, run in runs)


def read_role(fe: Element, spans: Spans) -> Role:
    flags = [flag.get("name", "") for flag in fe.iter("flag")]
    null = next((null for null, flag in INTERPRETATIONS.items() if flag in flags), None)
    keys = covered(nodes_of(fe), spans)
    role = Role(fe.get("name", ""), null=null, incorporated=INCORPORATED in flags, ref=ref_of(fe))
    if null:
        role.antecedents = _runs(keys)
    else:
        role.span = keys
    if licensor := next((flag for flag in flags if flag.endswith("_licensor")), None):
        role.attributes["licensor"] = licensor
    return role


def read_frame(element: Element, spans: Spans) -> Frame:
    name, target = element.get("name", ""), element.find("target")
    return Frame(
        name,
        () if target is None else covered(nodes_of(target), spans),
        "" if target is None else target.get("lemma", ""),
        [read_role(fe, spans) for fe in element.iterfind("fe")],
        inventory=element.findtext("flag[@name='Inventory']") or "framenet",
        pseudo=name in PSEUDO_FRAMES,
        ref=ref_of(element),
    )


def _sentence(piece: Piece) -> Sentence:
    s = piece.element
    terminals = s.findall("graph/terminals/t")
    check_length(len(terminals))
    if stray := [t for t in s.iter("t") if t.getparent().tag != "terminals"]:
        offset = (stray[0].sourceline or 1) - 1
        raise BadSentence("a <t> stands outside <terminals>", "Move it there", one_line(stray[0]), offset)
    sentence = Sentence(comments=[f"# sent_id = {cell(required(s, 'id'))}"])
    for number, t in enumerate(terminals, 1):
        required(t, "id")
        form, lemma, tag = cell(required(t, "word")), cell(t.get("lemma")), plain_tag(cell(t.get("pos")))
        sentence.tokens.append(Token(str(number), form, lemma, xpos=tag, extra=one_line(t)))
    for element in s.iterfind(FRAMES):
        for named in (element, *element.iterfind("fe")):
            required(named, "name")
    hollow(terminals)
    sentence.source = pack(piece.slot, one_line(s))
    return sentence


def _with_frames(sentences: Iterable[Sentence], document: Document, kept: Kept) -> Iterator[Sentence]:
    """A first pass finds the nodes that other sentences point at, so that only those are remembered."""
    wanted: set[str] = set()
    distant: dict[str, Span] = {}

    def survey(sentence: Sentence) -> tuple[Element, dict[str, Span]]:
        s = parse(unpack(sentence.source)[0][1])
        spans = node_spans(s, (token.key for token in sentence.tokens))
        wanted.update(set(nodes_of(s)) - spans.keys())
        distant.update({id: spans[id] for id in spans if id in wanted})
        return s, spans

    def surveyed(sentence: Sentence) -> Sentence:
        survey(sentence)
        return sentence

    for sentence in spooled(map(surveyed, sentences)):
        s, spans = survey(sentence)
        spans.update({id: distant[id] for id in nodes_of(s) if id not in spans and id in distant})
        frames = (read_frame(element, spans) for element in s.iterfind(FRAMES))
        sentence.frames = [frame for frame in frames if frame.target]
        yield sentence
    kept.dangling = sorted(wanted - distant.keys())
    document.source = kept.dump()


def read(source: Source, faults: Faults) -> Iterator[Document]:
    stream, kept = Stream(source, "corpus subcorpus", ["s"], holds("graph", "terminals", "t")), Kept()
    document = Document(source.stem, (), format="salsa", scheme="penn")
    streamed(document, stream, stream.sentences(_sentence, faults), kept)
    document.sentences = _with_frames(document.sentences, document, kept)
    yield document
