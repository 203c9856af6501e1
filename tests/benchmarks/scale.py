"""Every page, API route and command, on corpora of several sizes.

    python -m tests.benchmarks.scale [--tokens 50000 450000 11000000] [--keep FOLDER] [--no-commands]

Each corpus is ittb/train.conll, cut or repeated, as corrected running text, with ittb/paper-test.conll as pre-parsed
work. Routes are timed through Django's test client, as the median of five requests after a first one. Commands are
timed as whole processes. Figures are processor time, which a busy machine disturbs least; a save is also timed by the
clock, since it waits for the disk. DATABASE_URL is not used: each size has an SQLite file of its own.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.corpus import write_files
from tests.benchmarks.targets import target
from tests.browser.site import Site

NAME = "latin"
PATTERN = "pattern { X -[Obj]-> O; O [Case=Dat] }"
# By route and query, the pages that may cost three times as much in the largest corpus as in the smallest.
LEXICON = {
    "lexicon": {
        "": "Lexicon list",
        "search=fac": "Lexicon search",
        "feature=dat&preposition2=ad": "Filter: a dative and *ad*",
        "frame=Obj[acc],Obj[dat],Sb[nom]": "Filter: a frame",
        "label=Sb": "Filter: a subject",
        "filler=deus": "Filter: *deus*",
        "filler=deus&feature2=dat&together=1": "Filter: *deus* and a dative in one use",
    },
    "lexicon-entry": {"lemma=sum": "Entry for *sum*"},
}
# ConlluEditor's quickest save at 450,000 tokens. It is not among the packages, and so is not run here.
PEER_SAVE_MS = 600


def time_command(site, *arguments):
    started = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(site.command(*arguments), env=site.environment, check=True, stdout=subprocess.DEVNULL)
    return 1000 * (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - started)


def measure(reference, tokens, folder, commands):
    site, times = Site(folder / str(tokens)), {}
    if not (site.home / "filled").exists():
        with tempfile.TemporaryDirectory() as scratch:
            files = write_files(reference / "ittb/train.conll", tokens, Path(scratch))
            site.run("verify")
            options = ["--status", "corrected", "--running-text"]
            times["lacuna import_corpus"] = time_command(site, "import_corpus", NAME, *files, *options)
        site.run("import_corpus", NAME, reference / "ittb/paper-test.conll", "--running-text")
        (site.home / "filled").write_text(json.dumps(times))
    times = json.loads((site.home / "filled").read_text())
    code = "import json; from tests.benchmarks.routes import all_routes; print(json.dumps(dict(all_routes())))"
    times = json.loads(site.python(code)) | times
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        archive = Path(scratch) / "backup.zip"
        runs = [
            ["export_corpus", NAME],
            ["valency", NAME],
            ["valency", NAME, "--occurrences"],
            ["frequency_list", NAME],
        ]
        runs += [["search", NAME, PATTERN, "--count"], ["backup", archive], ["verify"]]
        for arguments in runs if commands else ():
            title = " ".join(part for part in map(str, arguments) if part == arguments[0] or part.startswith("--"))
            times[f"lacuna {title}"] = time_command(site, *arguments)
        if commands:
            times["lacuna restore, with rebuild"] = time_command(Site(Path(scratch) / "restored"), "restore", archive)
    return times


def report_targets(times):
    few, many = min(times), max(times)
    save = "save by the clock, p95"
    if 450_000 in times:
        target("Save an edit at 450,000, p95", times[450_000][save], "ConlluEditor, as known", PEER_SAVE_MS, 1 / 20)
    target(f"The same at {many:,}", times[many][save], f"at {few:,}", times[few][save], 1.5)
    for name, queries in LEXICON.items():
        for query, work in queries.items():
            title = f"{name}?{query}" if query else name
            target(f"{work}, at {many:,}", times[many][title], f"at {few:,}", times[few][title], 3)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tokens", type=int, nargs="+", default=[50_000, 450_000, 11_000_000])
    parser.add_argument("--keep", type=Path, help="keep the corpora here, for the next run")
    parser.add_argument("--no-commands", dest="commands", action="store_false")
    given = parser.parse_args()
    reference = Path(os.environ["LACUNA_REFERENCE_DATA"]).resolve()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (given.keep or Path(scratch)).resolve()
        folder.mkdir(exist_ok=True)
        columns = []
        for tokens in given.tokens:
            columns.append(measure(reference, tokens, folder, given.commands))
            print(json.dumps({tokens: columns[-1]}), file=sys.stderr, flush=True)
    print("| milliseconds |", *(f"{tokens:,} |" for tokens in given.tokens))
    print("|---|" + "--:|" * len(columns))
    for title in {title: None for column in columns for title in column}:
        print(f"| {title} |", *(f"{column[title]:,.0f} |" if title in column else " |" for column in columns))
    report_targets(dict(zip(given.tokens, columns, strict=True)))


if __name__ == "__main__":
    main()
