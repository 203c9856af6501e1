"""Whatever annotators do to a document, its own format gives it back."""

from copy import deepcopy
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from lexicon.syntax import edits
from lexicon.syntax.frames import Frame, NullType, Role
from lexicon.syntax.refusal import Refusal
from lexicon.syntax.structure.numbering import Conventions
from lexicon.syntax.structure.sentences import join_sentences, split_sentence
from lexicon.syntax.structure.words import delete_token, insert_node, merge_words, split_word
from tests.formats import samples
from tests.formats.files import documents_of, frames_of, outline, written

HELD = {
    "perseus": "form lemma xpos head deprel is_artificial",
    "proiel": "form lemma upos xpos head deprel deps is_artificial",
    "pml": "form lemma upos xpos feats head deprel",
    "salsa": "form lemma xpos",
    "framenet": "form xpos",
}


class Annotator:
    def __init__(self, document, chance):
        self.document, self.sentences, self.chance = document, document.sentences, chance
        self.new_key = count(100_000).__next__
        self.conventions = Conventions()

    def work(self, acts, steps):
        for _ in range(steps):
            sentence = self.chance.choice(self.sentences)
            word = self.chance.choice(sentence.words)
            try:
                self.follow(getattr(self, self.chance.choice(acts))(sentence, word) or {})
            except Refusal:
                continue

    def follow(self, keys):
        def moved(span):
            return tuple(dict.fromkeys(new for key in span for new in keys.get(key, (key,))))

        for sentence in self.sentences:
            for frame in sentence.frames:
                frame.target = moved(frame.target)
                for role in frame.roles:
                    role.span, role.antecedents = moved(role.span), tuple(filter(None, map(moved, role.antecedents)))
                frame.roles = [role for role in frame.roles if role.span or role.null or role.incorporated]
            sentence.frames = [frame for frame in sentence.frames if frame.target]

    def respell(self, sentence, word):
        if not word.is_artificial:
            word.form = self.chance.choice(["æ<&>\"'", "x", "longissimus"])

    def attach(self, sentence, word):
        if self.document.scheme != "penn" and word.deprel != "_":
            edits.attach(sentence, {word.key: self.chance.choice([0, *(w.key for w in sentence.words)])})

    def relabel(self, sentence, word):
        if self.document.scheme != "penn":
            word.deprel = self.chance.choice(["Sb", "Pred", "Pred_Co", "Adv_Pa"])

    def split(self, sentence, word):
        if not word.is_artificial:
            return split_word(sentence, word.key, ["ab", "c"], False, self.new_key, self.conventions)
        return None

    def merge(self, sentence, word):
        return None if word.is_artificial else merge_words(sentence, word.key, "una", self.conventions)

    def insert(self, sentence, word):
        insert_node(sentence, word.key, "novum", "word", self.new_key, self.conventions)

    def delete(self, sentence, word):
        return delete_token(sentence, word.key, self.conventions)

    def divide(self, sentence, word):
        second = split_sentence(sentence, word.key, self.new_key(), self.conventions)
        keys = {token.key for token in second.tokens}
        second.frames = [frame for frame in sentence.frames if frame.target[0] in keys]
        sentence.frames = [frame for frame in sentence.frames if frame.target[0] not in keys]
        self.sentences.insert(self.sentences.index(sentence) + 1, second)
        for half in (sentence, second):
            own = {token.key for token in half.tokens}
            for frame in half.frames:
                frame.target = tuple(key for key in frame.target if key in own)
                for role in frame.roles if self.document.format == "framenet" else ():
                    role.span = tuple(key for key in role.span if key in own)

    def join(self, sentence, word):
        if sentence is not self.sentences[-1]:
            second = self.sentences.pop(self.sentences.index(sentence) + 1)
            join_sentences(sentence, second, self.conventions)
            sentence.frames += second.frames
            sentence.source = "\n".join(filter(None, [sentence.source, second.source]))

    def add_frame(self, sentence, word):
        filler = self.chance.choice(sentence.words)
        sentence.frames.append(Frame("Seeing", (word.key,), "see.v", [Role("Seer", (filler.key,))]))

    def drop_frame(self, sentence, word):
        del sentence.frames[:1]

    def decide(self, sentence, word):
        for frame in [frame for frame in sentence.frames if not frame.pseudo][:1]:
            is_pml = self.document.format == "pml"
            name = self.chance.choice(["PAT", "ADDR"] if is_pml else ["Goal", "Theme", "Source"])
            role = next((role for role in frame.roles if role.name == name), Role(name))
            frame.roles = [other for other in frame.roles if other is not role]
            role.span, role.null = (), self.chance.choice([None, *list(NullType)[: 2 if is_pml else 3]])
            linked = self.document.format != "framenet" and self.chance.random() < 0.5
            role.antecedents = ((self.chance.choice(self.chance.choice(self.sentences).words).key,),) * linked
            frame.roles += [role] if role.null else []


STRUCTURE = ["respell", "attach", "relabel", "split", "merge", "insert", "delete", "divide", "join"]


def columns(document, format):
    def held(word):
        # Neither format can tell a word on the root from one without head or label.
        unsaid = format in ("pml", "proiel") and (word.head in "0_" or (format, word.deprel) == ("proiel", "_"))
        return ["" if name == "head" and unsaid else getattr(word, name) for name in HELD[format].split()]

    return [[held(word) for word in sentence.words] for sentence in document.sentences]


def reread(document, format, top):
    files = written([document], format)
    for content in files.values():
        root = etree.fromstring(content)
        if format in ("salsa", "pml"):
            ids = root.xpath("//@id")
            assert len(ids) == len(set(ids))
            assert set(root.xpath("//@idref | //@root")) <= set(ids)
    return files, documents_of(files, top)[0]


@pytest.mark.parametrize("format", samples.XML)
@settings(max_examples=150)
@given(chance=st.randoms(use_true_random=True), steps=st.integers(1, 8))
def test_words_and_frames_come_back_after_any_edits(format, chance, steps):
    (document,) = documents_of(samples.XML[format])
    framed = format in ("salsa", "framenet")
    Annotator(document, chance).work(STRUCTURE + ["add_frame", "drop_frame", "decide"] * framed, steps)
    files, back = reread(document, format, next(iter(samples.XML[format])))
    if format == "framenet":
        # Nothing but a frame keeps two words apart that have no space between them.
        assert ["".join(w.form for w in s.words) for s in back.sentences] == [
            "".join(w.form for w in s.words) for s in document.sentences
        ]
        if [len(s.words) for s in back.sentences] != [len(s.words) for s in document.sentences]:
            return
        columns_now = columns(document, format)
        assert [[form for form, _ in s] for s in columns(back, format)] == [
            [form for form, _ in s] for s in columns_now
        ]
    else:
        assert columns(back, format) == columns(document, format)
    if framed:
        assert frames_of(back) == frames_of(document)
    assert {name: outline(text) for name, text in written([back], format).items()} == {
        name: outline(text) for name, text in files.items()
    }


@given(chance=st.randoms(use_true_random=True), steps=st.integers(1, 6))
def test_decisions_on_omitted_arguments_come_back_from_a_t_layer(chance, steps):
    (document,) = documents_of(samples.PML)
    Annotator(document, chance).work(["decide", "decide", "divide", "join", "insert"], steps)
    assert frames_of(reread(document, "pml", "hortus.t")[1]) == frames_of(document)


@pytest.mark.parametrize("format", ["salsa", "framenet", "pml"])
@given(chance=st.randoms(use_true_random=True), steps=st.integers(0, 6))
def test_frames_come_back_from_conllu(format, chance, steps):
    (document,) = documents_of(samples.XML[format])
    Annotator(document, chance).work([*STRUCTURE, "add_frame", "decide"], steps)
    before = deepcopy(document.sentences)
    files = written([document], "conllu")
    (back,) = documents_of(files)
    assert document.sentences == before
    assert frames_of(back) == frames_of(document)
    assert [s.rows() for s in back.sentences] == [s.rows() for s in document.sentences]
    assert written([back], "conllu") == files


@pytest.mark.parametrize("format", samples.XML)
def test_a_changed_form_changes_nothing_else(format):
    (document,) = documents_of(samples.XML[format])
    word = document.sentences[0].words[0]
    old, word.form = word.form, "Z" * len(word.form)
    for name, content in written([document], format).items():
        expected = outline(samples.XML[format][name].replace(f'"{old}"', f'"{word.form}"', 1))
        if format == "pml":
            expected = outline(
                samples.PML[name].replace("<form>puer", "<form>ZZZZ").replace("<token>puer", "<token>ZZZZ")
            )
        elif format == "framenet":
            assert b"<text>ZZZ barn-owl  gave it up .</text>" in content
            expected = outline(samples.FRAMENET.replace("<text>The", "<text>ZZZ"))
        assert outline(content) == expected


@pytest.mark.parametrize("decided", [[], [Role("ACT", null=NullType.INI)]])
def test_a_null_that_coordinated_verbs_share_is_decided_for_each_apart(decided):
    overt, omitted = samples._t(11, "puer", "ACT"), samples._t(93, "#PersPron", "ACT")
    (document,) = documents_of(samples.PML | {"hortus.t": samples.PML["hortus.t"].replace(overt, omitted)})
    laughs = document.sentences[0].frames[1]
    assert [role.null for role in laughs.roles] == [NullType.DNI]
    laughs.roles = decided
    assert frames_of(reread(document, "pml", "hortus.t")[1]) == frames_of(document)


@pytest.mark.parametrize(("place", "word"), [(1, 0), (0, 1)], ids=["mox dormit", "legit et"])
def test_a_verb_keeps_its_tectogrammatical_node_in_a_merger(place, word):
    (document,) = documents_of(samples.PML)
    sentence = document.sentences[place]
    Annotator(document, None).follow(merge_words(sentence, sentence.words[word].key, "una", Conventions()))
    files, back = reread(document, "pml", "hortus.t")
    assert frames_of(back) == frames_of(document)
    assert files["hortus.t"].count(b"#PersPron") == 1


def test_proiel_punctuation_stays_at_its_place_in_the_text():
    def after(edit):
        (document,) = documents_of(samples.XML["proiel"])
        edit(sentence := document.sentences[0], [word.key for word in sentence.words])
        tokens = etree.fromstring(written([document], "proiel")["a.xml"]).find(".//sentence")
        return "".join(
            t.get(name, "") for t in tokens for name in ("presentation-before", "form", "presentation-after")
        )

    usual = Conventions()
    assert (
        after(lambda s, keys: split_word(s, keys[2], ["lude", "re"], False, lambda: 99, usual)) == "«Puer vult ludere. "
    )
    assert after(lambda s, keys: merge_words(s, keys[0], "P", usual)) == "«P ludere. "
    assert after(lambda s, keys: merge_words(s, keys[1], "v", usual)) == "«Puer v. "
    assert after(lambda s, keys: delete_token(s, keys[0], usual)) == "«vult ludere. "
    assert after(lambda s, keys: delete_token(s, keys[2], usual)) == "«Puer vult. "
