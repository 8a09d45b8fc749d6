class UserError(Exception):
    """Something that a person can put right. The message names the cause and the next step, and is safe to show."""

    def __init__(self, message: str, *, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field  # The form input that it belongs under.

    @property
    def cause(self) -> str:
        """As with a failed call, the part that suits any channel. Here that is all of it."""
        return str(self)


class Conflict(UserError):
    """An edit began from a revision that someone else has since replaced."""
