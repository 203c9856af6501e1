from typing import TypedDict

from lexicon.valency.induction.lemmas import stem
from lexicon.valency.query import Query
from lexicon.valency.reports.links import Links
from lexicon.valency.reports.paging import Paging, paged
from lexicon.valency.scope import Scope
from lexicon.valency.selection import Selection, by_entry, headword_of, ranked, total
from lexicon.valency.selectors import entry_sizes, matching_entries, tallies

FRAMES_SHOWN = 3


class ListedFrame(TypedDict):
    voice: str
    frame: str
    count: int


class Uses(TypedDict):
    count: int
    frame_types: int
    frames: list[ListedFrame]
    concordance: str


class Listed(Uses):
    lemma: str
    url: str
    # With two arguments that need not stand together: the uses that have the second.
    second: Uses | None


class Listing(TypedDict):
    corpora: list[str]
    # False with a filler: `frames` are then the slots that it fills.
    whole_frames: bool
    paging: Paging
    entries: list[Listed]


def listing(scope: Scope, query: Query, everything: bool = False) -> Listing:
    # With the sizes alone, only one page's frames need be read.
    sizes = None if everything or query.sort == "frames" else entry_sizes(scope, query)
    parts = matching_entries(scope, query) if sizes is None else [({}, True)]
    selection = Selection(scope, query if query.frame else query.but(markers=True))
    entries, sought = parts[0][0], query.sought

    def place(entry: str) -> tuple[object, ...]:
        if query.sort == "lemma":
            return (entry,)
        if query.sort == "frames":
            return (-len(selection.frames(entries[entry])), entry)
        size = sizes[entry] if sizes else min(total(found[entry]) for found, _ in parts)
        return (stem(entry) != sought, not entry.startswith(sought), -size, entry) if sought else (-size, entry)

    pages = Links("lexicon-entry", scope.home, query.unfiltered())
    lines = [Links("lexicon-concordance", scope.home, part.but(search="", sort="")) for part in query.parts()]

    def uses(part: int, entry: str, lemma: str) -> Uses:
        own = parts[part][0][entry]
        frames = ranked(selection.frames(own))
        return {
            "count": total(own),
            "frame_types": len(frames),
            "frames": [{"voice": voice, "frame": frame, "count": n} for (voice, frame), n in frames[:FRAMES_SHOWN]],
            "concordance": lines[part].to(lemma=lemma),
        }

    def listed(entry: str) -> Listed:
        lemma = headword_of(scope, entries[entry])
        second = uses(1, entry, lemma) if len(parts) > 1 else None
        return {"lemma": lemma, "url": pages.to(lemma=lemma), **uses(0, entry, lemma), "second": second}

    paging, shown = paged(sorted(sizes or entries, key=place), query.page, everything)
    if sizes:
        entries.update(by_entry(tallies(scope, query, shown)))
        # An edit may have emptied an entry between the two queries.
        shown = [entry for entry in shown if entry in entries]
    return {
        "corpora": [corpus.name for corpus in scope.corpora],
        "whole_frames": all(whole for _, whole in parts),
        "paging": paging,
        "entries": [listed(entry) for entry in shown],
    }
