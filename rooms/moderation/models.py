from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from rooms.chat.models import Message
from rooms.common.names import MAX_NAME, clean_text
from rooms.models import Match, Player, Room
from rooms.moderation.disguises import letters_of

# Room for a number such as "(12) ".
MAX_NUMBERED_NAME = MAX_NAME + 6
MAX_NOTE = 500
FEWEST_LETTERS = 3
FINGERPRINT_LENGTH = 32


class Ground(models.TextChoices):
    """The reason for a report or a sanction. It is stored by key, so that each reader sees it translated."""

    INSULT = "insult", _("Insults or harassment")
    SPAM = "spam", _("Spam or advertising")
    NAME = "name", _("Offensive name")
    UNFAIR = "unfair", _("Cheating or spoiling the game")
    OTHER = "other", _("Something else")


class Word(models.Model):
    class Scope(models.TextChoices):
        WHOLE = "whole", _("Refused as a whole word")
        START = "start", _("Refused at the start of a word")
        END = "end", _("Refused at the end of a word")
        ANYWHERE = "anywhere", _("Refused anywhere in a word")
        UNFOLLOWED = "unfollowed", _("Refused unless another word follows")
        PREFIX = "prefix", _("Joins a refused word to a compound")
        THREAT = "threat", _("Sent, but reported to the moderators")
        ALLOWED = "allowed", _("Allowed, as an exception")

    text = models.CharField(
        _("word"),
        max_length=40,
        unique=True,
        help_text=_("The plain spelling is enough. The filter sees through disguises."),
    )
    scope = models.CharField(_("rule"), max_length=10, choices=Scope, default=Scope.WHOLE)

    class Meta:
        ordering = ["text"]
        verbose_name, verbose_name_plural = _("word"), _("Word list")

    def __str__(self) -> str:
        return self.text

    def clean(self) -> None:
        self.text = clean_text(self.text).lower()
        if len(letters_of(self.text)) < FEWEST_LETTERS:
            raise ValidationError(_("A word needs at least three letters from A to Z."))


class DeviceFingerprint(models.Model):
    """A keyed hash of the address and browser with which a player last came to quick match."""

    player = models.OneToOneField(Player, on_delete=models.CASCADE, related_name="trace")
    key = models.CharField(max_length=FINGERPRINT_LENGTH)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"trace {self.pk}"


class Report(models.Model):
    """A player's report. It holds copies, since the chat or either player may be deleted first."""

    reporter = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="reports")
    reporter_name = models.CharField(
        max_length=MAX_NUMBERED_NAME, help_text="Empty if the word filter reported it."
    )
    accused = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="+")
    accused_name = models.CharField(max_length=MAX_NAME)
    accused_shown_as = models.CharField(
        max_length=MAX_NUMBERED_NAME,
        default="",
        db_default="",
        help_text="As at the table, where a second person of one name has a number.",
    )
    accused_trace = models.CharField(max_length=FINGERPRINT_LENGTH, blank=True)
    newest_player = models.BigIntegerField(help_text="The highest player id at the time.")
    ground = models.CharField(max_length=10, choices=Ground)
    note = models.CharField(max_length=MAX_NOTE, blank=True)
    at = models.DateTimeField(default=timezone.now)

    room = models.ForeignKey(Room, null=True, on_delete=models.SET_NULL, related_name="+")
    public = models.BooleanField()
    match = models.ForeignKey(Match, null=True, on_delete=models.SET_NULL, related_name="+")
    message = models.ForeignKey(Message, null=True, on_delete=models.SET_NULL, related_name="+")
    chat = models.JSONField(help_text="The lines around the message, or else the latest.")
    seats = models.JSONField(help_text="Each seat's name; null for a computer.")
    score = models.JSONField()

    decided_at = models.DateTimeField(null=True)
    sanction = models.OneToOneField("Sanction", null=True, on_delete=models.SET_NULL, related_name="report")
    outcome_read_at = models.DateTimeField(null=True, help_text="By the reporter.")

    class Meta:
        ordering = ["pk"]
        permissions = [
            ("watch_tables", "Can watch the queue and public tables"),
            ("run_tables", "Can pause quick match, close public tables and remove players and messages"),
        ]

    def __str__(self) -> str:
        return f"report {self.pk}"


class Sanction(models.Model):
    class Kind(models.TextChoices):
        WARNING = "warning", _("Warning")
        MUTE = "mute", _("Muting")
        BAN = "ban", _("Ban")
        REMOVAL = "removal", _("Removal from a table")
        CLOSURE = "closure", _("Closing of a table")

    LASTING = (Kind.MUTE, Kind.BAN)
    # The mildest first.
    PENALTIES = (Kind.WARNING, *LASTING)

    player = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="sanctions")
    name = models.CharField(max_length=MAX_NAME, help_text="The player's name at the time.")
    kind = models.CharField(max_length=10, choices=Kind)
    ground = models.CharField(max_length=10, choices=Ground)
    note = models.CharField(max_length=MAX_NOTE, blank=True, help_text="The player reads this.")
    at = models.DateTimeField(default=timezone.now)
    until = models.DateTimeField(null=True, help_text="Of a mute or a ban; null for good.")
    lifted_at = models.DateTimeField(null=True)
    read_at = models.DateTimeField(null=True)
    raised_from = models.OneToOneField(
        "self", null=True, on_delete=models.SET_NULL, related_name="+", help_text="For the same report."
    )

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"sanction {self.pk}"

    @classmethod
    def active(cls) -> models.QuerySet["Sanction"]:
        """Returns the sanctions that are neither lifted nor expired."""
        return cls.objects.filter(Q(until=None) | Q(until__gt=timezone.now()), lifted_at=None)

    @classmethod
    def name_resets(cls) -> models.QuerySet["Sanction"]:
        """Returns the sanctions that reset a player's name, which outlasts the term of a mute or a ban."""
        return cls.objects.filter(ground=Ground.NAME, lifted_at=None).exclude(kind=cls.Kind.CLOSURE)

    @property
    def harsher_kinds(self) -> tuple[str, ...]:
        """The kinds to which this sanction can be escalated."""
        return self.PENALTIES[self.PENALTIES.index(self.kind) + 1 :] if self.kind in self.PENALTIES else ()

    @property
    def lasts(self) -> bool:
        return self.kind in self.LASTING

    @property
    def has_run_out(self) -> bool:
        return self.until is not None and self.until <= timezone.now()

    @property
    def reason(self) -> str:
        return reason_text(self.ground, self.note)


class Hold(models.Model):
    """Extends a mute or a ban to new players with the same device fingerprint, who may be the same person."""

    sanction = models.ForeignKey(Sanction, on_delete=models.CASCADE, related_name="holds")
    key = models.CharField(max_length=FINGERPRINT_LENGTH, db_index=True)
    newest_player = models.BigIntegerField(help_text="Players up to this id were here before, and pass.")
    until = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["sanction", "key"], name="one_hold_for_a_trace")]

    def __str__(self) -> str:
        return f"hold {self.pk}"


class AuditLogEntry(models.Model):
    """An entry in the moderators' log. Rows are never changed, and only the clean-up deletes them."""

    class What(models.TextChoices):
        WARNING = "warning", _("Warning")
        MUTE = "mute", _("Muting")
        BAN = "ban", _("Ban")
        REMOVAL = "removal", _("Removal from a table")
        CLOSURE = "closure", _("Closing of a table")
        LIFTED = "lifted", _("Sanction lifted")
        DISMISSED = "dismissed", _("Report dismissed")
        REOPENED = "reopened", _("Report reopened")
        HIDDEN = "hidden", _("Message removed")
        RESTORED = "restored", _("Message restored")
        PAUSED = "paused", _("Online play paused")
        RESUMED = "resumed", _("Online play resumed")
        WORD_SAVED = "word saved", _("Word saved")
        WORD_DELETED = "word deleted", _("Word deleted")
        HOUR_SAVED = "hour saved", _("Public evening set")
        HOUR_DELETED = "hour deleted", _("Public evening cancelled")

    at = models.DateTimeField(_("when"), default=timezone.now)
    by = models.CharField(_("who"), max_length=150)
    what = models.CharField(_("what"), max_length=20, choices=What)
    about = models.TextField(_("about"), blank=True)
    ground = models.CharField(max_length=10, choices=Ground, blank=True)
    note = models.CharField(max_length=MAX_NOTE, blank=True)
    until = models.DateTimeField(_("until"), null=True)

    class Meta:
        ordering = ["-pk"]
        verbose_name, verbose_name_plural = _("log entry"), _("Log")

    def __str__(self) -> str:
        return f"entry {self.pk}"

    @classmethod
    def log(cls, by: User, what: str, about: object = "", **more: object) -> None:
        cls.objects.create(by=by.username, what=what, about=str(about), **more)


class LastForm(models.Model):
    """The last form that a moderator submitted successfully, for detecting a double submission."""

    user = models.OneToOneField(User, on_delete=models.CASCADE, related_name="+")
    fingerprint = models.CharField(max_length=64)
    led_to = models.TextField(help_text="The address to which its answer redirected.")
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"last form {self.pk}"


def reason_text(ground: str, note: str) -> str:
    label = "" if not ground or (ground == Ground.OTHER and note) else str(Ground(ground).label)
    return " – ".join(filter(None, [label, note]))
