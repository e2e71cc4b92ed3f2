"""The board's translated sentences: why a position is impossible, and what speaks against an option."""

from django.utils.translation import gettext, ngettext_lazy
from django.utils.translation import gettext_lazy as _

from bots.analysis.appraisal import Grade
from bots.analysis.checks import Cause, Impossible
from bots.analysis.drawbacks import Drawback, DrawbackKind
from engine.cards import BY_CODE
from engine.games.schieber import SCHIEBE, Rules
from engine.games.schieber.rules import CALLS, SEATS
from engine.weis import Weis
from rooms.presenters import PRESENTERS
from rooms.presenters.card_names import call_name, card_name, rank_name, suit_name
from rooms.presenters.refusals import explain
from rooms.presenters.still_table import name_of_place
from rooms.presenters.table_setting import place_of

CAUSES = {
    Cause.HAND_IS_SHORT: _("Pick all nine cards of your hand first."),
    Cause.TARGET_REACHED: _(
        "At %(number)d points the match is already over. Enter the score before the deal."
    ),
    Cause.OVER: _("Play is over here, so no card can follow."),
    Cause.IN_MY_HAND: _("%(card)s: that card is in your own hand."),
    Cause.PLAYED_BEFORE: _("%(card)s: that card was played in trick %(number)d."),
    Cause.HAD_NONE: _("%(name)s had no %(suit)s in trick %(number)d."),
    Cause.HAD_ONLY_TRUMPS: _("%(name)s undertrumped in trick %(number)d, and so holds nothing but trumps."),
    Cause.SHOWN_BY_ANOTHER: _("%(card)s: %(name)s showed that card in a Weis."),
    Cause.MUST_FOLLOW: _("%(name)s may not play that, still holding a card from the Weis: %(card)s."),
    Cause.NOBODY_COULD_HOLD: _(
        "%(name)s may not play that, holding a card that nobody else can have: %(card)s."
    ),
    Cause.TOO_MANY_LEFT: _("That would leave too many cards that only these can hold: %(name)s."),
    Cause.NOT_A_WEIS: _("The cards that %(name)s showed are not a Weis under these rules."),
    Cause.NO_SUCH_WEIS: _("With these cards, %(name)s cannot have held a Weis of %(number)d."),
    Cause.BETTER_WEIS: _(
        "With these cards, %(name)s held a better Weis than the %(number)d that was called."
    ),
}
GRADES = {
    Grade.BEST: _("Best."),
    Grade.CLOSE: _("About as good."),
    Grade.AGAINST_A_HABIT: _("No worse in the simulations, but not what a partner expects."),
    Grade.WORSE: _("A little worse."),
    Grade.COSTLY: _("Clearly worse."),
}
DRAWBACKS = {
    DrawbackKind.NO_TRUMPS: _("You would hold no trump."),
    DrawbackKind.FEW_TRUMPS: ngettext_lazy(
        "You would hold only %(number)d trump.", "You would hold only %(number)d trumps.", "number"
    ),
    DrawbackKind.NO_BUUR: _("You would hold %(number)d trumps, but not the Buur."),
    DrawbackKind.NO_BOCK: _("You would hold no Bock."),
    DrawbackKind.FEW_BOECKE: ngettext_lazy(
        "You would hold only %(number)d Bock.", "You would hold only %(number)d Böcke.", "number"
    ),
    DrawbackKind.COUNTS_LESS: _("It has a lower multiplier."),
    DrawbackKind.GOOD_ENOUGH_TO_NAME: _("Your own hand promises more than your partner’s choice would."),
    DrawbackKind.NO_TRUMPS_TO_DRAW: _("The opponents have no trumps left to draw."),
    DrawbackKind.LEADS_THEIR_TRUMP: _("It draws trump for the opponents, who chose it."),
    DrawbackKind.LEAVES_THEIR_TRUMPS: _("It leaves the opponents their trumps."),
    DrawbackKind.LIKELY_TRUMPED: _("An opponent may well trump %(suit)s."),
    DrawbackKind.NOT_BOCK: ngettext_lazy(
        "%(number)d higher card of its suit is still out.",
        "%(number)d higher cards of its suit are still out.",
        "number",
    ),
    DrawbackKind.OVERTAKES_THE_PARTNER: _("It beats your own partner."),
    DrawbackKind.TAKES_TOO_DEARLY: _("It spends a stronger card than you need to."),
    DrawbackKind.TRUMPS_A_POOR_TRICK: _("It spends a trump on a trick with few points."),
    DrawbackKind.LEAVES_THE_TRICK: _("It stays under the opponent’s card, which you could beat."),
    DrawbackKind.THROWS_A_BOCK: _("It throws a Bock away."),
    DrawbackKind.GIVES_POINTS: _("It gives %(number)d points to the opponents’ trick."),
    DrawbackKind.RISKS_POINTS: _("It stakes %(number)d points on a trick that is not safe."),
    DrawbackKind.SCHMIERS_LESS: _("It adds fewer points to your partner’s trick."),
    DrawbackKind.THROWS_A_HIGHER_CARD: _("It gives up a stronger card than you need to."),
}


def places_under(rules: Rules) -> list[str]:
    """Returns each seat's place on the screen."""
    clockwise = PRESENTERS["schieber"].styled(rules.stated()).clockwise
    return [place_of(seat, 0, SEATS, clockwise=clockwise) for seat in range(SEATS)]


def names_under(rules: Rules) -> list[str]:
    return [name_of_place(place) or gettext("You") for place in places_under(rules)]


def cause_in_words(impossible: Impossible, rules: Rules, deck: str) -> str:
    if impossible.reason:
        return explain(impossible.reason)
    names = names_under(rules)
    return str(CAUSES[impossible.cause]) % {
        "name": ", ".join(names[seat] for seat in impossible.seats),
        "card": impossible.card and card_name(impossible.card, deck),
        "suit": impossible.suit and suit_name(impossible.suit, deck),
        "number": impossible.number,
    }


def drawback_in_words(drawback: Drawback, deck: str) -> str:
    suit = drawback.suit and suit_name(drawback.suit, deck)
    return str(DRAWBACKS[drawback.kind] % {"number": drawback.number, "suit": suit})


def option_name(action: str, deck: str) -> str:
    if action == SCHIEBE:
        return gettext("Schiebe")
    return card_name(BY_CODE[action], deck) if action in BY_CODE else call_name(CALLS[action], deck)


def weis_name(weis: Weis, deck: str) -> str:
    """Returns a name such as "20 · Roses, 6 to 8", with the points first."""
    first, last = (rank_name(card.rank, deck) for card in (weis.cards[0], weis.cards[-1]))
    cards = f"{suit_name(weis.cards[0].suit, deck)}, {first}–{last}" if weis.is_run else f"4 × {first}"
    return f"{weis.points} · {cards}"
