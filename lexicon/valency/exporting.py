"""The whole lexicon, as rows and as JSON."""

import json
from collections import defaultdict
from collections.abc import Iterator

from lexicon.syntax.parse import Parse
from lexicon.syntax.status import FINISHED
from lexicon.treebank import access, packing
from lexicon.valency import fillings
from lexicon.valency.induction.extraction import occurrences
from lexicon.valency.induction.lemmas import entry_key
from lexicon.valency.induction.occurrence import slot_name
from lexicon.valency.induction.signature import kind
from lexicon.valency.induction.structures import STRUCTURES, structure
from lexicon.valency.query import Query
from lexicon.valency.scope import Scope
from lexicon.valency.selection import Selection, Tally, by_entry, headword_of, ranked, total
from lexicon.valency.selectors import matching_entries, tallies

OCCURRENCE_COLUMNS = ["sentence", "token", "lemma", "voice", *STRUCTURES, "scc3_morph"]


def occurrence_rows(scope: Scope, query: Query) -> Iterator[list[object]]:
    """Sentences count from 1 in the corpus, whatever their status, and lemmas are as stored."""
    scheme, view, kinds, wanted = scope.home.scheme, query.view, query.kinds, entry_key(query.lemma)
    trees = access.shared_trees(scope.home).values_list("status", "rows", "keys", "extras")
    for number, (status, *packed) in enumerate(trees.iterator(), 1):
        if status not in FINISHED:
            continue
        for found in occurrences(Parse(packing.unpack(packing.Packed(*packed)), scheme), query.nominal):
            if kind(found) in kinds and (not wanted or scope.entry_of(found.lemma) == wanted):
                use = found if view.shared else found.without_shared()
                structures = [structure(use, name) for name in STRUCTURES]
                yield [number, use.node, use.lemma, use.voice, *structures, structure(use, "scc3", morphology=True)]


def frame_columns(query: Query) -> list[str]:
    return ["lemma", "voice", query.structure + ("_morph" if query.morphology else ""), "count", "relative"]


def _entries(scope: Scope, query: Query) -> Iterator[tuple[str, str, list[Tally], list[tuple[str, str, int, float]]]]:
    """The entries that the query finds, each one whole."""
    selection, entries = Selection(scope, query), by_entry(tallies(scope, query.unfiltered()))
    for entry in sorted(matching_entries(scope, query)[0][0] if query.selects or query.search else entries):
        own = entries[entry]
        uses = total(own)
        frames = [(voice, frame, n, round(n / uses, 4)) for (voice, frame), n in ranked(selection.frames(own))]
        yield entry, headword_of(scope, own), own, frames


def frame_rows(scope: Scope, query: Query) -> Iterator[tuple[object, ...]]:
    """The paper's Table 9 for every entry."""
    for _, name, _, frames in _entries(scope, query):
        yield from ((name, *frame) for frame in frames)


def json_chunks(scope: Scope, query: Query) -> Iterator[str]:
    senses = defaultdict(list)
    for sense in scope.senses(query.nominal):
        senses[sense.entry].append({"gloss": sense.gloss, "note": sense.note, "frames": sense.frames})
    filled = fillings.by_entry(scope, query.unfiltered())
    about = {"corpora": [corpus.name for corpus in scope.corpora], "parameters": query.parameters()}
    yield json.dumps(about, ensure_ascii=False).removesuffix("}") + ', "entries": ['
    for number, (entry, name, own, frames) in enumerate(_entries(scope, query)):
        fillers = fillings.Fillers(filled[entry])
        slots = {
            slot_name(*slot): {fillers.spelling(key): count for key, count in ranked(counts)}
            for slot, counts in sorted(fillers.slots.items())
        }
        described = {
            "entry": entry,
            "lemma": name,
            "spellings": sorted({tally.lemma for tally in own}),
            "count": total(own),
            "frames": [dict(zip(("voice", "frame", "count", "relative"), frame, strict=True)) for frame in frames],
            "fillers": slots,
            "senses": senses[entry],
        }
        yield ("," if number else "") + "\n" + json.dumps(described, ensure_ascii=False)
    yield "\n]}\n"
