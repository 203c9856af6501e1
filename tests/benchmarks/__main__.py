"""Every speed target in one run, each beside its peer: python -m tests.benchmarks [--tokens N] [--models FOLDER]

It takes 40 minutes. Accuracy and the fault drills have commands of their own, which docs/figures.md names.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.targets import HEADER, MARK


def parts(largest, models):
    ittb = Path(os.environ["LACUNA_REFERENCE_DATA"]) / "ittb"
    return [
        ("Import and export", "transfer", "--large", largest),
        ("Every page, API route and command", "scale", "--tokens", *sorted({50_000, 450_000, largest})),
        ("The editor", "editor", ittb / "dev.conll", *[ittb / "paper-2250.conll"] * 2, "--sentences", 0),
        ("Search", "search"),
        ("Suggestions", "suggestions"),
        ("The parser", "parser_peer", models),
        ("The parser in the site", "parser_site", models / "paper-default"),
    ]


def run(module, *options):
    """Shows what a benchmark prints, and yields its rows of the table."""
    command = [sys.executable, "-u", "-m", f"tests.benchmarks.{module}", *map(str, options)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        for line in process.stdout:
            print(line, end="", flush=True)
            if line.startswith(MARK):
                yield line.removeprefix(MARK)
    assert process.returncode == 0, f"{module} failed"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tokens", type=int, default=11_000_000, help="the largest corpus")
    parser.add_argument("--models", type=Path, help="keep the parsers' models here, and use those that it has")
    given, rows = parser.parse_args(), []
    with tempfile.TemporaryDirectory() as scratch:
        for title, *part in parts(given.tokens, given.models or Path(scratch)):
            print(f"\n## {title}\n", flush=True)
            rows += run(*part)
    print(f"\n## Targets\n\n{HEADER}\n{''.join(rows)}")


if __name__ == "__main__":
    main()
