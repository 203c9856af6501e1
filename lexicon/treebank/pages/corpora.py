from collections import Counter, defaultdict
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from lexicon.syntax.status import FINISHED, UNFINISHED, Status
from lexicon.treebank import access, positions, selectors
from lexicon.treebank.changes.marking import start_marking_corrected
from lexicon.treebank.extensions import CORPUS_ACTIONS, HOME_SECTIONS
from lexicon.treebank.models import Import, StatusCount, StoredDocument
from project.accounts.roles import Role

PAGE = 100


def _progress(counts: Counter[str]) -> dict[str, Any]:
    finished = sum(counts[status] for status in FINISHED)
    return {"total": counts.total(), "finished": finished, "open": counts.total() - finished}


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    corpora = [
        {
            "corpus": corpus,
            "may_annotate": access.require(request.user, corpus, Role.READER) >= Role.ANNOTATOR,
            "progress": _progress(selectors.status_counts(corpus)),
        }
        for corpus in access.readable_corpora(request.user)
    ]
    if not corpora and not request.user.is_authenticated:
        return redirect("login")
    sections = [section(request) for section in HOME_SECTIONS]
    return render(request, "treebank/home.html", {"corpora": corpora, "sections": sections})


@require_safe
def corpus(request: HttpRequest, name: str) -> HttpResponse:
    found = access.corpus_for(request.user, name)
    page = Paginator(access.documents(found), PAGE).get_page(request.GET.get("page"))
    per_document: defaultdict[int, Counter[str]] = defaultdict(Counter)
    stored = StatusCount.objects.filter(
        origin__in={document.origin_id for document in page}, document__in=[document.pk for document in page]
    )
    for pk, status, count in stored.filter(unit="sentences").values_list("document", "status", "count"):
        per_document[pk][status] = count
    counts = selectors.status_counts(found)
    references = access.evidence_corpora(request.user, found)[1:]
    role, progress = access.require(request.user, found, Role.READER), _progress(counts)
    needs_evidence = role == Role.MANAGER and not references and progress["open"] > progress["finished"]
    context = {
        "corpus": found,
        "may_annotate": role >= Role.ANNOTATOR,
        "actions": [action for action in CORPUS_ACTIONS if action.role <= role],
        "could_borrow": needs_evidence and not found.is_demo,
        "progress": progress,
        "statuses": [(status, counts[status]) for status in Status if counts[status]],
        "words": selectors.status_counts(found, "words").total(),
        "references": references,
        "unreadable_references": found.references.exclude(pk=found.pk).count() - len(references),
        "page": page,
        "documents": [(document, _progress(per_document[document.pk])) for document in page],
    }
    return render(request, "treebank/corpus.html", context)


@require_safe
def document(request: HttpRequest, pk: int) -> HttpResponse:
    readable = Q(corpus__in=access.readable_corpora(request.user), origin__state=Import.State.VISIBLE)
    found = get_object_or_404(StoredDocument.objects.filter(readable).defer("source"), pk=pk)
    start = request.GET.get("from", "")
    number = min(max(int(start), 1), positions.MAX_SENTENCES) if start.isdecimal() and len(start) < 10 else 1
    trees = selectors.document_trees(found.corpus, pk)
    end = positions.position(pk, number + PAGE)
    shown = trees.filter(position__gte=positions.position(pk, number), position__lt=end)
    context = {
        "corpus": found.corpus,
        "document": found,
        "sentences": [(tree, positions.label(tree.position), tree.unpack().text()) for tree in shown],
        "earlier": max(number - PAGE, 1) if number > 1 else None,
        "later": number + PAGE if trees.filter(position__gte=end).exists() else None,
    }
    return render(request, "treebank/document.html", context)


@require_safe
def next_sentence(request: HttpRequest, name: str) -> HttpResponse:
    found = access.corpus_for(request.user, name)
    statuses = [status for status in Status if status == request.GET.get("status")]
    if sentence := selectors.next_with_status(request.user, found, statuses=statuses or UNFINISHED):
        return redirect("sentence", sentence)
    messages.info(request, f"No sentence of {found} is waiting.")
    return redirect(found)


@require_POST
def mark_corrected(request: HttpRequest, pk: int) -> HttpResponse:
    origin = get_object_or_404(Import, pk=pk, state=Import.State.VISIBLE)
    return redirect(start_marking_corrected(request.user, origin))
