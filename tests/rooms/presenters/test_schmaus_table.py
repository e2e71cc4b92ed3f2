"""Schmaus's table: the stock, the drawn card, robbing and Weis, and that the stock stays secret."""

from random import Random

from asgiref.sync import sync_to_async
from django.urls import reverse

from engine.games import new_game
from rooms.core.records import PlayedDeal
from rooms.core.table import load_table
from rooms.models import Room
from rooms.replay.steps import captions_of
from tests.engine.positions import after, played_out, schmaus_deal, schmaus_ending
from tests.rooms.presenters.test_explaining import regions_of, text_of
from tests.rooms.presenters.test_piles_and_story import markup_of
from tests.support.sockets import cards_in, gather, start

# Seat 0 holds the trump 6 and a run of three, and seat 1 a run of four.
DEAL = schmaus_deal("H6 C6 C7 C8 D6 D8 DQ S6 S8", "SJ SQ SK SA H8 H10 D7 D9 CK", "HA CA DA")


def game_after(actions=""):
    return after(new_game("schmaus", {}).deal(DEAL), actions)


def found(game, seat, name, selector="[data-card]"):
    return [one["data-card"] for one in markup_of(regions_of(game, seat)[name]).select(selector)]


def test_the_replay_names_the_weis_that_scored_and_no_other():
    actions = ["D6", "D7", "D9"]
    moments = [game_after(" ".join(actions[:step])) for step in range(4)]
    captions = list(captions_of(PlayedDeal(moments, actions, [], []), ["Anna", "Beat"], "swiss"))
    assert captions[2].endswith("Beat shows 50 in Weis. Beat takes the trick.")
    assert sum("Weis" in caption for caption in captions) == 1


def test_the_stock_shows_its_count_and_the_upcard_and_only_the_six_may_rob():
    game = game_after()
    assert [found(game, seat, "aside") for seat in (0, 1, None)] == [["HA"]] * 3
    assert "18 Any card may be played." in text_of(regions_of(game, 1)["aside"])
    may_rob = [bool(markup_of(regions_of(game, seat)["aside"]).button) for seat in (0, 1, None)]
    assert may_rob == [True, False, False]


def test_a_robbed_card_is_marked_in_the_hand_and_named_to_the_other():
    game = game_after("rob")
    assert (found(game, 0, "aside"), found(game, 0, "hand", "[data-new]")) == (["H6"], ["HA"])
    assert "has robbed: Ace of Roses." in text_of(regions_of(game, 1)["aside"])


def test_the_drawn_card_is_marked_until_its_holder_plays():
    game = game_after("D6 D7")
    assert [found(game, seat, "hand", "[data-new]") for seat in (0, 1)] == [["DA"], ["CA"]]
    assert [found(after(game, "D9"), seat, "hand", "[data-new]") for seat in (0, 1)] == [["DA"], []]


def test_the_better_weis_lies_open_and_the_other_shows_only_its_value():
    game = game_after("D6 D7")
    regions = regions_of(game, None)
    assert found(game, None, "aside", ".scored-weis [data-card]") == ["SJ", "SQ", "SK", "SA"]
    assert markup_of(regions["seat_bottom"]).select_one(".weis-beaten").text == "Weis 20"
    for seat in (1, None):
        shown = set().union(*(cards_in(str(markup_of(one))) for one in regions_of(game, seat).values()))
        assert shown.isdisjoint({"C6", "C7", "C8"})
    assert not markup_of(regions["panel"]).section


def test_the_table_says_when_following_suit_begins():
    game, notes = game_after(), []
    while len(game.view(0).taken) < 10:
        notes.append(text_of(regions_of(game)["aside"]))
        game = after(game, game.legal()[0])
    assert [turn for turn, note in enumerate(notes) if "After this trick, follow suit." in note] == [16, 17]
    assert [turn for turn, note in enumerate(notes) if "Now follow suit." in note] == [18, 19]


def test_the_last_nine_tricks_are_a_match_and_there_is_no_schneider():
    game = played_out(schmaus_ending("H6 H7 H8 H9 H10 HJ HQ HK HA", "C6 C7 C8 C9 C10 CJ CQ CK CA"))
    assert markup_of(regions_of(game)["panel"]).select(".match.ours")
    won = played_out(schmaus_ending("HJ", "C6", start=(990, 0)))
    assert "You have won!" in text_of(regions_of(won)["panel"])
    assert "Schneider" not in text_of(regions_of(won)["panel"])


async def test_nothing_of_the_stock_or_the_other_hand_reaches_a_player_or_a_spectator(new_visitor):
    visitors, tabs = await gather(new_visitor, 3, game="schmaus")
    await start(tabs)
    room, rng = await Room.objects.select_related("match").aget(), Random(1)
    assert [tab.seat for tab in tabs] == [0, 1, None]
    public, held = set(), {0: set(), 1: set(), None: set()}

    async def check():
        deal = (await sync_to_async(load_table)(room.pk)).game.phase
        scored = (card for one in deal.weis_rounds if one.scored for card in one.scored.cards)
        played = (card for trick in (*deal.taken, deal.trick) for card in trick.cards)
        public.update(card.code for card in (*deal.stock[-1:], *scored, *played))
        for tab in tabs:
            held[tab.seat] |= {card.code for card in deal.hands[tab.seat]} if tab.seat is not None else set()
            assert cards_in("".join(tab.received)) <= public | held[tab.seat]
            tab.received.clear()
        return deal

    while (deal := await check()).stock:
        actor = tabs[deal.to_act]
        await actor.play("rob" if "rob" in actor.legal else rng.choice(actor.legal))
        for tab in tabs:
            await tab.until(lambda tab=tab, seq=actor.seq: tab.seq == seq)
        if len(deal.taken) == 2 and deal.trick.cards:
            await check()
            for visitor, tab in zip(visitors, tabs, strict=True):
                for path in (visitor.path, f"/m/{room.match.key}/"):
                    assert cards_in((await visitor.get(path)).text) <= public | held[tab.seat]
                for closed in ("record", "fair"):
                    assert (await visitor.get(reverse(closed, args=[room.match.key]))).status_code == 404
                assert (await visitor.get(reverse("replay", args=[room.match.key, 1]))).status_code == 404
