"""Presenters turn each game's view into table regions. No code outside this package depends on the game."""

from typing import Any, Protocol

from rooms.presenters.bieter import BieterPresenter
from rooms.presenters.coiffeur import CoiffeurPresenter
from rooms.presenters.differenzler import DifferenzlerPresenter
from rooms.presenters.molotow import MolotowPresenter
from rooms.presenters.presenter import Presenter
from rooms.presenters.schieber import SchieberPresenter
from rooms.presenters.schmaus import SchmausPresenter
from rooms.presenters.schnellen import SchnellenPresenter
from rooms.presenters.sidi import SidiPresenter

PRESENTERS: dict[str, Presenter] = {
    shown.name: shown
    for shown in (
        SchieberPresenter(),
        DifferenzlerPresenter(),
        CoiffeurPresenter(),
        SchnellenPresenter(),
        BieterPresenter(),
        SidiPresenter(),
        MolotowPresenter(),
        SchmausPresenter(),
    )
}


class Played(Protocol):
    """A match or a room."""

    game: Any
    rules: Any


def presenter_for(played: Played) -> Presenter:
    return PRESENTERS[played.game].styled(played.rules)
