import re
from random import Random
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from django.conf import settings
from django.urls import reverse
from django.utils import translation
from django.utils.text import slugify

from bots.games.sidi import easy, hard, normal
from bots.games.sidi.convention import FOR_A_CARD, LEAST_SUPPORT, STEP, STRETCH, conventional_bids
from engine.cards import PACK, Card, Rank, Suit, cards
from engine.games import GAMES, new_game
from engine.games.schieber.rules import CLASSIC_MULTIPLIER
from engine.games.schieber.scoring import Source
from engine.games.sidi import BIDS, PASS
from engine.modes import Mode
from engine.weis import FOUR_POINTS, RUN_POINTS
from jasssite.pages.guide.examples import EXAMPLES, dealt, play, play_deal
from jasssite.pages.guide.games import sidi
from jasssite.pages.guide.pages import OTHER_GAMES, PAGES
from rooms.models import Match
from rooms.presenters.card_names import rank_name, suit_name
from rooms.presenters.slate import chalk_up

LANGUAGES = list(settings.JASS_LANGUAGES)
HOST = "http://testserver"
PAGE = {page.name: page for page in PAGES}
every_page = pytest.mark.parametrize("page", PAGES, ids=PAGE.keys())
every_language = pytest.mark.parametrize("language", LANGUAGES)


@pytest.fixture
def read(client):
    def read_page(name, language="en", deck="swiss"):
        client.cookies["jass_deck"] = deck
        response = client.get(PAGE[name].url(language))
        assert response.status_code == 200
        return BeautifulSoup(response.content, "html.parser")

    return read_page


def names_of(deck, language):
    with translation.override(language):
        return {suit_name(suit, deck) for suit in Suit} | {
            rank_name(rank, deck) for rank in Rank if rank > Rank.TEN or (rank, deck) == (Rank.TEN, "swiss")
        }


def shown(element, selector=""):
    return " ".join(use["href"].split("#")[1] for use in element.select(f"{selector} .face use"))


def legal(soup):
    return [shown(figure, ".guide-legal") for figure in soup.select("figure:has(.guide-legal)")]


def figures(soup, heading):
    rows = soup.select(f"table[aria-labelledby={heading}] :is(tbody, tfoot) tr")
    return [[int(cell.text.strip("× ")) for cell in row.select("td")] for row in rows]


@every_page
@every_language
@pytest.mark.parametrize("deck", ["swiss", "french"])
def test_a_page_is_illustrated_and_worded_for_the_readers_deck(read, page, language, deck):
    soup = read(page.name, language, deck)
    assert soup.html["lang"] == language
    assert len(soup.select("h1")) == 1
    assert soup.select("main [data-reference] svg")
    assert not soup.select("[data-card]")
    for face in soup.select(".face"):
        assert face.find_parent(attrs={"data-reference": True})
        assert face.parent["aria-label"]
    if page.name == "index":
        soup.select_one(f"li:has(a[href='{PAGE['schnellen'].url(language)}'])").decompose()
    if page.name != "decks":
        assert all((page.deck or deck) in use["href"] for use in soup.select("main use"))
    if page.name not in ("decks", "glossary", "schnellen"):
        others = names_of("french" if deck == "swiss" else "swiss", language) - names_of(deck, language)
        # That preset has its French name with every deck and in every language.
        text = soup.main.get_text(" ").replace("Pique double", "")
        assert not others & set(re.findall(r"\w+", text))


@pytest.mark.parametrize(
    ("language", "words_language", "first"),
    [("en", "de", "Ansage"), ("de", "de", "Ansage"), ("fr", "fr", "Annonce"), ("it", "it", "Bandiera")],
)
def test_the_glossary_has_each_languages_own_words_in_its_own_order(read, language, words_language, first):
    terms = read("glossary", language).select(".guide-words dt")
    words = [slugify(term.text) for term in terms]
    assert words == sorted(set(words))
    assert len(words) == len(read("glossary").select(".guide-words dd"))
    assert (terms[0].text, {term["lang"] for term in terms}) == (first, {words_language})


@every_page
@every_language
def test_no_name_or_figure_is_left_blank(read, settings, page, language):
    [engine] = settings.TEMPLATES
    settings.TEMPLATES = [engine | {"OPTIONS": engine["OPTIONS"] | {"string_if_invalid": "BLANK-%s"}}]
    assert not re.findall(r"BLANK-\S+", str(read(page.name, language).main))


@every_page
@every_language
def test_a_page_names_itself_and_its_translation(read, page, language):
    soup = read(page.name, language)
    assert soup.select_one("link[rel=canonical]")["href"] == HOST + page.url(language)
    assert {link["hreflang"]: link["href"] for link in soup.select("link[hreflang]")} == {
        code or "x-default": HOST + page.url(code) for code in (*LANGUAGES, None)
    }


@pytest.mark.parametrize(
    ("address", "language", "target"),
    [
        ("/rules/", "de-CH", "/de/regeln/"),
        ("/rules/", "ja", "/en/rules/"),
        ("/rules/weis/", "en", "/en/rules/weis/"),
        ("/rules/card-values/", "de", "/de/regeln/kartenwerte/"),
    ],
)
def test_an_address_without_a_language_leads_to_the_visitors_own(client, address, language, target):
    response = client.get(address, headers={"accept-language": language})
    assert (response.status_code, response.url) == (302, target)


def test_the_address_outranks_the_browsers_language(client):
    response = client.get("/de/regeln/weis/", headers={"accept-language": "en"})
    assert response["Content-Language"] == "de"
    assert "<h1>Weis und Stöck</h1>" in response.text


@every_language
def test_the_index_and_the_onward_links_keep_to_the_reading_order(read, language):
    order = [page.url(language) for page in PAGES]
    assert [link["href"] for link in read("index", language).select("h3 a")] == order[1:]
    for place, page in enumerate(PAGES[1:], 1):
        links = read(page.name, language).select(".guide-onward a")
        assert [link["href"] for link in links] == order[place - 1 : place + 2 : 2]


def test_the_sitemap_lists_every_page_with_the_alternates_that_the_page_gives(client):
    listed = {
        url.findtext("{*}loc"): {link.get("hreflang"): link.get("href") for link in url.findall("{*}link")}
        for url in ElementTree.fromstring(client.get("/sitemap.xml").content)
    }
    assert listed == {f"{HOST}/": {}} | {
        HOST + page.url(language): {code or "x-default": HOST + page.url(code) for code in (*LANGUAGES, None)}
        for page in PAGES
        for language in LANGUAGES
    }


def test_robots_are_shown_the_sitemap_and_barred_from_nothing(client):
    text = client.get("/robots.txt").text
    assert f"Sitemap: {HOST}/sitemap.xml" in text
    assert "Disallow" not in text


def test_the_tables_hold_the_engines_values(read):
    assert figures(read("weis"), "runs") == [[points] for points in RUN_POINTS.values()]
    assert figures(read("weis"), "fours") == [[points] for points in FOUR_POINTS.values()]
    assert figures(read("scoring"), "multipliers") == [[factor] for factor in CLASSIC_MULTIPLIER.values()]
    modes = (Mode.ROSEN, Mode.EICHELN, Mode.OBENABE, Mode.UNDEUFE)
    assert figures(read("values"), "all-values") == [
        [mode.points(Card(Suit.ROSEN, rank)) for mode in modes] for rank in reversed(Rank)
    ]


@pytest.mark.parametrize(
    ("name", "modes"), [("values", [Mode.ROSEN, Mode.ROSEN]), ("no_trump", [Mode.OBENABE, Mode.UNDEUFE])]
)
def test_a_suit_is_laid_out_strongest_first_with_its_points(read, name, modes):
    for row, mode in zip(read(name).select(".guide-suit"), modes, strict=True):
        laid_out = cards(shown(row))
        assert tuple(card.rank for card in laid_out) == mode.ranking(laid_out[0].suit)
        assert [int(points.text) for points in row.select("b")] == list(map(mode.points, laid_out))


def test_the_examples_of_following_show_what_the_prose_says(read):
    soup = read("following")
    assert legal(soup) == [
        "H8 CA C7",
        "H8 DA D10 SQ S6",
        "HK H7",
        "HJ CA C7 D10 S6",
        "H9 D10 S6",
        "HQ H8 H7",
    ]
    assert shown(soup, ".guide-taker") == "H6 D9"


def test_the_example_deal_is_played_out_and_counted(read):
    assert EXAMPLES["deal"].complete
    stoeck, weis, card_points, last_trick, together, multiplied = figures(read("scoring"), "counted")
    assert (stoeck, weis, sum(card_points), last_trick) == ([0, 20], [70, 0], 152, [5, 0])
    assert multiplied == [2 * points for points in together] == list(play_deal((0, 0)).score)


def test_in_the_example_finish_their_stoeck_beats_a_weis_that_would_have_won():
    finish = EXAMPLES["finish"]
    assert (finish.outcome.winner, finish.outcome.decided_by) == (1, Source.STOECK)
    without_their_lead = play_deal((finish.setup.start[0], 0)).outcome
    assert (without_their_lead.winner, without_their_lead.decided_by) == (0, Source.WEIS)


def test_the_slates_hold_the_strokes_that_their_captions_count(read):
    totals = [int(total.text) for total in read("slate").select(".slate .sum")]
    assert [chalk_up([total]) for total in totals] == [
        (3, 1, 1, 5),
        (1, 0, 2, 0),
        (12, 1, 0, 0),
        (6, 0, 1, 3),
    ]


def test_every_other_game_has_a_page_of_its_name_in_a_section_of_its_own(read):
    assert {page.name for page in OTHER_GAMES} == GAMES.keys() - {"schieber"}
    links = read("index").select(".guide-topics")[1].select("a")
    assert [link["href"] for link in links] == [reverse(f"rules-{page.name}-en") for page in OTHER_GAMES]


@every_page
def test_a_link_to_a_heading_finds_it(read, page):
    by_url = {each.url("en"): each.name for each in PAGES}
    for link in read(page.name).select("article a:not(.button)"):
        address, _, heading = link["href"].partition("#")
        assert address in by_url
        assert not heading or read(by_url[address]).find(id=heading)


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("name", "game", "options"),
    [
        ("differenzler", "differenzler", []),
        ("coiffeur", "coiffeur", ["rows"]),
        ("bieter", "bieter", []),
        ("molotow", "molotow", []),
        ("sidi", "sidi", []),
        ("schmaus", "schmaus", []),
        ("schnellen", "schnellen", ["follow_first", "bidding", "force", "hearts_double", "exchanging"]),
        (
            "house_rules",
            "schieber",
            (
                "factors",
                "target factors",
                "target factors",
                "target factors style",
                "match_bonus",
                "striche",
                "kreuzweis",
                "low_fours",
                "undeufe_fourfold",
                "slalom",
                "tournament",
            ),
        ),
    ],
)
def test_a_pages_buttons_start_its_game_with_each_option_and_then_with_none(
    read, client, name, game, options
):
    usual, changed = new_game(game, {}).full_rules, []
    for form in read(name).select(".guide-try, form.guide-play"):
        sent = {field["name"]: field["value"] for field in form.select("[name]")}
        assert client.post(form["action"], sent).status_code == 302
        match = Match.objects.latest("pk")
        assert match.game == game
        changed.append([rule for rule, value in match.rules.items() if value != usual.get(rule)])
    assert changed == [*(option.split() for option in options), []]


def test_differenzler_scores_the_distance_from_a_prediction_made_by_rule_of_thumb(read):
    soup = read("differenzler")
    assert "2 × 45 + 11 = 101" in soup.text
    assert figures(soup, "counted") == [[101, 10, 33, 35], [103, 0, 33, 21], [2, 10, 0, 14]]
    assert legal(soup) == ["H9 HQ H7 D10 S6", "H9 C7"]


def test_coiffeur_lists_both_boards_and_multiplies_one_teams_points(read):
    soup = read("coiffeur")
    rows = [row.get_text(" ").split() for row in soup.select("tbody tr")]
    assert ", ".join(f"{name} {factor}" for name, _, factor in rows) == (
        "Acorns 1, Roses 2, Shields 3, Bells 4, Obenabe 5, Undeufe 6, Joker 7, Joker 8, "
        "Slalom 7, Guschti 8, Joker 9, Joker 10"
    )
    assert "136 × 3 = 408. Your opponents’ 21 do not count" in soup.text
    assert "1088 instead of 408" in soup.text


def test_bieter_follows_the_king_from_the_auction_to_a_fold(read):
    soup = read("bieter")
    said = [" ".join(turn.text.split()) for turn in soup.select(".guide-auction li")]
    assert said == ["You 600", "Right 650", "Left passes", "You 700", "Right passes"]
    assert "You are King and need 700 points" in soup.text
    assert figures(soup, "counted") == [[0, 20], [122, 10], [5, 0], [20, 0], [147, 30]]
    assert "and then 257, but no Weis. Here one of them holds the Stöck, so they write 277" in soup.text


def test_in_molotow_the_card_that_makes_trump_takes_the_trick_and_changes_the_one_before(read):
    soup = read("molotow")
    assert [" ".join(mode.text.split()) for mode in soup.select(".guide-mode")] == [
        "Obenabe",
        "Trump: Shields",
    ]
    assert shown(soup, ".guide-taker") == "DA S8 DA"
    assert soup.select(".guide-taker")[1].text.strip() == "Left"
    assert "now counts 11 instead of 19" in soup.text
    card_points, *others, together = figures(soup, "counted")
    assert sum(card_points) == 157
    assert others == [[0, 0, 20, 0], [0, 0, -50, 0], [0, -20, 0, 0]]
    assert together == list(map(sum, zip(card_points, *others, strict=True)))


@pytest.mark.parametrize("deck", ["swiss", "french"])
def test_schnellen_is_shown_in_its_own_deck_and_words(read, deck):
    soup = read("schnellen", deck=deck)
    assert not soup.select(".deck-switch")
    assert not re.findall(
        r"\b(Roses|Shields|Clubs|Spades|Banner|Queen|Obenabe)\b", soup.article.get_text(" ")
    )
    assert [shown(row) for row in soup.select(".guide-suit")] == [
        "SA SK SQ SJ S10 S9 S8 S7",
        "HA D6 HK HQ HJ H10 H9 H8 H7",
    ]


def test_the_examples_of_schnellen_show_what_the_prose_says(read):
    soup = read("schnellen")
    assert legal(soup) == ["SA SQ", "SK S8", "D6 HK", "D6 H7 CA C8 D9", "HA"]
    assert shown(soup, ".guide-taker") == "HA D6 SA CA DA D6"
    assert figures(soup, "counted") == [[15, 15, 15, 15], [-3, 1, 5, -2], [12, 16, 20, 13]]
    assert "If you bid 3, you go down to 12. If you bid 4, you go up to 20." in soup.text
    assert re.search(r"go down to 9\..* go up to 17, .* to 25\.", soup.text)


def test_the_examples_of_schmaus_show_what_the_prose_says(read):
    soup = read("schmaus")
    before, after = (
        shown(figure).split()[1:] for figure in soup.select("figure:has([aria-label='Face down'])")
    )
    assert (before[0], after[0], set(before), len(before)) == ("HK", "H6", set(after), 10)
    assert legal(soup) == ["H8 CA C7 D10 S6", "CA C7", "HQ H8", "HJ DA D10 SQ S6"]
    assert [(shown(calls), shown(calls, ".guide-taker")) for calls in soup.select(".guide-calls")] == [
        ("C7 C8 C9 DQ DK DA", "DQ DK DA"),
        ("C7 C8 C9", "C7 C8 C9"),
        ("C7 C8 C9 C10", "C7 C8 C9 C10"),
    ]
    assert figures(soup, "counted") == [[20, 0], [90, 20], [84, 68], [5, 0], [199, 88]]


def test_sidi_barrani_follows_a_bid_from_the_auction_to_the_count(read):
    soup = read("sidi")
    said = [" ".join(turn.get_text(" ").split()) for turn in soup.select(".guide-auction li")]
    assert said[:4] == ["You 60 Roses", "Right 70 Shields", "Partner 90 Roses", "Left passes"]
    assert figures(soup, "counted") == [[103, 54], [90, 0], [193, 54]]
    assert figures(soup, "outcomes") == [[193, 54], [283, 54], [103, 174], [103, 294]]
    first_bids = soup.select("[aria-labelledby=first-bid] td")
    assert " ".join(cell.text for cell in first_bids) == "40 – 60 50 80 70 100 90"
    assert figures(soup, "help") == [[30], [20], [10], [10], [20]]
    assert "two more trumps and an Ace make 50" in soup.text


def test_every_computer_opens_the_example_hands_with_the_bid_that_the_page_shows(read):
    examples = read("sidi").select(".guide-opening")
    for figure, action in zip(examples, ["bid-60-H", "bid-70-S", "bid-80-obenabe"], strict=True):
        assert BIDS[action] in [opening.bid for opening in sidi.CONTEXT["openings"].values()]
        assert figure.p.text.split()[0] == str(BIDS[action].amount)
        rest = [card.code for card in PACK if card not in cards(shown(figure))]
        hands = [shown(figure), *(" ".join(rest[seat::3]) for seat in range(3))]
        view = play(new_game("sidi", {}), dealt(hands), "").view(0)
        assert easy.play(view, Random(0)) == normal.play(view, Random(0)) == action
        assert hard.decide(view, Random(0), float("inf")) == action


def test_the_example_auction_keeps_to_the_computers_convention():
    match = play(new_game("sidi", {}), dealt(sidi.HANDS), "")
    for action in sidi.AUCTION.split():
        assert action == PASS or BIDS[action] in conventional_bids(match.view(match.to_act))
        match = play(match, None, action)


def test_the_finer_points_of_bidding_have_the_computers_figures(read):
    text = read("sidi").select_one("article details").text
    assert f"{STEP} for the Nell beside the Buur, and {FOR_A_CARD} for each trump or Bock" in text
    assert f"support only by {LEAST_SUPPORT} or more" in text
    assert f"may be {STRETCH} more than your cards show" in text


def test_the_examples_of_the_house_rules_show_what_the_prose_says(read):
    soup = read("house_rules")
    assert "Together 140 points instead of 120" in soup.text
    assert "they are a Weis of 100 points" in soup.text
    assert shown(soup, ".guide-taker") == "HA C6"
    assert "6 of Acorns takes the trick: 13 points" in soup.text
    assert figures(soup, "tournament") == [list(play_deal((0, 0)).score), [136, 21]]
