"""Text that comes in to be parsed, and trees that another parser made for it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any
from uuid import uuid4

from django.core.exceptions import PermissionDenied
from django.core.files import File
from django.core.files.storage import default_storage
from django.db import transaction

from lexicon.formats.source import Source
from lexicon.parser import parsing, selectors
from lexicon.parser.engine import availability, files, splits
from lexicon.parser.models import Rating, Setup
from lexicon.syntax.refusal import Refusal
from lexicon.syntax.sentence import Sentence
from lexicon.syntax.token import BLANK
from lexicon.treebank import access, exporting
from lexicon.treebank.changes.service import Edit, submit_batched
from lexicon.treebank.importing.service import Options, corpus_to_extend, import_files
from lexicon.treebank.models import Corpus
from lexicon.treebank.models.corpora import all_schemes
from project.accounts.models import User
from project.accounts.roles import SITE, Actor, Role
from project.jobs.models import Job
from project.jobs.progress import Progress
from project.jobs.queue import enqueue, task


def _keep(file: File) -> str:
    return default_storage.save(f"uploads/{uuid4().hex}", file)


@contextmanager
def _kept(path: str, name: str) -> Iterator[Source]:
    try:
        source = Source.from_path(Path(default_storage.path(path)))
        source.name = name
        yield source
    finally:
        default_storage.delete(path)


@transaction.atomic
def start_adding_text(actor: Actor, name: str, text: File, title: str, lender: Corpus | None) -> Job:
    """`lender` is a corpus whose model, lexicon and counts the named one shall borrow."""
    corpus = corpus_to_extend(name)
    if not actor.is_superuser and not (corpus.pk and access.role_in(actor, corpus) == Role.MANAGER):
        raise PermissionDenied("Only an admin, or the manager of an existing corpus, can add text to it.")
    is_new = not corpus.pk
    if lender and lender != corpus:
        access.require(actor, lender, Role.READER)
        if corpus.scheme_name not in ("", lender.scheme.name):
            raise Refusal(f"{lender} follows another annotation scheme than {name}, so its model does not fit.")
        corpus.scheme_name = lender.scheme.name
        corpus.save()
        corpus.references.add(lender)
    arguments = {"name": name, "path": _keep(text), "title": title, "user": actor.pk, "is_new": is_new}
    return enqueue(add_text, f"Add “{title}” to {name}", actor, **arguments)


@task
def add_text(progress: Progress, name: str, path: str, title: str, user: int | None, is_new: bool) -> dict[str, Any]:
    def importing(share: float, note: str = "") -> None:
        progress(share / 4, "Splitting the text")

    def annotating(share: float, note: str = "") -> None:
        progress((1 + 3 * share) / 4, note)

    try:
        with _kept(path, f"{title.replace('/', '-')}.txt") as source:
            report = import_files(name, [source], Options(), importing, User.objects.filter(pk=user or 0).first())
    except BaseException:
        if is_new:
            Corpus.objects.filter(name=name, imports=None).delete()
        raise
    if not report.sentences:
        raise Refusal(f"This text is already in {name}.")
    corpus = Corpus.objects.get(name=name)
    added = f"{report.sentences:,} sentence{'s were' if report.sentences > 1 else ' was'} added"
    if not availability.is_installed():
        message = f"{added}, without annotation. {availability.HOW_TO_INSTALL}"
    elif not selectors.model_for(SITE, corpus):
        message = f"{added}, without annotation: {name} has no model yet. Correct some trees, then train one."
    else:
        parsing.parse_corpus(annotating, corpus.pk)
        message = f"{added}, tagged and parsed."
    return {"message": message, "url": access.documents(corpus).latest("pk").get_absolute_url()}


def start_taking_trees(actor: Actor, corpus: Corpus, file: File) -> Job:
    access.require(actor, corpus, Role.MANAGER)
    arguments = {"corpus": corpus.pk, "path": _keep(file), "name": file.name}
    return enqueue(take_trees, f"Pre-parse {corpus} from {file.name}", actor, **arguments)


def _forms(sentence: Sentence) -> tuple[str, ...]:
    return tuple(word.form for word in sentence.words)


@task
def take_trees(progress: Progress, corpus: int, path: str, name: str) -> dict[str, Any]:
    """Give each untouched sentence the tree of the file's sentence with the same words."""
    found = Corpus.objects.get(pk=corpus)
    with _kept(path, name) as source:
        documents = files.loaded([source], all_schemes().values())
    offered = {_forms(s): s for document in documents for s in document.sentences if splits.has_tree(s)}
    if not offered:
        raise Refusal(f"{name} holds no sentence with a whole tree.")
    if files.follows_another(list(offered.values()), all_schemes()[documents[0].scheme], found.scheme):
        raise Refusal(f"{name} follows the scheme “{documents[0].scheme}”, but {found} follows “{found.scheme.name}”.")
    trees = parsing.untouched(found)
    total, matched = trees.count(), []

    def edits() -> Iterator[Edit]:
        for done, tree in enumerate(exporting.in_order(trees)):
            progress(done / max(total, done + 1))
            if other := offered.get(_forms(sentence := tree.unpack())):
                _copy_annotation(other, sentence)
                matched.append(tree.pk)
                yield Edit(tree.sentence_id, tree.version, [], partial(parsing.put_tree, sentence))

    skipped = submit_batched(SITE, edits(), summary=f"Pre-parsed from {name}").skipped
    if not matched:
        raise Refusal(f"No sentence of {name} has the same words as an untouched sentence of {found}.")
    # These are no longer our model's trees: it will rate them anew, and leave them as they are.
    for start in range(0, len(matched), parsing.BATCH):
        Rating.objects.filter(tree__in=matched[start : start + parsing.BATCH]).delete()
    Setup.objects.filter(corpus=found).update(parsed_for="")
    message = f"{len(matched) - len(skipped):,} of {total:,} untouched sentences took their trees from {name}."
    return {"message": message, "url": found.get_absolute_url()}


def _copy_annotation(other: Sentence, sentence: Sentence) -> None:
    for theirs, word in zip(other.words, sentence.words, strict=True):
        word.head, word.deprel = theirs.head, theirs.deprel
        for group in parsing.TAGGED:
            if any(getattr(theirs, column) != BLANK for column in group):
                for column in group:
                    setattr(word, column, getattr(theirs, column))
