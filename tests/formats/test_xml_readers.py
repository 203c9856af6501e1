import pytest

from lexicon.formats.faults import Unreadable
from lexicon.syntax.frames import NullType, Role
from lexicon.syntax.status import Status
from tests.formats import samples
from tests.formats.files import document_of, documents_of, outline, text_of, written


def rows(sentence):
    return [token.row().replace("\t", " ") for token in sentence.tokens]


@pytest.mark.parametrize("format", samples.XML)
def test_an_unedited_file_comes_back(format):
    files = samples.XML[format]
    back = written(documents_of(files), format)
    assert {name: outline(text) for name, text in back.items()} == {name: outline(text) for name, text in files.items()}


@pytest.mark.parametrize("format", samples.XML)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_windows_line_ends_and_a_declared_encoding_change_nothing(format, encoding):
    def saved(text):
        return text.replace("UTF-8", encoding.removesuffix("-sig")).replace("\n", "\r\n").encode(encoding)

    files = samples.XML[format]
    other = documents_of({name: saved(text) for name, text in files.items()})
    assert other[0].sentences == documents_of(files)[0].sentences


def test_perseus_heads_follow_ids_and_an_unknown_one_passes_for_no_word():
    document = document_of(samples.PERSEUS)
    assert (document.author, document.work) == ("Nemo", "De horto")
    assert document.sentences[0].metadata("citation") == "1.1"
    assert rows(document.sentences[1]) == [
        "1 Romae Roma1 _ n-s---fl- _ 3 ADV _ _",
        "2 nihil nihil1 _ p-s---nn- _ ?2 XSEG _ _",
        "3 [0] _ _ _ _ 0 PRED_CO _ Artificial=elliptic",
    ]


@pytest.mark.parametrize("text", [samples.PERSEUS, samples.PROIEL])
def test_a_corrected_author_goes_back_into_the_header(text):
    document = document_of(text)
    document.author = "Quidam"
    assert outline(text_of(document)) == outline(text.replace("Nemo", "Quidam"))


def test_a_perseus_word_without_a_form_is_refused_with_its_line():
    with pytest.raises(Unreadable, match=r"a\.xml, line 9: a <word> has no form"):
        document_of(samples.PERSEUS.replace('form="rosam"', ""))


def test_a_salsa_terminal_among_the_phrases_is_refused_with_its_line():
    with pytest.raises(Unreadable, match=r"a\.xml, line 17: a <t> stands outside"):
        document_of(samples.SALSA.replace('<edge label="-" idref="s1_500"/>', '<t id="x" word="it"/>'))


def test_proiel_has_secondary_edges_empty_tokens_punctuation_and_statuses():
    first, second = document_of(samples.PROIEL).sentences
    assert rows(first)[2] == "3 ludere ludo V- --pna----i _ 2 xobj 1:xsub PunctAfter=."
    assert rows(second)[2] == "3 [V] _ V- _ _ 0 pred _ Artificial=V"
    assert (first.status, second.status, second.text()) == (Status.REVIEWED, Status.CORRECTED, "Hortusque")


def test_a_proiel_selection_has_no_empty_division():
    document = document_of(samples.PROIEL)
    del document.sentences[0]
    assert "One" not in text_of(document)
    assert "Two" in text_of(document)


def test_a_proiel_status_changes_with_an_edit_and_not_with_the_import():
    document = document_of(samples.PROIEL)
    document.sentences[0].status = Status.CORRECTED
    assert outline(text_of(document)) == outline(samples.PROIEL)
    document.sentences[0].words[0].deprel = "voc"
    assert 'id="5" status="annotated"' in text_of(document)


def test_salsa_resolves_phrases_word_parts_and_links_in_both_directions():
    first, second = document_of(samples.SALSA).sentences
    theme, goal = first.frames[0].roles
    assert (theme.span, goal.span, goal.null, goal.antecedents) == ((1, 2), (), NullType.DNI, ((5,),))
    assert goal.attributes == {"licensor": "Lexical_licensor"}
    assert [(f.target, f.pseudo, [r.span for r in f.roles]) for f in second.frames] == [
        ((5,), False, []),
        ((7,), True, [(1, 2)]),
    ]


def test_a_new_salsa_role_and_flag_are_declared_in_the_header():
    document = document_of(samples.SALSA)
    document.sentences[0].frames[0].roles.append(Role("Source", null=NullType.INI))
    head = text_of(document).partition("</head>")[0]
    assert '<element name="Source"' in head
    assert '<flag for="fe" name="Indefinite_Interpretation"' in head


def test_a_cycle_of_salsa_phrases_is_read_to_its_end():
    cyclic = samples.SALSA.replace('<edge label="-" idref="s1_0"/>', '<edge label="-" idref="s1_501"/>')
    assert outline(text_of(document_of(cyclic))) == outline(cyclic)


def test_framenet_has_penn_tags_divided_words_and_described_roles():
    first, second = document_of(samples.FRAMENET).sentences
    assert " ".join(f"{w.form}/{w.xpos}" for w in first.words) == "The/DT barn/NN -owl/NN gave/VBD it/PRP up/RP ./--"
    assert [word.xpos for word in second.words] == ["PRP", "VBD"]
    giving, barn = first.frames
    assert (giving.target, barn.attributes) == ((4, 6), {"status": "UNANN"})
    assert [(r.span, r.null, r.attributes.get("GF")) for r in giving.roles] == [
        ((1, 2, 3), None, "Ext"),
        ((5,), None, "Obj"),
        ((), NullType.DNI, None),
    ]
    assert second.frames[0].roles[1].incorporated


def test_framenet_functions_and_phrase_types_follow_a_changed_span():
    document = document_of(samples.FRAMENET)
    document.sentences[0].frames[0].roles[0].span = (2, 3)
    text = text_of(document)
    assert all(f'end="11" start="4" name="{name}"' in text for name in ("Surrenderer", "Ext", "NP"))
    assert 'end="11" start="0"' not in text


def test_pml_marks_members_and_shares_roles_through_coordination():
    first, second = documents_of(samples.PML)[0].sentences
    assert rows(first)[1] == "2 legit lego 3 L3 modA|tem1|gen6 3 Pred_Co _ _"
    assert [(f.name, [(r.name, r.span, r.null) for r in f.roles]) for f in first.frames] == [
        ("v-lego", [("ACT", (1,), None), ("PAT", (), NullType.INI)]),
        ("rideo", [("ACT", (1,), None)]),
    ]
    assert (second.frames[0].roles[0].null, second.frames[0].roles[0].antecedents) == (NullType.DNI, ((1,),))


def test_a_missing_pml_layer_is_named():
    with pytest.raises(Unreadable, match=r"its \.w layer, hortus\.w, is missing"):
        documents_of({name: text for name, text in samples.PML.items() if name != "hortus.w"})


def test_a_lone_pml_tree_has_no_list_until_a_second_one_comes():
    def alone(text):
        first = text[: text.index('<LM id="a2">')].removesuffix("</LM>")
        return first.replace('<trees><LM id="a1">', '<trees id="a1">') + "</trees></adata>"

    files = samples.PML | {"hortus.a": alone(samples.PML["hortus.a"])}
    documents = documents_of(files, "hortus.a")
    assert outline(written(documents, "pml")["hortus.a"]) == outline(files["hortus.a"])
    documents[0].sentences[1].words[1].head = "0"
    back = documents_of(written(documents, "pml"), "hortus.a")
    assert [[word.head for word in s.words] for s in back[0].sentences] == [["3", "3", "0", "3"], ["0", "0"]]
