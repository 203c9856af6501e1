from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from lexicon.formats.registry import FORMATS
from lexicon.syntax.checks.finding import CHECKS
from lexicon.syntax.parse import Parse
from lexicon.treebank.admin.import_forms import RetryForm, UploadForm
from lexicon.treebank.extensions import IMPORT_SECTIONS
from lexicon.treebank.importing import uploads
from lexicon.treebank.importing.report import Report
from lexicon.treebank.importing.service import withdraw
from lexicon.treebank.models import Corpus, Import, Tree, Upload
from lexicon.treebank.models.corpora import all_schemes
from lexicon.treebank.packing import unpack
from lexicon.treebank.viewing import tokens_of


def _described(stored: dict[str, Any]) -> dict[str, Any]:
    if not stored:
        return {}
    report = Report.from_json(stored)
    scheme = all_schemes().get(report.scheme)
    return {
        "report": report,
        "formats": [FORMATS[name].title for name in report.formats],
        "scheme": scheme,
        "checks": [(CHECKS[name].title if name in CHECKS else "Sentence id", n) for name, n in report.checks.items()],
        "finding_count": sum(report.checks.values()),
        "trees": [tokens_of(Parse(unpack(tree), scheme)) for tree in report.trees] if scheme else [],
    }


class _OwnPages(admin.ModelAdmin):
    """Django's list, with pages of our own behind it, for superusers alone."""

    actions = None
    ordering = ["-pk"]

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_superuser

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_superuser

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def found(self, request: HttpRequest, object_id: str) -> Any:
        if not request.user.is_superuser:
            raise PermissionDenied
        if (row := self.get_object(request, object_id)) is None:
            raise Http404
        return row

    def page(self, request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
        context |= self.admin_site.each_context(request) | {"title": title}
        return render(request, f"admin/treebank/import/{template}.html", context)


@admin.register(Import)
class ImportAdmin(_OwnPages):
    list_display = ["__str__", "sentences", "state", "created_by", "created_at"]
    list_filter = ["corpus"]

    def sentences(self, origin: Import) -> int | None:
        return origin.report.get("sentences")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.is_superuser

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = UploadForm(request.POST or None, request.FILES or None, initial={"corpus": request.GET.get("corpus")})
        if form.is_valid():
            name, files, references = (form.cleaned_data.get(field, []) for field in ("corpus", "files", "references"))
            upload = uploads.receive(request.user, name, files, form.options(), references, "preview" in request.POST)
            return redirect("admin:treebank_upload_change", upload.pk)
        return self.page(request, "add", "Import files", form=form, corpora=Corpus.objects.all())

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        origin = self.found(request, object_id)
        if "withdraw" in request.POST:
            withdraw(request.user, origin)
            messages.success(request, f"{origin} was withdrawn.")
            return redirect("admin:treebank_import_changelist")
        if "withdraw" in request.GET:
            edited = Tree.objects.filter(origin=origin, edited_at__isnull=False).values("sentence").distinct().count()
            return self.page(request, "withdraw", f"Withdraw import {origin.pk}?", origin=origin, edited=edited)
        context = _described(origin.report) | {"documents": origin.documents.defer("source").order_by("pk")[:20]}
        if origin.state == Import.State.VISIBLE:
            context["sections"] = [section(request, origin) for section in IMPORT_SECTIONS]
        return self.page(request, "report", str(origin), origin=origin, **context)


@admin.register(Upload)
class UploadAdmin(_OwnPages):
    list_display = ["__str__", "state", "created_by", "created_at"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Upload]:
        listing = request.resolver_match and request.resolver_match.url_name == "treebank_upload_changelist"
        return uploads.visible_uploads(request.user).filter(**{"origin": None} if listing else {})

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        upload = self.found(request, object_id)
        if upload.state == "imported":
            return redirect("admin:treebank_import_change", upload.origin_id)
        if "discard" in request.POST:
            uploads.forget(upload)
            messages.success(request, "The files were discarded.")
            return redirect("admin:treebank_import_add")
        form = RetryForm(request.POST or None, request.FILES or None, initial=upload.options)
        if form.is_valid():
            uploads.start(request.user, upload, form.options(), "preview" in request.POST, form.cleaned_data["more"])
            return redirect("admin:treebank_upload_change", upload.pk)
        title = f"{'Preview for' if upload.is_preview else 'Import into'} {upload.corpus_name}"
        return self.page(request, "upload", title, upload=upload, form=form, **_described(upload.report))
