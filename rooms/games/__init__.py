"""How each game looks at the table. Nothing outside this package asks which game is being played."""

from rooms.games.bieter import BieterPresenter
from rooms.games.coiffeur import CoiffeurPresenter
from rooms.games.differenzler import DifferenzlerPresenter
from rooms.games.molotow import MolotowPresenter
from rooms.games.presenter import Presenter
from rooms.games.schieber import SchieberPresenter
from rooms.games.schnellen import SchnellenPresenter

PRESENTERS: dict[str, Presenter] = {
    shown.name: shown
    for shown in (
        SchieberPresenter(),
        DifferenzlerPresenter(),
        CoiffeurPresenter(),
        SchnellenPresenter(),
        BieterPresenter(),
        MolotowPresenter(),
    )
}
