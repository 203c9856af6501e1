from uuid import uuid4

import pytest

from lexicon.syntax.refusal import Refusal
from lexicon.teamwork import queues, selectors
from lexicon.teamwork.adjudication import accept_agreed, adjudicate, double_for
from lexicon.teamwork.models import Completion
from lexicon.teamwork.viewing import describe_double
from lexicon.treebank import access
from lexicon.treebank.changes.undo import undo
from lexicon.treebank.derived.audit import audit
from lexicon.treebank.models import LabelCount
from project.jobs.progress import silent
from tests.teamwork.team import FINISH, browser_of, work


@pytest.fixture
def disputed(team):
    """Both correct the subject's label. Only Anna moves "puero", and only Ben changes the case of "librum"."""
    team.assign(team.anna, team.ben)
    agreed = team.label("magister", "Atv")
    work(team.anna, team.first, agreed, team.attach(puero="librum"), team.label("puero", "Atr"), FINISH)
    work(
        team.ben,
        team.first,
        agreed,
        {"op": "tag", "token": team.key("librum"), "field": "Case and number", "code": "A"},
        FINISH,
    )
    return {f"attachment:{team.key('puero')}": 0, f"morphology:{team.key('librum')}": 1}


def test_only_the_differences_are_asked_about(team, disputed):
    found = describe_double(double_for(team.rita, team.first))["disagreements"]
    assert [each["id"] for each in found] == list(disputed)
    assert found[0]["answers"] == ("Atr of librum (3)", "Obj of dat (4)")
    assert "accusative" in found[1]["answers"][0] and "nominative" in found[1]["answers"][1]


def test_the_result_has_what_both_agreed_on_and_what_was_chosen(team, disputed):
    team.adjudicate(disputed)
    words = access.tree_for(team.anna, team.first).unpack().words
    assert [(word.head, word.deprel) for word in words[:3]] == [("4", "Atv"), ("3", "Atr"), ("4", "Obj")]
    assert "casA" in words[2].feats and team.shared().status == "reviewed"


def test_only_the_result_is_evidence_and_it_counts_once(team, disputed):
    assert not LabelCount.objects.exists()
    change = uuid4()
    team.adjudicate(disputed, id=change)
    team.adjudicate(disputed, id=change)
    with pytest.raises(Refusal, match="already"):
        team.adjudicate(disputed)
    assert sum(LabelCount.objects.values_list("count", flat=True)) == 5
    assert not audit(mend=False)


def test_every_disagreement_needs_a_choice(team, disputed):
    with pytest.raises(Refusal, match="Open: “librum”: morphology"):
        team.adjudicate({next(iter(disputed)): 0})
    assert access.in_blind_work(team.first)


def test_a_version_that_changed_meanwhile_is_not_adjudicated_unseen(team, disputed):
    versions = [tree.version for tree in double_for(team.rita, team.first).trees]
    work(team.anna, team.first, team.label("puero", "Adv"))
    with pytest.raises(Refusal, match="changed their version"):
        adjudicate(team.rita, team.first, disputed, versions)


def test_choices_that_make_a_cycle_are_refused(team):
    team.assign(team.anna, team.ben)
    work(team.anna, team.first, team.attach(puero="librum"), FINISH)
    work(team.ben, team.first, team.attach(librum="puero"), FINISH)
    with pytest.raises(Refusal, match="“puero” and “librum” depend on each other"):
        team.adjudicate({f"attachment:{team.key('puero')}": 0, f"attachment:{team.key('librum')}": 1})


def test_a_result_that_needs_more_editing_does_not_count_yet(team, disputed):
    team.adjudicate(disputed, final=False)
    assert team.shared().status == "in-progress" and not LabelCount.objects.exists()
    work(team.rita, team.first, team.label("puero", "Adv"))


def test_everyones_comments_reach_the_result(team):
    team.assign(team.anna, team.ben)
    for person in (team.anna, team.ben, team.carl):
        work(person, team.first, {"op": "comment", "text": f"{person} wonders"})
    work(team.anna, team.first, FINISH)
    work(team.ben, team.first, FINISH)
    team.adjudicate({})
    assert all(f"{name} wonders" in str(team.shared().layers) for name in ("anna", "ben", "carl"))


def test_undo_returns_the_sentence_to_adjudication_and_redo_takes_it_out(team, disputed):
    before = team.shared().rows
    undoing = undo(team.rita, team.adjudicate(disputed).pk)
    assert team.shared().rows == before and selectors.to_adjudicate(team.corpus).count() == 1
    redoing = undo(team.rita, undoing.pk)
    assert team.shared().status == "reviewed" and not selectors.to_adjudicate(team.corpus).exists()
    undo(team.rita, redoing.pk)
    team.adjudicate(dict.fromkeys(disputed, 1))
    assert team.shared().unpack().words[1].deprel == "Obj"


def test_sentences_without_disagreement_are_accepted_together(team, disputed):
    for sentence in team.sentences[1:]:
        work(team.anna, sentence, FINISH)
        work(team.ben, sentence, FINISH)
    assert accept_agreed(silent, team.corpus.pk, team.rita.pk)["message"].startswith("2 of 2")
    assert [team.shared(place).status for place in range(3)] == ["pre-parsed", "reviewed", "reviewed"]


def test_a_change_of_the_metadata_is_a_disagreement_too(team):
    team.assign(team.anna, team.ben)
    work(team.anna, team.first, FINISH)
    work(team.ben, team.first, {"op": "metadata", "lines": ["# translation = The teacher gives."]}, FINISH)
    team.adjudicate({"metadata": 1})
    assert team.shared().unpack().metadata("translation") == "The teacher gives."


def test_no_version_of_a_blind_copy_can_be_brought_back_over_the_result(team, disputed):
    held = access.tree_for(team.anna, team.first).version
    team.adjudicate(disputed)
    for version in range(2, held + 1):
        with pytest.raises(Refusal, match="has had no version"):
            work(team.anna, team.first, {"op": "revert", "version": version})
    work(team.rita, team.first, {"op": "revert", "version": 1})
    assert team.shared().status == "pre-parsed"


def test_a_result_that_is_sent_back_goes_to_the_first_annotator_and_is_not_credited_again(team, disputed):
    team.adjudicate(disputed)
    work(team.rita, team.first, {"op": "send_back", "comment": "Again."})
    assert [(task.kind, task.open) for task in queues.tasks(team.anna)] == [("sent-back", 1), ("assigned", 3)]
    work(team.anna, team.first, FINISH)
    assert Completion.objects.filter(annotator=team.anna).count() == 1


def test_the_adjudicator_reads_the_annotators_comments(team, disputed):
    work(team.ben, team.first, {"op": "comment", "token": team.key("librum"), "text": "Surely <b>nominative</b>"})
    page = browser_of(team.rita).get(f"/sentences/{team.first}/adjudication/").text
    assert "ben, on <i>librum</i>" in page and "Surely &lt;b&gt;nominative" in page
