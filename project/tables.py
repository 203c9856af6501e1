"""Tables for spreadsheets and for other programs."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header

Rows = Iterable[Sequence[object]]


def _inert(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def _lines(rows: Rows, delimiter: str) -> Iterator[str]:
    rows = iter(rows)
    while batch := list(islice(rows, 200)):
        lines = io.StringIO()
        csv.writer(lines, delimiter=delimiter).writerows(map(_inert, row) for row in batch)
        yield lines.getvalue()


def download(name: str, chunks: Iterable[bytes | str], content_type: str) -> StreamingHttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name)
    return StreamingHttpResponse(chunks, content_type=content_type, headers={"Content-Disposition": disposition})


def spreadsheet(name: str, header: Sequence[str], rows: Rows) -> StreamingHttpResponse:
    """A .csv or .tsv download. The byte order mark makes Excel read CSV as UTF-8."""
    if name.endswith(".tsv"):
        return download(name, _lines(chain([header], rows), "\t"), "text/tab-separated-values; charset=utf-8")
    return download(name, chain(["\ufeff"], _lines(chain([header], rows), ",")), "text/csv; charset=utf-8")
