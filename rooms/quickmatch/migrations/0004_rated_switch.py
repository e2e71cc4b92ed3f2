from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("quickmatch", "0003_pairs"),
    ]

    operations = [
        migrations.AddField(
            model_name="ticket",
            name="rated",
            field=models.BooleanField(db_default=False, default=False, help_text="Agrees to a rated match."),
        ),
    ]
