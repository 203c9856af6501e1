import argparse
import sys
from pathlib import Path
from typing import Any

from lexicon.formats.conversion import WRITABLE
from lexicon.syntax.refusal import Refusal
from lexicon.syntax.status import Status
from lexicon.treebank import access
from lexicon.treebank.exporting.delivery import save, save_all
from lexicon.treebank.exporting.orders import Order
from lexicon.treebank.exporting.release import Split
from project.commands import LacunaCommand


class Command(LacunaCommand):
    help = "Write a corpus, in its source's format by default. What the format cannot hold is said first."

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--format", dest="to", default="", metavar="FORMAT", help=", ".join(WRITABLE))
        parser.add_argument("-o", "--output", type=Path, help="a file; for several files a folder, or a .zip")
        parser.add_argument("--scheme", default="", help="map tags and labels to ittb or ldt")
        parser.add_argument("--dry-run", action="store_true", help="only say what would be lost")
        selection = parser.add_argument_group("selection")
        selection.add_argument("--document", type=int, metavar="ID")
        selection.add_argument("--status", action="append", default=[], choices=[status.value for status in Status])
        selection.add_argument("--annotator", default="", help="sentences that this person changed")
        selection.add_argument("--sentence", action="append", default=[], type=int, metavar="ID")
        release = parser.add_argument_group("release")
        release.add_argument("--release", action="store_true", help="split the finished trees, and add statistics")
        release.add_argument("--seed", type=int, default=Split.seed)
        release.add_argument("--dev", type=int, default=Split.dev, metavar="PERCENT")
        release.add_argument("--test", type=int, default=Split.test, metavar="PERCENT")
        release.add_argument("--unit", choices=["sentence", "document"], default=Split.unit)

    def handle(self, *args: Any, name: str, output: Path | None, dry_run: bool, **query: Any) -> None:
        order = Order(access.corpus_named(name), query)
        if not (order.is_one_file or output or dry_run):
            raise Refusal("This export has several files. Name a folder for them with -o.")
        if output and output.is_file() and output.suffix.lower() != ".zip" and not order.is_one_file:
            raise Refusal(f"This export has several files, so {output} must be a folder.")
        if losses := order.losses():
            self.say("\n  ".join([f"{order.export.format.title} cannot hold everything:", *losses]))
        if dry_run:
            return
        if output is None:
            sys.stdout.buffer.writelines(next(order.files()).chunks)
        elif order.is_one_file and not output.is_dir() and output.suffix.lower() != ".zip":
            save(next(order.files()).chunks, output)
        else:
            save_all(order.files(), output)
