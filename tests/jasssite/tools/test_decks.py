import gzip
import re
from collections import Counter
from importlib import import_module
from io import StringIO
from xml.etree import ElementTree

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command
from django.utils import translation

from engine.cards import PACK, Rank, Suit
from jasssite.tools.decks import NAMES
from jasssite.tools.decks.french.pips import number_card
from jasssite.tools.decks.german import DECK as GERMAN
from jasssite.tools.decks.index import glyph
from jasssite.tools.decks.sprite import sprite
from rooms.presenters.card_names import card_symbol, rank_index

FOLDER = settings.ASSETS / "static" / "decks"
JASS = ([card.code for card in PACK], ["obenabe", "undeufe"])
SCHNELLEN = ([card.code for card in PACK if card.code not in {"C6", "H6", "S6"}], ["hoch"])
CARDS_AND_MODES = {"swiss": JASS, "french": JASS, "german": SCHNELLEN, "kreuzjass": JASS}
OTHER_INDEXES = ("J-B", "J-V", "J-F", "Q-D", "K-R")
STRUCTURE = {"svg", "defs", "symbol", "g", "use"}
SHAPES = {"path", "rect", "circle", "ellipse", "line", "polygon", "polyline"}

every_deck = pytest.mark.parametrize("name", NAMES)


def committed(name):
    return (FOLDER / f"{name}.svg").read_text()


def elements(name):
    return list(ElementTree.fromstring(committed(name)).iter())


def tag(element):
    return element.tag.removeprefix("{http://www.w3.org/2000/svg}")


@every_deck
def test_the_committed_sprite_is_what_the_generator_draws(name):
    is_current = committed(name) == sprite(import_module(f"jasssite.tools.decks.{name}").DECK)
    assert is_current, "run manage.py draw_decks"


@every_deck
def test_a_sprite_has_every_card_the_back_and_the_signs(name):
    boxes = {each.get("id"): each.get("viewBox") for each in elements(name) if tag(each) == "symbol"}
    codes, modes = CARDS_AND_MODES[name]
    if name == "french":
        codes = [*codes, *(f"{suit}{court}" for suit in Suit for court in OTHER_INDEXES)]
    signs = [f"sign-{each}" for each in [*Suit, *modes]]
    assert boxes == dict.fromkeys([*codes, "back"], "0 0 100 155") | dict.fromkeys(signs, "0 0 100 100")


@pytest.mark.parametrize("language", settings.JASS_LANGUAGES)
def test_a_french_card_shows_the_index_of_the_viewers_language(language):
    drawn = {each.get("id"): each for each in elements("french")}
    with translation.override(language):
        for card in PACK:
            stroke = drawn[f"index-{card_symbol(card, 'french')}"].find(".//{*}path").get("d")
            assert f'd="{stroke}"' in glyph(rank_index(card.rank, "french"), "#000")


@pytest.mark.parametrize(
    ("language", "letters"), [("en", "JQK"), ("de", "BDK"), ("fr", "VDR"), ("it", "FDR")]
)
def test_only_the_french_indexes_follow_the_language(language, letters):
    courts = (Rank.UNDER, Rank.OBER, Rank.KING)
    with translation.override(language):
        assert "".join(rank_index(rank, "french") for rank in courts) == letters
        assert [rank_index(rank, "swiss") for rank in courts] == ["U", "Ob", "K"]
        assert [card_symbol(card, "swiss") for card in PACK] == [card.code for card in PACK]


@every_deck
def test_court_cards_and_no_others_have_their_letter_on_a_plate(name):
    corners = [each for each in elements(name) if each.get("id", "").startswith("index-")]
    plated = {each.get("id") for each in corners if each.find("{*}rect") is not None}
    assert plated == {each.get("id") for each in corners if re.match("index-.[JQK]", each.get("id"))}


@every_deck
def test_a_sprite_holds_only_plain_shapes(name):
    assert {tag(each) for each in elements(name)} <= STRUCTURE | SHAPES
    attributes = {attribute for each in elements(name) for attribute in each.attrib}
    assert not attributes & {"style", "class", "clip-path", "mask", "filter"}
    assert not re.search(r"url\(|currentColor|inherit", committed(name))


@every_deck
def test_every_use_points_at_exactly_one_part_of_the_same_file(name):
    ids = Counter(f"#{each.get('id')}" for each in elements(name) if each.get("id"))
    assert [part for part, count in ids.items() if count > 1] == []
    assert {each.get("href") for each in elements(name) if tag(each) == "use"} <= set(ids)


@every_deck
def test_no_two_cards_have_the_same_picture(name):
    deck = import_module(f"jasssite.tools.decks.{name}").DECK
    assert len({re.sub(r'id="[^"]*"', "", deck.picture(card)) for card in deck.cards}) == len(deck.cards)


@every_deck
def test_a_sprite_weighs_at_most_45_kb_compressed(name):
    assert len(gzip.compress(committed(name).encode())) <= 45_000


@pytest.mark.parametrize("card", [card for card in PACK if card.rank <= Rank.TEN], ids=str)
def test_a_french_number_card_shows_as_many_pips_as_its_rank(card):
    pips = re.findall(f'"#pip-([{"".join(Suit)}])"', number_card(card))
    assert pips == [card.suit] * card.rank


@pytest.mark.parametrize("card", [card for card in GERMAN.cards if card.rank <= Rank.TEN], ids=str)
def test_a_german_number_card_shows_as_many_pips_as_its_rank(card):
    pips = Counter(re.findall(r'"#pip-(.)"', GERMAN.picture(card)))
    assert pips == ({"D": 6, "H": 1, "C": 1} if card.code == "D6" else {card.suit: card.rank})


def test_the_weli_is_the_only_german_card_without_a_suit_in_its_corner():
    corners = {each.get("id"): each for each in elements("german")}
    suitless = [
        card.code
        for card in GERMAN.cards
        if not any(part.get("href", "").startswith("#pip-") for part in corners[f"index-{card.code}"].iter())
    ]
    assert suitless == ["D6"]


@pytest.mark.parametrize(
    ("arguments", "drawn"), [([], NAMES), (["french"], ["french"]), (["Swiss"], ["swiss"])]
)
def test_draw_decks_writes_the_deck_named_or_all(arguments, drawn, settings, tmp_path):
    settings.ASSETS = tmp_path
    call_command("draw_decks", *arguments, stdout=StringIO())
    assert {file.stem for file in (tmp_path / "static" / "decks").iterdir()} == set(drawn)


def test_draw_decks_names_the_decks_when_asked_for_another():
    with pytest.raises(CommandError, match=r"tarot.*swiss.*french.*german"):
        call_command("draw_decks", "tarot")
