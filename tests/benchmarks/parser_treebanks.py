"""The IT-TB paper's Table 5, through `lacuna parser_experiment`: python -m tests.benchmarks.parser_treebanks"""

import json
import os
import tempfile
from pathlib import Path

from tests.browser.site import Site

# What is trained on, what is tested, and further options.
ROWS = [
    (["ittb"], "ittb"),
    (["ittb", "ldt"], "ittb"),
    (["ldt"], "ittb"),
    (["ldt"], "ldt"),
    (["ittb", "ldt"], "ldt"),
    (["ittb"], "ldt", "--whole"),
]

if __name__ == "__main__":
    reference = Path(os.environ["LACUNA_REFERENCE_DATA"]).resolve()
    with tempfile.TemporaryDirectory() as home:
        site = Site(home)
        site.run("import_corpus", "ittb", reference / "ittb/paper-2250.conll", "--status", "corrected")
        site.run("import_corpus", "ldt", *sorted(reference.glob("ldt/1.5/*.xml")), "--status", "corrected")
        print("training\ttest\tLAS\tUAS\tLA")
        for train, test, *options in ROWS:
            done = site.run("parser_experiment", "--test", test, "--train", *train, *options, "--json")
            result = json.loads(done.stdout)
            for name, scores in [(test, result), *(result["by_author"].items() if options else ())]:
                print(" + ".join(train), name, scores["las"], scores["uas"], scores["la"], sep="\t", flush=True)
