from typing import Any

from django import template
from django.db.models import Max
from django.http import HttpRequest
from django.urls import reverse

from lexicon.treebank import access
from lexicon.treebank.extensions import CORPUS_TABS, SITE_LINKS
from lexicon.treebank.models import Corpus, Membership
from project.accounts.models import User
from project.accounts.roles import Role

register = template.Library()


@register.simple_tag
def corpus_tabs(request: HttpRequest, corpus: Corpus) -> list[dict[str, Any]]:
    role = access.role_in(request.user, corpus) or 0
    tabs = [
        {"title": tab.title, "url": reverse(tab.route, args=[corpus.name])}
        for tab in sorted(CORPUS_TABS, key=lambda tab: tab.order)
        if tab.role <= role
    ]
    here = request.get_full_path()
    current = max((tab for tab in tabs if here.startswith(tab["url"])), key=lambda tab: len(tab["url"]), default=None)
    return [tab | {"current": tab is current} for tab in tabs]


@register.simple_tag
def site_links(user: User) -> list[dict[str, str]]:
    roles = Membership.objects.filter(user=user)
    role = Role.MANAGER if user.is_superuser else roles.aggregate(best=Max("role", default=Role.READER))["best"]
    links = sorted(SITE_LINKS, key=lambda link: link.order)
    return [{"title": link.title, "url": reverse(link.route)} for link in links if link.role <= role]
