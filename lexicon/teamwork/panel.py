"""What teamwork adds to the editor and to the home page."""

from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string

from lexicon.syntax.status import UNFINISHED, Status
from lexicon.teamwork import queues, selectors
from lexicon.teamwork.models import DoubleAnnotation
from lexicon.teamwork.review import SENT_BACK, ReviewLayer
from lexicon.treebank import access
from lexicon.treebank.extensions import Viewing
from lexicon.treebank.models import SHARED
from project.accounts.roles import Role


def describe(viewing: Viewing) -> dict[str, Any]:
    tree = viewing.tree
    if viewing.role < Role.ANNOTATOR:
        return {}
    returned = tree.layers.get(ReviewLayer.name, {}).get(SENT_BACK) if tree.status != Status.REVIEWED else None
    doubles = DoubleAnnotation.objects.filter(shared__sentence=tree.sentence_id)
    state, on_finished = doubles.values_list("state", "assignment__on_finished").first() or (None, False)
    others = selectors.assignees_at(tree).filter(is_second=False).exclude(user=viewing.actor.pk or 0)
    other = others.select_related("user").first() if tree.status in UNFINISHED and not state else None
    return {
        "assigned_to": other and str(other.user),
        "sent_back": returned and {"comment": returned["comment"], "reviewer": returned["reviewer"]},
        "double": state,
        "nulls_only": on_finished,
        "locked": bool(state) and tree.owner == SHARED and access.in_blind_work(tree.sentence_id),
    }


def home_section(request: HttpRequest) -> str:
    tasks = queues.tasks(request.user) if request.user.is_authenticated else []
    return render_to_string("teamwork/queue.html", {"tasks": tasks}) if tasks else ""
