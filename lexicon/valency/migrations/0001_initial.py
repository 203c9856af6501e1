import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("treebank", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Ranking",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("made_at", models.DateTimeField(auto_now=True)),
                ("flagged", models.IntegerField()),
                ("places", models.JSONField()),
                (
                    "corpus",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="treebank.corpus"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Sense",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("entry", models.TextField()),
                ("nominal", models.BooleanField(default=False)),
                ("gloss", models.CharField(blank=True, max_length=200)),
                ("note", models.TextField(blank=True)),
                ("frames", models.JSONField(default=list)),
                ("version", models.IntegerField(default=1)),
                (
                    "corpus",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="treebank.corpus"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="ContextCount",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("count", models.IntegerField()),
                ("context", models.TextField()),
                ("detail", models.TextField()),
                ("label", models.TextField()),
                (
                    "origin",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="treebank.import",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("origin", "context", "detail", "label"), name="context_count")
                ],
            },
        ),
        migrations.CreateModel(
            name="CrossingCount",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("count", models.IntegerField()),
                ("document", models.BigIntegerField()),
                (
                    "origin",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="treebank.import",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("origin", "document"), name="crossing_count")],
            },
        ),
        migrations.CreateModel(
            name="Filing",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("lemma", models.CharField(max_length=120)),
                ("headword", models.CharField(max_length=120)),
                (
                    "corpus",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="treebank.corpus"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("corpus", "lemma"), name="one_filing_per_lemma")],
            },
        ),
        migrations.CreateModel(
            name="FillerCount",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("count", models.IntegerField()),
                ("entry", models.TextField()),
                ("kind", models.CharField(max_length=12)),
                ("lemma", models.TextField()),
                ("signature", models.TextField()),
                ("filler", models.TextField()),
                (
                    "origin",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="treebank.import",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("origin", "kind", "entry", "lemma", "signature", "filler"), name="filler_count"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="FillerTotal",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("count", models.IntegerField()),
                ("is_marker", models.BooleanField()),
                ("key", models.TextField()),
                ("filler", models.TextField()),
                (
                    "origin",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="treebank.import",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("origin", "is_marker", "key", "filler"), name="filler_total")
                ],
            },
        ),
        migrations.CreateModel(
            name="FrameCount",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("count", models.IntegerField()),
                ("entry", models.TextField()),
                ("kind", models.CharField(max_length=12)),
                ("lemma", models.TextField()),
                ("signature", models.TextField()),
                (
                    "origin",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="treebank.import",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["origin", "kind", "signature"], name="frame_signature")],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("origin", "kind", "entry", "lemma", "signature"), name="frame_count"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="LemmaCount",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("count", models.IntegerField()),
                ("entry", models.TextField()),
                ("kind", models.CharField(max_length=12)),
                ("lemma", models.TextField()),
                (
                    "origin",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="treebank.import",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("origin", "kind", "entry", "lemma"), name="lemma_count")
                ],
            },
        ),
        migrations.CreateModel(
            name="SignatureCount",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("count", models.IntegerField()),
                ("kind", models.CharField(max_length=12)),
                ("signature", models.TextField()),
                (
                    "origin",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="treebank.import",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("origin", "kind", "signature"), name="signature_count")
                ],
            },
        ),
        migrations.CreateModel(
            name="Use",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("entry", models.TextField()),
                ("kind", models.CharField(max_length=12)),
                ("lemma", models.TextField()),
                ("signature", models.TextField()),
                ("fillers", models.TextField()),
                ("node", models.IntegerField()),
                ("signature_hash", models.IntegerField()),
                ("filler_bits", models.BigIntegerField()),
                (
                    "origin",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="treebank.import",
                    ),
                ),
                (
                    "tree",
                    models.ForeignKey(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="treebank.tree",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        fields=["entry", "origin", "tree", "signature_hash", "filler_bits"], name="use_concordance"
                    ),
                    models.Index(fields=["signature_hash", "tree", "filler_bits"], name="use_signature"),
                ],
            },
        ),
    ]
