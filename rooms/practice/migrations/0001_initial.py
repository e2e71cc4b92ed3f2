import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [("rooms", "0013_no_founder_among_members")]

    operations = [
        migrations.CreateModel(
            name="Practice",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="practice",
                        serialize=False,
                        to="rooms.match",
                    ),
                ),
                ("deal", models.PositiveIntegerField(help_text="Counted from 0.")),
                (
                    "step",
                    models.PositiveSmallIntegerField(
                        help_text="The number of that deal's actions that were copied."
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                (
                    "origin",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="rooms.match",
                    ),
                ),
            ],
        ),
    ]
