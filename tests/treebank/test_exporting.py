import io
import json
import random
import zipfile

import conllu
import pytest
from django.core.management import CommandError, call_command
from udtools import Validator

from lexicon.formats import conversion
from lexicon.syntax.refusal import Refusal
from lexicon.treebank import exporting
from lexicon.treebank.changes.service import Edit, submit
from lexicon.treebank.models import Tree
from project.accounts.roles import Role
from tests.corpora import ENGLISH, LATIN, conll, edit, import_paths, import_text, key, trees
from tests.formats import samples
from tests.formats.files import documents_of, frames_of, outline
from tests.random_steps import random_step

pytestmark = pytest.mark.django_db


def files_of(outputs):
    return {file.name: b"".join(file.chunks) for file in outputs}


def imported(format, tmp_path, **options):
    for name, text in samples.XML[format].items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    return import_paths("corpus", tmp_path / next(iter(samples.XML[format])), **options)


def download(client, **query):
    return client.get("/api/corpora/corpus/export/", query).getvalue()


def edit_at_random(actor, corpus, seed, steps):
    chance = random.Random(seed)
    for _ in range(steps):
        tree = chance.choice(trees(corpus))
        try:
            submit(actor, [Edit(tree.sentence_id, tree.version, [random_step(chance, tree)])])
        except Refusal:
            continue


@pytest.mark.parametrize("format", samples.XML)
@pytest.mark.parametrize("status", ["", "corrected"])
def test_xml_comes_back_from_the_database(format, status, tmp_path):
    export = exporting.Export(imported(format, tmp_path, status=status))
    assert export.losses() == []
    assert {name: outline(text) for name, text in files_of(export.files()).items()} == {
        name: outline(text) for name, text in samples.XML[format].items()
    }


@pytest.mark.parametrize("format", samples.XML)
def test_xml_has_the_words_of_an_edited_corpus(format, tmp_path, admin_user):
    corpus = imported(format, tmp_path, status="corrected")
    edit_at_random(admin_user, corpus, seed=1, steps=25)
    (back,) = documents_of(files_of(exporting.export(corpus)), next(iter(samples.XML[format])))

    def letters(sentence):
        # PROIEL gives an empty token no form.
        words = [word for word in sentence.words if not (format == "proiel" and word.is_artificial)]
        return "".join(word.form for word in words).replace(" ", "")

    assert list(map(letters, back.sentences)) == [letters(tree.unpack()) for tree in trees(corpus)]


def test_frames_in_conllu_are_written_alike_from_stored_rows_and_from_documents(tmp_path):
    corpus = imported("salsa", tmp_path, status="corrected")
    (content,) = files_of(exporting.export(corpus, "conllu")).values()
    again = import_text(content.decode(), "again", "a.conllu", status="corrected")
    assert frames_of(documents_of({"a.conllu": content})[0]) == frames_of(documents_of(samples.XML["salsa"])[0])
    assert files_of(exporting.export(again)) == {"again.conllu": content}
    assert files_of(conversion.write(exporting.documents(again), "conllu", "again")) == {"again.conllu": content}


@pytest.mark.parametrize("text", [ENGLISH, conll("# sent_id = 1\n# text = Go\n1 Go go VERB _ _ 0 root")])
def test_ud_stays_valid_after_structural_edits(text, admin_user, tmp_path):
    corpus = import_text(text + text.replace("sent_id = ", "sent_id = b"))
    first, second = trees(corpus)[:2]
    word = first.unpack().words[0].key
    edit(admin_user, first, {"op": "insert_node", "after": word, "form": "x", "kind": "empty"})
    edit(admin_user, first, {"op": "split_word", "token": word, "forms": ["a", "b"], "multiword": True})
    edit(admin_user, second, {"op": "split_word", "token": second.unpack().words[0].key, "forms": ["c", "d"]})
    edit(admin_user, second, {"op": "split_sentence", "token": key(second, "d")})
    (path := tmp_path / "a.conllu").write_bytes(*files_of(exporting.export(corpus)).values())
    assert Validator(lang="en", level=2, output=(errors := io.StringIO())).validate_files([str(path)]), (
        errors.getvalue()
    )
    assert bool(exporting.Export(corpus).losses()) == (text != ENGLISH)


def test_a_selection_is_by_document_status_or_annotator(client, member):
    corpus = import_text(LATIN)
    import_text(other := LATIN.replace("puer", "vir"), status="corrected")
    client.force_login(anna := member(corpus, name="anna"))
    edit(anna, trees(corpus)[1], {"op": "status", "status": "in-progress"})
    assert download(client).decode() == LATIN + other
    assert download(client, document=trees(corpus)[-1].document_id) == download(client, status="corrected")
    assert download(client, status="corrected").decode() == other
    assert download(client, annotator="anna").decode() == LATIN.split("\n\n")[1] + "\n\n"
    assert b"no such sentences" in download(client, status="reviewed")
    client.force_login(member(corpus, Role.READER))
    assert client.get("/api/corpora/corpus/export/", {"annotator": "anna"}).status_code == 403


def test_several_files_come_as_a_zip_and_the_preview_says_what_is_lost(admin_client):
    import_text(samples.PERSEUS, file="a.xml")
    assert "a.m" in zipfile.ZipFile(io.BytesIO(download(admin_client, to="pml"))).namelist()
    preview = admin_client.get("/api/corpora/corpus/export/preview/", {"to": "pml"}).json()
    assert preview["sentences"] == 2
    assert "Words lose Artificial from MISC: 1." in preview["losses"]


def test_a_sentence_is_given_the_same_id_in_any_selection(admin_client):
    corpus = import_text("".join(conll(f"1 verbum{n} verbum 1 B1 _ 0 ExD") for n in range(1, 41)), status="corrected")

    def ids(text):
        return {sentence[0]["form"]: sentence.metadata["sent_id"] for sentence in conllu.parse(text.decode())}

    whole = ids(download(admin_client, to="conllu"))
    assert whole["verbum27"] == "sample-27"
    archive = zipfile.ZipFile(io.BytesIO(download(admin_client, to="conllu", release=True)))
    selections = [
        download(admin_client, to="conllu", sentence=trees(corpus)[26].sentence_id),
        admin_client.get("/corpora/corpus/search/sentences.conllu", {"q": "verbum27"}).getvalue(),
        *(archive.read(f"corpus-{part}.conllu") for part in ("train", "dev", "test")),
    ]
    assert all(ids(text) and ids(text).items() <= whole.items() for text in selections)


def test_a_release_is_seeded_complete_and_keeps_repeated_sentences_together(admin_client):
    texts = [conll(f"1 verbum{number % 150} verbum 1 B1 grn1|casA|gen3 0 ExD") for number in range(200)]
    import_text("".join(texts), status="corrected")
    import_text(LATIN)

    def release(seed):
        archive = zipfile.ZipFile(io.BytesIO(download(admin_client, release=True, seed=seed)))
        parts = [archive.read(f"corpus-{part}.conll").decode().split("\n\n")[:-1] for part in ("train", "dev", "test")]
        return parts, json.loads(archive.read("statistics.json"))

    parts, statistics = release(1)
    assert parts == release(1)[0] != release(2)[0]
    assert sorted(f"{sentence}\n\n" for part in parts for sentence in part) == sorted(texts)
    assert sum(len(set(part)) for part in parts) == 150
    assert [part["sentences"] for part in statistics["parts"].values()] == list(map(len, parts))
    assert all(10 <= len(part) <= 35 for part in parts[1:])


def test_the_command_writes_a_file_or_a_folder_and_keeps_like_names_apart(tmp_path):
    import_text(samples.PERSEUS, file="a.xml")
    call_command("export_corpus", "corpus", "-o", tmp_path / "one.xml")
    assert outline((tmp_path / "one.xml").read_bytes()) == outline(samples.PERSEUS)
    import_text(samples.PERSEUS.replace("Puer", "Vir"), file="a.xml")
    with pytest.raises(CommandError, match="Name a folder"):
        call_command("export_corpus", "corpus")
    call_command("export_corpus", "corpus", "-o", tmp_path / "both")
    assert sorted(path.name for path in (tmp_path / "both").iterdir()) == ["a-2.xml", "a.xml"]


def departure(who):
    return conll(f"""
        1 {who} _ NOUN _ _ 0 root _ FrameAntecedent=1.1.1

        1 left _ VERB _ _ 0 root _ FrameTarget=1:{who}:framenet:leave.v|FrameNull=1.1:Source:DNI
    """)


@pytest.mark.parametrize("head", ["", "# newdoc\n"])
@pytest.mark.parametrize("places", [(0, 1, 2, 3), (1, 3)])
def test_the_frames_of_several_documents_stay_apart_in_one_file(admin_client, head, places):
    for who in ("Owls", "Cats"):
        corpus = import_text(head + departure(who), file=f"{who}.conllu", status="corrected")
    chosen = [trees(corpus)[place] for place in places]
    query = {"sentence": [tree.sentence_id for tree in chosen]}
    written = download(admin_client, **query)
    plain = exporting.documents(corpus, Tree.objects.filter(pk__in=[tree.pk for tree in chosen]))
    assert files_of(conversion.write(plain, "conllu", "a")) == {"a.conllu": written}
    frames = [f for d in documents_of({"a.conllu": written}) for sentence in d.sentences for f in sentence.frames]
    is_whole = len(places) == 4
    assert [(f.name, sum(map(len, f.roles[0].antecedents))) for f in frames] == [("Owls", is_whole), ("Cats", is_whole)]
    losses = admin_client.get("/api/corpora/corpus/export/preview/", query).json()["losses"]
    assert losses == ([] if is_whole else ["Antecedents and roles lose words that are not in their file: 2."])


def test_joined_files_whose_frames_share_a_number_are_refused():
    with pytest.raises(Refusal, match="a second frame has the number 1"):
        import_text(departure("Owls") + departure("Cats"), file="both.conllu")
