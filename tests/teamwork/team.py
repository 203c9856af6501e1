"""A corpus with its people, and short ways for them to work."""

from django.test import Client

from lexicon.teamwork import assignments
from lexicon.teamwork.adjudication import adjudicate, double_for
from lexicon.treebank import access
from lexicon.treebank.changes.service import Edit, submit
from project.accounts.models import User
from project.accounts.roles import Role
from tests.corpora import key

FINISH = {"op": "status", "status": "corrected"}
ROLES = {
    "anna": Role.ANNOTATOR,
    "ben": Role.ANNOTATOR,
    "carl": Role.ANNOTATOR,
    "rita": Role.REVIEWER,
    "max": Role.MANAGER,
}


def browser_of(user):
    client = Client()
    client.force_login(user)
    return client


def work(user, sentence, *steps):
    return submit(user, [Edit(sentence, access.tree_for(user, sentence).version, list(steps))])


class Team:
    def __init__(self, corpus, **which):
        """`which` selects the trees that the team works on."""
        self.corpus, self.trees = corpus, access.shared_trees(corpus).filter(**which)
        self.sentences = list(self.trees.values_list("sentence", flat=True))
        self.first = self.sentences[0]
        for name, role in ROLES.items():
            setattr(self, name, User.objects.get_or_create(username=name)[0])
            corpus.memberships.create(user=getattr(self, name), role=role)

    def assign(self, annotator, second=None, **options):
        blind = {"second_annotator": second, "share": 100} if second else {}
        documents = sorted(set(self.trees.values_list("document", flat=True)))
        plan = assignments.Plan(documents, annotator, **blind | options)
        return assignments.assign(self.max, self.corpus, plan)[0]

    def shared(self, place=0):
        return self.trees[place]

    def key(self, form, place=0):
        return key(self.shared(place), form)

    def label(self, form, deprel, place=0):
        return {"op": "set", "token": self.key(form, place), "deprel": deprel}

    def attach(self, **heads):
        return {"op": "attach", "heads": {self.key(word): head and self.key(head) for word, head in heads.items()}}

    def adjudicate(self, choices, place=0, by=None, **options):
        reviewer, sentence = by or self.rita, self.sentences[place]
        versions = [tree.version for tree in double_for(reviewer, sentence).trees]
        return adjudicate(reviewer, sentence, choices, versions, **options)
