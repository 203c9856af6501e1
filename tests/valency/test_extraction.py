import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.valency.induction.extraction import occurrences, verbs
from lexicon.valency.induction.lemmas import entry_key
from lexicon.valency.induction.occurrence import PAPER, WORKING, View
from lexicon.valency.induction.structures import STRUCTURES, structure, word_order
from tests.valency.trees import tree


def frames(parse, view=WORKING, name="scc3"):
    return [(verb.lemma, structure(verb, name, morphology=True, markers=True)) for verb in verbs(parse, view)]


@pytest.mark.parametrize(
    ("lemma", "key"),
    [("Invĕnio#1", "inuenio"), ("jubeo1", "iubeo"), ("praesto#2", "praesto2"), ("do11", "do11"), ("1", "1")],
)
def test_spellings_of_a_lemma_share_an_entry(lemma, key):
    assert entry_key(lemma) == key


COORDINATED = """
    Caesar Caesar1 n-s---mn- 4 SBJ
    ad ad1 r-------- 5 AuxP
    castra castra1 n-p---na- 2 OBJ
    et et1 c-------- 0 COORD
    venit venio1 v3sria--- 4 PRED_CO
    locutus loquor1 t-srpamn- 4 PRED_CO
    est sum1 v3spia--- 6 AuxV
"""


def test_the_working_view_has_shared_arguments_and_no_auxiliaries():
    assert frames(tree("ldt", COORDINATED)) == [("venio1", "Obj[ad+acc],Sb[nom]"), ("loquor1", "Sb[nom]")]


def test_the_papers_view_has_auxiliaries_and_no_shared_arguments():
    assert frames(tree("ldt", COORDINATED), PAPER) == [("venio1", "Obj[ad+acc]"), ("loquor1", "V"), ("sum1", "V")]


def test_an_ldt_deponent_is_known_by_its_lemma_and_a_missing_voice_is_not_guessed():
    assert [verb.voice for verb in verbs(tree("ldt", COORDINATED))] == ["A", "P"]
    assert verbs(tree("ldt", "amat amo v3spi---- 0 PRED"))[0].voice == "?"


def test_conjuncts_are_not_each_others_arguments_but_share_a_coordinated_subject():
    parse = tree(
        "ldt",
        """
        Marcus Marcus n-s---mn- 2 SBJ_CO
        et et c-------- 5 COORD
        Titus Titus n-s---mn- 2 SBJ_CO
        legere lego v--pna--- 5 OBJ_CO
        aut aut c-------- 0 COORD
        scribere scribo v--pna--- 7 OBJ_CO
        et et c-------- 5 COORD
        canere cano v--pna--- 7 OBJ_CO
        """,
    )
    assert frames(parse) == [("lego", "Sb[nom]"), ("scribo", "Sb[nom]"), ("cano", "Sb[nom]")]


def test_words_of_a_missing_verb_are_not_their_heads_arguments():
    parse = tree(
        "ldt",
        """
        dat do v3spia--- 0 PRED
        librum liber n-s---ma- 1 OBJ_ExD0_PRED_CO
        ad ad r-------- 1 AuxP_ExD0_PRED_CO
        te tu p-s---ma- 3 OBJ
        """,
    )
    assert frames(parse) == [("do", "V")]


def test_an_artificial_verb_counts_only_on_request():
    parse = tree("ldt", "[0] sum v3spia--- 0 PRED _ Artificial=elliptic\nbonus bonus a-s---mn- 1 PNOM")
    assert frames(parse) == []
    assert frames(parse, View(artificial=True)) == [("sum", "PNom[nom]")]


def test_proiel_bridges_go_by_part_of_speech_and_secondary_edges_share():
    parse = tree(
        "proiel",
        """
        Marcus Marcus Ne/-s---mn--i 2 sub
        venit venio V-/3sria----i 7 pred
        ad ad R-/---------n 2 obl
        urbem urbs Nb/-s---fa--i 5 obl
        et et C-/---------n 3 obl
        portum portus Nb/-s---ma--i 5 obl
        et et C-/---------n 0 pred
        oravit oro V-/3sria----i 7 pred 1:sub
        ut ut G-/---------n 8 comp
        manerent maneo V-/3pisa----i 9 pred
        """,
    )
    assert frames(parse) == [("venio", "obl[ad+acc],sub[nom]"), ("oro", "comp[ut+subj],sub[nom]"), ("maneo", "V")]
    assert structure(verbs(parse)[0], "scf1") == "sub+V+(AuxP)(Coord[1])obl_Co+(AuxP)(Coord[1])obl_Co"
    assert frames(parse, PAPER)[1] == ("oro", "comp[ut+subj]")


def test_a_ud_copula_takes_its_head_and_that_heads_subject():
    parse = tree(
        "ud",
        """
        dico dico VERB/Mood=Ind 0 root
        quod quod SCONJ 5 mark
        deus deus NOUN/Case=Nom 5 nsubj
        est sum AUX/Mood=Ind 5 cop
        bonus bonus ADJ/Case=Nom 1 ccomp
        et et CCONJ 7 cc
        iustus iustus ADJ/Case=Nom 5 conj
        """,
    )
    assert frames(parse)[0] == ("dico", "ccomp[quod+ind]")
    assert frames(parse, name="scf2")[1] == ("sum", "nsubj[nom]+V+PNom_Co[nom][1]+PNom_Co[nom][1]")


def test_ud_takes_only_the_obliques_that_are_arguments_and_shares_a_subject():
    parse = tree(
        "ud",
        """
        liber liber NOUN/Case=Nom 2 nsubj:pass
        scribitur scribo VERB/Voice=Pass 0 root
        a ab ADP 4 case
        Marco Marcus PROPN/Case=Abl 2 obl:agent
        nocte nox NOUN/Case=Abl 2 obl
        legitur lego VERB/Voice=Pass 2 conj
        """,
    )
    assert frames(parse) == [("scribo", "nsubj:pass[nom],obl:agent[a+abl]"), ("lego", "nsubj:pass[nom]")]
    assert word_order(verbs(parse)[0]) == "nsubj:pass+V+obl:agent"


def test_nouns_and_adjectives_have_arguments_but_agreement_is_none():
    parse = tree(
        "ittb",
        """
        amor amor C1/casA|gen1 0 ExD
        dei deus B1/casB|gen1 1 Atr
        boni bonus B1/casB|gen1 2 Atr
        similis similis C1/casA|gen1 1 Atr
        igni ignis C1/casC|gen1 4 Obj
        """,
    )
    found = [(nominal.lemma, structure(nominal, "scf2", morphology=True)) for nominal in occurrences(parse)]
    assert found == [("amor", "N+Atr[gen]"), ("similis", "N+Obj[dat]")]


WORDS = {
    "ldt": (["v3spia---", "n-s---mg-"], ["SBJ", "OBJ_CO", "PRED_CO", "COORD", "APOS", "AuxP", "ATR"]),
    "proiel": (["V-", "C-", "R-", "G-", "Nb"], ["sub", "obl", "pred", "obl 1:sub", "pred 2:obl|99:sub"]),
    "ud": (["VERB", "AUX", "NOUN"], ["nsubj", "obj", "conj", "appos", "cop", "case", "nmod"]),
}


@given(st.sampled_from(sorted(WORDS)), st.data())
def test_any_heads_even_cycles_give_each_word_at_most_once_and_never_the_head_itself(scheme, data):
    tags, labels = WORDS[scheme]
    word = st.tuples(st.sampled_from(tags), st.integers(0, 7), st.sampled_from(labels))
    rows = data.draw(st.lists(word, min_size=6, max_size=6))
    for found in occurrences(tree(scheme, "\n".join(f"a a {tag} {head} {label}" for tag, head, label in rows))):
        nodes = [argument.node for argument in found.arguments]
        assert nodes == sorted(set(nodes) - {found.node})
        assert all(structure(found, name) for name in STRUCTURES)
