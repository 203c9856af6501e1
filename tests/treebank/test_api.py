from uuid import uuid4

import pytest
from django.core.exceptions import ValidationError

from lexicon.syntax.scheme import builtin_schemes
from lexicon.treebank.models import CustomScheme
from project.accounts.roles import Role
from tests.corpora import LATIN, edit, import_text, key, trees


@pytest.fixture
def corpus(db):
    return import_text(LATIN, running_text=True)


def post(client, tree, version, *steps):
    edits = [{"sentence": tree.sentence_id, "version": version, "steps": steps}]
    return client.post("/api/changesets/", {"id": uuid4(), "edits": edits}, content_type="application/json")


def test_a_visitor_reads_only_a_published_corpus_without_its_comments_and_changes_nothing(client, corpus, member):
    tree = trees(corpus)[0]
    edit(member(corpus), tree, {"op": "comment", "text": "For the team"})
    sentence = f"/api/sentences/{tree.sentence_id}/"
    assert (client.get("/api/corpora/").json(), client.get(sentence).status_code) == ([], 404)
    assert client.get(tree.get_absolute_url()).url.startswith("/login/")
    corpus.published = True
    corpus.save()
    answer = client.get(sentence).json()
    assert (answer["tokens"][0]["form"], answer["role"], answer["panels"]["comments"]) == ("magister", "reader", [])
    assert client.get(f"{sentence}versions/").status_code == 403
    assert post(client, tree, 1, {"op": "status", "status": "corrected"}).status_code == 401


def test_a_save_answers_with_the_checks_and_a_stale_one_with_the_colleagues_version(client, corpus, member):
    tree = trees(corpus)[0]
    subject = {"op": "set", "token": key(tree, "librum"), "deprel": "Sb"}
    client.force_login(member(corpus, name="anna"))
    saved = post(client, tree, 1, subject).json()
    assert saved["versions"] == {str(tree.sentence_id): {"from": 1, "to": 2}}
    assert {finding["check"] for finding in saved["sentences"][0]["panels"]["checks"]} == {"agreement", "two-subjects"}
    client.force_login(member(corpus))
    stale = post(client, tree, 1, subject | {"deprel": "Adv"})
    assert (stale.status_code, stale.json()["editor"], stale.json()["sentence"]["tokens"][2]["deprel"]) == (
        409,
        "anna",
        "Sb",
    )
    assert post(client, tree, 1, {"op": "comment", "text": "A comment clashes with nothing."}).status_code == 200


def test_a_change_without_the_csrf_token_is_refused(client, corpus, member):
    client.handler.enforce_csrf_checks = True
    client.force_login(member(corpus))
    assert post(client, trees(corpus)[0], 1, {"op": "status", "status": "corrected"}).status_code == 403


def test_running_text_has_a_context_and_excerpts_have_none(admin_client, corpus):
    for found, neighbours in ((corpus, 2), (import_text(LATIN, "excerpts"), 0)):
        first, second, third = trees(found)
        answer = admin_client.get(f"/api/sentences/{second.sentence_id}/").json()
        assert len(answer["before"] + answer["after"]) == neighbours
        assert (answer["previous"], answer["next"]) == (first.sentence_id, third.sentence_id)


def test_the_queue_skips_finished_sentences_and_comes_round_again(admin_client, admin_user, corpus):
    first, second, third = trees(corpus)
    edit(admin_user, second, {"op": "status", "status": "corrected"})
    following = [
        admin_client.get(f"/api/sentences/{tree.sentence_id}/").json()["next_in_queue"] for tree in (first, third)
    ]
    assert following == [third.sentence_id, first.sentence_id]


def test_the_queue_finishes_the_last_document_before_it_starts_over(admin_client, corpus):
    import_text(LATIN.replace("puer", "vir"), file="later.conll")
    *_, first_of_last, _, last = trees(corpus)
    assert admin_client.get(f"/api/sentences/{last.sentence_id}/").json()["next_in_queue"] == first_of_last.sentence_id


def test_borrowed_analyses_reach_only_those_who_may_read_their_source(client, corpus, member):
    reference = import_text(LATIN, "reference", status="corrected")
    corpus.references.add(reference)
    client.force_login(member(corpus))
    assert client.get("/api/corpora/corpus/analyses/?form=Puero").json() == []
    corpus.share_references()
    assert [found["count"] for found in client.get("/api/corpora/corpus/analyses/?form=Puero").json()] == [1]
    assert reference.memberships.get().role == Role.READER


def test_a_split_leaves_the_numbers_of_later_sentences_alone(admin_client, admin_user, corpus):
    first = trees(corpus)[0]
    for form in ("dat", "puero"):
        edit(admin_user, first, {"op": "split_sentence", "token": key(first, form)})
    rows = admin_client.get("/api/corpora/corpus/sentences/").json()
    assert [(row["number"], row["text"].split()[0]) for row in rows[:4]] == [
        ("1", "magister"),
        ("1b", "puero"),
        ("1c", "dat"),
        ("2", "puer"),
    ]


def test_a_scheme_that_an_admin_adds_is_recognised_and_checked_against(admin_client, db):
    data = builtin_schemes()["ittb"].data
    labels = [*data["labels"], {"name": "Goal", "description": "recipient"}]
    CustomScheme.objects.create(name="ours", definition=data | {"labels": labels})
    corpus = import_text(LATIN.replace("casC|gen1\t4\tObj", "casC|gen1\t4\tGoal"))
    assert corpus.scheme.name == "ours"
    assert admin_client.get("/api/corpora/corpus/checks/").json()["findings"] == []
    with pytest.raises(ValidationError, match="'style' is missing"):
        CustomScheme(name="broken", definition={"title": "Broken"}).full_clean()


def test_the_queue_passes_over_a_sentence_that_a_colleague_is_working_on(client, corpus, member):
    first, second, _ = trees(corpus)
    edit(anna := member(corpus), first, {"op": "set", "token": key(first, "puero"), "deprel": "Adv"})
    for person, expected in ((anna, first), (member(corpus), second)):
        client.force_login(person)
        assert client.get("/corpora/corpus/next/").url == expected.get_absolute_url()


@pytest.mark.parametrize(
    ("body", "status"),
    [("[" * 100_000, 400), (f'"{"x" * 3_000_000}"', 413), ('{"id": "\\ud800"}', 400), ("\xff", 400)],
    ids=["deep", "large", "surrogate", "no JSON"],
)
def test_a_request_past_the_limits_is_refused(admin_client, body, status):
    assert admin_client.post("/api/changesets/", body, content_type="application/json").status_code == status
