from django.db import models

from lexicon.treebank.models import Corpus, DerivedCount, DerivedRow


class Headed(models.Model):
    """A verb, noun or adjective with its arguments: see `induction.signature`."""

    entry = models.TextField()
    kind = models.CharField(max_length=12)
    lemma = models.TextField()
    signature = models.TextField()

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self.lemma} {self.signature!r}"


class Use(Headed, DerivedRow):
    """One occurrence in a finished tree."""

    # The arguments' lemmas, with a tab around each.
    fillers = models.TextField()
    node = models.IntegerField()
    # See `sketches`.
    signature_hash = models.IntegerField()
    filler_bits = models.BigIntegerField()

    class Meta:
        indexes = [
            models.Index(fields=["entry", "origin", "tree", "signature_hash", "filler_bits"], name="use_concordance"),
            models.Index(fields=["signature_hash", "tree", "filler_bits"], name="use_signature"),
        ]


class LemmaCount(DerivedCount):
    entry = models.TextField()
    kind = models.CharField(max_length=12)
    lemma = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["origin", "kind", "entry", "lemma"], name="lemma_count")]


class SignatureCount(DerivedCount):
    """Far fewer than frames of entries, so a filter is tried on these first."""

    kind = models.CharField(max_length=12)
    signature = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["origin", "kind", "signature"], name="signature_count")]


class FrameCount(Headed, DerivedCount):
    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["origin", "kind", "entry", "lemma", "signature"], name="frame_count")
        ]
        indexes = [models.Index(fields=["origin", "kind", "signature"], name="frame_signature")]


class FillerCount(Headed, DerivedCount):
    """Uses with one filler. The signature holds only the arguments that it fills."""

    filler = models.TextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["origin", "kind", "entry", "lemma", "signature", "filler"], name="filler_count"
            )
        ]


class FillerTotal(DerivedCount):
    """Uses of any entry with one filler, or with one preposition or conjunction. The marker "" sums all fillers."""

    is_marker = models.BooleanField()
    key = models.TextField()
    filler = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["origin", "is_marker", "key", "filler"], name="filler_total")]


class ContextCount(DerivedCount):
    """How dependents of verbs are labelled: see `induction.evidence`."""

    context = models.TextField()
    detail = models.TextField()
    label = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["origin", "context", "detail", "label"], name="context_count")]


class CrossingCount(DerivedCount):
    """Non-projective words in a document's finished trees."""

    document = models.BigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["origin", "document"], name="crossing_count")]


class Ranking(models.Model):
    """The corpus's most suspicious frames when it was last checked."""

    corpus = models.OneToOneField(Corpus, models.CASCADE, related_name="+")
    made_at = models.DateTimeField(auto_now=True)
    flagged = models.IntegerField()
    # Pairs of a sentence's id and a verb's token key, the most suspicious first.
    places = models.JSONField()

    def __str__(self) -> str:
        return f"Suspicious frames in {self.corpus}"


class Filing(models.Model):
    """An editor's decision that a lemma, as stored, belongs to another entry than its spelling says."""

    corpus = models.ForeignKey(Corpus, models.CASCADE, related_name="+")
    lemma = models.CharField(max_length=120)
    headword = models.CharField(max_length=120)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["corpus", "lemma"], name="one_filing_per_lemma")]

    def __str__(self) -> str:
        return f"{self.lemma} under {self.headword}"


class Sense(models.Model):
    """An editor's work on an entry. It names the entry and its frames as text, so no rebuild touches it."""

    corpus = models.ForeignKey(Corpus, models.CASCADE, related_name="+")
    entry = models.TextField()
    nominal = models.BooleanField(default=False)
    # Empty in a note on the entry as a whole.
    gloss = models.CharField(max_length=200, blank=True)
    note = models.TextField(blank=True)
    # Each is a voice and a frame: "A Obj[acc],Sb[nom]".
    frames = models.JSONField(default=list)
    version = models.IntegerField(default=1)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.entry}: {self.gloss}"
