"""Timing every route of a filled site, in that site's own process. Each function yields titles with milliseconds."""

import random
import statistics
import time
from functools import partial
from uuid import uuid4

from django.db import transaction
from django.test import Client
from django.test.utils import override_settings

import project.wsgi  # noqa: F401 - for the settings of a web process
from lexicon.search.blocks.upkeep import prepare_blocks
from lexicon.treebank.models import Tree
from project.accounts.models import User
from project.jobs.progress import silent
from tests.benchmarks.scale import LEXICON, PATTERN
from tests.routes.table import ALL_WORDS, ROUTES
from tests.routes.visits import address, visit
from tests.routes.world import World

# Heavier than the table of routes asks for: the most frequent verb, and the whole corpus.
QUERIES = {
    "lexicon": list(LEXICON["lexicon"]),
    "lexicon-entry": list(LEXICON["lexicon-entry"]),
    "lexicon-concordance": ["lemma=sum", "lemma=sum&frame=Obj[dat],Sb[nom]", "lemma=sum&filler=lapis"],
    "api-lexicon-entry": ["lemma=sum"],
    "api-lexicon-concordance": ["lemma=sum"],
    "api-analyses": ["form=est"],
    "api-export": [""],
    "api-export-preview": [""],
    "export": [""],
}
SLOW_MS = 2_000


def timed(request):
    started = time.process_time()
    answer = request()
    for _ in answer.streaming_content if getattr(answer, "streaming", False) else ():
        pass
    return 1000 * (time.process_time() - started), answer


def repeated(title, request):
    """The median of five requests after a first one, which is listed too if it was much slower."""
    first, _ = timed(request)
    later = [timed(request)[0] for _ in range(5 if first < SLOW_MS else 1)]
    yield title, statistics.median(later)
    if first > 500 + 2 * max(later):
        yield f"{title}, first request", first


def saves(client, trees):
    """A label on a random word of each sentence, answered with checks and valency; then its suggestions."""
    chance, times = random.Random(1), {"save": [], "save by the clock": [], "open a sentence": [], "suggestions": []}
    post = partial(client.post, content_type="application/json")
    for tree in trees:
        url = f"/api/sentences/{tree.sentence_id}/"
        times["open a sentence"].append(timed(partial(client.get, url))[0])
        word = chance.choice(tree.unpack().words)
        step = {"op": "set", "token": word.key, "deprel": "Obj" if word.deprel != "Obj" else "Adv"}
        data = {"id": uuid4(), "edits": [{"sentence": tree.sentence_id, "version": tree.version, "steps": [step]}]}
        started = time.perf_counter()
        spent, answer = timed(partial(post, "/api/changesets/", data))
        times["save by the clock"].append(1000 * (time.perf_counter() - started))
        assert answer.status_code == 200, answer.content
        times["save"].append(spent)
        times["suggestions"].append(timed(partial(client.get, f"{url}frames/"))[0])
        post(f"/api/changesets/{data['id']}/undo/", {"id": uuid4()})
    for title, spent in times.items():
        yield f"{title}, median", statistics.median(spent)
        yield f"{title}, p95", statistics.quantiles(spent, n=20)[-1]


def usual_query(route):
    usual = next((query for query in route.queries if query.startswith(ALL_WORDS)), route.queries[0])
    return usual.replace("pattern { X [] }", PATTERN)


def is_about(route, ids):
    return route.pk in ids and not any(map(callable, route.arguments.values()))


def reads(client, ids):
    """The routes that show the corpus, or one of its imports, documents or sentences."""

    def fetch(url):
        answer = client.get(url)
        assert answer.status_code < 400, (url, answer.status_code)
        return answer

    for name, route in ROUTES.items():
        for query in QUERIES.get(name, [usual_query(route)]) if "get" in route.levels and is_about(route, ids) else ():
            title = f"{name}?{query}" if query in QUERIES.get(name, ()) and query else name
            yield from repeated(title, partial(fetch, f"{address(None, name, ids[route.pk])}?{query}"))


def the_rest(ids):
    """All other routes and methods, with a team at work in the corpus. Each change is rolled back."""
    # Each visit has a client of its own, which would otherwise list all static files first.
    with override_settings(ALLOWED_HOSTS=["testserver"], WHITENOISE_AUTOREFRESH=True), transaction.atomic():
        world = World()
        world.ids |= {kind: ([ids[kind]], []) for kind in ("import", "document")}

        def send(method, url, route):
            data = route.data(world) if callable(route.data) else route.data
            data = data | {"q": PATTERN} if "q" in data else data
            answer = visit(world, "manager", method, url, data, route.form)
            assert answer.status < 500 and not answer.is_denial, str(answer)
            return answer.status

        for name, route in ROUTES.items():
            url = f"{address(world, name, world.ids[route.pk][0][0] if route.pk else None)}?{usual_query(route)}"
            for method in route.levels.keys() - ({"get"} if is_about(route, ids) else set()):
                request = partial(send, method, url, route)
                yield from repeated(f"{method.upper()} {name}{', refused' * (request() >= 400)}", request)
        transaction.set_rollback(True)


def all_routes():
    client = Client(SERVER_NAME="localhost")
    client.force_login(User.objects.get_or_create(username="timer", is_superuser=True, is_staff=True)[0])
    trees = list(Tree.objects.filter(pk__in=random.Random(1).sample(range(1, Tree.objects.count()), 200)))
    middle = next(tree for tree in trees[100:] if 15 <= tree.size <= 25)
    client.get(middle.get_absolute_url())
    yield from saves(client, trees)
    # The worker does this within half a minute of an import.
    yield "job: prepare for searching", timed(partial(prepare_blocks, silent))[0]
    ids = {"": None, "sentence": middle.sentence_id, "document": middle.document_id, "import": middle.origin_id}
    yield from reads(client, ids)
    yield from the_rest(ids)
