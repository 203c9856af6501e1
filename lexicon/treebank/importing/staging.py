"""Gathers sentences into batches, checks and indexes them, and hands them to a store. A preview has no store."""

import json
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import NamedTuple

from lexicon.syntax.document import Document
from lexicon.syntax.refusal import Refusal
from lexicon.syntax.scheme import Scheme
from lexicon.syntax.sentence import Sentence
from lexicon.syntax.status import Status
from lexicon.treebank import access, packing, positions
from lexicon.treebank.derived.derivation import Derivation
from lexicon.treebank.importing.indexing import Indexer, Unindexed
from lexicon.treebank.importing.report import Finding, Options, Report, word_named
from lexicon.treebank.importing.store import Row, Store
from lexicon.treebank.layers import LAYERS
from lexicon.treebank.models import Corpus, StoredDocument, StoredFinding, StoredSentence

TOKENS_PER_BATCH = 8_000
BATCHES_IN_MEMORY = 6


@dataclass(slots=True)
class _Part:
    """A document on its way in. Its row is made with its first stored sentence."""

    document: Document
    stored: StoredDocument | None = None
    sentences: int = 0
    last_key: int = 0


@dataclass(slots=True)
class _Entry:
    part: _Part
    # In the file, and so also where earlier sentences were left out.
    number: int
    sentence: Sentence
    status: Status
    digest: int


class _Batch(NamedTuple):
    parts: list[_Part]
    # Of each row's document.
    titles: list[str]
    rows: list[Row]
    derivation: Future[Derivation]


class Stage:
    def __init__(
        self, corpus: Corpus, options: Options, indexer: Indexer, store: Store, found: Callable[[Finding], object]
    ) -> None:
        self.corpus, self.options = corpus, options
        self._indexer, self._store, self._found = indexer, store, found
        self._batches: deque[_Batch] = deque()
        self.report = Report(scheme=corpus.scheme_name)
        self._earlier = access.visible_imports(corpus) if corpus.pk else []
        self._entries: list[_Entry] = []
        self._tokens = 0
        self._part: _Part | None = None
        self._touched: list[_Part] = []

    def add(self, document: Document, sentence: Sentence, status: Status, scheme: Scheme) -> None:
        if self._part is None:
            self._part = _Part(document)
            self._touched.append(self._part)
        part, self._scheme = self._part, scheme
        part.sentences += 1
        if part.sentences > positions.MAX_SENTENCES:
            raise Refusal(f"A document has more than {positions.MAX_SENTENCES:,} sentences. Divide it into files.")
        part.last_key = max(part.last_key, sentence.tokens[-1].key)
        self._entries.append(_Entry(part, part.sentences, sentence, status, packing.digest(sentence)))
        self._tokens += len(sentence.tokens)
        if self._tokens >= TOKENS_PER_BATCH:
            self._flush()

    def end_document(self) -> None:
        self._part = None

    def finish(self) -> None:
        if self._touched:
            self._flush()
        self._store_batches(keep=0)
        for totals in self._indexer.remaining_totals():
            self._store.write([], [], totals)

    def _without_duplicates(self, entries: list[_Entry]) -> list[_Entry]:
        if not self._earlier:
            return entries
        stored = StoredSentence.objects.filter(digest__in={entry.digest for entry in entries})
        known = {d for d, origin in stored.values_list("digest", "document__origin") if origin in self._earlier}
        fresh = [entry for entry in entries if entry.digest not in known]
        self.report.duplicates += len(entries) - len(fresh)
        self.report.duplicates_skipped = self.report.duplicates if self.options.skip_duplicates else 0
        return fresh if self.options.skip_duplicates else entries

    def _flush(self) -> None:
        entries = self._without_duplicates(self._entries)
        new = list({id(entry.part): entry.part for entry in entries if entry.part.stored is None}.values())
        documents, sentence_ids, tree_ids = self._store.reserve(len(new), len(entries))
        for part, stored in zip(new, documents, strict=True):
            part.stored = stored
        self.report.documents += len(new)
        rows, unindexed, scheme = [], [], self._scheme
        for pk, tree, entry in zip(sentence_ids, tree_ids, entries, strict=True):
            assert entry.part.stored
            sentence, status, document = entry.sentence, entry.status, entry.part.stored.pk
            layers = {name: state for name, layer in LAYERS.items() if (state := layer.load(sentence, status, scheme))}
            packed, size = packing.pack(sentence), len(sentence.words)
            self.report.add_sentence(sentence, packed, status.value, size)
            content = (status.value, size, json.dumps(layers) if layers else "{}", packed)
            rows.append(Row(pk, tree, document, entry.number, sentence.source, entry.digest, *content))
            unindexed.append(Unindexed(tree, document, status.value, layers, packed))
        derivation = self._indexer.submit(unindexed, [entry.sentence for entry in entries], scheme)
        self._batches.append(_Batch(self._touched, [entry.part.document.title for entry in entries], rows, derivation))
        self._entries, self._tokens, self._touched = [], 0, [self._part] if self._part else []
        self._store_batches(keep=BATCHES_IN_MEMORY)

    def _store_batches(self, keep: int) -> None:
        """In order, as far as they are indexed, and waiting for those beyond `keep`."""
        while self._batches and (len(self._batches) > keep or self._batches[0].derivation.done()):
            batch = self._batches.popleft()
            self._report_findings(batch, derivation := batch.derivation.result())
            self._store.write([self._described(part) for part in batch.parts if part.stored], batch.rows, derivation)

    @staticmethod
    def _described(part: _Part) -> StoredDocument:
        assert part.stored
        for name in Store.DESCRIPTION:
            setattr(part.stored, name, getattr(part.document, name))
        part.stored.last_key = part.last_key
        return part.stored

    def _report_findings(self, batch: _Batch, derivation: Derivation) -> None:
        for tree, check, _, key, message in derivation.rows.get(StoredFinding, ()):
            row = batch.rows[place := tree - batch.rows[0].tree]
            self.note(Finding(batch.titles[place], str(row.number), word_named(row.packed, key), check, message))

    def note(self, finding: Finding) -> None:
        self.report.add_finding(finding)
        self._found(finding)
