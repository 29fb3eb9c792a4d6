"""The one error that the rules raise."""


class RuleError(Exception):
    """Input that the rules refuse, with a hint at what would work."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message, hint)
        self.message = message
        self.hint = hint

    def __str__(self) -> str:
        return self.message
