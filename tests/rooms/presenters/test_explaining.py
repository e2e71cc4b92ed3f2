"""The table and the replay say in words what was counted, and why."""

from dataclasses import replace
from random import Random
from uuid import uuid4

import pytest
from bs4 import BeautifulSoup

from engine.games import new_game
from engine.records import advance
from jasssite.pages.learn import coach
from jasssite.pages.learn.steps import STEPS
from jasssite.pages.learn.table import TABLE_SETTING
from rooms.common.regions import RenderOptions, render_region
from rooms.core.changes import change_room
from rooms.core.matches import open_room, start_match
from rooms.presenters import PRESENTERS
from rooms.presenters.building_blocks import signed
from tests.engine.every_game import random_step
from tests.support.matches import play_on
from tests.support.people import guest

# Seats 0 and 1 each hold a run of three, one to the 8 and one to the Ace. Seat 2 has the Stöck.
TIED = [
    "C6 C7 C8 H6 H8 S6 S8 D6 D8",
    "SQ SK SA C9 CJ H7 H9 D7 D9",
    "HQ HK C10 CQ CA S7 S9 D10 DQ",
    "CK H10 HJ HA S10 SJ DJ DK DA",
]


def text_of(shown):
    return " ".join(
        BeautifulSoup(render_region("it", shown, RenderOptions("en")), "html.parser").get_text(" ").split()
    )


def scene_for(game):
    return TABLE_SETTING._replace(seat_displays=TABLE_SETTING.seat_displays[: game.seats], match_key=uuid4())


def regions_of(game, seat=0):
    return PRESENTERS[game.name].regions(game.view(seat), scene_for(game))


def moments(name, **rules):
    game, rng = new_game(name, rules), Random(2)
    while not game.over:
        game = advance(game, random_step(game, rng))
        yield game


def test_the_weis_dialog_gives_the_total_the_stoeck_and_why_a_tie_was_lost():
    game = type(new_game("schieber", {})).start({"rules": {}, "chooser": 0})
    game = game.deal({"hands": [hand.split() for hand in TIED]})
    for action in ["H", "H6", "H7", "HQ", "HJ", "HA", "H8", "H9", "HK"]:
        game = game.act(game.to_act, action)
    own, partners = (text_of(regions_of(game, seat)["weis"]) for seat in (0, 2))
    assert "Weis in all: 20 points." in own
    assert "Your 20 was equal, and lost: the other Weis is higher." in own
    assert "Stöck of Albis: 20 points" in own
    # The partner has not seen that Weis, and learns nothing of its cards.
    assert "The 20 of Randen was equal, and lost. A tie goes to" in partners


@pytest.mark.parametrize("name", PRESENTERS)
def test_each_count_up_can_be_opened_again_as_it_was_shown(name):
    presenter, shown = PRESENTERS[name], {}
    for game in moments(name):
        regions = presenter.regions_type(game.view(0), scene_for(game))
        if game.to_act is None and regions.deals_counted() > len(shown):
            shown[regions.deals_counted()] = regions.count_up_of(-1)
    assert len(shown) > 1
    assert len(
        BeautifulSoup(render_region("it", regions_of(game)["sheet"], RenderOptions("en")), "html.parser")(
            "button"
        )
    ) == len(shown)
    for deal, then in shown.items():
        again = presenter.count_up(game.view(0), scene_for(game), deal)
        assert text_of(again) == f"Deal {deal} " + " ".join(map(text_of, then))
    assert [presenter.count_up(game.view(0), scene_for(game), deal) for deal in (0, len(shown) + 1)] == [
        None
    ] * 2


def test_coiffeurs_bar_and_board_always_agree():
    for game in list(moments("coiffeur"))[::7]:
        regions = regions_of(game)
        _we, ours, _they, theirs, *_deal = text_of(regions["score"]).split()
        assert text_of(regions["slate"]).endswith(f"Total {ours} {theirs}")


def test_results_name_their_figures():
    *_, bieter = moments("bieter")
    king, bauern = bieter.view(0).sheet[-1].after
    assert f"King {king}" in text_of(regions_of(bieter)["panel"])
    assert f"Bauern {bauern}" in text_of(regions_of(bieter)["panel"])
    counted = next(game for game in moments("differenzler") if game.awaits_deal)
    assert "The penalty is the difference." in text_of(regions_of(counted)["panel"])
    assert "+" not in text_of(regions_of(counted)["panel"])


def test_schnellen_says_why_it_has_ended_with_nobody_on_zero():
    *_, game = moments("schnellen")
    view = replace(game.view(0), score=(3, 9, 12, 20), winners=(0,))
    result = PRESENTERS["schnellen"].regions(view, scene_for(game))["panel"]
    assert "Nobody has reached 0 in 40 deals" in text_of(result)


def test_the_coach_calls_a_ten_what_its_corner_shows():
    said = " ".join(
        coach.says(step, "swiss") + " ".join(coach.answers(step, "swiss").values()) for step in STEPS
    )
    assert "10 of Bells" in said
    assert "Banner" not in said


async def test_the_rules_in_force_are_at_the_table_and_an_open_deal_has_no_count_up(new_visitor):
    tab = await new_visitor().play_solo(kreuzweis="on")
    await tab.my_turn()
    for words in ("Classic, to 1000", "in a run and in a four", "Counted 3 times: Obenabe, Undeufe."):
        assert words in tab.text("rules_in_force")
    assert "Slalom" not in tab.text("rules_in_force")
    await tab.send(type="count-up", deal=1)
    assert "only once it is over" in await tab.refusal()


def replay_of(name, deal=1):
    device = guest()
    rules = new_game(name, {}).full_rules
    room = open_room("solo", [device.player.pk], game=name, rules=rules, level="easy")
    change_room(room.pk, start_match)
    key = play_on(room, until=lambda table: table.deals > deal).room.match.key
    return BeautifulSoup(device.get(f"/m/{key}/deal/{deal}/").text, "html.parser")


def at_step(page, step, selector):
    return page.select(f'{selector}[data-steps~="{step}"]')


def test_the_replay_names_its_scores_and_leads_back_a_deal(db):
    page = replay_of("schieber", deal=2)
    assert page.select_one("a[rel=prev]")["href"].endswith("/deal/1/?seat=0")
    assert "Gurten & Etzel" in at_step(page, 0, ".caption")[0].text
    assert any("for this deal." in caption.text for caption in page.select(".caption"))


def test_the_replay_shows_bieters_open_cards(db):
    assert len(at_step(replay_of("bieter"), 0, ".on-the-mat > span")) == 3


def test_the_replay_shows_molotows_trump_only_once_it_is_made(db):
    page = replay_of("molotow")
    [made] = [int(one["data-steps"]) for one in page.select(".caption") if "trump." in one.text]
    assert [one.text.strip() for one in at_step(page, made - 1, "h1 > span")] == ["Obenabe"]
    assert at_step(page, made, "h1 > span")[0].text.strip() in ("Acorns", "Roses", "Bells", "Shields")


@pytest.mark.parametrize(
    ("seat", "words"),
    [(0, "by {2} You pushed"), (1, "by {2} {0} pushed"), (2, "by you {0} pushed")],
)
def test_the_trump_sign_says_who_chose_and_who_pushed(seat, words):
    game = type(new_game("schieber", {})).start({"rules": {}, "chooser": 0})
    game = game.deal({"hands": [hand.split() for hand in TIED]}).act(0, "schiebe").act(2, "H")
    names = [one.name for one in TABLE_SETTING.seat_displays]
    assert words.format(*names) in text_of(regions_of(game, seat)["mode"])


def test_molotows_count_up_gives_everyones_points_in_this_deal():
    game = next(one for one in moments("molotow") if len(one.view(0).sheet) == 2)
    page = BeautifulSoup(render_region("it", regions_of(game)["panel"], RenderOptions("en")), "html.parser")
    first, second = (line.after for line in game.view(0).sheet)
    assert [one.text for one in page.select("thead th")][-2:] == ["This deal", "Total"]
    shown = [[cell.text for cell in row.select("td")][-2:] for row in page.select("tbody tr")]
    expected = [[signed(now - before), str(now)] for before, now in zip(first, second, strict=True)]
    assert sorted(shown) == sorted(expected)
