"""What is derived from the frames layer: see `indexes`."""

from django.db import models

from lexicon.treebank.models import DerivedCount, DerivedRow

UNDECIDED = "undecided"


class FramesCount(DerivedCount):
    # A status, for the sentences whose frames have it; or UNDECIDED, for a file's nulls that await a verdict.
    kind = models.CharField(max_length=12)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["origin", "kind"], name="frames_count")]


class EvidenceCount(DerivedCount):
    """The counts that suggestions consult: see `frames.tallies`."""

    key = models.TextField()
    outcome = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["origin", "key", "outcome"], name="evidence_count")]


class NullCount(DerivedCount):
    """The frequency list."""

    frame = models.TextField()
    role = models.TextField()
    # The verb's entry in the valency lexicon and its lemma, where there is a tree.
    entry = models.TextField()
    lemma = models.TextField()
    # INI, DNI, CNI, or REJECTED.
    type = models.CharField(max_length=8)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["origin", "frame", "role", "entry", "lemma", "type"], name="null_count")
        ]
        indexes = [models.Index(fields=["origin", "entry"], name="null_count_entry")]


class NullInstance(DerivedRow):
    """One null instantiation that the frequency list counts."""

    frame = models.TextField()
    role = models.TextField()
    entry = models.TextField()
    lemma = models.TextField()
    type = models.CharField(max_length=3)
    # Where the layer holds it.
    frame_id = models.TextField()
    role_id = models.TextField()

    class Meta:
        indexes = [models.Index(fields=["origin", "frame", "role", "tree"], name="null_instance")]


class VerdictCount(DerivedCount):
    """What became of the suggestions that were decided on one day: see `verdicts`."""

    day = models.CharField(max_length=10)
    outcome = models.CharField(max_length=10)
    link = models.CharField(max_length=10)
    predictable = models.BooleanField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["origin", "day", "outcome", "link", "predictable"], name="verdict_count")
        ]


class OutsideKey(DerivedRow):
    """A word of another sentence that a tree's frames point at."""

    document = models.BigIntegerField()
    key = models.IntegerField()

    class Meta:
        indexes = [models.Index(fields=["document", "key"], name="outside_key")]


class FlaggedFrame(DerivedRow):
    """A frame with a decision that the tree has come to contradict."""

    key = models.IntegerField()
    message = models.TextField()

    class Meta:
        indexes = [models.Index(fields=["origin", "tree"], name="flagged_frame")]
