"""Every route, tried by every kind of person. A new route needs a line in `tests/routes/table.py`."""

import re
from urllib.parse import parse_qsl, urlencode

import pytest
from django.contrib import admin
from django.urls import reverse

from lexicon.treebank.models import Import
from tests.routes.table import ROUTES
from tests.routes.visits import address, addresses, patterns, use, visit
from tests.routes.world import MARKERS, Level, import_marked
from tests.teamwork.team import browser_of

pytestmark = pytest.mark.django_db

# The annotator is Ben, who annotates blind beside Anna.
PEOPLE = dict(
    zip(["anonymous", "stranger", "reader", "annotator", "reviewer", "manager", "admin"], Level, strict=False)
)
METHODS = ["get", "post", "put", "patch", "delete"]
each_route = pytest.mark.parametrize("name", ROUTES)


def leaks(answer, level):
    return [f"{answer} and showed “{word}”" for word in answer.markers_beyond(level)]


def test_every_route_is_known():
    names = [name or pattern for name, pattern in patterns() if not pattern.startswith("admin/")]
    assert not set(names) ^ set(ROUTES), "tests/routes/table.py must say who may use each route"
    assert len(names) == len(set(names))


@each_route
def test_a_route_serves_those_who_may_use_it_and_shows_them_nothing_more(world, name):
    route, faults = ROUTES[name], []
    for method, needed in route.levels.items():
        for person, level in PEOPLE.items():
            allowed = level >= needed and not (person == "admin" and route.personal)
            for url in addresses(world, name)[: None if allowed else 1]:
                for answer in use(world, person, method, name, url):
                    worst = 399 if method == "get" and not route.refused else 400
                    if (answer.is_denial or answer.status > worst) if allowed else not answer.is_denial:
                        faults.append(f"{answer}, but should be {'served' if allowed else 'denied'}")
                    faults += leaks(answer, level)
    assert not faults


@each_route
def test_a_route_takes_no_other_method(world, name):
    url = addresses(world, name)[0]
    answers = [visit(world, "admin", method, url) for method in METHODS if method not in ROUTES[name].levels]
    assert not [str(answer) for answer in answers if answer.status != 405]


@each_route
def test_publishing_a_corpus_makes_outsiders_readers_and_no_more(world, name):
    world.publish()
    faults = []
    for method, needed in ROUTES[name].levels.items():
        for person in ("anonymous", "stranger"):
            for url in addresses(world, name):
                for answer in use(world, person, method, name, url):
                    if answer.status >= 500 or (needed > Level.READER and not answer.is_denial):
                        faults.append(str(answer))
                    faults += leaks(answer, Level.READER)
    assert not faults


@each_route
def test_a_manager_reaches_nothing_that_is_hidden_or_belongs_to_another_corpus(world, name):
    route, own = ROUTES[name], addresses(world, name)[0]
    ours, closed = world.ids[route.pk] if route.pk else ([None], [])
    urls = {address(world, name, pk) for pk in closed} | {address(world, name, ours[0], "lent")}
    answers = [a for url in urls - {own} for method in route.levels for a in use(world, "manager", method, name, url)]
    assert not [str(answer) for answer in answers if not answer.is_denial or leaks(answer, Level.MANAGER)]


@each_route
def test_bad_input_causes_no_server_error(world, name):
    route, url = ROUTES[name], addresses(world, name)[0]
    data = route.data(world) if callable(route.data) else route.data
    keys = {key for query in route.queries for key, _ in parse_qsl(query)} | {"page"}
    answers = []
    for method in route.levels:
        if route.pk and isinstance(world.ids[route.pk][0][0], int):
            answers += use(world, "manager", method, name, address(world, name, 10**30))
        for junk in ("9" * 30, "-²<'\"%[", "\0"):
            query = f"?{urlencode(dict.fromkeys(keys, junk))}" if method == "get" else ""
            answers.append(visit(world, "manager", method, url + query, dict.fromkeys(data, junk), route.form))
        if url.startswith("/api/") and method != "get":
            answers.append(visit(world, "manager", method, url, ["no", "object"]))
    assert not [str(answer) for answer in answers if answer.status >= 500]


def everything_seen_by(world, person):
    readable = [name for name, route in ROUTES.items() if route.levels.get("get", Level.NOBODY) <= PEOPLE[person]]
    urls = [(name, url) for name in readable for url in addresses(world, name)]
    # A plot holds the time at which it was drawn, and the schema is slow.
    urls = [(name, url) for name, url in urls if not url.endswith((".svg", "/api/schema/"))]
    return {answer.request: answer.text for name, url in urls for answer in use(world, person, "get", name, url)}


@pytest.mark.parametrize("person", ["annotator", "manager"])
def test_blind_work_and_a_hidden_import_change_no_answer_not_even_a_count(world, person):
    before = everything_seen_by(world, person)
    team = world.team
    world.mark_blind_version(
        "aliud", team.attach(magister="librum"), {"op": "set", "token": team.key("dat"), "lemma": "lego"}
    )
    import_marked("ulterius", state=Import.State.STAGING)
    after = everything_seen_by(world, person)
    assert not [request for request in before if before[request] != after[request]]


def test_the_markers_are_there_for_those_who_may_see_them(world):
    """Without this, the other tests could pass by looking at nothing."""
    seen = " ".join(everything_seen_by(world, "admin").values())
    assert [word for word in MARKERS if word in seen] == ["privatum", "internum", "revelatum", "alienum"]
    world.cookies["anna"] = browser_of(world.team.anna).cookies
    for name in ("api-sentence", "api-versions", "api-frames"):
        assert "caecum" in visit(world, "anna", "get", addresses(world, name)[0]).text


def test_the_admin_pages_are_for_admins_and_show_no_blind_work(world):
    inside = [pattern for name, pattern in patterns() if pattern.startswith("admin/") and name != "login"]
    urls = ["/" + re.sub(r"\^?\(\?P<.*?\)|<.*?>", "1", pattern).rstrip("$") for pattern in inside]
    for person in list(PEOPLE)[:-1]:
        answers = [visit(world, person, method, url) for url in urls for method in ("get", "post")]
        assert not [str(answer) for answer in answers if answer.status != 302 or "/admin/" not in answer.location]
    for model in admin.site._registry:
        prefix = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        urls += [reverse(f"{prefix}_change", args=[pk]) for pk in model.objects.values_list("pk", flat=True)[:4]]
    answers = [visit(world, "admin", "get", url) for url in urls]
    assert not [str(answer) for answer in answers if answer.status >= 500 or "caecum" in answer.text]
