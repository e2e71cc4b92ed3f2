"""The rules pages in reading order. Each language's `language.toml` gives their URLs."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.conf import settings
from django.urls import reverse
from django.utils.translation import get_language, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from engine.cards import Cards, cards
from jasssite.pages.guide.seats import CLOCKWISE, FOUR_ALONE, THREE, TWO, WITH_A_PARTNER
from rooms.presenters.card_names import GERMAN

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Page:
    name: str
    english_address: str
    emblem: Cards
    title: "StrOrPromise"
    summary: "StrOrPromise"
    seats: tuple["StrOrPromise", ...] = WITH_A_PARTNER
    deck: str | None = None
    """The game's own deck, which overrides the reader's preference."""

    def route(self, language: str) -> str:
        address = settings.JASS_LANGUAGES[language].addresses.get(self.name, self.english_address)
        return f"{address}/" if self is INDEX else f"{INDEX.route(language)}{address}/"

    def url_name(self, language: str | None) -> str:
        """Returns the page's URL name. Without a language, it is that of the redirect to the visitor's."""
        return "-".join(filter(None, ("rules", None if self is INDEX else self.name, language)))

    def url(self, language: str | None) -> str:
        return reverse(self.url_name(language))

    def get_absolute_url(self) -> str:
        return self.url(get_language())


INDEX = Page(
    "index",
    "rules",
    cards("CA HK SJ D9 D10"),
    pgettext_lazy("guide", "How to play Jass"),
    _("The rules of Schieber, Switzerland’s favourite Jass, and of seven more games, with pictures."),
)
TOPICS = (
    Page(
        "deal",
        "how-a-deal-goes",
        cards("D7 HA"),
        pgettext_lazy("guide", "How a deal goes"),
        _("Four players, two teams, nine tricks: the whole game in five steps."),
    ),
    Page(
        "following",
        "following-suit",
        cards("CK H6"),
        pgettext_lazy("guide", "Following suit and trumping"),
        _("Which cards you may play, and who takes the trick."),
    ),
    Page(
        "values",
        "card-values",
        cards("H9 HJ"),
        pgettext_lazy("guide", "Card values"),
        _("Which card beats which, and what each is worth."),
    ),
    Page(
        "no_trump",
        "obenabe-undeufe",
        cards("SA S6"),
        pgettext_lazy("guide", "Obenabe and Undeufe"),
        _("Two ways to play without trumps: from the top down and from the bottom up."),
    ),
    Page(
        "weis",
        "weis",
        cards("DQ DK"),
        pgettext_lazy("guide", "Weis and Stöck"),
        _("Extra points for runs, four of a kind and the trump couple."),
    ),
    Page(
        "scoring",
        "scoring",
        cards("C10 CA"),
        pgettext_lazy("guide", "Scoring and the finish"),
        _("How a deal is counted, what counts double, and when the match is won."),
    ),
    Page(
        "house_rules",
        "house-rules",
        cards("S8 H8"),
        pgettext_lazy("guide", "House rules"),
        _("Ways to vary a Schieber, from your own scoring to the Tournament."),
    ),
    Page(
        "slate",
        "slate",
        cards("S7 S10"),
        pgettext_lazy("guide", "Reading the slate"),
        _("What the chalk strokes on the two Zs mean."),
    ),
    Page(
        "decks",
        "swiss-and-french-cards",
        cards("HQ CJ"),
        pgettext_lazy("guide", "Swiss and French cards"),
        _("Two decks for one game, side by side."),
    ),
    Page(
        "playing",
        "friends-and-computers",
        cards("SK HK"),
        pgettext_lazy("guide", "Playing with friends and computers"),
        _("Start on your own at once, or invite others to your table."),
    ),
    Page(
        "strategy",
        "strategy",
        cards("DA DJ"),
        pgettext_lazy("guide", "Strategy"),
        _("What to choose, when to push, and how to be a good partner."),
    ),
    Page(
        "glossary",
        "glossary",
        cards("C9 CQ"),
        pgettext_lazy("guide", "Glossary"),
        _("The words you hear at a Jass table, from Ansage to Weli."),
    ),
    Page(
        "history",
        "history",
        cards("SQ SJ"),
        pgettext_lazy("guide", "History"),
        _("How a Dutch card game came to be at home in Switzerland."),
    ),
)
# Each is named as the engine names its game.
OTHER_GAMES = (
    Page(
        "differenzler",
        "differenzler",
        cards("H9 CA"),
        pgettext_lazy("guide", "Differenzler"),
        _("Say how many points you will take, then come as close as you can."),
        FOUR_ALONE,
    ),
    Page(
        "coiffeur",
        "coiffeur",
        cards("C6 DA"),
        pgettext_lazy("guide", "Coiffeur"),
        _("Two teams work through a list: every suit and every way to play, once each."),
    ),
    Page(
        "bieter",
        "bieter",
        cards("CJ DK"),
        pgettext_lazy("guide", "Bieter"),
        _("A Jass for three: the highest bidder is King and plays alone against two."),
        THREE,
    ),
    Page(
        "molotow",
        "molotow",
        cards("DA S6"),
        pgettext_lazy("guide", "Molotow"),
        _("Nobody wants points, and trump arrives when you least expect it."),
        FOUR_ALONE,
    ),
    Page(
        "schnellen",
        "schnellen",
        cards("HA D6"),
        pgettext_lazy("guide", "Schnellen"),
        _("Five cards and a race down to zero, from Tyrol and Vorarlberg."),
        CLOCKWISE,
        GERMAN,
    ),
    Page(
        "sidi",
        "sidi-barrani",
        cards("SJ S9"),
        _("Sidi Barrani"),
        _("Schieber with an auction: the highest bid names trump, and has to be made."),
    ),
    Page(
        "schmaus",
        "schmaus",
        cards("H6 HA"),
        _("Schmaus"),
        _("For two: draw from the stock, collect Weis, and then play the hand out."),
        TWO,
    ),
)
PAGES = (INDEX, *TOPICS, *OTHER_GAMES)
