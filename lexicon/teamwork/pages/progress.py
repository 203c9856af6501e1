from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from lexicon.teamwork import selectors
from lexicon.teamwork.dashboard import RECENT_DAYS, dashboard
from lexicon.teamwork.pages.frame import team_page
from lexicon.treebank import access
from project.accounts.roles import Role


@require_safe
def progress(request: HttpRequest, name: str) -> HttpResponse:
    corpus = access.corpus_for(request.user, name, Role.REVIEWER)
    figures = dashboard(corpus)
    best = max(day["sentences"] for day in figures["pace"])
    scales = {"total": sum(row["sentences"] for row in figures["statuses"]), "best": best, "recent_days": RECENT_DAYS}
    first = selectors.to_review(corpus).values_list("tree__sentence", flat=True).first()
    return team_page(request, corpus, "team", figures | scales | {"first_to_review": first})
