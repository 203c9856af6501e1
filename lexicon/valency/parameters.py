"""Reading an address's parameters and an editor's forms, alike for pages and the API."""

import re
from dataclasses import fields
from itertools import chain
from typing import Any

from django.http import HttpRequest, QueryDict
from rest_framework import serializers

from lexicon.syntax.refusal import Refusal
from lexicon.treebank import access
from lexicon.valency.induction.structures import STRUCTURES
from lexicon.valency.query import WORDS, Query
from lexicon.valency.scope import Scope

_HELP = {
    "lemma": "An entry, in any spelling.",
    "search": "Part of a lemma. Case, u/v, i/j, macrons and homograph numbers make no difference.",
    "corpus": "Count this corpus alone, instead of the one in the path with those it borrows from.",
    "author": "An author, or the title of a document that names none.",
    "shared": "Include arguments that coordinated verbs share.",
    "frame": "A whole structure, such as `Obj[dat],Sb[nom]`. Without `structure`, its form says which it is.",
    "order": "A word-order pattern, such as `Sb+Obj+V`.",
    "feature": "A case or mood, such as `dat` or `inf`; `-` for none.",
    "preposition": "A preposition or conjunction; `-` for none.",
    "together": "In a list, the two arguments must stand in one use. In a concordance they always do.",
    "voices": "Count the voices apart.",
    "markers": "Write prepositions and conjunctions into structures.",
    "prague": "Write UD and PROIEL labels as the nearest Prague labels.",
    "first": "One side of a comparison: a corpus, or `corpus/author`.",
    "frequent": "The uses from which a verb counts as frequent.",
    "slot": "The slot whose fillers are listed in full.",
}
_BETWEEN_PARTS = re.compile(r"(?<=[\w\])]) +(?=[\w(])")
_CHOICES = {"words": [*WORDS], "structure": [*STRUCTURES], "voice": ["A", "P", "?"], "sort": ["lemma", "frames"]}


class LexiconQuerySerializer(serializers.Serializer):
    def get_fields(self) -> dict[str, serializers.Field]:
        declared: dict[str, serializers.Field] = {}
        for field in fields(Query):
            options: dict[str, Any] = {"required": False, "help_text": _HELP.get(field.name)}
            if field.name in _CHOICES:
                declared[field.name] = serializers.ChoiceField(_CHOICES[field.name], **options)
            elif field.type is bool:
                declared[field.name] = serializers.BooleanField(**options)
            elif field.type is int:
                declared[field.name] = serializers.IntegerField(min_value=1, max_value=2**30, **options)
            else:
                declared[field.name] = serializers.CharField(max_length=3000, **options)
        return declared


class SenseSerializer(serializers.Serializer):
    id = serializers.IntegerField(min_value=1, max_value=2**53, required=False)
    version = serializers.IntegerField(min_value=1, max_value=2**30, required=False)
    lemma = serializers.CharField(max_length=120)
    nominal = serializers.BooleanField(default=False)
    gloss = serializers.CharField(max_length=200, allow_blank=True, default="")
    note = serializers.CharField(max_length=10_000, allow_blank=True, default="")
    frames = serializers.ListField(
        child=serializers.CharField(max_length=2000, trim_whitespace=False),
        max_length=900,
        default=list,
        help_text="Each is a voice, a space and a frame: `A Obj[acc],Obj[ad+acc]`.",
    )


class FilingSerializer(serializers.Serializer):
    lemmas = serializers.ListField(child=serializers.CharField(max_length=120), min_length=1, max_length=100)
    headword = serializers.CharField(max_length=120)


def checked(serializer: type[serializers.Serializer], data: Any) -> dict[str, Any]:
    given = serializer(data=data)
    if not given.is_valid():
        problems = {name: chain(*e.values()) if isinstance(e, dict) else e for name, e in given.errors.items()}
        raise Refusal(" ".join(f"{name}: {' '.join(errors)}" for name, errors in problems.items()))
    return given.validated_data


def read_query(parameters: QueryDict) -> Query:
    # A plain dict, or a missing checkbox would read as false instead of as its default.
    given = checked(LexiconQuerySerializer, {name: value for name, value in parameters.items() if str(value).strip()})
    # In an address, a plus sign is read as a space.
    given |= {name: _BETWEEN_PARTS.sub("+", given[name]) for name in ("frame", "order") if name in given}
    query = Query(**given)
    return query.with_typed_frame() if query.frame and "structure" not in given else query


def opened(request: HttpRequest, name: str, borrowing: bool = True) -> tuple[Scope, Query]:
    """Without `borrowing`, the corpus stands alone."""
    home, query = access.corpus_for(request.user, name), read_query(request.GET)
    return Scope.of(request.user, home, query if borrowing else query.but(corpus=query.corpus or name)), query
