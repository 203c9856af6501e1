from importlib.util import find_spec

from lexicon.syntax.refusal import Refusal

HOW_TO_INSTALL = (
    "The parser needs PyTorch, which is not installed. In Lacuna's folder, run: .venv/bin/pip install -e '.[parser]'"
)


def is_installed() -> bool:
    return all(map(find_spec, ("torch", "safetensors", "transformers", "ufal", "ufal.chu_liu_edmonds")))


def lack() -> str:
    """How to add the parser, or "" if it is there."""
    return "" if is_installed() else HOW_TO_INSTALL


def require_installed() -> None:
    if not is_installed():
        raise Refusal(HOW_TO_INSTALL)
