from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.views.decorators.http import require_safe

from lexicon.treebank import access
from lexicon.valency import editing, exporting
from lexicon.valency.extensions import ENTRY_SECTIONS
from lexicon.valency.induction.lemmas import entry_key
from lexicon.valency.pages.common import show, slot_choices, text_choices, uncounted, wants_csv
from lexicon.valency.parameters import opened
from lexicon.valency.query import Query
from lexicon.valency.reports import concordance as concordances
from lexicon.valency.reports import entry as entries
from lexicon.valency.reports import listing as listings
from lexicon.valency.reports.links import Links
from project.tables import spreadsheet


@require_safe
def listing(request: HttpRequest, name: str) -> HttpResponseBase:
    scope, query = opened(request, name)
    report = listings.listing(scope, query, everything=wants_csv(request))
    if wants_csv(request):
        header = ["lemma", "count", "frames", *["second count"] * (len(query.parts()) - 1)]
        rows = (
            [
                entry["lemma"],
                entry["count"],
                entry["frame_types"],
                *([entry["second"]["count"]] if entry["second"] else []),
            ]
            for entry in report["entries"]
        )
        return spreadsheet(f"{name} lexicon.csv", header, rows)
    context = text_choices(request, scope) | slot_choices(scope, query) | uncounted(request, scope.home)
    return show(request, "listing", scope, query, report=report, **context)


@require_safe
def entry(request: HttpRequest, name: str) -> HttpResponseBase:
    scope, query = opened(request, name)
    report = entries.entry(scope, query, everything=wants_csv(request))
    if wants_csv(request):
        return _entry_table(request.GET.get("table", ""), report, query)
    sections = [] if query.nominal else [add(request, scope, entry_key(query.lemma)) for add in ENTRY_SECTIONS]
    return show(
        request,
        "entry",
        scope,
        query,
        report=report,
        sections=sections,
        may_edit=(access.role_in(request.user, scope.home) or 0) >= editing.EDITOR,
        comparison=Links("lexicon-comparison", scope.home, Query(words=query.words)).to(lemma=query.lemma),
        **text_choices(request, scope),
    )


def _entry_table(table: str, report: entries.Entry, query: Query) -> HttpResponseBase:
    lemma = report["lemma"]
    if table == "fillers":
        fillers = (
            (lemma, slot["name"], item["preposition"], item["filler"], item["count"], item["association"])
            for slot in report["slots"]
            for ranked in (slot["prepositions"], slot["fillers"])
            for item in (ranked["by_count"] if ranked else [])
        )
        header = ["lemma", "slot", "preposition", "filler", "count", "association"]
        return spreadsheet(f"{lemma} fillers.csv", header, fillers)
    header = ["lemma", "voice", "order", "count", "relative"] if table == "orders" else exporting.frame_columns(query)
    counted = report["orders"] if table == "orders" else report["frames"]
    rows = [(lemma, row["voice"], row["frame"], row["count"], round(row["relative"], 4)) for row in counted]
    return spreadsheet(f"{lemma} {'orders' if table == 'orders' else 'frames'}.csv", header, rows)


@require_safe
def concordance(request: HttpRequest, name: str) -> HttpResponseBase:
    scope, query = opened(request, name)
    if wants_csv(request):
        header = ["corpus", "document", "sentence", "lemma", "voice", "frame", "before", "word", "after", "citation"]
        return spreadsheet(f"{name} concordance.csv", header, map(_line, concordances.all_lines(scope, query)))
    back = Links("lexicon-entry", scope.home, query.unfiltered().but(voice="", prague=False)).to()
    report, whole = concordances.concordance(scope, query), request.GET.get("lines") == "whole"
    lines = [(line, concordances.in_context(line)) for line in report["lines"]]
    return show(request, "concordance", scope, query, report=report, lines=lines, whole=whole, back=back)


def _line(line: concordances.Line) -> list[str]:
    context = ["".join(segment["text"] for segment in part).strip() for part in concordances.in_context(line)]
    place = [line["corpus"], line["document"], line["number"]]
    return [*place, line["lemma"], line["voice"], line["frame"], *context, line["citation"]]
