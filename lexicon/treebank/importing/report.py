"""What an import is asked to do, and what it did or would do."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lexicon.syntax.sentence import Sentence
from lexicon.treebank.packing import Packed

LISTED_FINDINGS = 100
SHOWN_TREES = 3
ID_CHECK = "sentence-id"


@dataclass
class Options:
    # Empty: the file's own status, else pre-parsed.
    status: str = ""
    format: str = ""
    encoding: str = "utf-8"
    # None: as is usual for the format.
    running_text: bool | None = None
    skip_invalid: bool = False
    # Leave out sentences whose text the corpus already has.
    skip_duplicates: bool = False


class Finding(NamedTuple):
    """Faulty annotation, which is imported all the same."""

    document: str
    sentence: str
    word: str
    check: str
    message: str


def word_named(packed: Packed, key: int) -> str:
    """A token's id and form, without unpacking its sentence."""
    keys = packed.keys.split()
    if str(key) not in keys:
        return ""
    return " ".join(packed.rows.split("\n")[keys.index(str(key)) - len(keys)].split("\t")[:2])


@dataclass
class Report:
    scheme: str = ""
    formats: list[str] = field(default_factory=list)
    documents: int = 0
    # Stored, or to be stored.
    sentences: int = 0
    words: int = 0
    frames: int = 0
    statuses: dict[str, int] = field(default_factory=dict)
    # Sentences that could not be read.
    skipped: int = 0
    faults: list[str] = field(default_factory=list)
    # Sentences whose text the corpus already had, and how many of them were left out for it.
    duplicates: int = 0
    duplicates_skipped: int = 0
    already_imported: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    # How many each check has, and the first few of all.
    checks: dict[str, int] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    # Findings about sentence ids, which are about the file and so are not stored with the trees.
    id_findings: list[Finding] = field(default_factory=list)
    # The first sentences.
    trees: list[Packed] = field(default_factory=list)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Report":
        report = cls(**stored)
        report.findings = [Finding(*finding) for finding in report.findings]
        report.id_findings = [Finding(*finding) for finding in report.id_findings]
        report.trees = [Packed(*tree) for tree in report.trees]
        return report

    @property
    def read(self) -> int:
        return self.sentences + self.skipped + self.duplicates_skipped

    def add_sentence(self, sentence: Sentence, packed: Packed, status: str, words: int) -> None:
        self.sentences += 1
        self.words += words
        self.frames += sum(not frame.pseudo for frame in sentence.frames) if sentence.frames else 0
        self.statuses[status] = self.statuses.get(status, 0) + 1
        if len(self.trees) < SHOWN_TREES:
            self.trees.append(packed)

    def add_finding(self, finding: Finding) -> None:
        self.checks[finding.check] = self.checks.get(finding.check, 0) + 1
        if len(self.findings) < LISTED_FINDINGS:
            self.findings.append(finding)
        if finding.check == ID_CHECK and len(self.id_findings) < 10 * LISTED_FINDINGS:
            self.id_findings.append(finding)

    def notes(self) -> list[str]:
        """What was not stored, and why."""
        notes = [f"{file} is already in the corpus: skipped." for file in self.already_imported]
        notes += [f"{file} holds no sentences to import: left out." for file in self.left_out]
        if self.duplicates:
            fate = "They are left out." if self.duplicates_skipped else "They are not left out."
            notes.append(f"Sentences whose text is already in the corpus: {self.duplicates:,}. {fate}")
        return notes
