import pytest
from django.test import Client
from django.utils import timezone

from lexicon.syntax.refusal import Refusal
from lexicon.teamwork import members
from lexicon.treebank import access
from lexicon.treebank.models import Corpus
from project.accounts.models import User
from project.accounts.roles import Role
from tests.teamwork.team import browser_of, work

PEOPLE = "/corpora/corpus/team/people/"


def link(team, role=Role.ANNOTATOR, places=1):
    page = browser_of(team.max).post("/corpora/corpus/team/invitations/", {"role": role, "places": places})
    return page.context["link"]


def sign_up(url, name):
    password = "a long test password"
    return Client().post(url, {"username": name, "password1": password, "password2": password}, follow=True)


def test_a_link_lets_as_many_people_join_as_it_has_places(team):
    url = link(team, Role.REVIEWER, places=2)
    assert "already exists" in sign_up(url, "Anna").text
    assert all("Welcome to corpus" in sign_up(url, name).text for name in ("dora", "emil"))
    assert access.role_in(User.objects.get(username="dora"), team.corpus) == Role.REVIEWER
    assert "has been used" in sign_up(url, "fritz").text and not User.objects.filter(username="fritz").exists()


def test_a_link_raises_a_role_but_never_lowers_one(team):
    url = link(team, Role.REVIEWER)
    for person in (team.max, team.anna):
        browser_of(person).get(url)
        browser_of(person).post(url)
    assert [access.role_in(person, team.corpus) for person in (team.max, team.anna)] == [Role.MANAGER, Role.REVIEWER]


@pytest.mark.parametrize("cause", ["expired", "withdrawn", "inviter removed"])
def test_a_link_stops_working(team, cause):
    url = link(team)
    if cause == "expired":
        team.corpus.invitations.update(expires_at=timezone.now())
    elif cause == "withdrawn":
        browser_of(team.max).post(f"/corpora/corpus/team/invitations/{team.corpus.invitations.get().pk}/withdraw/")
    else:
        team.corpus.memberships.filter(user=team.max).delete()
    assert sign_up(url, "dora").status_code == 400


def test_a_newcomer_may_read_only_the_reference_corpora_that_the_inviter_manages(team):
    managed, other = (Corpus.objects.create(name=name) for name in ("managed", "other"))
    managed.memberships.create(user=team.max, role=Role.MANAGER)
    other.memberships.create(user=team.max, role=Role.READER)
    team.corpus.references.set([managed, other])
    sign_up(link(team), "dora")
    assert access.evidence_corpora(User.objects.get(username="dora"), team.corpus) == [team.corpus, managed]


def test_removing_a_person_keeps_their_work_and_its_author(team):
    work(team.anna, team.first, team.label("puero", "Adv"))
    browser_of(team.max).post(PEOPLE, {"person": "anna"})
    assert browser_of(team.anna).get(f"/sentences/{team.first}/").status_code == 404
    assert (
        team.shared().unpack().words[1].deprel == "Adv" and team.shared().revisions.get().changeset.author == team.anna
    )


def test_the_last_manager_stays(team):
    with pytest.raises(Refusal, match="only manager"):
        members.set_role(team.max, team.corpus, team.max, Role.READER)
    browser_of(team.max).post("/api/corpora/corpus/members/", {"person": "rita", "role": "manager"}, "application/json")
    assert browser_of(team.max).post(PEOPLE, {"person": "max"}).url == "/"


def test_leaving_ends_the_reading_of_references_that_no_other_corpus_needs(team):
    only, shared, other = (Corpus.objects.create(name=name) for name in ("only", "shared", "other"))
    team.corpus.references.set([only, shared])
    other.references.set([shared])
    for reference in (only, shared):
        reference.memberships.create(user=team.max, role=Role.MANAGER)
    dora = User.objects.create(username="dora")
    other.memberships.create(user=dora)
    members.set_role(team.max, team.corpus, dora, Role.ANNOTATOR)
    members.set_role(team.max, team.corpus, dora, None)
    assert set(access.readable_corpora(dora)) == {shared, other}
