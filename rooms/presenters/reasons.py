"""Translated sentences that explain a hint or a reviewed mistake."""

from django.utils.translation import gettext_lazy as _

from bots.reasons import SIMULATED, MoveReason, ReasonKind
from rooms.presenters.card_names import card_in_a_sentence, suit_name

SENTENCES = {
    ReasonKind.ONLY_CHOICE: _("You have no other choice."),
    ReasonKind.SIMULATION: _(
        "No simple rule decides here, but in the computer’s simulations nothing did clearly better."
    ),
    ReasonKind.LAY_AWAY: _(
        "Lay away the %(card)s: in the computer’s simulations no other card did clearly better."
    ),
    ReasonKind.BUUR_AND_NELL: _(
        "You hold %(number)d cards of %(suit)s, with Buur and Nell, the two best trumps."
    ),
    ReasonKind.BUUR_AND_LENGTH: _("You hold %(number)d cards of %(suit)s, with the Buur, the best trump."),
    ReasonKind.LONG_SUIT: _("You hold %(number)d cards of %(suit)s, and no suit of yours is longer."),
    ReasonKind.MANY_BOECKE: _(
        "Played this way you hold %(number)d Böcke, cards that nobody can beat in their suit."
    ),
    ReasonKind.BOECKE_AT_BOTH_ENDS: _("You hold an Ace and a 6, so you have a Bock in both directions."),
    ReasonKind.NOTHING_TO_NAME: _(
        "You have no long suit with the Buur and only a few Böcke at most, so do not choose yourself."
    ),
    ReasonKind.BID_IS_BEARABLE: _(
        "In the computer’s simulations, your hand is good for about this bid or more."
    ),
    ReasonKind.BID_IS_TOO_HIGH: _("In the computer’s simulations, your hand is too weak for the next bid."),
    ReasonKind.NELL_SHOWS_THE_BUUR: _(
        "Draw trump with the Nell, which tells your partner that you hold the Buur too."
    ),
    ReasonKind.DRAW_TRUMP: _(
        "Your side chose trump and the opponents may still hold some, so draw it with the %(card)s."
    ),
    ReasonKind.LEAD_THE_PARTNERS_TRUMP: _(
        "Your partner chose trump and the opponents may still hold some, so lead the %(card)s."
    ),
    ReasonKind.SPARE_THE_PARTNERS_TRUMPS: _(
        "The opponents have no trumps left to draw, so lead another suit and spare your partner’s."
    ),
    ReasonKind.LEAD_A_BOCK: _("Your %(card)s is Bock: nobody else has a higher card of its suit."),
    ReasonKind.RETURN_THE_SUIT: _("Your partner opened %(suit)s, so lead that suit back."),
    ReasonKind.AVOID_THE_DISCARDED_SUIT: _("Your partner discarded %(suit)s first, so lead another suit."),
    ReasonKind.ANZIEHEN: _("You have no longer side suit than %(suit)s, so open it (anziehen)."),
    ReasonKind.DROP_THE_KING: _(
        "Drop the %(card)s on your partner’s %(other)s, to show that the suit can run."
    ),
    ReasonKind.HIGHER_OF_TWO_TRUMPS: _(
        "Your partner draws trump and you hold two, so show that with the higher one."
    ),
    ReasonKind.LOWEST_OF_MORE_TRUMPS: _(
        "Your partner draws trump and you hold three or more, so show that with the lowest."
    ),
    ReasonKind.SCHMIEREN_ON_A_BOCK: _("Your partner’s %(other)s is Bock, so schmier the %(card)s."),
    ReasonKind.SCHMIEREN_LAST: _("The trick is sure to be your side’s, so schmier the %(card)s."),
    ReasonKind.LEAVE_THE_PARTNERS_BOCK: _("Your partner’s %(other)s is Bock, so do not trump it."),
    ReasonKind.LEAVE_THE_PARTNERS_TRICK: _(
        "The trick is already your partner’s, so there is no need to beat it."
    ),
    ReasonKind.VERWERFEN: _(
        "Your first discard tells your partner what not to lead, and you have no Bock in %(suit)s."
    ),
    ReasonKind.GIVE_NOTHING_AWAY: _(
        "An opponent holds the trick with the %(other)s, so keep your points and give the %(card)s."
    ),
    ReasonKind.CANNOT_BEAT: _("You cannot beat the %(other)s, so give the trick as few points as you can."),
    ReasonKind.TAKE_LAST: _("You play last, so the %(card)s is sure to take the trick."),
    ReasonKind.TAKE_WITH_A_BOCK: _(
        "Your %(card)s beats the %(other)s, and nobody else has a higher card of its suit."
    ),
    ReasonKind.TRUMP_A_RICH_TRICK: _(
        "An opponent holds a trick with %(number)d points in it, so trump it with the %(card)s."
    ),
    ReasonKind.PREDICTION: _(
        "In the computer’s simulations of this hand, no other prediction came clearly closer."
    ),
    ReasonKind.SHORT_OF_THE_PREDICTION: _(
        "You are %(number)d short of your prediction, so go for the trick with the %(card)s."
    ),
    ReasonKind.PREDICTION_REACHED: _(
        "You have reached your prediction, so leave the trick to the %(other)s."
    ),
    ReasonKind.TRICK_TOO_RICH: _(
        "You are only %(number)d short of your prediction and the trick holds more, so leave it."
    ),
    ReasonKind.SHED_POINTS: _("Points count against you, so get rid of the %(card)s under the %(other)s."),
    ReasonKind.STAY_UNDER: _("Points count against you, and the %(card)s stays under the %(other)s."),
    ReasonKind.LEAD_THE_LOWEST: _(
        "You want no trick, and nobody else has a lower card of its suit than the %(card)s."
    ),
    ReasonKind.MAKE_A_HARMLESS_TRUMP: _(
        "Your card makes trump, and in %(suit)s you hold neither Buur nor Nell."
    ),
    ReasonKind.STAY_WITH_A_TRUMP: _("You hold a trump, the %(card)s, which gives you a chance of a trick."),
    ReasonKind.STEP_OUT_WITHOUT_TRUMPS: _(
        "You hold no trump, and stepping out costs less than taking no trick."
    ),
    ReasonKind.EXCHANGE_THE_WEAK_CARDS: _(
        "None of these cards is a trump or an Ace, so try for better ones."
    ),
    ReasonKind.KEEP_THE_BETTER_CARDS: _(
        "You cannot beat the %(other)s, so give the %(card)s and keep a better card."
    ),
    ReasonKind.ROB_THE_UPCARD: _("The upcard is a better trump than your 6, so rob it."),
    ReasonKind.WEIS_BEFORE_ROBBING: _(
        "Your Weis needs the trump 6, so do not rob in this trick, and play the %(card)s."
    ),
    ReasonKind.LOSE_FOR_THE_UPCARD: _(
        "Whoever loses this trick draws the upcard, a trump, so give the %(card)s."
    ),
    ReasonKind.SAVE_THE_TRUMPS: _(
        "Your trumps are worth more in the last nine tricks, so keep them and give the %(card)s."
    ),
    ReasonKind.KEEP_A_WEIS_CHANCE: _(
        "You are one card short of a Weis of %(number)d, and the %(card)s is no part of it."
    ),
    ReasonKind.LEAD_A_CHEAP_CARD: _(
        "Your opponent may still answer with any card, so risk little and lead the %(card)s."
    ),
    ReasonKind.SURE_TRICK: _("Count the cards: your opponent cannot beat the %(card)s."),
    ReasonKind.DRAW_A_TRUMP: _(
        "The %(card)s is sure to take the trick, and draws one of your opponent’s trumps."
    ),
    ReasonKind.FORCE_A_TRUMP: _(
        "Your opponent has no %(suit)s left, and must spend a trump on the %(card)s."
    ),
    ReasonKind.COUNTED_OUT: _(
        "Both hands are known now, and with the best play no card does better than the %(card)s."
    ),
    ReasonKind.BID_SHOWS_THE_BUUR: _(
        "You hold %(number)d cards of %(suit)s with the Buur, and this bid tells your partner so."
    ),
    ReasonKind.BID_SHOWS_THE_NELL: _(
        "You hold %(number)d cards of %(suit)s with the Nell but no Buur, and this bid tells your partner so."
    ),
    ReasonKind.BID_SHOWS_BOECKE: _(
        "Played this way you hold %(number)d Böcke, and this bid tells your partner so."
    ),
    ReasonKind.SUPPORT_WITH_A_CARD: _(
        "Your %(card)s helps in what your partner bid, so raise to show your support."
    ),
    ReasonKind.SUPPORT_WITH_TRUMPS: _(
        "Your partner bid %(suit)s and you hold %(number)d of them, so raise to show your support."
    ),
    ReasonKind.MORE_THAN_SHOWN: _("You hold more than your bidding has shown so far, so you can go higher."),
    ReasonKind.COMPETE: _(
        "The opponents have outbid your side, and it is worth some risk not to leave them the contract."
    ),
    ReasonKind.BID_A_MATCH: _(
        "Your side has a good chance to take all nine tricks, and no bid pays as much as a Match."
    ),
    ReasonKind.NOTHING_TO_BID: _(
        "You have no suit long enough with Buur or Nell, and fewer than three Böcke, so pass."
    ),
    ReasonKind.NO_HIGHER_BID: _(
        "A bid above %(number)d would promise your partner more than you hold, and a double is too risky."
    ),
    ReasonKind.TOO_RISKY_TO_OVERCALL: _(
        "You could bid above %(number)d, but playing against the opponents’ bid looks better."
    ),
    ReasonKind.ALREADY_SHOWN: _(
        "Your partner has already counted on what you showed, so do not bid the same cards twice."
    ),
    ReasonKind.LEAVE_THE_PARTNERS_BID: _(
        "Your partner holds the bid at %(number)d, and your cards are not worth the risk of going higher."
    ),
    ReasonKind.DOUBLE_WITH_TRUMPS: _(
        "You hold %(number)d of the opponents’ trumps, so their bid is likely to fail: double it."
    ),
    ReasonKind.DOUBLE_A_HIGH_BID: _(
        "Your side needs only %(number)d of the 157 points to defeat this bid, which looks likely: double it."
    ),
    ReasonKind.DOUBLE_A_MATCH: _(
        "One trick defeats a Match, and your side is likely to take one: double it."
    ),
    ReasonKind.NOTHING_TO_LOSE: _(
        "If the opponents make this bid they win anyway, so a double costs you nothing."
    ),
    ReasonKind.MAKES_THE_BID: _("With the %(card)s this trick is your side’s, and it makes your bid."),
    ReasonKind.DEFEATS_THE_BID: _(
        "With the %(card)s this trick is your side’s, and the opponents can no longer make their bid."
    ),
    ReasonKind.PLAY_FOR_THE_BID: _(
        "Your side is %(number)d short of its bid, "
        "and in the computer’s simulations no card did clearly better."
    ),
    ReasonKind.PLAY_AGAINST_THE_BID: _(
        "Your side needs %(number)d more to defeat the bid, "
        "and in the computer’s simulations no card did clearly better."
    ),
}
NORMALS_HINT = _("No simple rule decides here; this is what the Normal computer would do.")
SIMULATED_MARK = _("No simple rule explains it, but it held in three fresh simulations of the hidden cards.")


def reason_sentence(reason: MoveReason, deck: str, *, if_simulated: object = None) -> str:
    """Returns the reason as a sentence. `if_simulated` replaces those about Hard's search."""
    if if_simulated and reason.kind in SIMULATED:
        return str(if_simulated)
    return str(SENTENCES[reason.kind]) % {
        "card": reason.card and card_in_a_sentence(reason.card, deck),
        "other": reason.other and card_in_a_sentence(reason.other, deck),
        "suit": reason.suit and suit_name(reason.suit, deck),
        "number": reason.number,
    }
