"""The errors that a user sees. One that would name a flag or a command asks `remedies` for it."""


class PeekboxError(Exception):
    """Bad input. The message names the cause and the next step."""

    _exit_status = 2


class BoardError(PeekboxError):
    """A board, or a search or check, that failed although the input was good."""

    _exit_status = 1
