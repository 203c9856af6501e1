"""The search page."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from lexicon.search import hits, saved, vocabulary
from lexicon.search.blocks.stamps import stamps
from lexicon.search.language.mistakes import PatternError
from lexicon.search.language.writing import in_text
from lexicon.search.pages.charts import chart
from lexicon.search.queries import Query, from_parameters
from lexicon.search.rewriting.service import applied_by
from lexicon.syntax.refusal import Refusal
from lexicon.treebank import access
from lexicon.treebank.models import Corpus
from lexicon.treebank.viewing import tokens_of
from project.accounts.roles import Role

TREES_PER_PAGE = 10
REWRITES_SHOWN = 20
# In a corpus of more blocks than this, the page asks for the count after it has been shown.
COUNTED_AT_ONCE = 32


def search_url(corpus: Corpus, parameters: str) -> str:
    return f"{reverse('search', args=[corpus.name])}?{parameters}"


def _totals(query: Query, view: str) -> dict[str, Any]:
    from lexicon.search.advice import advice

    def url(only: Sequence[str]) -> str:
        return "?" + urlencode({"q": query.pattern, "by": query.by, "only": only, "view": view}, doseq=True)

    whole = replace(query.search, only=()).totals(query.keys)
    return {
        "totals": query.search.totals() if query.only else whole,
        "chart": whole.groups and chart(whole.groups, query.only, url),
        "all_groups": url([]),
        "advice": [] if whole.matches else advice(query.search),
    }


def _view(request: HttpRequest) -> str:
    return "trees" if request.GET.get("view") == "trees" else "concordance"


def _results(request: HttpRequest, corpus: Corpus) -> dict[str, Any]:
    query, after, view = (
        from_parameters(request.user, corpus, request.GET),
        request.GET.get("after", ""),
        _view(request),
    )
    start = int(after) if after.isdecimal() and len(after) < 19 else -1
    found, following = hits.page(query.search, start, TREES_PER_PAGE if view == "trees" else hits.PAGE)
    context = {"query": query, "hits": found, "following": following, "is_first_page": start < 0}
    if not found and query.pattern != request.GET["q"]:
        context["in_text"] = in_text(request.GET["q"])
    if view == "trees":
        context["trees"] = [{"tokens": tokens_of(hit.parse), "marks": hit.marks()} for hit in found]
    if len(stamps(corpus)) <= COUNTED_AT_ONCE:
        context |= _totals(query, view)
    return context | {"keys": _suggested_keys(query)}


def _suggested_keys(query: Query) -> list[str]:
    nodes, named = query.request.nodes[:4], vocabulary.scheme_features(query.search.corpus.scheme)
    features = ["lemma", "form", "deprel", *(name for name in ("POS", "Case", "Mood", "VerbForm") if name in named)]
    keys = [f"{node}.{feature}" for node in nodes for feature in [*features, "valency"]]
    keys += [f"{edge}.label" for edge in query.request.edges]
    keys += ["#".join(nodes), f"delta({nodes[0]},{nodes[1]})"] if len(nodes) > 1 else []
    return [*keys, "meta.document", "meta.author", "meta.status"]


@require_safe
def search(request: HttpRequest, name: str) -> HttpResponse:
    corpus = access.corpus_for(request.user, name)
    role, text = access.require(request.user, corpus, Role.READER), request.GET.get("q", "")
    context: dict[str, Any] = {
        "corpus": corpus,
        "text": text,
        "lines": min(text.count("\n") + 1 + len(text) // 110, 12),
        "by": [*(key for key in request.GET.getlist("by") if key.strip()), "", ""][:2],
        "view": _view(request),
        "can_edit": role >= Role.ANNOTATOR,
        "can_review": role >= Role.REVIEWER,
        "saved": saved.visible(request.user, corpus),
        "rewrites": applied_by(request.user, corpus)[:REWRITES_SHOWN],
        "features": vocabulary.scheme_features(corpus.scheme),
        "word_features": vocabulary.further_features(of_words=True),
        "sentence_features": vocabulary.further_features(of_words=False),
        "examples": vocabulary.examples(corpus.scheme),
        "labels": corpus.scheme.labels.labels.values(),
    }
    try:
        context |= _results(request, corpus) if text.strip() else {}
    except PatternError as error:
        context["mistake"] = error
    except Refusal as refusal:
        context["refusal"] = refusal
    status = 400 if context.keys() & {"mistake", "refusal"} else 200
    return render(request, "search/search.html", context, status=status)


@require_safe
def totals(request: HttpRequest, name: str) -> HttpResponse:
    """The count and the chart alone."""
    corpus = access.corpus_for(request.user, name)
    try:
        query = from_parameters(request.user, corpus, request.GET)
        context = {"query": query, **_totals(query, _view(request))}
    except Refusal as refusal:
        context = {"refusal": refusal}
    return render(request, "search/totals.html", {"corpus": corpus, **context})
