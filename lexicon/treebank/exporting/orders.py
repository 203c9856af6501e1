"""One way to ask for an export, shared by the page, the API and the command."""

from collections.abc import Iterator
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import QueryDict
from rest_framework import serializers

from lexicon.formats.conversion import WRITABLE
from lexicon.formats.format import Output
from lexicon.syntax.refusal import Refusal
from lexicon.syntax.status import FINISHED, Status
from lexicon.treebank import access
from lexicon.treebank.exporting.files import Export
from lexicon.treebank.exporting.links import cut_links
from lexicon.treebank.exporting.release import Split, parts_of, release
from lexicon.treebank.exporting.selection import Selection
from lexicon.treebank.models import Corpus
from project.accounts.roles import Actor, Role

_LARGEST = (1 << 31) - 1
_WITH_LINKS = ("conllu", "salsa", "pml")


class ExportQuerySerializer(serializers.Serializer):
    # DRF reserves "format" for choosing a renderer.
    to = serializers.ChoiceField(["", *WRITABLE], default="", help_text="The format; by default the source's.")
    scheme = serializers.CharField(default="", allow_blank=True, help_text="Map tags and labels to `ittb` or `ldt`.")
    document = serializers.IntegerField(min_value=1, max_value=_LARGEST, default=None, allow_null=True)
    status = serializers.ListField(child=serializers.ChoiceField([status.value for status in Status]), default=list)
    annotator = serializers.CharField(default="", allow_blank=True, help_text="Sentences that this person changed.")
    sentence = serializers.ListField(child=serializers.IntegerField(min_value=1, max_value=_LARGEST), default=list)
    release = serializers.BooleanField(default=False, help_text="Split into train, dev and test, with statistics.")
    seed = serializers.IntegerField(default=Split.seed)
    dev = serializers.IntegerField(default=Split.dev, help_text="In percent.")
    test = serializers.IntegerField(default=Split.test, help_text="In percent.")
    unit = serializers.ChoiceField(["sentence", "document"], default=Split.unit)


class Order:
    """An export as someone asked for it, in the fields of ExportQuerySerializer."""

    def __init__(self, corpus: Corpus, query: dict[str, Any]) -> None:
        self.split = Split(*map(query.get, ("seed", "dev", "test", "unit"))) if query["release"] else None  # type: ignore[arg-type]
        statuses = query["status"] or (FINISHED if self.split else ())
        trees = Selection(query["document"], statuses, query["annotator"], query["sentence"]).trees(corpus)
        self._divides_documents = bool(statuses or query["annotator"] or query["sentence"])
        if self.split and not query["status"] and not trees.exists():
            raise Refusal("A release takes corrected and reviewed sentences, and there are none. Name other statuses.")
        self.export = Export(corpus, query["to"], trees, query["scheme"])

    @property
    def is_one_file(self) -> bool:
        return not self.split and self.export.is_one_file

    def losses(self) -> list[str]:
        export, losses = self.export, self.export.losses()
        if self._divides_documents and export.format.name in _WITH_LINKS:
            file_of = parts_of(export.corpus, self.split) if self.split else lambda tree: ""
            losses += cut_links(export.trees.select_related("sentence"), file_of)
        return losses

    def files(self) -> Iterator[Output]:
        return release(self.export, self.split) if self.split else self.export.files()


def may_select_annotators(actor: Actor, corpus: Corpus) -> bool:
    """Who did what is the team's business."""
    return access.require(actor, corpus, Role.READER) >= Role.ANNOTATOR


def order_for(actor: Actor, corpus: Corpus, parameters: QueryDict) -> Order:
    query = ExportQuerySerializer(data=parameters)
    if not query.is_valid():
        raise Refusal(f"These choices are not valid: {', '.join(query.errors)}.")
    if query.validated_data["annotator"] and not may_select_annotators(actor, corpus):
        raise PermissionDenied("Only the corpus's annotators can select by annotator.")
    return Order(corpus, query.validated_data)
