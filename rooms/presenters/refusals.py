"""Translated messages for the engine's reasons to refuse a move."""

from django.utils.translation import gettext_lazy as _

from engine.errors import Reason

_TEXTS = {
    Reason.MATCH_OVER: _("The match is over."),
    Reason.NOT_DEALT: _("The next deal is on its way."),
    Reason.OUT_OF_TURN: _("It is not your turn yet."),
    Reason.CHOOSE_FIRST: _("Choose trump first."),
    Reason.CARDS_NOW: _("Now you have to play a card."),
    Reason.NOT_NOW: _("You cannot do that now."),
    Reason.NOT_PLAYED_HERE: _("That is not played at this table."),
    Reason.NO_PUSH_BACK: _("You cannot push back."),
    Reason.NOT_IN_HAND: _("You do not hold that card."),
    Reason.FOLLOW_SUIT: _("You hold the suit that was led: follow suit, or trump."),
    Reason.FOLLOW_TRUMP: _("Trump was led, so you must play a trump."),
    Reason.UNDERTRUMP: _("You may not undertrump: a higher trump is in the trick."),
    Reason.FOLLOW: _("You hold the suit that was led, so you must follow suit."),
    Reason.MUST_TRUMP: _("You cannot follow suit, so you must trump."),
    Reason.NO_TRUMP_SIX: _("Only the trump 6 can rob the upcard."),
    Reason.STOCK_GONE: _("The stock is gone, so there is nothing to rob."),
    Reason.MUST_BEAT: _("You can beat the trick, so you must."),
    Reason.PREDICT_FIRST: _("Predict your points first."),
    Reason.ROW_PLAYED: _("Your team has played that row already."),
    Reason.ALL_HAVE_PASSED: _("All have passed: you must choose"),
    Reason.BID_FIRST: _("Bid or pass first."),
    Reason.BID_HIGHER: _("That bid is too low."),
    Reason.NOTHING_TO_DOUBLE: _("You can double only when the opponents have the highest bid."),
    Reason.DECIDE_FIRST: _("Decide first whether you will play."),
    Reason.LAY_AWAY_FIRST: _("You have to lay a card away first."),
    Reason.KEEP_UPCARD: _("You must keep the card that was turned up."),
    Reason.EXCHANGE_FIRST: _("Exchange or keep your cards first."),
    Reason.NO_SUCH_EXCHANGE: _("You cannot exchange those cards."),
}


def explain(reason: Reason) -> str:
    return str(_TEXTS[reason])
