"""Training, pre-parsing and advice on a stored corpus."""

import io
from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.urls import reverse

from lexicon.parser import parsing, schedule, selectors, training, verdicts
from lexicon.parser.engine import availability, splits
from lexicon.parser.engine.prediction import Given
from lexicon.parser.engine.profiles import PROFILES
from lexicon.parser.models import Rating, StoredModel
from lexicon.treebank.models import Corpus
from project.accounts.roles import SITE, Role
from project.jobs import queue
from project.jobs.models import Job
from project.jobs.running import run_waiting
from tests.corpora import ENGLISH, edit, import_text, key, trees
from tests.parser import toy
from tests.parser.toy import MISPARSED

pytestmark = pytest.mark.django_db


def run_jobs():
    run_waiting()
    assert not list(Job.objects.filter(state="failed").values_list("error"))


@pytest.fixture
def give_model(model_zip):
    def give(corpus):
        stored = training.upload_model(SITE, corpus, model_zip, "toy.zip")
        run_jobs()
        return stored

    return give


def test_a_manager_trains_with_a_button_and_waiting_text_is_parsed(client, member):
    corpus = import_text(toy.conll(toy.sentences(200)), status="corrected")
    import_text(toy.conll(toy.blanked(toy.sentences(5, seed=1))))
    client.force_login(member(corpus, Role.MANAGER))
    page = client.post(reverse("parser-train", args=["corpus"]), {"profile": "quick"}).url
    again = client.post(reverse("parser-train", args=["corpus"]), {"profile": "quick"}, follow=True)
    assert "already being trained" in again.text
    run_jobs()
    assert all(text in client.get(page).text for text in ("in use", "<polyline", "head and label (LAS)"))
    assert [(tree.status, splits.has_tree(tree.unpack())) for tree in trees(corpus)[200:]] == [("pre-parsed", True)] * 5


def test_a_worse_model_does_not_replace_a_better_one(give_model, monkeypatch):
    corpus = import_text(toy.conll(toy.sentences(400)), status="corrected")
    good = give_model(corpus)
    monkeypatch.setitem(PROFILES, "quick", replace(toy.TINY, epochs=1, rate=1e-5))
    poor = training.start_training(SITE, corpus, "quick")
    run_jobs()
    poor.refresh_from_db()
    assert selectors.model_for(SITE, corpus) == good
    assert poor.verdict.startswith("On the same")
    assert poor.verdict.endswith("not put to use.")


def test_retraining_follows_every_n_corrected_sentences(member):
    corpus = import_text(toy.conll(toy.sentences(6)))
    training.schedule_retraining(SITE, corpus, 3)
    anna, counts = member(corpus), []
    for tree in trees(corpus):
        edit(anna, tree, {"op": "status", "status": "corrected"})
        schedule.retrain()
        counts.append(StoredModel.objects.count())
        for job in Job.objects.all():
            queue.cancel(job)
    assert counts == [0, 0, 1, 1, 1, 2]
    assert selectors.model_for(SITE, corpus) is None


def test_parsing_spares_peoples_work_and_imported_trees(give_model, member):
    corpus = import_text(MISPARSED + toy.conll(toy.blanked(toy.sentences(2))))
    imported, begun, _ = trees(corpus)
    edit(member(corpus), begun, {"op": "set", "token": key(begun, "."), "deprel": "AuxG"})
    give_model(corpus)
    after = trees(corpus)
    assert [after[0].rows, after[1].rows] == [imported.rows, begun.rows]
    assert after[2].unpack().rows() == toy.sentences(2)[1].rows()
    parsing.start_parsing(SITE, corpus, replace_imported=True)
    run_jobs()
    assert [word.deprel for word in trees(corpus)[0].unpack().words] == ["Sb", "Obj", "Pred", "AuxK"]
    assert trees(corpus)[1].rows == begun.rows


def test_an_edit_made_while_the_model_runs_is_kept(model_zip, member):
    corpus = import_text(toy.conll(toy.blanked(toy.sentences(1))))
    training.upload_model(SITE, corpus, model_zip, "toy.zip")
    (tree,) = trees(corpus)

    def edit_meanwhile(share, note=""):
        edit(member(corpus), tree, {"op": "set", "token": key(tree, "."), "deprel": "AuxG"})

    assert "parsed 0 sentences" in parsing.parse_corpus(edit_meanwhile, corpus.pk)["message"]
    assert trees(corpus)[0].rows == tree.rows


def test_new_text_is_parsed_once_by_a_borrowed_model(give_model):
    give_model(lender := import_text(MISPARSED, "lender", status="corrected"))
    corpus = import_text(toy.conll(toy.blanked(toy.sentences(3))))
    corpus.references.add(lender)
    for _ in range(2):
        schedule.parse_new_text()
        run_jobs()
    assert Job.objects.count() == 1
    assert {tree.status for tree in trees(corpus)} == {"pre-parsed"}


def test_the_queue_serves_the_least_certain_first(give_model, client, member):
    corpus = import_text(toy.conll(toy.sentences(2)) + MISPARSED)
    give_model(corpus)
    client.force_login(anna := member(corpus))
    order = list(Rating.objects.order_by("-doubt", "tree").values_list("tree__sentence", flat=True))
    assert order[0] == trees(corpus)[2].sentence_id
    assert client.get(reverse("parser-doubtful", args=["corpus"])).url == f"/sentences/{order[0]}/?queue=doubt"
    edit(anna, trees(corpus)[2], {"op": "status", "status": "corrected"})
    following = [client.get(f"/api/sentences/{pk}/?queue=doubt").json()["next_in_queue"] for pk in order]
    assert following == [order[1], order[2], order[1]]


def test_doubtful_words_can_be_searched_for(give_model, capsys):
    give_model(import_text(MISPARSED + toy.conll(toy.sentences(3))))
    call_command("search", "corpus", "pattern { X [confidence < 0.2] }", "--count")
    assert capsys.readouterr().out.strip() == "2"


def test_the_report_of_a_corrected_import_offers_to_train(admin_client):
    origin = import_text(MISPARSED, status="corrected").imports.get()
    assert "Train a parser" in admin_client.get(reverse("admin:treebank_import_change", args=[origin.pk])).text


def test_an_offer_follows_a_correction_and_its_verdict_is_kept(give_model, client, member):
    stored = give_model(corpus := import_text(MISPARSED))
    client.force_login(anna := member(corpus))
    (tree,) = trees(corpus)

    def advice():
        return client.get(reverse("api-parser-advice", args=[tree.sentence_id])).json()

    assert [word["doubtful"] for word in advice()["words"]][:2] == [True, True]
    assert advice()["words"][0]["alternatives"][0]["deprel"] == "Sb"
    assert advice()["offer"] == []
    edit(anna, tree, {"op": "set", "token": key(tree, "servus"), "deprel": "Sb"})
    (arc,) = advice()["offer"]
    assert (arc["token"], arc["head"], arc["deprel"]) == (key(tree, "lupum"), key(tree, "amat"), "Obj")
    edit(anna, tree, {"op": "parser_verdict", "verdict": "rejected", "model": stored.pk, "arcs": [arc]})
    assert verdicts.choices(tree, tree.unpack()) == {1: Given(None, "Sb"), 2: Given(3, "Sb")}
    assert arc["token"] not in [other["token"] for other in advice()["offer"]]


def test_accepting_a_label_leaves_the_head_the_annotators_own(member):
    (tree,) = trees(corpus := import_text(MISPARSED))
    anna, word, head = member(corpus), key(tree, "servus"), key(tree, "lupum")
    edit(anna, tree, {"op": "attach", "heads": {word: head}})
    arcs = [{"token": word, "head": head, "deprel": "Atr", "probability": 0.9}]
    verdict = {"op": "parser_verdict", "verdict": "accepted", "model": 1, "arcs": arcs}
    edit(anna, tree, verdict, {"op": "set", "token": word, "deprel": "Atr"})
    assert verdicts.choices(tree, tree.unpack()) == {1: Given(2, None)}


def test_another_parsers_output_becomes_the_pre_parse_and_stays(give_model, client, member):
    corpus = import_text(MISPARSED.replace("3\tObj", "_\t_").replace("3\tSb", "_\t_").replace("\t0\t", "\t_\t"))
    give_model(corpus)
    client.force_login(member(corpus, Role.MANAGER))
    file = io.BytesIO((toy.conll(toy.sentences(3)) + MISPARSED).encode())
    file.name = "malt.conll"
    client.post(reverse("parser-take-trees", args=["corpus"]), {"file": file})
    run_jobs()
    schedule.parse_new_text()
    run_jobs()
    assert trees(corpus)[0].rows == MISPARSED.strip()
    assert Rating.objects.get().doubt > 0.3


def test_a_model_downloads_only_for_those_who_may_read_its_sources(give_model, client, member):
    stored = give_model(corpus := import_text(MISPARSED))
    english = import_text(ENGLISH, "english")
    client.force_login(manager := member(corpus, Role.MANAGER))
    english.memberships.create(user=manager, role=Role.MANAGER)
    address = reverse("parser-download", args=["corpus", stored.pk])
    archive = io.BytesIO(b"".join(client.get(address).streaming_content))
    archive.name = "again.zip"
    refused = client.post(reverse("parser-upload", args=["english"]), {"file": archive}, follow=True)
    assert "follows the scheme “ittb”" in refused.text
    assert list(stored.folder.parent.iterdir()) == [stored.folder]
    stored.sources.add(Corpus.objects.create(name="private"))
    assert client.get(address).status_code == 403
    assert "private" not in client.get(stored.get_absolute_url()).text


def test_an_annotator_cannot_train_or_add_text(client, member):
    client.force_login(member(import_text(MISPARSED, status="corrected")))
    assert client.post(reverse("parser-train", args=["corpus"]), {"profile": "quick"}).status_code == 403
    assert client.post(reverse("api-parser-models", args=["corpus"])).status_code == 403
    assert client.post(reverse("add-text"), {"corpus": "corpus", "text": "Lupus amat."}).status_code == 403


def test_without_pytorch_text_opens_unannotated_and_the_site_says_how_to_add_it(admin_client, monkeypatch):
    monkeypatch.setattr(availability, "find_spec", lambda name: None)
    job = admin_client.post(reverse("add-text"), {"corpus": "new", "text": "Lupus est in silva. Et servus."}).url
    run_jobs()
    found = trees(Corpus.objects.get())
    assert [(tree.status, tree.size) for tree in found] == [("unannotated", 5), ("unannotated", 3)]
    for page in (job, reverse("parser", args=["new"])):
        assert "pip install" in admin_client.get(page).text
    assert admin_client.get(found[0].get_absolute_url()).status_code == 200


def test_a_text_that_fails_leaves_no_corpus_that_was_made_for_it(admin_client, give_model):
    lender, blank = import_text(MISPARSED), SimpleUploadedFile("a.txt", "\ufeff\n\n".encode())
    give_model(lender)
    admin_client.post(reverse("add-text"), {"corpus": "new", "file": blank, "lender": lender.pk})
    run_waiting()
    assert (Job.objects.latest("pk").state, list(Corpus.objects.all())) == ("failed", [lender])


def test_an_experiment_drops_the_test_text_from_a_union(admin_client):
    corpus = import_text(toy.conll(toy.sentences(100)), status="corrected")
    twin = import_text(toy.conll(toy.sentences(100)), "twin", status="corrected")
    design = {"own": "on", "others": twin.pk, "profile": "quick", "seed": 2}
    page = admin_client.post(reverse("parser-start-experiment", args=["corpus"]), design).url
    run_jobs()
    result = corpus.parser_experiments.get().result
    assert (result["sentences"], result["dropped"]) == (10, 10)
    assert all(text in admin_client.get(page).text for text in ("By arc length", "non-projective", "Confusion"))
    assert b"label,Sb,10," in b"".join(admin_client.get(f"{page}?csv").streaming_content)
    assert "9/10 of corpus + twin" in admin_client.get(reverse("parser-experiments", args=["corpus"])).text
