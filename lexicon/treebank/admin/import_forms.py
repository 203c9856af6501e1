from typing import Any

from django import forms

from lexicon.formats.registry import FORMATS, encoding_named
from lexicon.syntax.refusal import Refusal
from lexicon.treebank.importing.report import Options
from lexicon.treebank.models import Corpus


class SeveralFiles(forms.FileField):
    class widget(forms.FileInput):
        allow_multiple_selected = True

    def clean(self, data: Any, initial: Any = None) -> list[Any]:
        return [forms.FileField.clean(self, file, initial) for file in data or [None] * self.required]


def references_field() -> forms.ModelMultipleChoiceField:
    return forms.ModelMultipleChoiceField(
        Corpus.objects.filter(is_demo=False),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        label="Borrows from",
        help_text="Its reference corpora: their lexicon, counts and models inform the suggestions here.",
    )


class OptionsForm(forms.Form):
    status = forms.ChoiceField(
        required=False,
        choices=[("", "As the file says, else pre-parsed"), ("pre-parsed", "Pre-parsed"), ("corrected", "Corrected")],
        help_text="Only corrected trees count in the lexicon, and only their null instantiations are decisions.",
    )
    running_text = forms.NullBooleanField(
        required=False,
        label="Kind of text",
        widget=forms.Select(choices=[("", "As is usual for the format"), (True, "Running text"), (False, "Excerpts")]),
        help_text="In excerpts, no neighbouring sentence is context or antecedent. CoNLL-X usually holds excerpts.",
    )
    format = forms.ChoiceField(
        required=False, choices=[("", "Recognise it"), *((name, format.title) for name, format in FORMATS.items())]
    )
    encoding = forms.CharField(initial="utf-8", required=False, max_length=40, help_text="Such as cp1252 or utf-16.")
    skip_invalid = forms.BooleanField(required=False, label="Skip sentences that cannot be read")
    skip_duplicates = forms.BooleanField(required=False, label="Skip sentences whose text is already stored")

    def clean_encoding(self) -> str:
        try:
            return encoding_named(self.cleaned_data["encoding"] or "utf-8")
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def options(self) -> Options:
        return Options(**{name: self.cleaned_data[name] for name in Options.__dataclass_fields__})


class RetryForm(OptionsForm):
    field_order = ["more"]

    more = SeveralFiles(
        required=False, label="Further files", help_text="One that was missing, or a mended one under its old name."
    )


class UploadForm(OptionsForm):
    field_order = ["corpus", "files", "status", "running_text", "references"]

    corpus = forms.CharField(
        validators=Corpus._meta.get_field("name").validators,
        widget=forms.TextInput({"list": "corpus-names", "autocomplete": "off"}),
        help_text="A new name, or that of a corpus to extend.",
    )
    files = SeveralFiles(  # type: ignore[assignment]
        help_text="One or more, or a zip or gzip archive. For PML, give all the layers and their schemas."
    )
    references = references_field()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not Corpus.objects.filter(is_demo=False).exists():
            del self.fields["references"]
