"""Which Passe is in play, given that later ones may be drawn ahead."""

from collections.abc import Container, Sequence

from rooms.evenings.models import Evening, Passe


def current_passe(passen: Sequence[Passe], with_results: Container[Passe]) -> Passe | None:
    """Returns the last Passe that has begun. One drawn ahead begins when the one before it is finished."""
    begun = [
        passe
        for before, passe in zip([None, *passen], passen, strict=False)
        if before is None or before.finished_at or not passe.ahead or passe in with_results
    ]
    return begun[-1] if begun else None


def current_and_upcoming(evening: Evening) -> tuple[Passe | None, list[Passe]]:
    passen = list(evening.drawn.all())
    with_results = evening.drawn.filter(ahead=True, tables__result__finished_at__isnull=False).distinct()
    current = current_passe(passen, set(with_results))
    return current, [passe for passe in passen if current and passe.number > current.number]
