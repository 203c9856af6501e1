"""Editors' work on entries: senses, notes, and where each lemma is filed."""

from django.db import transaction
from django.db.models import F
from django.http import Http404

from lexicon.syntax.refusal import Refusal
from lexicon.treebank import access
from lexicon.treebank.models import Corpus
from lexicon.valency.induction.lemmas import entry_key
from lexicon.valency.models import Filing, LemmaCount, Sense
from lexicon.valency.scope import Scope
from project.accounts.roles import Actor, Role

EDITOR = Role.REVIEWER


def save_sense(
    actor: Actor,
    corpus: Corpus,
    lemma: str,
    nominal: bool,
    gloss: str,
    note: str,
    frames: list[str],
    id: int | None = None,
    version: int | None = None,
) -> Sense:
    """Add a sense, or change the one with this id. Without a gloss it is a note on the whole entry."""
    access.require(actor, corpus, EDITOR)
    if not gloss and (frames or not note):
        raise Refusal("Give the sense a gloss. A note on the whole entry needs none, but can have no frames.")
    values = {"gloss": gloss, "note": note, "frames": list(dict.fromkeys(frames))}
    if id is None:
        return Sense.objects.create(corpus=corpus, entry=entry_key(lemma), nominal=nominal, **values)
    sense = Sense.objects.filter(corpus=corpus, pk=id)
    if not sense.filter(version=version or 0).update(version=F("version") + 1, **values):
        raise Refusal("Someone changed or deleted this sense after you opened it. Compare with the entry as it is now.")
    return sense.get()


def delete_sense(actor: Actor, corpus: Corpus, id: int) -> None:
    access.require(actor, corpus, EDITOR)
    if not Sense.objects.filter(corpus=corpus, pk=id).delete()[0]:
        raise Http404("There is no such sense.")


@transaction.atomic
def file_lemmas(actor: Actor, corpus: Corpus, lemmas: list[str], headword: str) -> None:
    """Put lemmas, as stored, under a headword: another entry's to merge, a new one to split, their own to undo that."""
    access.require(actor, corpus, EDITOR)
    corpora = access.evidence_corpora(actor, corpus)
    before = Scope(corpus, corpora)
    left, target = {before.entry_of(lemma) for lemma in lemmas}, entry_key(headword)
    Filing.objects.filter(corpus=corpus, lemma__in=lemmas).delete()
    moved = [lemma for lemma in dict.fromkeys(lemmas) if entry_key(lemma) != target]
    Filing.objects.bulk_create(Filing(corpus=corpus, lemma=lemma, headword=headword) for lemma in moved)
    after = Scope(corpus, corpora)
    for entry in left - {target}:
        # An entry that is merged away takes its senses along.
        if not LemmaCount.objects.filter(after.filed_under(entry), origin__in=after.origins).exists():
            Sense.objects.filter(corpus=corpus, entry=entry).update(entry=target)
