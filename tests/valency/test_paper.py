"""The lexicon of the paper's own corpus has the paper's tables."""

from collections import Counter

import pytest

from lexicon.valency.induction.extraction import verbs
from lexicon.valency.induction.occurrence import PAPER
from lexicon.valency.induction.signature import encode
from lexicon.valency.induction.statistics import figures
from lexicon.valency.induction.structures import STRUCTURES, structure
from tests.valency.trees import trees_of

TABLE_9 = {
    ("A", "Obj[acc],Sb[nom]"): 13,
    ("A", "Obj[acc],Obj[dat],Sb[nom]"): 9,
    ("A", "Obj[acc],Obj[dat]"): 7,
    ("A", "Obj[acc]"): 6,
    ("P", "Sb[nom]"): 5,
    ("P", "V"): 2,
    ("P", "Obj[abl]"): 2,
    ("P", "Obj[dat],Sb[subj]"): 2,
    ("P", "Obj[dat]"): 1,
    ("P", "Obj[abl],Sb[nom]"): 1,
    ("P", "Obj[abl],Obj[dat],Sb[nom]"): 1,
    ("P", "PNom[inf],Sb[nom]"): 1,
    ("P", "Obj[dat],Sb[nom]"): 1,
    ("P", "Obj[dat],Sb[inf]"): 1,
}


@pytest.fixture(scope="module")
def uses(reference):
    trees = trees_of(reference / "ittb/paper-2250.conll")
    return {(number, verb.node): verb for number, tree in enumerate(trees, 1) for verb in verbs(tree, PAPER)}


@pytest.fixture(scope="module")
def counted(uses):
    return figures((verb.lemma, encode(verb), 1) for verb in uses.values())


def test_table_7_do_has_its_structures_features_and_fillers(uses):
    do = uses[1752, 14]
    assert (do.lemma, do.voice, structure(do, "scf1"), structure(do, "scc1")) == (
        "do",
        "A",
        "Sb+Obj+Obj+V",
        "Obj,Obj,Sb",
    )
    assert [(a.feature, a.filler) for a in do.arguments] == [
        ("nom", "dominus"),
        ("dat", "discipulus"),
        ("acc", "forma"),
    ]


def test_table_8_reservo_has_two_apposed_objects(uses):
    assert [structure(uses[1736, 51], name) for name in STRUCTURES] == [
        "Sb+V+(Apos[1])Obj_Ap+(Apos[1])Obj_Ap+(Apos[2])Obj_Ap+(Apos[2])Obj_Ap",
        "(Apos[1])Obj_Ap,(Apos[1])Obj_Ap,(Apos[2])Obj_Ap,(Apos[2])Obj_Ap,Sb",
        "Sb+V+Obj_Ap[1]+Obj_Ap[1]+Obj_Ap[2]+Obj_Ap[2]",
        "Obj_Ap[1],Obj_Ap[1],Obj_Ap[2],Obj_Ap[2],Sb",
        "Obj,Obj,Sb",
    ]


def test_table_9_do_has_52_uses_in_14_rows(uses):
    assert (
        Counter((v.voice, structure(v, "scc3", morphology=True)) for v in uses.values() if v.lemma == "do") == TABLE_9
    )


def test_table_10_types_of_each_structure(counted):
    assert [found.types for found in counted.structures] == [262, 150, 181, 89, 16]


def test_table_11_frequent_verbs_have_more_structures(counted):
    assert [round(found.correlation.rho, 2) for found in counted.structures] == [0.93, 0.91, 0.93, 0.91, 0.89]
    for found in counted.structures:
        assert found.correlation.p < 0.01
        assert found.frequent_correlation.rho < found.correlation.rho


def test_verb_tokens_and_absolute_uses(counted):
    assert (counted.tokens, round(100 * counted.absolute / counted.tokens, 1)) == (8206, 25.9)


def test_lemmas_and_hapaxes(counted):
    assert (len(counted.frequencies), counted.hapaxes, counted.all_lemmas) == (436, 158, 523)


def test_frequencies_have_the_papers_shape(counted):
    assert counted.frequencies[0] == ("sum", 1914)
    assert [round(figure, 1) for figure in (counted.mean, counted.median, counted.deviation)] == [14.0, 3, 96.1]


def test_table_2_each_author_of_the_ldt_has_the_papers_size(reference):
    authors = [trees_of(path) for path in (reference / "ldt/1.5").glob("*.xml")]
    assert sorted((len(trees), sum(len(tree.nodes) for tree in trees)) for trees in authors) == [
        (71, 1488), (178, 2613), (316, 4789), (327, 6229), (361, 4857), (405, 8382), (701, 12311), (1114, 12474)
    ]  # fmt: skip


def test_table_3_non_projective_words(reference):
    assert sum(len(tree.non_projective()) for tree in trees_of(reference / "ittb/paper-2250.conll")) == 1705
