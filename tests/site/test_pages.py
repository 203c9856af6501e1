"""What holds for every page and API route, checked over the table of routes."""

import csv
import io
import os
import re
from pathlib import Path
from urllib.parse import urlencode

import pytest
from django.contrib import admin
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from lexicon.treebank import access
from project.accounts.models import User
from project.jobs.running import run_waiting
from tests.corpora import LATIN, edit, import_text, trees
from tests.routes.table import ROUTES
from tests.routes.visits import address, addresses
from tests.routes.world import marked

pytestmark = pytest.mark.django_db

PINNED = Path(__file__).with_name("queries.tsv")
READ = [name for name, route in ROUTES.items() if "get" in route.levels and name != "api-schema"]
MARKUP, FORMULA = "\"'><x-evil>", "=evil(1)"


def queries_by_route(world):
    client, counts = world.client("manager"), {}
    for name in READ:
        url = f"{addresses(world, name)[-1]}?{ROUTES[name].queries[-1]}"
        # The first request may fill a cache.
        client.get(url).getvalue()
        with CaptureQueriesContext(connection) as queries:
            client.get(url).getvalue()
        counts[name] = len(queries)
    return counts


@pytest.mark.skipif("postgres" in os.environ.get("DATABASE_URL", ""), reason="The numbers are those of SQLite.")
def test_no_page_makes_more_queries_than_it_did(world):
    """After a change that is meant: PIN_QUERIES=1 scripts/test -k more_queries"""
    counts = queries_by_route(world)
    if os.environ.get("PIN_QUERIES"):
        PINNED.write_text("".join(f"{name}\t{count}\n" for name, count in counts.items()))
    pinned = {name: int(count) for name, count in map(str.split, PINNED.read_text().splitlines())}
    assert {name: count for name, count in counts.items() if count > pinned.get(name, 0)} == {}


def test_no_page_makes_a_query_for_each_sentence_or_document(world):
    def grow(round, size):
        text = "".join(f"# newdoc id = {round}-{n}\n{LATIN}{marked(f'verbum{round}{n}')}" for n in range(size))
        import_text(text, "latin", f"{round}.conllu", status="corrected")
        return queries_by_route(world)

    small, large = grow("a", 3), grow("b", 12)
    # Exports fetch one document at a time, and the queue suggests for each sentence on its page.
    growing = {"export", "api-export", "api-export-preview", "search-sentences", "null-queue"}
    assert {name for name in READ if large[name] > small[name] + 5} <= growing


def answers_about(world, text):
    """Put the text wherever users write, and ask every route for it."""
    manager = world.team.max
    User.objects.filter(pk=manager.pk).update(first_name=text)
    rows = f"# newdoc id = {text}\n# note = {text}\n{marked(text)}"
    corpus = import_text(rows, "latin", f"{text}.conllu", status="corrected")
    corpus.description = text
    corpus.save()
    corpus.documents.update(author=text, work=text, citation=text)
    tree = trees(corpus)[-1]
    null = {
        "op": "null",
        "frame": f"v{tree.unpack().words[2].key}",
        "role": text,
        "type": "DNI",
        "antecedents": [[tree.unpack().words[0].key]],
    }
    edit(manager, tree, {"op": "comment", "text": text}, null)
    ids = {"sentence": tree.sentence_id, "document": tree.document_id, "import": tree.origin_id}
    client = world.client("admin")
    for name in READ:
        route = ROUTES[name]
        url = address(world, name, ids[route.pk]) if route.pk in ids else addresses(world, name)[0]
        asked = urlencode(dict.fromkeys(["lemma", "q", "form", "frame", "role"], text))
        for query in (*route.queries, asked):
            yield name, client.get(f"{url}?{query}")
    for model in admin.site._registry:
        prefix = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        yield prefix, client.get(reverse(f"{prefix}_changelist"))
        for pk in model.objects.order_by("-pk").values_list("pk", flat=True)[:1]:
            yield prefix, client.get(reverse(f"{prefix}_change", args=[pk]))


def test_markup_stays_text_under_a_strict_content_security_policy(world):
    shown = set()
    for name, answer in answers_about(world, MARKUP):
        policy = answer["Content-Security-Policy"]
        # A plot may style itself, and load nothing.
        is_plot = policy == "default-src 'none'; style-src 'unsafe-inline'"
        assert is_plot or (policy.startswith("default-src 'self';") and "unsafe" not in policy), name
        if answer.get("Content-Type", "").startswith(("text/html", "image/svg")):
            content = answer.getvalue().decode()
            assert "<x-evil" not in content, name
            assert ' style="' not in content or is_plot, name
            shown |= {name} if "x-evil" in content else set()
    assert {"sentence", "document", "lexicon", "lexicon-entry", "search", "findings", "frequency-list"} <= shown


def test_no_spreadsheet_holds_a_formula(world):
    shown = set()
    for name, answer in answers_about(world, FORMULA):
        kind = answer.get("Content-Type", "")
        if kind.startswith(("text/csv", "text/tab-separated-values")):
            text = io.StringIO(answer.getvalue().decode("utf-8-sig"))
            cells = [cell for row in csv.reader(text, delimiter="," if "csv" in kind else "\t") for cell in row]
            assert not [cell for cell in cells if cell.startswith("=")], name
            shown |= {name} if any("evil" in cell for cell in cells) else set()
    assert {"api-lexicon-tsv", "search-matches", "api-nulls-download", "api-import-report"} <= shown


def test_an_admin_deletes_a_corpus_with_all_that_the_apps_keep_on_it(world):
    client, url = world.client("admin"), reverse("admin:treebank_corpus_delete", args=[world.corpus.pk])
    assert "all the work on them" in client.get(url).text
    client.post(url, {"post": "yes"})
    assert client.get("/api/corpora/latin/sentences/").json() == []
    run_waiting()
    assert [corpus["name"] for corpus in client.get("/api/corpora/").json()] == ["lent"]
    connection.check_constraints()


@pytest.mark.skipif("postgres" in os.environ.get("DATABASE_URL", ""), reason="The plans are those of SQLite.")
def test_no_page_reads_a_whole_corpus_to_show_a_part_of_it(world):
    world.corpus.documents.update(running_text=True)
    import_text(LATIN * 40, "latin", "long.conll", running_text=True)
    middle, client, asked = trees(world.corpus)[-50], world.client("manager"), []
    ids = {"sentence": middle.sentence_id, "document": middle.document_id}
    for name in [name for name in READ if "export" not in name and not name.startswith(("search", "api-search"))]:
        route = ROUTES[name]
        url = address(world, name, ids[route.pk]) if route.pk in ids else addresses(world, name)[0]
        with CaptureQueriesContext(connection) as queries:
            client.get(f"{url}?{route.queries[0]}").getvalue()
        asked += [(name, query["sql"]) for query in queries if query["sql"].startswith("SELECT")]
    with CaptureQueriesContext(connection) as queries:
        access.working_trees(world.team.max, [tree.sentence_id for tree in trees(world.corpus)[-50:]])
    asked.append(("a large change", queries[-1]["sql"]))
    whole = re.compile(r"SCAN treebank_tree|SEARCH treebank_tree [\w ]*\((corpus|origin)_id=\?\)")
    with connection.cursor() as cursor:
        plans = [(name, sql, str(cursor.execute(f"EXPLAIN QUERY PLAN {sql}").fetchall())) for name, sql in asked]
    # In the index's own order, a limit ends the reading early.
    assert [
        name for name, sql, plan in plans if whole.search(plan) and (" LIMIT " not in sql or "TEMP B-TREE" in plan)
    ] == []
