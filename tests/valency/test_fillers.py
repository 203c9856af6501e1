"""The shortcuts that keep a large lexicon quick give what counting everything gives."""

import random
from collections import Counter

import pytest
from django.http import QueryDict

from lexicon.valency import sketches
from lexicon.valency.parameters import read_query
from lexicon.valency.reports.entry import entry
from lexicon.valency.scope import Scope
from project.accounts.roles import SITE
from tests.corpora import import_text
from tests.valency.sample import clause, times

VERBS = ("amo", "laudo", "voco")


def zipfian_clauses(seed):
    """A verb, a subject and an object each. The first nouns are common with all verbs, and each verb has its own."""
    chance, nouns = random.Random(seed), [f"res{first}{second}" for first in "bcdfglmnprst" for second in "aeioubcdfg"]

    def noun(verb):
        favourites = nouns[-5 * VERBS.index(verb) - 5 :][:5]
        weights = [1 / rank for rank in range(1, len(nouns) + 1)]
        return chance.choice(favourites) if chance.random() < 0.02 else chance.choices(nouns, weights)[0]

    return [(verb, noun(verb), noun(verb)) for verb in chance.choices(VERBS, k=900)]


def import_clauses(clauses):
    text = "".join(clause(verb, f"Sb nom {subject}", f"Obj acc {object}") for verb, subject, object in clauses)
    return import_text(text, "latin", "zipf.conll", status="corrected")


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize("first_scored", [1, 10])
def test_the_leading_fillers_are_the_first_of_all(db, monkeypatch, seed, first_scored):
    monkeypatch.setattr("lexicon.valency.reports.slots.FIRST_SCORED", first_scored)
    corpus = import_clauses(zipfian_clauses(seed))
    for verb in VERBS:
        query = read_query(QueryDict(f"lemma={verb}"))
        shown, whole = (entry(Scope.of(SITE, corpus, query), query, everything) for everything in (False, True))
        for few, every in zip(shown["slots"], whole["slots"], strict=True):
            for ranking in ("by_count", "by_association"):
                assert few["fillers"][ranking] == every["fillers"][ranking][:6] != []


def test_fillers_that_share_their_bits_are_told_apart(ask, monkeypatch):
    for module in ("sketches", "selectors"):
        monkeypatch.setattr(f"lexicon.valency.{module}.key_bits", lambda key: 1 << len(key) % sketches.BITS)
    import_clauses(clauses := zipfian_clauses(4))
    found = ask(label="Sb", filler="resba", label2="Obj", filler2="resbe", together=1)
    expected = Counter(verb for verb, *fillers in clauses if fillers == ["resba", "resbe"])
    assert {row["lemma"]: row["count"] for row in found["entries"]} == expected != {}
    lines = ask("concordance", lemma="amo", label="Obj", filler="resbi")["lines"]
    assert len(lines) == sum((verb, object) == ("amo", "resbi") for verb, _, object in clauses) > 0


@pytest.mark.parametrize(("common", "rare"), [("virtus", "uirtus"), ("uirtus", "Virtus1"), ("Virtus", "virtus")])
def test_a_filler_is_shown_in_its_commonest_spelling(ask, common, rare):
    text = times(1, "amo", f"Obj acc {rare}") + times(2, "amo", f"Obj acc {common}")
    import_text(text, "latin", "more.conll", status="corrected")
    [filler] = ask("entry", lemma="amo")["slots"][0]["fillers"]["by_count"]
    assert (filler["filler"], filler["count"]) == (common, 3)
