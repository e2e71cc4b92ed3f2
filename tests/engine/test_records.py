import json
import tracemalloc
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import record_files
from engine.games import GAMES
from engine.record_files import MAX_RECORD_BYTES
from engine.replay import verdicts
from tests.engine.positions import WHOLE_SUITS, dealt


def cases_of(game):
    return [json.loads(line) for line in Path(__file__).with_name(f"{game}.jsonl").read_bytes().splitlines()]


CASES = cases_of("schieber")
DEAL = dealt(*WHOLE_SUITS) | {"actions": ["schiebe", "H", "D6", "H6"]}
RECORD = {"format": 1, "game": "schieber", "rules": {"scoring": "simple", "target": 1000}, "deals": [DEAL]}
LINE = json.dumps(RECORD).encode()
VERDICT = {"score": [0, 0], "winner": None, "to_act": 2, "legal": WHOLE_SUITS[2].split()}
BOM = b"\xef\xbb\xbf"


def replay(content):
    return list(verdicts(BytesIO(content).readline))


def verdict_on(record):
    [verdict] = replay(json.dumps(record).encode())
    return verdict


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.get("name"))
def test_each_known_record_gets_its_right_answer(case):
    verdict, expected = verdict_on(case), case["expect"]
    if "action" in expected:
        assert verdict.pop("error").startswith("line 1: ")
    else:
        verdict["legal"].sort()
        expected = expected | {"legal": sorted(expected["legal"])}
    assert verdict == expected


@pytest.mark.parametrize("case", [*cases_of("schmaus"), *cases_of("sidi")], ids=lambda case: case["game"])
def test_each_known_match_of_another_game_gets_its_right_answer(case):
    verdict, expected = verdict_on(case), case["expect"]
    assert list(verdict) == ["score", "winners", "to_act", "legal"]
    verdict["legal"].sort()
    rest = (
        {"to_act": None, "legal": []} if "winners" in expected else {"winners": [], "score": verdict["score"]}
    )
    assert verdict == expected | rest


@pytest.mark.parametrize(
    "content",
    [LINE, LINE + b"\n", BOM + LINE + b"\r\n", BOM + b"\r\n \t\r\n  " + LINE + b"  \r\n\r\n"],
    ids=["no newline", "newline", "BOM and CRLF", "blank lines and spaces"],
)
def test_a_file_may_be_saved_in_any_usual_way(content):
    assert replay(content) == [VERDICT]


def joined(records, between, **style):
    return between.join(json.dumps(record, **style) for record in records)


def exported(records):
    return {"player": {"name": "Gämsi"}, "matches": [{"seat": 0}], "records": dict(enumerate(records))}


WAYS_TO_SAVE = {
    "indented": lambda records: joined(records, "\n", indent=2),
    "tabs and CRLF": lambda records: joined(records, "\n\n", indent="\t").replace("\n", "\r\n"),
    "spread with no indent": lambda records: joined(records, "\n", indent=0),
    "joined without line ends": lambda records: joined(records, ""),
    "a list": json.dumps,
    "an indented list": lambda records: json.dumps(records, indent=4),
    "a list with a record on each line": lambda records: "[\n" + joined(records, ",\n") + "\n]",
    "an export": lambda records: json.dumps(exported(records)),
    "an indented export": lambda records: json.dumps(exported(records), indent=2, sort_keys=True),
}


def without_places(found):
    return [one | {"error": one.get("error", "").partition(": ")[2]} for one in found]


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
@pytest.mark.parametrize("records", [CASES[:1], CASES[:12]], ids=["one", "several"])
def test_records_give_the_same_verdicts_however_they_are_laid_out(way, records):
    clean = replay(joined(records, "\n").encode())
    assert len(clean) == len(records)
    assert without_places(replay(BOM + WAYS_TO_SAVE[way](records).encode())) == without_places(clean)


@pytest.mark.parametrize("way", ["a list", "an export"])
def test_a_collection_may_be_longer_than_a_record_up_to_its_own_limit(way, monkeypatch):
    content = WAYS_TO_SAVE[way]([RECORD | {"note": "x" * size} for size in (900_000, 1_000_000, 0)]).encode()
    assert replay(content) == [
        VERDICT,
        {"error": "line 1, record 2: the record is larger than 1 MB"},
        VERDICT,
    ]
    monkeypatch.setattr(record_files, "MAX_COLLECTION_BYTES", 1_500_000)
    refusal, following = replay(content + b"\n" + LINE)
    assert "put one record on each line" in refusal["error"]
    assert following == VERDICT


def test_a_slip_in_an_indented_record_is_one_error_that_names_its_line():
    good = json.dumps(RECORD, indent=2)
    slipped = good.replace('"simple",', '"simple"')
    error = {"error": "line 1: not JSON: Expecting ',' delimiter at line 6, column 5"}
    assert replay(f"{slipped}\n{good}".encode()) == [error, VERDICT]


def test_a_file_in_utf_16_is_one_error():
    [verdict] = replay(json.dumps(RECORD, indent=2).encode("utf-16"))
    assert "save it as UTF-8" in verdict["error"]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_reads_null_as_left_out_and_4_point_0_as_4(game):
    bare = {"format": 1, "game": game, "rules": {}, "deals": []}
    expected, rules = verdict_on(bare), GAMES[game].start(bare).full_rules
    nulls = {"chooser": None, "start": None, "fair": None, "rules": dict.fromkeys(rules)}
    assert verdict_on(bare | nulls) == expected
    stated = json.dumps(bare | {"chooser": 1, "start": expected["score"], "rules": rules})
    assert json.dumps(verdict_on(json.loads(stated, parse_int=float))) == json.dumps(expected)
    assert verdict_on(bare | {"chooser": 1.5})["error"].startswith("line 1: chooser: ")


def test_files_with_a_bom_each_may_be_joined():
    assert replay((BOM + LINE + b"\n") * 2) == [VERDICT, VERDICT]


def test_words_may_have_any_case_and_spaces_around_them():
    deal = {
        "hands": [hand.lower().split() for hand in WHOLE_SUITS],
        "actions": ["Schiebe ", "h", " d6", "H6"],
    }
    assert (
        verdict_on(RECORD | {"game": "Schieber", "rules": {"scoring": " SIMPLE"}, "deals": [deal]}) == VERDICT
    )


def test_unknown_keys_at_the_top_are_ignored():
    assert verdict_on(RECORD | {"players": ["North"]}) == VERDICT


def test_a_record_without_deals_stands_at_its_start():
    verdict = verdict_on(RECORD | {"deals": [], "start": [5, 7]})
    assert verdict == {"score": [5, 7], "winner": None, "to_act": None, "legal": []}


def test_an_illegal_action_is_placed_by_line_deal_and_action():
    illegal = json.dumps(RECORD | {"deals": [DEAL | {"actions": ["H", "H6"]}]}).encode()
    error = {"error": "line 3: seat 0 does not hold H6", "deal": 0, "action": 1}
    assert replay(LINE + b"\n\n" + illegal + b"\n" + LINE) == [VERDICT, error, VERDICT]


def test_a_deal_after_the_finish_is_refused_at_its_first_action():
    last = DEAL | {"actions": ["D", "D6", "H6", "S6", "C6"]}
    verdict = verdict_on(RECORD | {"start": [999, 0], "deals": [last, DEAL]})
    assert (verdict["deal"], verdict["action"]) == (1, 0)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "format: Input should be 1"),
        ({"game": "skat"}, "'skat' is not a game"),
        ({"rules": None}, "rules: Input should be an object"),
        ({"rules": {"target": 7}}, "rules.target: Input should be greater than or equal to 100"),
        ({"start": [1000, 0]}, "start: each score must be from 0 to 999"),
        ({"start": [-1, 0]}, "start: each score must be from 0 to 999"),
        ({"start": [True, 0]}, "start.0: "),
        ({"chooser": 4}, "chooser: "),
        ({"deals": [3]}, "deals.0: Input should be an object"),
        ({"deals": [{"actions": []}]}, "deal 0: hands: Field required"),
        ({"deals": [DEAL | {"hands": DEAL["hands"][:3]}]}, "deal 0: a deal needs 4 hands of 9 cards"),
        ({"deals": [DEAL | {"hands": [DEAL["hands"][0]] * 4}]}, "deal 0: D6 is dealt more than once"),
        ({"deals": [DEAL | {"actions": ["H", "H5"]}]}, "deal 0: 'H5' is not a card"),
        ({"deals": [DEAL, DEAL]}, "deal 1: the deal before it is unfinished"),
    ],
)
def test_a_malformed_record_gets_an_error_alone_that_names_the_cause(change, cause):
    verdict = verdict_on(RECORD | change)
    assert list(verdict) == ["error"]
    assert verdict["error"].startswith(f"line 1: {cause}")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        pytest.param(LINE[:-1], "the JSON is cut short", id="cut short"),
        pytest.param(LINE[: LINE.index(b"[") + 1], "the JSON is cut short", id="cut where a deal begins"),
        pytest.param(b"[]", "must be a JSON object", id="an empty list"),
        pytest.param(b"[1]", "must be a JSON object", id="a list"),
        pytest.param('{"name": "Stöck"}'.encode("latin-1"), "not UTF-8", id="Latin-1"),
        pytest.param(b"[" * 500_000, "nested too deeply", id="deep"),
        pytest.param(b"1" * 5000, "too many digits", id="a huge number"),
        pytest.param(b" " * 3 * MAX_RECORD_BYTES + LINE, "larger than 1 MB", id="long, with a blank start"),
    ],
)
def test_a_line_that_is_no_record_is_refused_and_the_next_is_still_refereed(line, cause):
    refusal, following = replay(line + b"\n" + LINE)
    assert cause in refusal["error"]
    assert following == VERDICT


@pytest.mark.parametrize(("before", "behind"), [(b"", b"\n"), (BOM, b"\r\n")])
@pytest.mark.parametrize("excess", range(8))
def test_the_limit_is_one_million_bytes_however_the_file_is_saved(before, behind, excess):
    padded = LINE[:-1].ljust(MAX_RECORD_BYTES - 1 + excess) + b"}"
    first = {"error": "line 1: the record is larger than 1 MB"} if excess else VERDICT
    assert replay(before + padded + behind + LINE) == [first, VERDICT]


def test_a_huge_line_is_never_held_whole():
    source = BytesIO(b"x" * 30 * MAX_RECORD_BYTES + b"\n{}")
    tracemalloc.start()
    try:
        errors = [verdict["error"] for verdict in verdicts(source.readline)]
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert errors == ["line 1: the record is larger than 1 MB", "line 2: format: Field required"]
    assert peak < 5 * MAX_RECORD_BYTES


def assert_well_formed(verdict):
    assert list(verdict) in (list(VERDICT), ["error"], ["error", "deal", "action"])
    assert json.loads(json.dumps(verdict)) == verdict


FUZZ = settings(derandomize=True, database=None, deadline=None, max_examples=300)
WORDS = st.sampled_from(["schiebe", "H", "D6", "HJ", "classic", "hands", "rules", "\ud800"]) | st.text(
    max_size=4
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=5,
)


@FUZZ
@given(st.data(), JSON)
def test_any_value_anywhere_in_a_record_gives_a_verdict(data, value):
    record = parent = json.loads(LINE) | {"start": [0, 0], "chooser": 0}
    while True:
        key = data.draw(st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent))))
        if not isinstance(parent[key], dict | list) or data.draw(st.integers(0, 3)) == 3:
            break
        parent = parent[key]
    parent[key] = value
    assert_well_formed(verdict_on(record))


@FUZZ
@given(st.integers(1, len(LINE)), st.integers(0, 20), st.binary(max_size=8))
def test_any_damage_to_a_line_gives_a_verdict_and_spares_the_next(place, lost, noise):
    *damaged, following = replay(LINE[:place] + noise + LINE[place + lost :] + b"\n" + LINE)
    assert damaged
    for verdict in damaged:
        assert_well_formed(verdict)
    assert following == VERDICT
