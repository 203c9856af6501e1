import pytest
from django.core.exceptions import PermissionDenied

from lexicon.syntax.refusal import Refusal
from lexicon.teamwork import assignments, queues
from lexicon.teamwork.models import Completion
from lexicon.treebank import access
from lexicon.treebank.changes.undo import undo
from project.accounts.models import User
from tests.teamwork.team import FINISH, browser_of, work

SEND_BACK = {"op": "send_back", "comment": "Look at <b>puero</b>."}


def queue(user):
    return [(task.kind, task.sentence, task.open) for task in queues.tasks(user)]


def next_for(user, sentence, name):
    return browser_of(user).get(f"/api/sentences/{sentence}/?queue={name}").json()["next_in_queue"]


@pytest.mark.parametrize("blind", [False, True])
def test_the_queue_resumes_where_the_annotator_stopped(team, blind):
    first, second, third = team.sentences
    team.assign(team.anna, team.ben if blind else None)
    assert queue(team.anna) == [("assigned", first, 3)]
    work(team.anna, second, team.label("puer", "Atr", 1))
    assert queue(team.anna) == [("assigned", second, 3)]
    work(team.anna, second, FINISH)
    assert queue(team.anna) == [("assigned", third, 2)]
    assert [next_for(team.anna, sentence, "assigned") for sentence in (first, third)] == [third, first]
    work(team.anna, third, FINISH)
    assert f"/sentences/{first}/?queue=assigned" in browser_of(team.anna).get("/").text
    assert next_for(team.anna, first, "assigned") is None
    work(team.anna, first, FINISH)
    assert queue(team.anna) == []


def test_a_range_holds_its_sentences_and_the_parts_split_off_them(team):
    assignment = team.assign(team.anna, first=2, last=2)
    work(team.anna, team.sentences[1], {"op": "split_sentence", "token": team.key("ridet", 1)})
    assert str(assignment).endswith("2–2") and queue(team.anna) == [("assigned", team.sentences[1], 2)]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"first": 1, "last": 2}, "2–3 is assigned to ben"),
        ({"first": 9}, "no sentence in that range"),
        ({"last": 1, "share": 50}, "needs both a second annotator and a share"),
        ({"last": 1, "second_annotator": "anna", "share": 50}, "two different people"),
        ({"last": 1, "second_annotator": "stranger", "share": 50}, "no annotator|Select a valid choice"),
        ({"last": 1, "second_annotator": "ben", "share": 50}, "nobody has worked on"),
    ],
)
def test_a_plan_that_cannot_work_is_refused_with_its_reason(team, options, message):
    User.objects.create_user("stranger")
    team.assign(team.ben, first=2)
    work(team.anna, team.first, FINISH)
    plan = {"documents": [access.documents(team.corpus).get().pk], "annotator": "anna", "share": 0} | options
    page = browser_of(team.max).post("/corpora/corpus/team/assignments/", plan)
    answer = browser_of(team.max).post("/api/corpora/corpus/assignments/", plan, "application/json")
    assert all(any(part in response.text for part in message.split("|")) for response in (page, answer))
    assert team.corpus.assignments.count() == 1


def test_a_sentence_that_is_sent_back_returns_to_whoever_finished_it(team):
    work(team.anna, team.first, FINISH)
    work(team.rita, team.first, team.label("magister", "Atr"))
    assert queue(team.rita) == [("review", team.first, 1)]
    work(team.rita, team.first, SEND_BACK)
    assert (queue(team.anna), queue(team.rita)) == ([("sent-back", team.first, 1)], [])
    panel = browser_of(team.anna).get(f"/api/sentences/{team.first}/").json()["panels"]["teamwork"]
    assert panel["sent_back"] == {"comment": SEND_BACK["comment"], "reviewer": "rita"}
    work(team.anna, team.first, FINISH)
    assert (queue(team.anna), queue(team.rita)) == ([], [("review", team.first, 1)])
    work(team.rita, team.first, {"op": "status", "status": "reviewed"})
    assert queue(team.rita) == []


def test_undoing_a_send_back_leaves_the_sentence_its_annotators(team):
    work(team.anna, team.first, FINISH)
    undo(team.rita, work(team.rita, team.first, SEND_BACK).pk)
    assert queue(team.anna) == []
    work(team.rita, team.first, SEND_BACK)
    assert queue(team.anna) == [("sent-back", team.first, 1)]


def test_only_a_reviewer_sends_back_and_only_what_is_finished(team):
    with pytest.raises(Refusal, match="Only a finished"):
        work(team.rita, team.first, SEND_BACK)
    work(team.anna, team.first, FINISH)
    with pytest.raises(PermissionDenied):
        work(team.ben, team.first, SEND_BACK)


def test_others_are_told_whose_sentence_they_have_opened(team):
    team.assign(team.anna, last=1)

    def told(user, sentence):
        return browser_of(user).get(f"/api/sentences/{sentence}/").json()["panels"]["teamwork"]["assigned_to"]

    assert [told(team.ben, team.first), told(team.anna, team.first), told(team.ben, team.sentences[1])] == [
        "anna",
        None,
        None,
    ]


def test_what_is_sent_back_follows_a_hand_over(team):
    first, second, _ = team.sentences
    assignment = team.assign(team.anna)
    for sentence in (first, second):
        work(team.anna, sentence, FINISH)
    work(team.rita, first, SEND_BACK)
    assignments.hand_over(team.max, assignment.pk, team.anna, team.ben)
    returned = work(team.rita, second, SEND_BACK)
    assert (queue(team.anna), queue(team.ben)[0]) == ([], ("sent-back", first, 2))
    undo(team.rita, returned.pk)
    assert Completion.objects.get().annotator == team.anna
