"""Files that wait in the data folder while they are previewed and imported in the background."""

import json
import shutil
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from datetime import timedelta
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.core.files.storage import FileSystemStorage
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from lexicon.formats import registry
from lexicon.formats.source import Source
from lexicon.syntax.refusal import Refusal
from lexicon.treebank import access
from lexicon.treebank.importing.report import Finding, Options
from lexicon.treebank.importing.service import corpus_to_extend, import_files, preview_files
from lexicon.treebank.models import Corpus, Import, Upload
from project.accounts.roles import Actor, Role, person
from project.jobs.progress import Progress
from project.jobs.queue import cancel, chore, enqueue, task

KEPT_FOR = timedelta(days=7)


def _folder(upload: Upload) -> Path:
    return Path(settings.MEDIA_ROOT) / "uploads" / str(upload.folder)


def _require(actor: Actor, name: str) -> None:
    corpus = corpus_to_extend(name)
    if not actor.is_superuser and not (corpus.pk and access.role_in(actor, corpus) == Role.MANAGER):
        raise PermissionDenied("Only an admin, or the manager of an existing corpus, can import into it.")


def visible_uploads(actor: Actor) -> QuerySet[Upload]:
    uploads = Upload.objects.select_related("job")
    return uploads if actor.is_superuser else uploads.filter(created_by=actor.pk) if actor.pk else uploads.none()


def _keep(upload: Upload, files: Sequence[UploadedFile]) -> None:
    """A file takes the place of one of its name that was kept before."""
    storage = FileSystemStorage(_folder(upload) / "files")
    replaced = {file.name for file in files}.intersection(upload.names)
    staying = [name for name in upload.names if name not in replaced]
    if sum(map(storage.size, staying)) + sum(file.size or 0 for file in files) > settings.MAX_UPLOAD_BYTES:
        raise Refusal(f"An upload may have {settings.MAX_UPLOAD_BYTES >> 20:,} MB. Pack it, or use import_corpus.")
    for name in replaced:
        storage.delete(str(name))
    upload.names = staying + [storage.save(file.name, file) for file in files]


def receive(
    actor: Actor, name: str, files: list[UploadedFile], options: Options, references: Iterable[Corpus], preview: bool
) -> Upload:
    """Keep the files, and start to preview or import them."""
    _require(actor, name)
    upload = Upload(corpus_name=name, references=[corpus.pk for corpus in references], created_by=person(actor))
    _keep(upload, files)
    upload.save()
    return start(actor, upload, options, preview)


def start(actor: Actor, upload: Upload, options: Options, preview: bool, more: Sequence[UploadedFile] = ()) -> Upload:
    """Preview or import the kept files: the next step after a preview, or another try after a failure."""
    _require(actor, upload.corpus_name)
    with transaction.atomic():
        upload = Upload.objects.select_for_update().get(pk=upload.pk)
        if upload.origin_id or (upload.job and upload.job.is_active):
            raise Refusal("These files are being read already, or have been imported.")
        if more:
            _keep(upload, more)
        title = f"{'Preview for' if preview else 'Import into'} {upload.corpus_name}"
        upload.job = enqueue(preview_upload if preview else import_upload, title, actor, upload=upload.pk)
        upload.options, upload.report, upload.is_preview = asdict(options), {}, preview
        upload.save()
    return upload


def forget(upload: Upload) -> None:
    if upload.job:
        cancel(upload.job)
    shutil.rmtree(_folder(upload), ignore_errors=True)
    upload.delete()


def preview_findings(upload: Upload) -> Iterator[Finding]:
    if (path := _folder(upload) / "findings").exists():
        with path.open(encoding="utf-8") as lines:
            yield from (Finding(*json.loads(line)) for line in lines)


def _opened(pk: int) -> tuple[Upload, Options, list[Source], list[str]]:
    upload = Upload.objects.filter(pk=pk).first()
    if upload is None:
        raise Refusal("The files were discarded.")
    options, left_out = Options(**upload.options), list[str]()
    paths = [_folder(upload) / "files" / name for name in upload.names]
    return upload, options, list(registry.sources(paths, options.encoding, left_out)), left_out


@task
def preview_upload(progress: Progress, upload: int) -> dict[str, Any]:
    row, options, sources, left_out = _opened(upload)
    with (_folder(row) / "findings").open("w", encoding="utf-8") as findings:
        # Unreadable sentences are listed beside the rest, so that the admin can judge whether to skip them.
        report = preview_files(
            row.corpus_name,
            sources,
            replace(options, skip_invalid=True),
            progress,
            lambda finding: print(json.dumps(finding), file=findings),
        )
    report.left_out += left_out
    Upload.objects.filter(pk=upload).update(report=asdict(report))
    return {"message": f"{report.sentences:,} sentences can be imported."}


@task
def import_upload(progress: Progress, upload: int) -> dict[str, Any]:
    row, options, sources, left_out = _opened(upload)

    def shown(origin: Import) -> None:
        origin.corpus.references.add(*Corpus.objects.filter(pk__in=row.references).exclude(pk=origin.corpus_id))
        Upload.objects.filter(pk=upload).update(origin=origin)

    report = import_files(row.corpus_name, sources, options, progress, row.created_by, shown)
    report.left_out += left_out
    Upload.objects.filter(pk=upload).update(report=asdict(report))
    if not Import.objects.filter(upload=upload).update(report=asdict(report)):
        return {"message": "These files are in the corpus already."}
    shutil.rmtree(_folder(row), ignore_errors=True)
    url = corpus_to_extend(row.corpus_name).get_absolute_url()
    return {"message": f"{report.sentences:,} sentences were imported.", "url": url}


@chore
def forget_old_uploads() -> None:
    for upload in Upload.objects.filter(created_at__lt=timezone.now() - KEPT_FOR)[:10]:
        if not (upload.job and upload.job.is_active):
            forget(upload)
