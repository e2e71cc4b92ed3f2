"""A match that the engine has played, as the taps that keep it on a slate."""

from random import Random
from typing import NamedTuple

from engine.games import new_game
from tests.engine.test_slates import played_out, schieber_entries


class PlayedMatch(NamedTuple):
    entries: list[dict]
    """The facts of each entry, in the order in which the table says them."""
    answers: list[dict]
    """For each deal, the true answer to each question."""
    score: list[int]
    winners: list[int]


def played_match(game, rules, seed):
    rng, entries, answers = Random(seed), [], []
    for state in played_out(new_game(game, rules), rng):
        if game == "differenzler":
            entries.append({"kind": "deal", "predictions": state.predictions, "points": state.phase.points})
            continue
        if game == "sidi" and state.auction.thrown_in:
            continue
        answers.append({"match": int(state.phase.match_by is not None)})
        if game == "coiffeur":
            points = [sum(state.phase.points[team::2]) for team in (0, 1)]
            entries.append(
                {"kind": "deal", "team": state.entry.team, "row": state.entry.factor, "points": points}
            )
        elif game == "sidi":
            contract, points = state.sheet[-1].contract, list(state.sheet[-1].result.cards)
            bid = {"bidders": contract.team, "bid": contract.amount, "doubled": contract.doubled}
            entries.append({"kind": "deal", "points": points, **bid})
        else:
            entries += schieber_entries(state, rng)
            answers[-1]["first_at_target"] = state.outcome and state.outcome.winner
    return PlayedMatch(entries, answers, list(state.score), list(state.winners))


def fields_for(facts):
    """What is typed and tapped for an entry."""
    mode = {"mode": str(facts.get("mode", facts.get("row")))}
    if facts["kind"] != "deal":
        return mode | {
            "do": " ".join(str(facts[name]) for name in ("kind", "team", "points") if name in facts)
        }
    points = {f"points-{side}": str(one) for side, one in enumerate(facts["points"])}
    if "predictions" in facts:
        return {f"prediction-{seat}": str(one) for seat, one in enumerate(facts["predictions"])} | points
    if "bid" in facts:
        doubled = {"doubled": "1"} if facts["doubled"] else {}
        return {name: str(facts[name]) for name in ("bidders", "bid")} | doubled | points
    if sum(facts["points"]) < 157:
        return mode | {"unfinished": "on"} | points
    name = f"points-{facts.get('team', 0)}"
    return mode | {name: points[name]}
