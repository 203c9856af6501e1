from django.http.response import HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from lexicon.treebank import access
from nulls.annotation import acceptance, accepting, decisions, frequencies
from nulls.annotation.api import serializers
from project.accounts.roles import Role
from project.api import validated
from project.tables import spreadsheet


@extend_schema(responses=serializers.FrequencySerializer(many=True))
@api_view()
def frequency_list(request: Request, name: str) -> Response:
    """How often each role of each frame is null in this corpus."""
    rows = frequencies.frequency_list(frequencies.null_counts(access.corpus_for(request.user, name)))
    return Response(
        serializers.FrequencySerializer([row | {"frame": frequencies.frame_name(row)} for row in rows], many=True).data
    )


@extend_schema(parameters=[serializers.DownloadQuerySerializer], responses={(200, "text/*"): OpenApiTypes.STR})
@api_view()
def download(request: Request, name: str) -> HttpResponseBase:
    """The frequency list, or every decision with its antecedent and the suggestion that it answered."""
    corpus = access.corpus_for(request.user, name)
    query = validated(serializers.DownloadQuerySerializer, request.query_params)
    file = f"{corpus} {query['table']}.{query['type']}"
    if query["table"] == "decisions":
        return spreadsheet(file, decisions.COLUMNS, decisions.rows(corpus))
    return spreadsheet(file, frequencies.COLUMNS, frequencies.table(frequencies.null_counts(corpus)))


@extend_schema(responses=serializers.AcceptanceSerializer(many=True))
@api_view()
def acceptance_by_day(request: Request, name: str) -> Response:
    """What became of the suggestions, day by day."""
    days = acceptance.by_day(access.corpus_for(request.user, name))
    return Response([{"day": day, **tally.as_data()} for day, tally in days.items()])


@extend_schema(request=accepting.SelectionSerializer, responses={202: serializers.AcceptingSerializer})
@api_view(["POST"])
def accept_all(request: Request, name: str) -> Response:
    """Start a job that accepts every open suggestion of this confidence, as one changeset."""
    corpus = access.corpus_for(request.user, name, Role.ANNOTATOR)
    job = accepting.start_accepting(request.user, corpus, **validated(accepting.SelectionSerializer, request.data))
    return Response({"job": job.pk, "changeset": job.arguments["changeset"]}, status=202)
