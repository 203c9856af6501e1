"""The shapes of the treebank's API. Responses are built as plain data, which is faster; these describe them."""

from typing import Any

from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema_field
from rest_framework import serializers

from lexicon.syntax.status import Status
from lexicon.treebank.changes.service import BATCH
from lexicon.treebank.changes.steps import STEPS

MAX_STEPS = 500
STATUSES = [status.value for status in Status]


def id_field(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=0, max_value=2**53, **options)


class CorpusSerializer(serializers.Serializer):
    name = serializers.CharField()
    description = serializers.CharField()
    scheme = serializers.CharField()
    published = serializers.BooleanField()
    role = serializers.CharField()
    sentences = serializers.DictField(child=serializers.IntegerField(), help_text="How many have each status.")


class SentenceQuerySerializer(serializers.Serializer):
    status = serializers.ChoiceField(STATUSES, required=False)
    document = serializers.IntegerField(min_value=0, max_value=2**30, required=False)
    after = id_field(required=False, help_text="The id of the last sentence of the page before.")
    limit = serializers.IntegerField(min_value=1, max_value=1000, default=100)


class SentenceRowSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    number = serializers.CharField()
    document = serializers.IntegerField()
    version = serializers.IntegerField()
    status = serializers.ChoiceField(STATUSES)
    text = serializers.CharField()


class WordSerializer(serializers.Serializer):
    key = serializers.IntegerField()
    form = serializers.CharField()
    misc = serializers.CharField(help_text="Says what stands around the word: SpaceAfter, PunctBefore, PunctAfter.")


class TextSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    number = serializers.CharField()
    words = WordSerializer(many=True)


class ContextQuerySerializer(serializers.Serializer):
    before = serializers.IntegerField(min_value=0, max_value=200, default=20)
    after = serializers.IntegerField(min_value=0, max_value=200, default=0)


class ContextSerializer(serializers.Serializer):
    before = TextSerializer(many=True)
    after = TextSerializer(many=True)


class TokenSerializer(serializers.Serializer):
    key = serializers.IntegerField(help_text="Stable, and unique in the document. Steps name tokens by it.")
    id = serializers.CharField()
    form = serializers.CharField()
    lemma = serializers.CharField()
    upos = serializers.CharField()
    xpos = serializers.CharField()
    feats = serializers.CharField()
    head = serializers.CharField()
    deprel = serializers.CharField()
    deps = serializers.CharField()
    misc = serializers.CharField()
    codes = serializers.DictField(child=serializers.CharField(), help_text="By the name of the tagset's field.")
    features = serializers.DictField(child=serializers.CharField())
    morphology = serializers.CharField()

    def get_fields(self) -> dict[str, serializers.Field]:
        # A declared field of this name would hide the serializer's own attribute.
        parent = serializers.IntegerField(allow_null=True, help_text="The head's key; 0 for the root.")
        return super().get_fields() | {"parent": parent}


class FormSerializer(serializers.Serializer):
    form = serializers.CharField()


class AnalysisSerializer(serializers.Serializer):
    lemma = serializers.CharField()
    upos = serializers.CharField()
    xpos = serializers.CharField()
    feats = serializers.CharField()
    morphology = serializers.CharField()
    count = serializers.IntegerField()


class SentenceDocumentSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    title = serializers.CharField()
    running_text = serializers.BooleanField()
    format = serializers.CharField()


class AnnotationSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    version = serializers.IntegerField()
    status = serializers.ChoiceField(STATUSES)
    blind = serializers.BooleanField(help_text="This is your own tree in blind annotation.")
    role = serializers.CharField()
    metadata = serializers.ListField(child=serializers.CharField())
    tokens = TokenSerializer(many=True)
    panels = serializers.DictField(help_text="Checks, valency frames and more, by name.")


class SentenceSerializer(AnnotationSerializer):
    number = serializers.CharField()
    corpus = serializers.CharField()
    document = SentenceDocumentSerializer()
    before = TextSerializer(many=True)
    after = TextSerializer(many=True)
    previous = serializers.IntegerField(allow_null=True)
    next = serializers.IntegerField(allow_null=True)
    next_in_queue = serializers.IntegerField(allow_null=True)


def _steps() -> dict[str, Any]:
    return dict(sorted(STEPS.items()))


@extend_schema_field(PolymorphicProxySerializer("Step", serializers=_steps, resource_type_field_name="op"))
class StepField(serializers.DictField):
    pass


class EditSerializer(serializers.Serializer):
    sentence = id_field()
    version = id_field(help_text="The version that the steps were made for.")
    steps = serializers.ListField(child=StepField(), max_length=MAX_STEPS)


class UndoSerializer(serializers.Serializer):
    id = serializers.UUIDField(help_text="Made by the client. A change with a known id is not applied again.")
    author = serializers.CharField(required=False, help_text="If given, the change is refused under any other login.")


class ChangesetSerializer(UndoSerializer):
    summary = serializers.CharField(max_length=300, allow_blank=True, default="")
    edits = serializers.ListField(child=EditSerializer(), min_length=1, max_length=BATCH)


class OutcomeSerializer(serializers.Serializer):
    id = serializers.UUIDField()
    versions = serializers.DictField(
        child=serializers.DictField(child=serializers.IntegerField()),
        help_text="By sentence, the versions that this change led `from` and `to`.",
    )
    skipped = serializers.ListField(child=serializers.IntegerField(), help_text="Sentences changed since by others.")
    sentences = AnnotationSerializer(many=True, help_text="The first sentences concerned, as they are now.")


class ConflictSerializer(serializers.Serializer):
    detail = serializers.CharField()
    editor = serializers.CharField()
    sentence = SentenceSerializer()
