"""A model on disk: a folder with JSON and safetensors, or a zip file of it. Loading runs none of its content."""

import json
import math
import re
import tempfile
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any, get_args, get_origin

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save

from lexicon.parser.engine import confidence, encoder, hardware
from lexicon.parser.engine.card import Card
from lexicon.parser.engine.model import Model
from lexicon.parser.engine.network import Network
from lexicon.parser.engine.packing import DESCRIPTION, MAX_BYTES, WEIGHTS, check_size, unpack
from lexicon.parser.engine.profiles import Shape
from lexicon.parser.engine.vocabulary import Vocabulary
from lexicon.syntax.refusal import Refusal
from lexicon.syntax.sentence import Sentence
from lexicon.syntax.token import Token

FORMAT, VERSION = "lacuna-parser", 1
MAX_NETWORKS = MAX_LAYERS = 8
MAX_WIDTH = 2_048
# The tagger holds a table of tags by their parts.
MAX_TAG_TABLE = 50_000_000
# What no column of a token may hold.
BREAKS = re.compile("[\0\t\n\r\ud800-\udfff]")


def write(model: Model, folder: Path) -> None:
    description = {
        "format": FORMAT,
        "version": VERSION,
        "card": asdict(model.card),
        "shape": asdict(model.shape),
        "networks": len(model.networks),
        "calibration": model.calibration,
        "vocabulary": {field.name: getattr(model.vocabulary, field.name) for field in fields(Vocabulary) if field.init},
    }
    weights = {name: weight.cpu().clone() for name, weight in torch.nn.ModuleList(model.networks).state_dict().items()}
    folder.mkdir(parents=True, exist_ok=True)
    contents = {WEIGHTS: save(weights), DESCRIPTION: json.dumps(description, ensure_ascii=False).encode()}
    # A model that is already there survives a full disk.
    for name, content in contents.items():
        (folder / f"{name}.new").write_bytes(content)
    for name in contents:
        (folder / f"{name}.new").replace(folder / name)


def read(folder: Path) -> Model:
    if folder.is_file():
        with folder.open("rb") as archive, tempfile.TemporaryDirectory() as unpacked:
            unpack(archive, Path(unpacked))
            return read(Path(unpacked))
    for name, limit in MAX_BYTES.items():
        if not (folder / name).is_file():
            raise Refusal(f"{folder} is not a parser model: it has no {name}. Make one with train_parser.")
        check_size(name, (folder / name).stat().st_size, limit)
    hardware.spare_a_core()
    try:
        description = json.loads((folder / DESCRIPTION).read_bytes())
        if description["format"] != FORMAT or description["version"] != VERSION:
            raise Refusal(f"The model is not in version {VERSION} of Lacuna's format. Train it again, or upgrade.")
        return _model(description, folder / WEIGHTS)
    except (ValueError, TypeError, LookupError, AttributeError, RuntimeError, SafetensorError) as error:
        raise Refusal(f"The model is damaged: {type(error).__name__}: {str(error)[:200]}") from error


def _model(description: dict[str, Any], weights_file: Path) -> Model:
    card, shape = _built(Card, description["card"]), _built(Shape, description["shape"])
    vocabulary = _built(Vocabulary, description["vocabulary"])
    count, calibration = description["networks"], description["calibration"]
    reader = encoder.loaded(card.encoder, card.encoder_digest) if card.encoder else None
    sound = {
        "networks": 1 <= count <= MAX_NETWORKS,
        "shape": all(1 <= size <= MAX_WIDTH for name, size in asdict(shape).items() if name != "context")
        and shape.lower + shape.upper <= MAX_LAYERS,
        "encoder": shape.context == (reader.size if reader else 0),
        "calibration": _fits(calibration, list[float]) and len(calibration) == len(confidence.UNFITTED),
        "labels": vocabulary.labels and all(vocabulary.labels),
        "tags": 0 < len(vocabulary.tags) * (len(vocabulary.tag_parts) + 1) <= MAX_TAG_TABLE,
        "analyses": all(0 <= a[0] < len(vocabulary.tags) for found in vocabulary.analyses.values() for a in found),
    }
    if unsound := [name for name, holds in sound.items() if not holds]:
        raise ValueError(f"impossible {unsound[0]}")
    weights = load_file(weights_file)
    if not all(weight.dtype == torch.float32 and weight.isfinite().all() for weight in weights.values()):
        raise ValueError("the weights are not all numbers")
    # Without storage of their own, the networks take no more memory than the file has weights.
    with torch.device("meta"):
        networks = [Network(shape, vocabulary) for _ in range(count)]
    torch.nn.ModuleList(networks).load_state_dict({name: w.clone() for name, w in weights.items()}, assign=True)
    networks = [network.to(hardware.device()) for network in networks]
    model = Model(vocabulary, shape, networks, card, reader, calibration)
    if not math.isfinite(model.parse([Sentence([Token("1", "a", "a", "a", "a", "a=a")])])[0].confidence[0]):
        raise ValueError("the networks give no numbers")
    return model


def _built(kind: Any, data: dict[str, Any]) -> Any:
    for field in fields(kind):
        if field.init and not _fits(data[field.name], field.type):
            raise ValueError(f"impossible {field.name}")
    return kind(**data)


def _fits(value: Any, kind: Any) -> bool:
    """Whether JSON has the annotated type."""
    if kind is str:
        return isinstance(value, str) and not BREAKS.search(value)
    if kind in (int, float):
        return type(value) in (int, kind) and abs(value) < 2**63 and math.isfinite(value)
    origin, parts = get_origin(kind), get_args(kind)
    if origin is list:
        return isinstance(value, list) and all(_fits(item, parts[0]) for item in value)
    if origin is tuple:
        return isinstance(value, list) and len(value) == len(parts) and all(map(_fits, value, parts))
    if origin is dict:
        return isinstance(value, dict) and all(_fits(k, parts[0]) and _fits(v, parts[1]) for k, v in value.items())
    return kind is Any or isinstance(value, kind)
