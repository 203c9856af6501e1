from typing import Any

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from lexicon.teamwork import adjudication, selectors
from lexicon.teamwork.agreement import report
from lexicon.teamwork.agreement.tallies import LABEL, LAS, UAS
from lexicon.teamwork.models import DoubleAnnotation
from lexicon.teamwork.pages.frame import team_page
from lexicon.teamwork.viewing import describe_double
from lexicon.treebank import access
from lexicon.treebank.comments import Comments, signed
from project.accounts.roles import Role
from project.tables import spreadsheet

PAGE = 50


def _pair(request: HttpRequest, corpus_report: report.Report) -> report.Pair | None:
    return next((pair for pair in corpus_report.sentences if _code(pair) == request.GET.get("pair")), None)


def _code(pair: report.Pair) -> str:
    return f"{pair[0]}-{pair[1]}"


def _listing(request: HttpRequest, doubles: QuerySet[DoubleAnnotation]) -> dict[str, Any]:
    rows = doubles.select_related("shared__document", "first_tree", "first", "second").defer("shared__document__source")
    page = Paginator(rows, PAGE).get_page(request.GET.get("page"))
    return {"page": page, "doubles": [(double, double.shared.unpack().text()) for double in page]}


@require_safe
def agreement(request: HttpRequest, name: str) -> HttpResponseBase:
    corpus = access.corpus_for(request.user, name, Role.REVIEWER)
    found = report.Report(corpus)
    if "download" in request.GET:
        rows = found.rows()
        return spreadsheet(f"{name}-agreement.csv", report.COLUMNS, (list(row.values()) for row in rows))
    pair = _pair(request, found)
    agreements = found.agreements(pair)
    chosen = agreements.get(request.GET.get("measure", LABEL.title))
    pairs = [
        {"code": _code(each), "names": found.names(each), "sentences": count, "current": each == pair}
        | {key: found.agreements(each).get(m.title) for key, m in {"las": LAS, "uas": UAS, "label": LABEL}.items()}
        for each, count in found.sentences.items()
    ]
    context: dict[str, Any] = {"pairs": pairs, "pair": pair and found.names(pair)}
    context |= {"agreements": agreements.values(), "chosen": chosen}
    if chosen and "sentences" in request.GET:
        value, rival = request.GET.get("value", ""), request.GET.get("rival", "")
        context |= _listing(request, report.disputed(corpus, pair, chosen.measure.title, value, rival))
        context |= {"value": value, "rival": rival}
    elif chosen and chosen.measure.categorical:
        context["page"] = Paginator(report.by_value(chosen), PAGE).get_page(request.GET.get("page"))
    return team_page(request, corpus, "agreement", context)


@require_safe
def waiting(request: HttpRequest, name: str) -> HttpResponse:
    corpus = access.corpus_for(request.user, name, Role.REVIEWER)
    counts = {
        "agreed": selectors.agreed(corpus).count(),
        "still_blind": selectors.doubles(corpus).filter(state=DoubleAnnotation.State.BLIND).count(),
    }
    return team_page(request, corpus, "adjudication", counts | _listing(request, selectors.to_adjudicate(corpus)))


@require_POST
def accept_agreed(request: HttpRequest, name: str) -> HttpResponse:
    return redirect(adjudication.start_accepting_agreed(request.user, access.corpus_for(request.user, name)))


@require_safe
@never_cache
@ensure_csrf_cookie
def adjudicate(request: HttpRequest, pk: int) -> HttpResponse:
    double = adjudication.double_for(request.user, pk)
    context = {"corpus": double.corpus, "double": double, "start": describe_double(double)}
    context["comments"] = [comment for tree in double.trees for comment in signed(tree.layers.get(Comments.name, {}))]
    return render(request, "teamwork/adjudicate.html", context)
