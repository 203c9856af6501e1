import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chi2_contingency

from lexicon.valency.induction.statistics import log_likelihood, spearman
from tests.corpora import conll, import_text
from tests.valency.sample import times


@given(st.lists(st.tuples(st.integers(1, 500), st.integers(0, 500)), min_size=2, max_size=5))
def test_the_log_likelihood_is_scipys(table):
    table = [*table, (1, 1)]
    expected = chi2_contingency(table, correction=False, lambda_="log-likelihood").statistic
    assert log_likelihood(table) == pytest.approx(expected, abs=1e-6)


def test_s_is_the_sum_of_squared_rank_differences_and_a_constant_has_no_correlation():
    assert spearman([(10, 1), (20, 3), (30, 2), (40, 4)]).s == pytest.approx(2)
    assert spearman([(1, 1), (2, 1), (3, 1)]) is None


def test_documents_have_their_sizes_and_non_projective_words(ask, client):
    crossing = conll("1 magnam magnus 1 A1 casD 3 Atr\n2 habet habeo 3 K3 modA 0 Pred\n3 vim vis 1 C1 casD 2 Obj")
    import_text(crossing, "latin", "crossing.conll", status="corrected")
    report = ask("statistics")
    sizes = [(size["sentences"], size["tokens"], size["non_projective"]) for size in report["documents"]]
    assert sizes == [(85, 396, 0), (1, 3, 1)]
    assert (report["tokens"], report["absolute"], report["median"], report["hapaxes"]) == (86, 1, 12, 1)
    for plot in ("zipf", "types"):
        assert "<svg" in client.get(f"/corpora/latin/lexicon/statistics/{plot}.svg").text


def test_verbs_are_ranked_by_how_significantly_their_frames_differ(ask, editor):
    text = times(20, "uenio", "Sb nom rex") + times(5, "dormio", "Sb nom rex") + times(2, "amo")
    import_text(text, "other", status="corrected").memberships.create(user=editor)
    report = ask("comparison", second="other")
    assert [(row["lemma"], row["q"] < 0.001) for row in report["rows"]] == [("venio", True), ("dormio", False)]
    assert (report["only_first"], report["only_second"]) == (2, 1)
    rows = ask("comparison", second="other", lemma="venio")["rows"]
    assert {row["frame"]: (row["first"]["count"], row["second"]["count"]) for row in rows} == {
        "Obj[acc],Sb[nom]": (30, 0),
        "Sb[nom]": (0, 20),
    }


def test_an_author_in_another_scheme_is_compared_in_prague_labels(ask, editor, client):
    text = conll("1 rex rex NOUN _ Case=Nom 2 nsubj\n2 dormit dormio VERB _ Voice=Act 0 root")
    universal = import_text(text, "universal", "a.conllu", status="corrected")
    universal.memberships.create(user=editor)
    universal.documents.update(author="Anonymus")
    [row] = ask("comparison", second="universal/Anonymus", lemma="dormio")["rows"]
    assert (row["frame"], row["first"]["count"], row["second"]["count"]) == ("Sb[nom]", 12, 1)
    assert len(client.get("/api" + row["second"]["concordance"]).json()["lines"]) == 1


@pytest.mark.parametrize("size", [3, 5, 8, 9])
def test_a_perfect_order_is_as_likely_as_two_of_all_orders(size):
    assert spearman([(n, n) for n in range(size)]).p == pytest.approx(2 / math.factorial(size))
