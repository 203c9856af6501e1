"""A search's matches, counts and sentences as files."""

from tempfile import TemporaryFile
from wsgiref.util import FileWrapper

from django.http import HttpRequest, StreamingHttpResponse
from django.views.decorators.http import require_safe

from lexicon.formats import conversion
from lexicon.search import hits
from lexicon.search.queries import Query, from_parameters
from lexicon.syntax.refusal import Refusal
from lexicon.treebank import access
from lexicon.treebank.exporting.delivery import as_download
from lexicon.treebank.exporting.streams import documents_with
from project.tables import spreadsheet

MAX_ROWS = 1_000_000


def _query(request: HttpRequest, name: str) -> Query:
    return from_parameters(request.user, access.corpus_for(request.user, name), request.GET)


@require_safe
def matches(request: HttpRequest, name: str) -> StreamingHttpResponse:
    query = _query(request, name)
    if (total := query.search.totals().matches) > MAX_ROWS:
        raise Refusal(f"A spreadsheet holds {MAX_ROWS:,} rows, and there are {total:,} matches. Narrow the pattern.")
    rows = hits.rows(hits.all_hits(query.search))
    response = spreadsheet(f"{name} matches.csv", hits.header(query.request.nodes), rows)
    # The search ends before the download begins: it can still be refused, and a slow line does not prolong it.
    file = TemporaryFile()  # noqa: SIM115
    file.writelines(response)
    file.seek(0)
    response.streaming_content = FileWrapper(file, 1 << 16)
    return response


@require_safe
def counts(request: HttpRequest, name: str) -> StreamingHttpResponse:
    query = _query(request, name)
    totals = query.search.totals(query.keys)
    groups = totals.groups.most_common() if query.keys else [((), totals.matches)]
    return spreadsheet(f"{name} counts.csv", [*query.by, "count"], ((*group, count) for group, count in groups))


@require_safe
def sentences(request: HttpRequest, name: str) -> StreamingHttpResponse:
    search = _query(request, name).search
    if not (ids := [found.tree for found in search.found()]):
        raise Refusal("No sentence matches.")
    return as_download(conversion.write(documents_with(search.corpus, ids), "conllu", f"{name} matches"))
