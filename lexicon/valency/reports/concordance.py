from collections.abc import Iterator
from itertools import islice
from typing import TypedDict

from lexicon.syntax.parse import Parse
from lexicon.treebank import positions
from lexicon.treebank.models import Tree
from lexicon.valency.induction.extraction import occurrences
from lexicon.valency.induction.occurrence import JOINS, Occurrence
from lexicon.valency.induction.signature import FIELD
from lexicon.valency.query import Query
from lexicon.valency.reports.paging import Paging, paging_of
from lexicon.valency.scope import Scope
from lexicon.valency.selection import Selection, total
from lexicon.valency.selectors import indexed_uses, quickest_tallies, stored_uses

# Up to so many hits are all fetched and sorted for one page.
MAX_SORTED = 20_000


class Segment(TypedDict):
    text: str
    # "head", "marker", an argument's label, or "" for other words.
    role: str


class Place(TypedDict):
    sentence: int
    token: int
    corpus: str
    document: str
    number: str
    # The author, the work and the passage, as far as the file gives them.
    citation: str
    url: str
    lemma: str
    voice: str
    segments: list[Segment]


class Line(Place):
    frame: str


class Concordance(TypedDict):
    paging: Paging
    lines: list[Line]


def place(tree: Tree, parse: Parse, use: Occurrence) -> Place:
    roles = {node: "marker" for argument in use.arguments for kind, node in argument.path if kind not in JOINS}
    roles |= {argument.node: argument.label for argument in use.arguments} | {use.node: "head"}
    segments: list[Segment] = []
    for node in parse.nodes:
        word = parse.words[node]
        if node in roles:
            segments += [{"text": word.form, "role": roles[node]}, {"text": "", "role": ""}]
        elif word.is_artificial:
            continue
        elif segments:
            segments[-1]["text"] += word.form
        else:
            segments.append({"text": word.form, "role": ""})
        segments[-1]["text"] += " " if word.space_after else ""
    token = parse.words[use.node].key
    return {
        "sentence": tree.sentence_id,
        "token": token,
        "corpus": tree.corpus.name,
        "document": tree.document.title,
        "number": positions.label(tree.position),
        "citation": ", ".join(
            filter(None, [tree.document.author, tree.document.work, parse.sentence.metadata("citation")])
        ),
        "url": f"{tree.get_absolute_url()}?word={token}",
        "lemma": use.lemma,
        "voice": use.voice,
        "segments": segments,
    }


def in_context(line: Line) -> tuple[list[Segment], list[Segment], list[Segment]]:
    """What comes before the keyword, the keyword, and what comes after."""
    segments = line["segments"]
    head = [segment["role"] for segment in segments].index("head")
    return segments[:head], [segments[head]], segments[head + 1 :]


def concordance(scope: Scope, query: Query) -> Concordance:
    count, hits = _hits(scope, query)
    paging, part = paging_of(count, query.page)
    return {"paging": paging, "lines": _lines(scope, query, list(islice(hits, part.start, min(part.stop, count))))}


def all_lines(scope: Scope, query: Query) -> Iterator[Line]:
    hits = _hits(scope, query)[1]
    while batch := list(islice(hits, 500)):
        yield from _lines(scope, query, batch)


def _hits(scope: Scope, query: Query) -> tuple[int, Iterator[tuple[int, int, str]]]:
    """How many uses there are, and the tree, word id and signature of each."""
    found = quickest_tallies(scope, query)[0]
    lemmas, selection = {tally.lemma for tally in found}, Selection(scope, query)
    # Of many hits, the first come soonest by reading in the order of the text, which follows an index.
    uses = (indexed_uses if total(found) <= MAX_SORTED else stored_uses)(scope, query)
    uses = uses.order_by(*(["origin"] if query.lemma else []), "tree_id", "pk")
    rows = uses.values_list("tree", "node", "signature", "lemma", "fillers").iterator(200)
    hits = (
        (tree, node, signature)
        for tree, node, signature, lemma, fillers in rows
        if lemma in lemmas and selection.has(signature, tuple(fillers.split(FIELD)[1:-1]))
    )
    return total(found), hits


def _lines(scope: Scope, query: Query, hits: list[tuple[int, int, str]]) -> list[Line]:
    corpora = {corpus.pk: corpus for corpus in scope.corpora}
    stored = scope.showable(Tree.objects.all())
    trees, selection = stored.in_bulk({tree for tree, _, _ in hits}), Selection(scope, query)
    lines: list[Line] = []
    for pk, node, signature in hits:
        if tree := trees.get(pk):
            tree.corpus = corpora[tree.corpus_id]
            parse = Parse(tree.unpack(), tree.corpus.scheme)
            # The tree may have changed since its use was read.
            if use := next((use for use in occurrences(parse, query.nominal) if use.node == node), None):
                shown = place(tree, parse, use if query.shared else use.without_shared())
                lines.append({**shown, "frame": selection.structure(signature)})
    return lines
