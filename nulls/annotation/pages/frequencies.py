"""The frequency list, its instances, and how well the suggestions do."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import Q, Sum
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from lexicon.treebank import access, positions
from lexicon.treebank.models import Corpus, StoredDocument, Tree
from lexicon.valency.induction.lemmas import entry_key, headword
from nulls.annotation import acceptance, frequencies
from nulls.annotation.models import NullInstance
from nulls.annotation.pages.sections import marked, selection, show
from nulls.annotation.surroundings import Surroundings
from nulls.frames.selectors import StoredInventory
from project.accounts.roles import SITE

ROWS, INSTANCES = 100, 40
ORDERS = ("dni", "ini", "cni", "total")


def _counted(request: HttpRequest, corpus: Corpus) -> list[Corpus]:
    return access.evidence_corpora(request.user, corpus) if request.GET.get("borrowed") else [corpus]


def _named(row: dict[str, Any]) -> dict[str, Any]:
    """The verb stands for a frame that has only an id, such as v-w123f1 in a .t layer."""
    name, verb = frequencies.frame_name(row), headword(row["verb"])
    return row | {"name": name, "verb": verb if verb not in name and any(map(str.isdigit, name)) else ""}


@require_safe
def frequency_list(request: HttpRequest, name: str) -> HttpResponse:
    corpus = access.corpus_for(request.user, name)
    query, order = request.GET.get("q", "").strip()[:120], request.GET.get("order", "total")
    counts = frequencies.null_counts(*_counted(request, corpus))
    if query:
        counts = counts.filter(Q(frame__icontains=query) | Q(role__iexact=query) | Q(entry__contains=entry_key(query)))
    rows = frequencies.frequency_list(counts)
    rows = rows.order_by(f"-{order}", "frame", "role") if order in ORDERS else rows
    page = Paginator(rows, ROWS).get_page(request.GET.get("page"))
    borrowed = bool(request.GET.get("borrowed"))
    return show(
        request,
        "frequency_list",
        corpus,
        page=page,
        rows=[(_named(row), selection(borrowed, frame=row["frame"], role=row["role"])) for row in page],
        orders=ORDERS,
        totals=dict(counts.values_list("type").annotate(total=Sum("count"))),
        query=query,
        order=order,
        left_out=frequencies.left_out(corpus),
        references=access.evidence_corpora(request.user, corpus)[1:],
    )


def _instance(surroundings: Surroundings, tree: Tree, row: NullInstance) -> dict[str, Any] | None:
    annotation = surroundings.annotation(tree)
    entry = annotation.entries.get(row.frame_id)
    if not entry or row.role_id not in entry["roles"]:
        return None
    return {
        "row": row,
        "tree": tree,
        "number": positions.label(tree.position),
        "word": entry["target"][0],
        "words": marked(annotation.sentence, entry["target"]),
        "antecedents": [surroundings.quote(tree, span) for span in entry["roles"][row.role_id].get("antecedents", ())],
    }


@require_safe
def instances(request: HttpRequest, name: str) -> HttpResponse:
    corpus = access.corpus_for(request.user, name)
    corpora = _counted(request, corpus)
    chosen = {field: request.GET[field] for field in ("frame", "entry", "role", "type") if request.GET.get(field)}
    rows = NullInstance.objects.filter(origin__in=access.visible_imports(*corpora), **chosen)
    page = Paginator(rows.order_by("tree", "frame_id", "role_id"), INSTANCES).get_page(request.GET.get("page"))
    trees = Tree.objects.select_related("corpus").in_bulk([row.tree_id for row in page])
    titles = dict(
        StoredDocument.objects.filter(pk__in={t.document_id for t in trees.values()}).values_list("pk", "title")
    )
    # The list counts shared trees, so these are shown whoever asks.
    surroundings = {each.pk: Surroundings(SITE, each) for each in corpora}
    found = [
        instance | {"title": titles[tree.document_id]}
        for row in page
        if (tree := trees.get(row.tree_id)) and (instance := _instance(surroundings[tree.corpus_id], tree, row))
    ]
    url = StoredInventory([corpus]).url(chosen.get("frame", ""))
    verbs = frequencies.null_counts(*corpora).filter(entry=chosen.get("entry") or chosen.get("frame", ""))
    spelled = {entry: headword(lemma) for entry, lemma in verbs.values_list("entry", "lemma")[:1]}
    chosen = {field: spelled.get(value, value) for field, value in chosen.items()}
    return show(request, "instances", corpus, page=page, instances=found, chosen=chosen, frame_url=url)


@require_safe
def acceptance_page(request: HttpRequest, name: str) -> HttpResponse:
    corpus = access.corpus_for(request.user, name)
    days = acceptance.by_day(corpus)
    rows = [(day, tally.as_data()) for day, tally in reversed(days.items())]
    page = Paginator(rows, ROWS).get_page(request.GET.get("page"))
    return show(request, "acceptance", corpus, page=page, total=acceptance.total(days))


@require_safe
def acceptance_plot(request: HttpRequest, name: str) -> HttpResponse:
    days = acceptance.by_day(access.corpus_for(request.user, name))
    # Matplotlib styles its SVG inline.
    policy = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'"}
    return HttpResponse(acceptance.plot(days), content_type="image/svg+xml", headers=policy)
