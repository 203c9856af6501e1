from collections.abc import Mapping
from typing import TypedDict

from lexicon.valency.induction.lemmas import stem
from lexicon.valency.query import Query
from lexicon.valency.reports.links import Links
from lexicon.valency.reports.paging import Paging, paged
from lexicon.valency.scope import Scope
from lexicon.valency.selection import Selection, headword_of, ranked, total
from lexicon.valency.selectors import entry_sizes, matching_entries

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


def _sizes(scope: Scope, query: Query) -> dict[str, int] | None:
    """The entries that meet each part of the query, with their uses of the rarer part."""
    sizes = None
    for part in query.parts():
        if (found := entry_sizes(scope, part)) is None:
            return None
        sizes = (
            found if sizes is None else {entry: min(n, found[entry]) for entry, n in sizes.items() if entry in found}
        )
    return sizes


def _in_order(sizes: Mapping[str, int], query: Query) -> list[str]:
    entries, sought = sorted(sizes), query.sought
    if query.sort != "lemma":
        entries.sort(key=sizes.__getitem__, reverse=True)
    if sought and query.sort not in ("lemma", "frames"):
        entries.sort(key=lambda entry: (stem(entry) != sought, not entry.startswith(sought)))
    return entries


def listing(scope: Scope, query: Query, everything: bool = False) -> Listing:
    view = query if query.frame else query.but(markers=True)
    selection = Selection(scope, view)
    sizes = None if everything or query.sort == "frames" else _sizes(scope, query)
    if sizes is not None:
        # With the sizes known, only one page's frames need be read.
        paging, shown = paged(_in_order(sizes, query), query.page)
        parts = matching_entries(scope, query, shown)
    else:
        parts = matching_entries(scope, query)
        sizes = {
            entry: len(selection.frames(own)) if query.sort == "frames" else min(total(p[entry]) for p, _ in parts)
            for entry, own in parts[0][0].items()
        }
        paging, shown = paged(_in_order(sizes, query), query.page, everything)
    entries = parts[0][0]
    pages = Links("lexicon-entry", scope.home, view.unfiltered())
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

    return {
        "corpora": [corpus.name for corpus in scope.corpora],
        "whole_frames": all(whole for _, whole in parts),
        "paging": paging,
        # An edit may have emptied an entry between two queries.
        "entries": [listed(entry) for entry in shown if entry in entries],
    }
