class Refused(Exception):
    """An action was refused and nothing changed. The message is translated and shown to the user."""

    def __init__(self, *args: object, field: str | None = None) -> None:
        super().__init__(*args)
        self.field = field
        """The name of the form field that has to be corrected, if one has."""
