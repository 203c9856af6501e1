"""Import and export, beside conllu and Udapi: python -m tests.benchmarks.transfer [--tokens N] [--large N] [FILE]

Each measurement is a new process on a new data folder. It times its work alone, after start-up and migration.
"""

import argparse
import filecmp
import json
import os
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import psutil

from tests.benchmarks.targets import target

MEGABYTES = 300


def repeat(source, tokens, path):
    """Real sentences, over and over under new ids. Returns the number of words."""
    blocks = [block for block in source.read_text(encoding="utf-8").split("\n\n") if block.strip()]
    sizes = [len(re.findall(r"^\d+\t", block, re.MULTILINE)) for block in blocks]
    written = 0
    with path.open("w", encoding="utf-8") as file:
        for round in count():
            for block, size in zip(blocks, sizes, strict=True):
                file.write(block.replace("# sent_id = ", f"# sent_id = {round}-") + "\n\n")
                if (written := written + size) >= tokens:
                    return written
    return written


def prepared(task, path):
    """The work to time, once its libraries are loaded."""
    if task == "conllu.parse":
        import conllu

        return lambda: conllu.parse(path.read_text(encoding="utf-8"))
    if task == "udapi write":
        import udapi

        document = udapi.Document(str(path))
        return lambda: document.store_conllu(f"{path}.udapi")
    import django
    from django.core.management import call_command

    django.setup()
    from project.database import bring_up_to_date

    bring_up_to_date()
    if task == "import":
        return lambda: call_command("import_corpus", "big", str(path), "--status", "corrected")
    from lexicon.treebank.management.commands.export_corpus import Command

    return lambda: call_command(Command(), "big", "-o", f"{path}.lacuna")


def processor_times():
    return [sum(resource.getrusage(who)[:2]) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]


def run_task(task, path):
    """On a loaded machine, the busier process's CPU time is the best that two free cores could give."""
    work = prepared(task, path)
    start, before = time.perf_counter(), processor_times()
    kept = work()
    seconds = time.perf_counter() - start
    used = [now - then for now, then in zip(processor_times(), before, strict=True)]
    print(json.dumps({"seconds": seconds, "cpu": sum(used), "busier": max(used)}), flush=True)
    del kept


def measure(task, path, home):
    """Memory is the peak of the process and its helpers together, with shared pages counted once."""
    environment = os.environ | {"LACUNA_HOME": str(home), "DJANGO_SETTINGS_MODULE": "project.settings"}
    command = [sys.executable, "-m", __spec__.name, str(path), "--task", task]
    with tempfile.TemporaryFile("w+") as messages:
        process, peak = psutil.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=messages), 0
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, sum(p.memory_full_info().pss for p in [process, *process.children(recursive=True)]))
            time.sleep(0.2)
        messages.seek(0)
        assert process.returncode == 0, messages.read()
    return json.loads(process.stdout.read().splitlines()[-1]) | {"MB": peak / 1e6}


def compare(source, tokens, tasks, runs):
    results = {task: [] for task in tasks}
    with tempfile.TemporaryDirectory() as folder:
        words = repeat(source, tokens, path := Path(folder) / f"big{source.suffix}")
        for run in range(runs):
            for task in tasks:
                results[task].append(measure(task, path, Path(folder) / f"home{run}"))
        assert filecmp.cmp(path, f"{path}.lacuna", shallow=False)
    medians = {task: {n: statistics.median(r[n] for r in found) for n in found[0]} for task, found in results.items()}
    for task, median in medians.items():
        print(
            f"{words:>11,} words  {task:<13}", *(f"{value:8.2f} {name}" for name, value in median.items()), flush=True
        )
    return medians


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, help="default: UD Latin-ITTB in LACUNA_REFERENCE_DATA")
    parser.add_argument("--tokens", type=int, default=450_000)
    parser.add_argument("--large", type=int, default=0, help="also import and export so many, such as 11000000")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--task", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.task:
        return run_task(given.task, given.file)
    source = given.file or Path(os.environ["LACUNA_REFERENCE_DATA"]) / "ud/la_ittb-ud-dev.conllu"
    small = compare(source, given.tokens, ["conllu.parse", "import", "udapi write", "export"], given.runs)
    seconds, size = {task: figures["seconds"] for task, figures in small.items()}, f"{given.tokens:,}"
    target(f"Import {size} words", seconds["import"], "`conllu.parse`", seconds["conllu.parse"], 1.5, "s")
    target("Its memory", small["import"]["MB"], "the limit", MEGABYTES, 1, "MB")
    target(f"Export {size} words", seconds["export"], "Udapi, from memory", seconds["udapi write"], 0.5, "s")
    if given.large:
        large = compare(source, given.large, ["import", "export"], 1)["import"]
        each = 1e6 * large["seconds"] / given.large, 1e6 * seconds["import"] / given.tokens
        target(f"Import {given.large:,}, per word", each[0], f"at {size}", each[1], 1.5, "µs")
        target("Its memory", large["MB"], "the limit", MEGABYTES, 1, "MB")
    return None


if __name__ == "__main__":
    main()
