from datetime import timedelta

from django.db.models import F

from lexicon.teamwork import members
from lexicon.teamwork.dashboard import dashboard
from lexicon.teamwork.models import Completion
from lexicon.treebank.changes.service import Edit, submit_batched
from lexicon.treebank.changes.undo import undo
from project.accounts.roles import SITE
from tests.teamwork.team import FINISH, work


def people(team, *columns):
    return {row["username"]: tuple(row[name] for name in columns) for row in dashboard(team.corpus)["people"]}


def corrections(team):
    return [(row["corrected"], row["proposed"]) for row in dashboard(team.corpus)["corrections"][:3]]


def test_progress_is_credited_to_who_finished_and_who_approved_even_after_they_left(team):
    team.assign(team.anna)
    work(team.anna, team.first, FINISH)
    undo(team.anna, work(team.anna, team.sentences[1], FINISH).pk)
    work(team.rita, team.first, {"op": "status", "status": "reviewed"})
    members.set_role(team.max, team.corpus, team.anna, None)
    found = people(team, "role", "open", "finished", "words", "reviewed")
    assert (found["anna"], found["rita"]) == (("removed", 2, 1, 5, 0), ("reviewer", 0, 0, 0, 1))


def test_the_pace_has_every_day_and_tells_how_long_the_rest_takes(team):
    work(team.anna, team.first, FINISH)
    Completion.objects.update(finished_on=F("finished_on") - timedelta(days=20))
    work(team.anna, team.sentences[1], FINISH)
    figures = dashboard(team.corpus)
    assert [day["words"] for day in figures["pace"]] == [5, *[0] * 19, 6] and figures["days_left"] == 14


def test_the_pace_of_a_new_project_is_that_of_its_days_so_far(team):
    work(team.anna, team.first, FINISH)
    assert dashboard(team.corpus)["days_left"] == 2


def test_corrections_compare_the_finished_tree_with_the_last_proposal(team):
    work(SITE, team.first, team.label("puero", "Adv"))
    work(team.anna, team.first, team.label("magister", "Atr"), team.label("puero", "Obj"))
    assert corrections(team) == []
    work(team.anna, team.first, team.label("magister", "Sb"), FINISH)
    assert corrections(team) == [(0, 5), (1, 5), (1, 5)]
    work(team.rita, team.first, team.attach(puero="librum", magister="librum"))
    assert corrections(team) == [(2, 5), (1, 5), (2, 5)]


def test_marking_in_bulk_is_neither_pace_nor_praise_for_the_parser(team):
    submit_batched(team.max, [Edit(sentence, None, [FINISH]) for sentence in team.sentences])
    assert corrections(team) == [] and people(team, "finished")["max"] == (0,)


def test_blind_work_counts_for_both_people_but_once_for_the_parser(team):
    team.assign(team.anna, team.ben)
    work(team.anna, team.first, team.label("puero", "Adv"), FINISH)
    work(team.ben, team.first, FINISH)
    assert corrections(team) == []
    team.adjudicate({f"attachment:{team.key('puero')}": 0})
    found = people(team, "finished", "reviewed")
    assert [found[name] for name in ("anna", "ben", "rita")] == [(1, 0), (1, 0), (0, 1)]
    assert corrections(team) == [(0, 5), (1, 5), (1, 5)]
