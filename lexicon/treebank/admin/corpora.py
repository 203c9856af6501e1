from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseRedirect

from lexicon.treebank import access, selectors
from lexicon.treebank.admin.import_forms import references_field
from lexicon.treebank.models import Corpus, CustomScheme, Import, Membership, StoredDocument
from lexicon.treebank.models.corpora import all_schemes
from lexicon.treebank.removal import remove_corpus


class MembershipInline(admin.TabularInline):
    model = Membership
    extra = 2


class CorpusForm(forms.ModelForm):
    scheme_name = forms.ChoiceField(
        label="Annotation scheme",
        required=False,
        choices=lambda: [("", "As the first import has it"), *((name, s.title) for name, s in all_schemes().items())],
    )
    references = references_field()
    share_references = forms.BooleanField(
        label="Let the members read the reference corpora",
        help_text="Borrowed frames and counts are shown only to people who may read the corpus that they come from.",
        initial=True,
        required=False,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["references"].queryset = self.fields["references"].queryset.exclude(pk=self.instance.pk)  # type: ignore[attr-defined]
        # The lexicon and the checks were derived under it.
        self.fields["scheme_name"].disabled = bool(self.instance.pk and access.visible_imports(self.instance))


@admin.register(Corpus)
class CorpusAdmin(admin.ModelAdmin):
    form = CorpusForm
    fields = ["name", "description", "scheme_name", "published", "references", "share_references"]
    inlines = [MembershipInline]
    list_display = ["name", "scheme_name", "published"]
    search_fields = ["name"]
    actions = None

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[str], dict[str, int], set[str], list[str]]:
        # Django would load every sentence in order to list it.
        (corpus,) = objs
        everything = f"{corpus}, with its sentences, all the work on them, its models and its assignments"
        return [everything], {"sentences": selectors.status_counts(corpus).total()}, set(), []

    def response_post_save_change(self, request: HttpRequest, obj: Corpus) -> HttpResponseRedirect:
        return HttpResponseRedirect(obj.get_absolute_url())

    def delete_model(self, request: HttpRequest, obj: Corpus) -> None:
        remove_corpus(request.user, obj)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if form.cleaned_data["share_references"]:
            form.instance.share_references()


@admin.register(StoredDocument)
class DocumentAdmin(admin.ModelAdmin):
    fields = ["title", "author", "work", "citation", "running_text"]
    list_display = ["title", "corpus", "author", "work"]
    list_filter = ["corpus"]
    search_fields = ["title", "author", "work"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[StoredDocument]:
        visible = super().get_queryset(request).filter(origin__state=Import.State.VISIBLE)
        return visible.select_related("corpus").defer("source", "last_key")

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> forms.Field | None:
        if db_field.name != "running_text":
            kwargs["widget"] = forms.TextInput({"class": "vLargeTextField"})
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: StoredDocument | None = None) -> bool:
        return False


@admin.register(CustomScheme)
class SchemeAdmin(admin.ModelAdmin):
    def get_readonly_fields(self, request: HttpRequest, obj: CustomScheme | None = None) -> list[str]:
        return ["name"] if obj else []

    def has_delete_permission(self, request: HttpRequest, obj: CustomScheme | None = None) -> bool:
        return obj is not None and not Corpus.objects.filter(scheme_name=obj.name).exists()
