"""Models that read with a pretrained encoder. A tiny one with random weights stands in for it."""

import json
import os
import random
import shutil
import socket
import subprocess
import sys
from dataclasses import replace

import pytest
import torch
from safetensors.torch import load_file, save_file

from lexicon.parser.engine import encoder, encoder_files, hardware, storage, training
from lexicon.syntax.refusal import Refusal
from lexicon.syntax.scheme import builtin_schemes
from lexicon.syntax.token import Token
from tests.parser import toy

ITTB = builtin_schemes()["ittb"]
PRETRAINED = replace(toy.TINY, pretrained=True)
LETTERS = "abcdefghijklmnopqrstuvwxyz."


def make_encoder(folder, seed):
    from transformers import BertConfig, BertForMaskedLM, BertTokenizer

    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *LETTERS, *(f"##{letter}" for letter in LETTERS)]
    torch.manual_seed(seed)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 3, "num_attention_heads": 2}
    BertForMaskedLM(BertConfig(vocab_size=len(pieces), **sizes)).save_pretrained(folder)
    BertTokenizer(vocab={piece: number for number, piece in enumerate(pieces)}).save_pretrained(folder)
    return folder


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("LACUNA_ENCODER", str(tmp_path / "letters"))
    monkeypatch.setattr(hardware, "has_bfloat16", lambda: False)
    encoder.loaded.cache_clear()
    return make_encoder(tmp_path / "letters", seed=1)


def words(*forms):
    return [Token(str(number), form) for number, form in enumerate(forms, 1)]


def test_what_only_the_encoder_can_see_is_learnt_and_stored(folder, tmp_path):
    def sentences(count, seed):
        """The label follows from a letter that lies between the beginnings and endings that the network sees."""
        chance, made = random.Random(seed), toy.sentences(count, seed)
        for stop in (sentence.words[-1] for sentence in made):
            letter, stop.deprel = chance.choice([("a", "AuxK"), ("o", "AuxX")])
            stop.form = "".join(chance.choices("bcdfg", k=6)) + letter * 9 + "".join(chance.choices("bcdfg", k=5))
        return made

    def right(model):
        pairs = training.parsed(model, sentences(100, seed=1))
        return sum(gold.words[-1].deprel == found.words[-1].deprel for gold, found in pairs)

    shares = []
    trained = training.train(sentences(400, 0), ITTB, PRETRAINED, report=lambda done, card: shares.append(done))
    assert shares == sorted(set(shares)) and (shares[0], shares[-1]) == (0, 1)
    assert right(training.train(sentences(400, 0), ITTB, toy.TINY)) < 70 < 95 < right(trained)

    storage.write(trained, tmp_path / "model")
    encoder.loaded.cache_clear()
    read, unseen = storage.read(tmp_path / "model"), sentences(5, seed=2)
    assert read.card.encoder == "letters"
    assert [p.confidence for p in read.parse(unseen)] == [p.confidence for p in trained.parse(unseen)]


def test_every_word_has_its_own_vector_whatever_is_read_beside_it(folder):
    chance = random.Random(1)
    forms = ["amat", "ὦ", "a b", "\u200b", "x" * 5000, "[SEP]"]
    texts = [words(*chance.choices(forms, k=length)) for length in (1, 2, 9, 40, 400)]
    together = encoder.Encoder(folder).read(texts)
    for text, vectors in zip(texts, together, strict=True):
        assert torch.allclose(encoder.Encoder(folder).read([text])[0], vectors, atol=0.02)
        assert vectors[1:].any(1).tolist() == [word.form != "\u200b" for word in text]


def test_a_model_is_not_read_with_another_encoder_or_without_its_own(folder, tmp_path, monkeypatch):
    storage.write(training.train(toy.sentences(5), ITTB, PRETRAINED), tmp_path / "model")
    monkeypatch.setenv("LACUNA_ENCODER", str(make_encoder(tmp_path / "other" / "letters", seed=2)))
    encoder.loaded.cache_clear()
    with pytest.raises(Refusal, match="encoder letters, which is not on this machine"):
        storage.read(tmp_path / "model")

    monkeypatch.setenv("LACUNA_ENCODER", str(shutil.copytree(folder, tmp_path / "moved")))
    assert storage.read(tmp_path / "model").encoder.size == 32


@pytest.mark.parametrize("name", ["someone/theirs", "../../letters", "FOLDER"])
def test_an_uploaded_model_can_neither_start_a_download_nor_name_a_folder(folder, tmp_path, monkeypatch, name):
    storage.write(training.train(toy.sentences(5), ITTB, PRETRAINED), tmp_path / "model")
    description = json.loads((tmp_path / "model/model.json").read_bytes())
    description["card"]["encoder"] = name.replace("FOLDER", str(folder))
    (tmp_path / "model/model.json").write_text(json.dumps(description))
    monkeypatch.delenv("LACUNA_ENCODER")
    monkeypatch.setattr(socket, "getaddrinfo", lambda *address, **options: pytest.fail(f"It looked up {address}."))
    with pytest.raises(Refusal, match="not on this machine"):
        storage.read(tmp_path / "model")


def test_an_encoder_that_lacks_weights_is_refused(folder):
    weights = load_file(folder / encoder_files.WEIGHTS)
    save_file({name: w.clone() for name, w in weights.items() if ".1." not in name}, folder / encoder_files.WEIGHTS)
    with pytest.raises(Refusal, match=r"no weights for encoder\.layer\.1"):
        training.train(toy.sentences(5), ITTB, PRETRAINED)


def lacuna(*arguments, home, **variables):
    environment = os.environ | {"LACUNA_HOME": str(home), "HF_HOME": str(home / "hub"), **variables}
    command = [sys.executable, "manage.py", *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def test_without_a_connection_the_message_says_what_to_do(tmp_path):
    done = lacuna("fetch_encoder", home=tmp_path, HF_HUB_OFFLINE="1")
    assert (done.returncode, "LACUNA_ENCODER" in done.stderr, "Traceback" in done.stderr) == (1, True, False)


@pytest.mark.installation
def test_training_downloads_an_encoder_by_name_and_parsing_then_needs_no_connection(tmp_path):
    (text := tmp_path / "toy.conll").write_text(toy.conll(toy.sentences(40)))
    name, model = "sentence-transformers/all-MiniLM-L6-v2", tmp_path / "model"
    trained = lacuna("train_parser", text, "--profile", "best", "-o", model, home=tmp_path, LACUNA_ENCODER=name)
    assert trained.returncode == 0, trained.stderr
    parsed = lacuna("parse", "--model", model, text, home=tmp_path, HF_HUB_OFFLINE="1")
    assert parsed.stdout == text.read_text(), parsed.stderr
