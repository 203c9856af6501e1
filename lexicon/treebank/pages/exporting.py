from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from lexicon.formats import mapping
from lexicon.formats.conversion import WRITABLE, target_scheme
from lexicon.formats.registry import FORMATS
from lexicon.syntax.refusal import Refusal
from lexicon.syntax.scheme import builtin_schemes
from lexicon.syntax.status import Status
from lexicon.treebank import access
from lexicon.treebank.exporting.orders import may_select_annotators, order_for
from lexicon.treebank.exporting.release import Split
from lexicon.treebank.models import Corpus
from project.accounts.models import User
from project.accounts.roles import Actor

LISTED_DOCUMENTS = 2_000


def _can_hold(format: str, corpus: Corpus) -> bool:
    try:
        return bool(target_scheme("", corpus.scheme.name, format))
    except Refusal:
        return False


class ExportForm(forms.Form):
    """Only draws the choices: the API's serializer checks them."""

    use_required_attribute = False

    to = forms.ChoiceField(label="Format")
    scheme = forms.ChoiceField(label="Tags and labels")
    document = forms.ChoiceField()
    annotator = forms.ChoiceField(label="Changed by")
    status = forms.MultipleChoiceField(
        choices=[(s.value, s.value) for s in Status], widget=forms.CheckboxSelectMultiple
    )
    release = forms.BooleanField(label="Split into training, development and test parts")
    dev = forms.IntegerField(label="Development, %", initial=Split.dev, min_value=0, max_value=99)
    test = forms.IntegerField(label="Test, %", initial=Split.test, min_value=0, max_value=99)
    seed = forms.IntegerField(initial=Split.seed)
    unit = forms.ChoiceField(label="Draw by", choices=[("sentence", "sentence"), ("document", "document")])

    def __init__(self, actor: Actor, corpus: Corpus, chosen: dict[str, Any]) -> None:
        super().__init__(initial=chosen, label_suffix="")
        documents = list(access.documents(corpus).values_list("pk", "title")[:LISTED_DOCUMENTS])
        if (wanted := chosen.get("document", "")).isdecimal() and len(wanted) < 10:
            documents += access.documents(corpus).filter(pk=wanted).values_list("pk", "title")
        people = User.objects.filter(memberships__corpus=corpus) | User.objects.filter(pk=actor.pk or 0)
        names = people.values_list("username", "username").distinct().order_by("username")
        related = [name for pair in mapping.PAIRS if pair[0] == corpus.scheme.name for name in pair]
        schemes = [(name, builtin_schemes()[name].title) for name in related]
        self._offer("to", "As imported", [(name, FORMATS[name].title) for name in WRITABLE if _can_hold(name, corpus)])
        self._offer("scheme", "As is usual for the format", schemes)
        self._offer("document", "All", list(dict(documents).items()))
        self._offer("annotator", "Anyone, or nobody", list(names) if may_select_annotators(actor, corpus) else [])

    def _offer(self, name: str, default: str, choices: list[Any]) -> None:
        if choices:
            self.fields[name].choices = [("", default), *choices]  # type: ignore[attr-defined]
        else:
            del self.fields[name]


@require_safe
def export_page(request: HttpRequest, name: str) -> HttpResponse:
    corpus = access.corpus_for(request.user, name)
    chosen: dict[str, Any] = request.GET.dict() | {"status": request.GET.getlist("status")}
    context: dict[str, Any] = {"corpus": corpus, "form": ExportForm(request.user, corpus, chosen)}
    if "check" in request.GET:
        try:
            order = order_for(request.user, corpus, request.GET)
            context |= {"order": order, "sentences": order.export.trees.count(), "losses": order.losses()}
        except Refusal as refusal:
            context["refusal"] = str(refusal)
    return render(request, "treebank/export.html", context)
