"""Finding a pretrained encoder's files. Only `fetch` uses the network, so no request and no uploaded model can."""

import hashlib
import os
from functools import cache
from pathlib import Path

from lexicon.syntax.refusal import Refusal

DEFAULT = "FacebookAI/xlm-roberta-base"
WEIGHTS = "model.safetensors"
FILES = [WEIGHTS, "config.json", "tokenizer.json", "tokenizer_config.json", "vocab.txt", "vocab.json", "merges.txt"]


def chosen() -> str:
    """A name on the Hugging Face Hub, or a folder."""
    return os.environ.get("LACUNA_ENCODER") or DEFAULT


def _snapshot(name: str, download: bool) -> Path:
    from huggingface_hub import snapshot_download

    return Path(snapshot_download(name, allow_patterns=FILES, local_files_only=not download))


def _downloaded(name: str) -> Path | None:
    try:
        folder = _snapshot(name, download=False)
    except (OSError, ValueError):
        return None
    # A download that was cut off leaves some of the files.
    has_tokenizer = any((folder / name).is_file() for name in ("tokenizer.json", "vocab.txt"))
    return folder if has_tokenizer and (folder / WEIGHTS).is_file() and (folder / "config.json").is_file() else None


def _own_folder() -> Path | None:
    folder = Path(chosen()).expanduser()
    return folder if (folder / WEIGHTS).is_file() else None


@cache
def _digest(folder: Path) -> str:
    with (folder / WEIGHTS).open("rb") as weights:
        return hashlib.file_digest(weights, "sha256").hexdigest()


def fetch() -> tuple[str, str]:
    """The name and digest of the chosen encoder, which is downloaded unless it is here."""
    name = chosen()
    if folder := _own_folder():
        return folder.resolve().name, _digest(folder)
    try:
        return name, _digest(_downloaded(name) or _snapshot(name, download=True))
    # The hub's client has no one class for its failures.
    except Exception as error:
        reason = str(error).partition("\n")[0][:200]
        raise Refusal(
            f"The encoder {name} is no folder with a {WEIGHTS}, and could not be downloaded: {reason} "
            "An admin can set LACUNA_ENCODER to such a folder. The profiles quick and default need no encoder."
        ) from error


def folder_of(name: str, digest: str) -> Path:
    for folder in (_own_folder(), _downloaded(name)):
        if folder and _digest(folder) == digest:
            return folder
    raise Refusal(
        f"The model reads with the encoder {name[:100]}, which is not on this machine. "
        "An admin can get it with “lacuna fetch_encoder”, or name its folder in LACUNA_ENCODER."
    )
