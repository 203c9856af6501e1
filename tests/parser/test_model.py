import random
from dataclasses import replace

import pytest

from lexicon.parser.engine import advice, hardware, splits, training
from lexicon.parser.engine.prediction import Given
from lexicon.parser.engine.profiles import PROFILES
from lexicon.syntax.refusal import Refusal
from lexicon.syntax.scheme import builtin_schemes
from lexicon.syntax.scores import Evaluation
from lexicon.syntax.sentence import Sentence
from lexicon.syntax.token import Token
from tests.parser import toy

ITTB = builtin_schemes()["ittb"]
UNSEEN = splits.without(toy.sentences(80, seed=1), toy.sentences(400))


def bare(text):
    return Sentence([Token(str(number), form) for number, form in enumerate(text.split(), 1)])


def test_it_learns_crossing_arcs_and_several_root_children(model):
    result = Evaluation(training.parsed(model, UNSEEN), ITTB).as_data()
    assert result["las"] > 95
    assert result["by_projectivity"]["non-projective"]["las"] > 90
    assert result["by_label"]["AuxK"]["las"] == result["by_label"]["Pred"]["las"] == 100


def test_from_forms_alone_it_tags_and_lemmatises(model):
    result = Evaluation(training.parsed(model, UNSEEN, retag=True), ITTB).as_data()
    assert (result["lemmas"], result["tags"]) == (100, 100)
    assert result["las"] > 90


def test_an_unknown_word_gets_its_lemma_by_analogy(model):
    assert model.vocabulary.lemmatiser.lemma("ursum", ("1", "B1", "grn1|casD|gen1")) == "ursus"
    assert model.vocabulary.lemmatiser.lemma("cantat", ("3", "J3", "modA|tem1|gen6")) == "canto"


def test_another_editions_spelling_is_parsed_alike(model):
    plain, edited = bare("servus filium vocat ."), bare("Seruus fīljum UOCAT .")
    assert model.annotate([plain])[0].confidence == model.annotate([edited])[0].confidence
    assert [word.lemma for word in edited.words] == ["servus", "filius", "voco", "."]


def test_the_right_trees_do_not_reach_the_prediction(model):
    assert [p.confidence for p in model.parse(UNSEEN)] == [p.confidence for p in model.parse(toy.blanked(UNSEEN))]
    retagged, blank = [s.copy() for s in UNSEEN], toy.blanked(UNSEEN, "lemma", "upos", "xpos", "feats")
    assert [p.confidence for p in model.annotate(retagged, True)] == [p.confidence for p in model.annotate(blank)]


def test_a_sentence_is_parsed_alike_alone_and_beside_longer_ones(model, monkeypatch):
    monkeypatch.setattr(hardware, "has_bfloat16", lambda: False)
    alone, together = model.parse(UNSEEN[:1])[0], model.parse([bare("servus " * 30), *UNSEEN])[1]
    assert alone.heads == together.heads
    assert alone.confidence == pytest.approx(together.confidence, abs=1e-4)


def test_given_tags_are_kept_unless_retagging_is_asked_for(model):
    sentence = UNSEEN[0].copy()
    sentence.words[0].lemma, sentence.words[1].lemma, sentence.words[2].feats = "_", "mine", "casB"
    model.annotate([sentence])
    assert (sentence.words[0].lemma, sentence.words[1].lemma, sentence.words[2].feats) == ("_", "mine", "casB")
    model.annotate([sentence], retag=True)
    assert sentence == UNSEEN[0]


@pytest.mark.parametrize("text", ["ὦ", "? ! 🙂 ́", "servus amat lupum " * 150])
def test_any_words_get_a_tree(model, text):
    sentence = bare(text)
    (prediction,) = model.annotate([sentence])
    assert splits.has_tree(sentence)
    assert all(0 <= sure <= 1 for sure in prediction.confidence)


def test_an_offer_keeps_the_annotators_choices_and_leaves_a_tree(model):
    chance = random.Random(1)
    for sentence in (sentence.copy() for sentence in UNSEEN):
        node, head = chance.sample(range(1, len(sentence.words) + 1), 2)
        sentence.words[node - 1].head, sentence.words[node - 1].deprel = str(head), "Unheard"
        found = advice.advise(model, sentence, {node: Given(head, "Unheard")})
        assert node not in found.offer
        assert found.confidence[node] == 1
        for changed, arc in found.offer.items():
            sentence.words[changed - 1].head, sentence.words[changed - 1].deprel = str(arc.head), arc.label
        assert splits.has_tree(sentence)


def test_alternatives_share_a_probability_of_one(model):
    for ranked in model.parse(UNSEEN[:1], alternatives=True)[0].alternatives:
        assert len({arc[:2] for arc in ranked}) == len(ranked) > 3
        assert sum(arc.probability for arc in ranked) == pytest.approx(1)


def test_a_ud_model_gives_the_root_one_child_even_with_several_networks():
    profile = replace(toy.TINY, epochs=1, networks=2)
    model = training.train(toy.sentences(30), builtin_schemes()["ud"], profile)
    assert {prediction.heads.count(0) for prediction in model.parse(UNSEEN)} == {1}


def test_one_untagged_sentence_is_enough_and_the_seed_decides_the_model(monkeypatch):
    monkeypatch.setattr(hardware, "has_bfloat16", lambda: False)
    sentences = toy.blanked(UNSEEN[:1], "lemma", "upos", "xpos", "feats")
    first, second = (training.train(sentences, ITTB, toy.TINY) for _ in range(2))
    assert first.parse(UNSEEN)[0].confidence == second.parse(UNSEEN)[0].confidence
    first.annotate([sentence := bare("lupus cantat")])
    assert [(word.lemma, word.upos) for word in sentence.words] == [("_", "_")] * 2


def test_training_leaves_out_broken_trees_and_the_development_text():
    broken, shouted = toy.blanked(UNSEEN[:1], "deprel"), UNSEEN[1].copy()
    shouted.words[0].form = shouted.words[0].form.upper()
    assert training.train([*broken, shouted, UNSEEN[2]], ITTB, toy.TINY, UNSEEN[1:2]).card.sentences == 1
    with pytest.raises(Refusal, match="no sentence has a head and a label"):
        training.train(broken, ITTB, toy.TINY)


def test_a_varied_vocabulary_is_trained_with_more_dropout():
    treatise, poetry = (PROFILES["default"].scaled_to(45_000, singletons) for singletons in (0.05, 0.18))
    assert treatise == PROFILES["default"]
    assert treatise.dropout < poetry.dropout < poetry.dropout + poetry.forgetting < 0.7


def test_what_is_held_out_today_was_not_trained_on_yesterday():
    corpus = toy.sentences(3000)
    yesterday = splits.without(corpus[:500], splits.held_out(corpus[:500]))
    today = splits.held_out(corpus)
    assert 60 < len(today) < 140
    assert splits.without(yesterday, today) == yesterday
