"""What an edit of one word does to those around it."""

import re

import pytest

from lexicon.syntax.edits import is_unannotated, set_columns
from lexicon.syntax.sentence import Sentence
from lexicon.syntax.structure.numbering import Conventions
from lexicon.syntax.structure.sentences import split_sentence
from lexicon.syntax.structure.words import delete_token, insert_node, split_word
from lexicon.syntax.token import Token

UD = Conventions(is_ud=True)


def sentence_of(text):
    parts = enumerate(re.findall(r"(\w+|\S)( ?)", f"{text} "), 1)
    return Sentence([Token(str(n), form, misc="_" if gap else "SpaceAfter=No", key=n) for n, (form, gap) in parts])


@pytest.mark.parametrize(
    ("text", "left"),
    [("a, b", "a b"), ("a b.", "a."), ("(a b)", "(b)"), ("a (b", "a b"), ("a-b", "ab"), ("a b c", "a c")],
)
def test_deleting_the_second_token_leaves_the_spaces_that_a_writer_would(text, left):
    delete_token(sentence := sentence_of(text), 2, UD)
    assert sentence.text() == left


@pytest.mark.parametrize(("text", "form", "after"), [("a.", "x", "a x."), ("a.", ")", "a)."), ("(a", "x", "(x a")])
def test_an_inserted_word_is_not_glued_to_another(text, form, after):
    insert_node(sentence := sentence_of(text), 1, form, "word", lambda: 9, UD)
    assert sentence.text() == after


def test_a_vowel_sign_ends_a_word():
    sentence = Sentence([Token("1", "किया", misc="SpaceAfter=No", key=1), Token("2", ".", key=2)])
    insert_node(sentence, 1, "था", "word", lambda: 9, UD)
    assert sentence.text() == "किया था."


@pytest.mark.parametrize(
    ("marks", "left"),
    [(["PunctAfter=,", "PunctAfter=."], ["PunctAfter=."]), (["_", "PunctBefore=«|PunctAfter=»", "_"], ["_", "_"])],
)
def test_a_deleted_word_leaves_its_full_stop_but_not_its_quotation_marks(marks, left):
    sentence = Sentence([Token(str(n), "a", misc=misc, key=n) for n, misc in enumerate(marks, 1)])
    delete_token(sentence, 2, Conventions())
    assert [word.misc for word in sentence.words] == left


def test_a_sentence_without_a_tree_gets_none_from_new_words():
    sentence = sentence_of("ab c d")
    split_word(sentence, 1, ["a", "b"], False, lambda: 8, UD)
    insert_node(sentence, 2, "x", "word", lambda: 9, UD)
    assert is_unannotated(split_sentence(sentence, 2, 1, UD)) and is_unannotated(sentence)


@pytest.mark.parametrize(("label", "deps"), [("nmod", "1:nmod:from"), ("obl:agent", "1:obl:agent"), ("obj", "1:obj")])
def test_an_enhanced_label_keeps_its_marker_where_the_new_relation_takes_one(label, deps):
    sentence = Sentence(
        [Token("1", "a", head="0", key=1), Token("2", "b", head="1", deprel="obl", deps="1:obl:from", key=2)]
    )
    set_columns(sentence, 2, {"deprel": label})
    assert sentence.words[1].deps == deps
