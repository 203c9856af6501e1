from io import StringIO

import pytest
from django.core.management import call_command

from lexicon.teamwork.adjudication import double_for
from lexicon.teamwork.viewing import describe_double
from nulls.annotation.comparison import FramesComparison
from nulls.annotation.extensions import corrections
from tests.corpora import import_text
from tests.nulls.samples import FABLE, Annotator
from tests.teamwork.team import FINISH, Team, work


@pytest.mark.parametrize(
    ("pattern", "count"),
    [
        ("pattern { V [frame=Arriving] }", 5),
        ("pattern { V [null=DNI] }", 3),
        ('pattern { V [null_role="Topic:INI"] }', 1),
        ("pattern { V [antecedent=elsewhere] }", 3),
        ("pattern { X [role=Speaker] }", 2),
        ("pattern { V [frame=Arriving] } global { frames_status = corrected }", 3),
    ],
)
def test_patterns_can_ask_for_frames_and_nulls(story, pattern, count):
    out = StringIO()
    call_command("search", "story", pattern, "--count", stdout=out, stderr=StringIO())
    assert int(out.getvalue()) == count


def test_blind_decisions_stay_private_and_count_once_they_are_adjudicated(member):
    corpus = import_text(FABLE, running_text=True)
    fable = Annotator(member(corpus), corpus)
    team = Team(fable.corpus)
    team.assign(team.anna, team.ben)
    anna, ben = Annotator(team.anna, fable.corpus), Annotator(team.ben, fable.corpus)
    unswayed = ben.gap(4, "Sb")
    anna.decides(1, "Sb", "DNI", anna.keys(0, "caseum"))
    assert (ben.gap(1, "Sb")["decision"], ben.gap(4, "Sb"), fable.frequencies) == (None, unswayed, [])
    assert anna.gap(4, "Sb")["candidates"] != unswayed["candidates"]
    ben.decides(1, "Sb", "DNI", ben.keys(0, "coruus"))
    for user in (team.anna, team.ben):
        work(user, team.sentences[1], FINISH)
    double = double_for(team.rita, team.sentences[1])
    [first], [second] = (FramesComparison().decisions(tree).values() for tree in double.trees)
    assert first.codes["INI/DNI type"] == second.codes["INI/DNI type"]
    assert first.codes["Antecedent"] != second.codes["Antecedent"]
    [disagreement] = describe_double(double)["disagreements"]
    team.adjudicate({disagreement["id"]: int("coruus" in second.answer)}, place=1)
    assert fable.gap(1, "Sb")["decision"]["antecedents"][0]["text"] == "coruus"
    assert fable.frequencies == [("sedeo", "Sb", 0, 1, 0)]


def test_combining_takes_each_frame_and_role_from_the_side_that_was_chosen(story):
    first = story.tree(1)
    story.decides(1, "Goal", "INI")
    story.does(1, "add_frame", name="Text", target=story.keys(1, "ship"))
    comparison, versions = FramesComparison(), [first, story.tree(1)]
    decisions = [comparison.decisions(tree) for tree in versions]
    for side in (0, 1):
        combined = story.tree(1)
        combined.layers = {"frames": comparison.combine(versions, dict.fromkeys(decisions[0] | decisions[1], side))}
        assert comparison.decisions(combined) == decisions[side]


def test_the_dashboard_is_told_how_many_suggestions_were_corrected(fable):
    fable.decides(1, "Sb", "DNI", fable.keys(0, "caseum"))
    fable.decides(2, "Sb")
    assert [(each.corrected, each.proposed) for each in corrections(fable.corpus)] == [(1, 2), (1, 1)]


def test_a_sentence_with_a_decided_null_is_not_drawn_for_blind_work(member):
    corpus = import_text(FABLE, running_text=True)
    Annotator(member(corpus), corpus).decides(1, "Sb", "DNI")
    team = Team(corpus)
    drawn = team.assign(team.anna, team.ben).doubles.values_list("shared__sentence", flat=True)
    assert set(team.sentences) - set(drawn) == {team.sentences[1]}
