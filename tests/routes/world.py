"""A site with something for every route to show, and marker words wherever not everyone may look."""

from dataclasses import asdict
from enum import IntEnum

from django.test import Client

from lexicon.parser.models import Experiment, StoredModel
from lexicon.search.models import Rewrite
from lexicon.teamwork import members
from lexicon.treebank import access
from lexicon.treebank.changes.service import Edit, submit
from lexicon.treebank.models import Corpus, Import, Tree, Upload
from lexicon.valency.models import Sense
from nulls.annotation import accepting
from nulls.frames.models import StoredFrame
from nulls.inventory.definitions import FrameDefinition
from nulls.learning.models import Evaluation, Training
from project.accounts.models import User
from project.accounts.roles import SITE, Role
from project.accounts.tokens import issue_token
from project.jobs.models import Job
from tests.corpora import LATIN, conll, import_text
from tests.teamwork.team import FINISH, Team, browser_of, work


class Level(IntEnum):
    """What a route asks of a person. Each level includes those before it."""

    ANYONE = 0
    LOGGED_IN = 1
    READER = 2
    ANNOTATOR = 3
    REVIEWER = 4
    MANAGER = 5
    ADMIN = 6
    NOBODY = 7


# The lowest level that may see each marker word.
MARKERS = {
    "privatum": Level.READER,  # in the corpus's text
    "internum": Level.ANNOTATOR,  # in comments
    "revelatum": Level.REVIEWER,  # in a blind version, where both have finished
    "alienum": Level.ADMIN,  # in a reference corpus in which nobody has a role
    "caecum": Level.NOBODY,  # in Anna's blind version, where Ben has not finished
    "occultum": Level.NOBODY,  # in an import that is still hidden, and in one that was withdrawn
}


def marked(word):
    """The marker is a filler of "do", a verb of its own, a label and a cause of findings."""
    return conll(f"""
        1 {word} {word} 1 B1 grn1|casD|gen1 2 Obj
        2 dat do 3 J3 modA|tem1|gen6 0 Pred
        3 {word} {word} 3 L3 modA|tem1|gen6 2 Obj
        4 {word} {word} 1 B1 grn1|casC|gen1 2 Obj
        5 librum {word} 1 B1 grn1|casA|gen1 3 {word}
    """)


def import_marked(word, corpus="latin", state=Import.State.VISIBLE):
    import_text(marked(word) + marked(word).replace("dat", f"dat{state}"), corpus, f"{word}.conll", status="corrected")
    tree = Tree.objects.latest("pk")
    work(
        SITE,
        tree.sentence_id,
        {"op": "null", "frame": f"v{tree.unpack().words[1].key}", "role": f"Obj[{word}]", "type": "INI"},
    )
    Import.objects.filter(pk=tree.origin_id).update(state=state)
    return tree


class World:
    def __init__(self):
        self.corpus = corpus = import_text(LATIN, "latin", running_text=True)
        self.team = team = Team(corpus, origin=corpus.imports.latest("pk"))
        self.assignment = team.assign(team.anna, team.ben, last=2)
        self.mark_blind_version("caecum", FINISH)
        work(team.anna, team.sentences[1], {"op": "set", "token": team.key("puer", 1), "lemma": "revelatum"}, FINISH)
        work(team.ben, team.sentences[1], FINISH)
        self.change = work(team.ben, team.sentences[2], FINISH)
        work(
            team.rita,
            team.sentences[2],
            {"op": "comment", "text": "internum"},
            {"op": "send_back", "comment": "internum"},
        )
        gold, foreign = import_marked("privatum"), import_marked("alienum", "lent")
        corpus.references.add(foreign.corpus)
        hidden = [import_marked("occultum", state=state) for state in (Import.State.WITHDRAWN, Import.State.STAGING)]
        closed = [*hidden, foreign]

        people = {name: User.objects.create_user(name) for name in ("stranger", "reader")}
        corpus.memberships.create(user=people["reader"], role=Role.READER)
        people |= {"annotator": team.ben, "reviewer": team.rita, "manager": team.max}
        people["admin"] = User.objects.create_superuser("admin")
        self.cookies = {name: browser_of(user).cookies for name, user in people.items()}
        issue_token(team.max, "script")
        self.invitation_key = members.invite(team.max, corpus, Role.READER)
        self.acceptance = submit(team.max, [], summary=f"{accepting.SUMMARY} above 90% in {corpus}")
        job = Job.objects.create(task="none", title="privatum", owner=team.max, state=Job.State.FAILED)

        def both(make):
            return [make(corpus).pk], [make(foreign.corpus).pk]

        # For each kind of id in an address: those of this corpus, and those that only an admin might reach.
        self.ids = {
            "sentence": ([*team.sentences, gold.sentence_id], [tree.sentence_id for tree in closed]),
            "blind sentence": ([team.first], [tree.sentence_id for tree in closed]),
            "compared sentence": ([team.sentences[1]], [team.first]),
            "document": ([team.shared().document_id], [tree.document_id for tree in closed]),
            "import": ([gold.origin_id], [foreign.origin_id]),
            "assignment": ([self.assignment.pk], []),
            "invitation": ([corpus.invitations.get().pk], []),
            "token": ([team.max.api_tokens.get().pk], []),
            "job": ([job.pk], []),
            "upload": ([Upload.objects.create(corpus_name="latin", created_by=team.max, job=job).pk], []),
            "sense": both(lambda owner: Sense.objects.create(corpus=owner, entry="do", gloss=self.marker_of(owner))),
            "model": both(lambda owner: StoredModel.objects.create(corpus=owner, job=job)),
            "experiment": both(lambda owner: Experiment.objects.create(corpus=owner, title=self.marker_of(owner))),
            "saved search": both(self.saved_search_of),
            "rewrite": both(lambda owner: Rewrite.objects.create(corpus=owner, author=team.max, parameters="q=do")),
            "evaluation": both(lambda owner: Evaluation.objects.create(corpus=owner, by_folds=True, job=job)),
            "training": both(lambda owner: Training.objects.create(corpus=owner, decisions=0, job=job)),
            "frame": both(self.frame_of),
        }

    def marker_of(self, corpus):
        return "privatum" if corpus == self.corpus else "alienum"

    def saved_search_of(self, corpus):
        name = self.marker_of(corpus)
        return corpus.saved_searches.create(name=name, parameters="q=do", is_shared=True, author=self.team.max)

    def frame_of(self, corpus):
        name = self.marker_of(corpus)
        return StoredFrame.objects.create(corpus=corpus, name=name, definition=asdict(FrameDefinition(name)))

    def mark_blind_version(self, word, *further):
        """Anna puts the word into every part of her version of the first sentence, and into its history."""
        team = self.team
        verb, noun = team.key("dat"), team.key("librum")
        steps = [
            {"op": "set", "token": noun, "lemma": word, "misc": f"Gloss={word}"},
            team.label("puero", word),
            {"op": "null", "frame": f"v{verb}", "role": f"Obj[{word}]", "type": "INI"},
            {"op": "metadata", "lines": [f"# note = {word}"]},
            {"op": "comment", "text": word},
            *further,
        ]
        submit(team.anna, [Edit(team.first, None, steps)], summary=word)

    def client(self, person):
        client = Client(raise_request_exception=False)
        client.cookies.load({name: morsel.value for name, morsel in self.cookies.get(person, {}).items()})
        return client

    def publish(self):
        Corpus.objects.filter(pk=self.corpus.pk).update(published=True)

    def version(self, sentence):
        return access.tree_for(self.team.rita, sentence).version
