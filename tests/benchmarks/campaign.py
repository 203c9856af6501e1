"""What does a campaign cost, page by page?

    python -m tests.benchmarks.campaign train.conll [--blind 1000] [--keep FOLDER]

The gold file is spoiled as by a parser and assigned whole. Three simulated annotators each mend most of the faults in
their blind sentences. A figure is the median CPU time of a whole request, template included.
"""

import argparse
import json
import random
import tempfile
from functools import partial
from pathlib import Path
from statistics import median
from uuid import uuid4

from tests.benchmarks.timing import milliseconds
from tests.browser.site import Site

PAGES = {
    "dashboard": "team/",
    "assignments": "team/assignments/",
    "agreement": "team/agreement/",
    "sentences with a disputed label": "team/agreement/?sentences=1&value=Obj",
    "adjudication queue": "team/adjudication/",
}


def annotate(team, person, gold, figures):
    from lexicon.syntax.parse import cycles, head_numbers
    from lexicon.treebank.changes.service import Edit, submit
    from lexicon.treebank.models import Tree
    from tests.teamwork.team import FINISH

    chance = random.Random(person.pk)

    def mend(draft):
        right = gold[draft.tree.sentence_id].words
        for word, model in zip(draft.sentence.words, right, strict=True):
            if chance.random() < 0.8:
                head, word.head, word.deprel = word.head, model.head, model.deprel
                word.head = head if cycles(head_numbers(draft.sentence.words)) else word.head

    own = list(Tree.objects.filter(owner=f"user:{person.pk}").order_by("position").values_list("sentence", flat=True))
    times = [milliseconds(partial(submit, person, [Edit(sentence, None, [FINISH], mend)])) for sentence in own[:-20]]
    figures[f"finish a blind version, {'second' if person == team.ben else 'first'}"] = median(times)


def measure(source, blind):
    """Runs in the site's own process."""
    from django.conf import settings

    from lexicon.formats import registry
    from lexicon.teamwork import queues, selectors
    from lexicon.treebank import access
    from tests.corpora import corrupted, import_text
    from tests.teamwork.team import Team, browser_of

    settings.ALLOWED_HOSTS.append("testserver")
    team, figures = Team(import_text(corrupted(Path(source)), "text")), {}
    sentences = (sentence for document in registry.load(Path(source)) for sentence in document.sentences)
    gold = dict(zip(team.sentences, sentences, strict=True))
    half, share = len(gold) // 2, max(1, min(100, round(100 * blind / len(gold))))
    figures["assign"] = milliseconds(lambda: team.assign(team.anna, team.ben, last=half, share=share))
    team.assign(team.carl, team.ben, first=half + 1, share=share)
    for person in (team.anna, team.carl, team.ben):
        annotate(team, person, gold, figures)
    anna, rita = browser_of(team.anna), browser_of(team.rita)

    def timed(request, *arguments):
        def fetch():
            assert request(*arguments).status_code == 200

        return median(milliseconds(fetch) for _ in range(9))

    def save(sentence, queue):
        tree = access.tree_for(team.anna, sentence)
        step = {"op": "set", "token": tree.unpack().words[0].key, "deprel": f"Atr{tree.version}"}
        edits = [{"sentence": sentence, "version": tree.version, "steps": [step]}]
        return anna.post(f"/api/changesets/?queue={queue}", {"id": uuid4(), "edits": edits}, "application/json")

    sentence = queues.tasks(team.anna)[0].sentence
    figures["save"], figures["save in an assignment's queue"] = (timed(save, sentence, q) for q in ("", "assigned"))
    figures["home page"] = timed(anna.get, "/")
    figures |= {name: timed(rita.get, f"/corpora/text/{address}") for name, address in PAGES.items()}
    waiting = selectors.to_adjudicate(team.corpus)
    figures["adjudication of a sentence"] = timed(rita.get, f"/sentences/{waiting[0].shared.sentence_id}/adjudication/")
    print(json.dumps({"sentences": len(gold), "compared": waiting.count(), "figures": figures}))


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("gold", type=Path)
    parser.add_argument("--blind", type=int, default=1000, help="about how many sentences are annotated twice")
    parser.add_argument("--keep", type=Path, help="a new data folder, to look at the pages afterwards")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        site = Site(options.keep or scratch)
        site.run("verify")
        call = f"measure({str(options.gold.resolve())!r}, {options.blind})"
        result = json.loads(site.python(f"from tests.benchmarks.campaign import measure; {call}"))
    print(f"{result['sentences']:,} sentences, {result['compared']:,} finished twice; CPU milliseconds")
    for name, figure in result["figures"].items():
        print(f"{name:40}{figure:8.0f}")


if __name__ == "__main__":
    main()
