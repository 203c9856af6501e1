"""CSTS, plain text and CoNLL-U Plus."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.formats.faults import Unreadable
from lexicon.formats.text.tokenizer import sentences
from lexicon.syntax.sentence import MAX_TOKENS
from tests.formats import samples
from tests.formats.files import document_of, documents_of, text_of


def divided(text, language):
    return [" ".join(token.form for token in s.tokens) for s in sentences(text.split("\n"), language)]


def test_csts_is_read_without_end_tags_and_without_its_added_nodes():
    document = document_of(samples.CSTS, "a.sgml")
    assert (document.format, document.title, document.author, document.work) == ("csts", "hortus", "Nemo", "De horto")
    assert document.sentences[0].rows().replace("\t", " ").split("\n") == [
        "# sent_id = h:1",
        "1 Puer puer 1 B1 grn1|casA|gen1 2 Sb _ _",
        "2 ludit ludo 3 L3 modA|tem1|gen6 0 Pred _ SpaceAfter=No",
        "3 & & Punc Punc _ 0 _ _ _",
    ]


def test_latin_enclitics_are_split_but_words_that_only_look_like_them_are_not():
    assert divided("Arma virumque cano, atque quisque bene omne quoque facit. Videsne plusve?", "la") == [
        "Arma virum que cano , atque quisque bene omne quoque facit .",
        "Vides ne plus ve ?",
    ]


def test_latin_sentences_end_without_capitals_but_not_at_abbreviations_or_line_breaks():
    assert divided("M. Tullius dixit\n«non.» ut patet Matth. 5,3. hoc est\n\nliber II", "la") == [
        "M. Tullius dixit « non . »",
        "ut patet Matth. 5,3 .",
        "hoc est",
        "liber II",
    ]


def test_a_scholastic_citation_and_any_closing_quotation_mark_stay_in_their_sentence():
    assert divided("ut q. 3 a. 4 dicitur. „Deus est.“ « Hoc patet. » »Ergo.« Amen", "la") == [
        "ut q. 3 a. 4 dicitur .",
        "„ Deus est . “",
        "« Hoc patet . »",
        "» Ergo . «",
        "Amen",
    ]


def test_english_is_tokenised_as_its_treebanks_are():
    assert divided("\"Why?\" asked Mr. Owl's well-fed son. He can't pay $1,000.50 in the U.S. today... Go!", "en") == [
        '" Why ? " asked Mr. Owl \'s well-fed son .',
        "He ca n't pay $ 1,000.50 in the U.S. today ...",
        "Go !",
    ]


def test_the_language_of_plain_text_decides_its_scheme():
    assert document_of("In principio erat verbum et verbum non erat.", "A.TXT").scheme == "ittb"
    assert document_of("The word was with the others.", "a.txt").scheme == "ud"


@given(st.text(st.sampled_from("aque. \n\t?'\"é\u0301-5\u00a0\u200bI")), st.sampled_from(["la", "en"]))
def test_tokenising_loses_no_character(text, language):
    found = list(sentences(text.split("\n"), language))
    assert "".join(token.form for s in found for token in s.tokens) == "".join(text.split())


def test_text_without_an_end_is_cut_to_the_longest_sentence():
    assert max(len(s.tokens) for s in sentences(["ab " * 5000], "la")) == MAX_TOKENS


def test_conllu_plus_comes_back_and_gains_the_columns_that_edits_fill():
    document = document_of(samples.PLUS, "a.cupt")
    assert text_of(document) == samples.PLUS
    document.sentences[1].words[0].head = "0"
    assert text_of(document).startswith("# global.columns = ID FORM UPOS PARSEME:MWE HEAD\n")
    assert text_of(document).endswith("1\tNo\tINTJ\t*\t0\n\n")


def test_conllu_plus_counts_lines_from_its_header():
    with pytest.raises(Unreadable, match="line 4: the row has 3 columns, not the 4"):
        documents_of({"a.conllup": samples.PLUS.replace("\tADP", "")})
