import re

import pytest
from django.test import Client

from lexicon.treebank import exporting
from lexicon.treebank.changes.undo import undo
from lexicon.treebank.models import Changeset
from lexicon.valency import editing
from nulls.annotation import acceptance, queue
from nulls.annotation.models import EvidenceCount
from project.accounts.roles import SITE, Role
from project.jobs.running import run_waiting
from tests.corpora import conll, import_text
from tests.nulls.samples import Annotator
from tests.teamwork.team import browser_of


def text_of(response):
    assert response.status_code == 200, response
    return " ".join(re.sub(r"<[^>]*>|&nbsp;", " ", response.getvalue().decode()).split())


def page(annotator, path):
    return text_of(browser_of(annotator.user).get(f"/corpora/{annotator.corpus}/{path}", follow=True))


def test_the_frequency_list_leads_to_its_instances(story):
    assert "Arriving Goal 3 3 Statement Topic 1 1" in page(story, "nulls/")
    assert "Arriving" not in page(story, "nulls/?q=topic")
    found = page(story, "nulls/instances/?frame=Arriving&role=Goal&type=DNI")
    assert "3 instances" in found
    assert "A rider arrived . Goal DNI → an inn 5" in found


def test_the_document_shows_each_null_with_its_antecedent(story):
    found = page(story, f"nulls/links/{story.tree(0).document_id}/")
    assert "A ship arrived Goal DNI → The harbour 1" in found


def test_a_flagged_decision_is_listed(fable):
    assert "No edit contradicts" in page(fable, "nulls/flags/")
    fable.decides(2, "Sb", "INI")
    fable.does(2, "set", token=fable.keys(2, "uulpes")[0], deprel="Sb")
    assert "uenio, Sb: The tree now fills Sb" in page(fable, "nulls/flags/")


def test_a_verb_s_entry_says_how_often_each_slot_is_left_out(fable):
    fable.decides(1, "Sb", "DNI")
    assert "Of 2 uses Sb 1 1 50%" in page(fable, "lexicon/entry/?lemma=sedeo")
    assert "1 instance " in page(fable, "nulls/instances/?entry=sedeo&role=Sb")


def test_the_acceptance_rate_leaves_out_predictable_nulls(fable):
    fable.decides(1, "Sb", "DNI")
    fable.decides(2, "Sb")
    fable.decides(3, "Sb", "DNI")
    assert "of 2 suggestions accepted 50%" in page(fable, "nulls/acceptance/")
    plot = browser_of(fable.user).get("/corpora/fable/nulls/acceptance/plot.svg")
    assert b"Suggestions accepted" in plot.content


def test_the_queue_serves_only_undecided_suggestions(fable):
    client = browser_of(fable.user)

    def following(place):
        return client.get(f"/api/sentences/{fable.tree(place).sentence_id}/next-suggestion/").json()

    assert following(0) == {"sentence": fable.tree(1).sentence_id, "open": True}
    fable.decides(1, "Sb")
    fable.does(2, "frames_status", status="corrected")
    assert following(0) == {"sentence": fable.tree(3).sentence_id, "open": True}
    assert following(4) == {"sentence": None, "open": False}
    found = page(fable, "nulls/queue/")
    assert ("rideo : Sb DNI" in found, "arbore sedet" in found) == (True, False)


def test_a_long_search_says_how_far_it_came(fable, monkeypatch):
    monkeypatch.setattr(queue, "PATIENCE", 0)
    fable.decides(1, "Sb")
    found = browser_of(fable.user).get(f"/api/sentences/{fable.tree(0).sentence_id}/next-suggestion/").json()
    assert found == {"sentence": fable.tree(1).sentence_id, "open": False}


def test_accepting_all_above_a_confidence_is_one_step_that_can_be_undone(fable):
    client = browser_of(fable.user)
    job = client.post("/corpora/fable/nulls/queue/accept/", {"least": 90}).url
    run_waiting()
    assert "2 suggestions were accepted" in text_of(client.get(job))
    assert fable.frequencies == [("laudo", "Sb", 0, 1, 0), ("rideo", "Sb", 0, 1, 0)]
    assert acceptance.total(acceptance.by_day(fable.corpus)).counts == {"unseen": 2}
    assert "Accept all suggested nulls from 90%" in page(fable, "nulls/queue/")
    client.post(f"/corpora/fable/nulls/queue/undo/{Changeset.objects.get().pk}/")
    run_waiting()
    assert fable.frequencies == []


def test_accepting_all_links_only_the_antecedents_that_are_as_sure(fable):
    gap = fable.gap(1, "Sb")
    least = int(100 * gap["candidates"][0]["score"]) + 1
    assert gap["suggestion"]["antecedents"] and least <= 100 * gap["suggestion"]["confidence"]
    for percent, links in ((least, 0), (1, 1)):
        started = browser_of(fable.user).post("/api/corpora/fable/nulls/accept-all/", {"least": percent}).json()
        run_waiting()
        assert len(fable.gap(1, "Sb")["decision"]["antecedents"]) == links
        undo(fable.user, started["changeset"])


def test_a_download_holds_no_formula(story):
    story.does(6, "null", frame=story.frame(6, "arrived")["id"], role="=1+1", type="INI")
    for table in ("frequencies", "decisions"):
        found = browser_of(story.user).get(f"/api/corpora/story/nulls/download/?table={table}&type=csv")
        assert b",'=1+1," in found.getvalue()


@pytest.mark.parametrize("query", ["least=101", "least=x", "document=-1", f"after={2**70}"])
def test_the_queue_names_a_faulty_choice(fable, query):
    assert browser_of(fable.user).get(f"/corpora/fable/nulls/queue/?{query}").status_code == 400


def test_readers_and_strangers_decide_nothing(fable, member):
    reader = browser_of(member(fable.corpus, Role.READER))
    assert reader.post("/corpora/fable/nulls/queue/accept/", {"least": 1}).status_code == 403
    assert reader.post("/api/corpora/fable/nulls/accept-all/", {"least": 1}).status_code == 403
    assert Client().get(f"/api/sentences/{fable.tree(1).sentence_id}/frames/").status_code == 404
    assert Client().get("/corpora/fable/nulls/").status_code == 302


def comes(lemma):
    return conll(f"1 venit {lemma} 3 M3 modA|tem1|gen6 0 Pred")


def test_a_verb_is_counted_with_its_other_spellings_and_shown_in_the_treebanks_own(member):
    corpus = import_text(comes("venio") + comes("uenio1"), "fable", status="corrected")
    annotator = Annotator(member(corpus), corpus)
    annotator.decides(0, "Sb", "DNI")
    assert annotator.gap(1, "Sb")["counts"][0]["dni"] == 1
    shown = [page(annotator, path) for path in ("nulls/", "nulls/instances/?frame=uenio")]
    shown.append(text_of(browser_of(annotator.user).get("/api/corpora/fable/frequency-list/")))
    assert [("venio" in text, "uenio" in text) for text in shown] == [(True, False)] * 3
    assert b"FrameTarget=1:venio:" in b"".join(next(exporting.export(corpus, "conllu")).chunks)
    annotator.decides(1, "Sb", "INI")
    assert [row[1:] for row in annotator.frequencies] == [("Sb", 1, 1, 0)]
    assert "venio Sb" in page(annotator, "nulls/?q=ven")
    assert not EvidenceCount.objects.filter(key__contains="venio")

    editing.file_lemmas(SITE, corpus, ["uenio1"], "venio2")
    assert "Of 1 use Sb 1 1 100%" in page(annotator, "lexicon/entry/?lemma=venio")


def test_an_entrys_share_of_omissions_is_of_corrected_trees_and_follows_a_merger(member):
    import_text(comes("venio") * 3 + comes("advenio"), "fable", status="corrected")
    corpus = import_text(comes("venio"), "fable", "more.conll")
    annotator = Annotator(member(corpus), corpus)
    for place in (0, 3, 4):
        annotator.decides(place, "Sb", "DNI")
    assert "Of 3 uses Sb 2 2 33%" in page(annotator, "lexicon/entry/?lemma=venio")
    editing.file_lemmas(SITE, corpus, ["advenio"], "venio")
    assert "Of 4 uses Sb venio 2 2 25% Sb advenio 1 1 25%" in page(annotator, "lexicon/entry/?lemma=venio")
    assert "Left unsaid" not in page(annotator, "lexicon/entry/?lemma=advenio")
