from django.http import StreamingHttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from lexicon.treebank import access
from lexicon.treebank.exporting.delivery import as_download
from lexicon.treebank.exporting.orders import ExportQuerySerializer, Order, order_for


class ExportPreviewSerializer(serializers.Serializer):
    format = serializers.CharField()
    sentences = serializers.IntegerField()
    losses = serializers.ListField(child=serializers.CharField())


def _order(request: Request, name: str) -> Order:
    return order_for(request.user, access.corpus_for(request.user, name), request.query_params)


@extend_schema(parameters=[ExportQuerySerializer], responses={(200, "application/octet-stream"): OpenApiTypes.BINARY})
@api_view()
def export(request: Request, name: str) -> StreamingHttpResponse:
    """A corpus, a selection or a release, streamed. Several files come as a zip."""
    order = _order(request, name)
    return as_download(order.files(), "" if order.is_one_file else name)


@extend_schema(parameters=[ExportQuerySerializer], responses=ExportPreviewSerializer)
@api_view()
def preview(request: Request, name: str) -> Response:
    """How many sentences an export would have, and what its format cannot hold."""
    order = _order(request, name)
    found = order.export
    return Response({"format": found.format.name, "sentences": found.trees.count(), "losses": order.losses()})
