import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("treebank", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="EvidenceCount",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("count", models.IntegerField()),
                ("key", models.TextField()),
                ("outcome", models.TextField()),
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
                "constraints": [models.UniqueConstraint(fields=("origin", "key", "outcome"), name="evidence_count")],
            },
        ),
        migrations.CreateModel(
            name="FlaggedFrame",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.IntegerField()),
                ("message", models.TextField()),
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
                "indexes": [models.Index(fields=["origin", "tree"], name="flagged_frame")],
            },
        ),
        migrations.CreateModel(
            name="FramesCount",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("count", models.IntegerField()),
                ("kind", models.CharField(max_length=12)),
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
                "constraints": [models.UniqueConstraint(fields=("origin", "kind"), name="frames_count")],
            },
        ),
        migrations.CreateModel(
            name="NullCount",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("count", models.IntegerField()),
                ("frame", models.TextField()),
                ("role", models.TextField()),
                ("entry", models.TextField()),
                ("lemma", models.TextField()),
                ("type", models.CharField(max_length=8)),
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
                "indexes": [models.Index(fields=["origin", "entry"], name="null_count_entry")],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("origin", "frame", "role", "entry", "lemma", "type"), name="null_count"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="NullInstance",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("frame", models.TextField()),
                ("role", models.TextField()),
                ("entry", models.TextField()),
                ("lemma", models.TextField()),
                ("type", models.CharField(max_length=3)),
                ("frame_id", models.TextField()),
                ("role_id", models.TextField()),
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
                "indexes": [models.Index(fields=["origin", "frame", "role", "tree"], name="null_instance")],
            },
        ),
        migrations.CreateModel(
            name="OutsideKey",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("document", models.BigIntegerField()),
                ("key", models.IntegerField()),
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
                "indexes": [models.Index(fields=["document", "key"], name="outside_key")],
            },
        ),
        migrations.CreateModel(
            name="VerdictCount",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("count", models.IntegerField()),
                ("day", models.CharField(max_length=10)),
                ("outcome", models.CharField(max_length=10)),
                ("link", models.CharField(max_length=10)),
                ("predictable", models.BooleanField()),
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
                        fields=("origin", "day", "outcome", "link", "predictable"), name="verdict_count"
                    )
                ],
            },
        ),
    ]
