"""Template context for the other games' rules pages, by page name. Templates get it as `game`."""

from jasssite.pages.guide.games import (
    bieter,
    coiffeur,
    differenzler,
    house_rules,
    molotow,
    schmaus,
    schnellen,
    sidi,
)

CONTEXT = {
    "differenzler": differenzler.CONTEXT,
    "coiffeur": coiffeur.CONTEXT,
    "bieter": bieter.CONTEXT,
    "molotow": molotow.CONTEXT,
    "schnellen": schnellen.CONTEXT,
    "sidi": sidi.CONTEXT,
    "schmaus": schmaus.CONTEXT,
    "house_rules": house_rules.CONTEXT,
}
