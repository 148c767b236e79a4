"""Checks what the page sends."""

import json
from http import HTTPStatus

from peekbox_host.errors import PeekboxError


class Refusal(PeekboxError):
    """A request that is turned away with a status of its own."""

    def __init__(self, status: HTTPStatus, message: str) -> None:
        super().__init__(message)
        self.status = status


def whole(value: object, least: int, most: int, name: str) -> int:
    if type(value) is not int or not least <= value <= most:
        raise PeekboxError(f"{name} must be a whole number from {least} to {most}.")
    return value


class Fields:
    """One JSON object. Each getter returns a value of its kind or refuses the request."""

    def __init__(self, values: object) -> None:
        if not isinstance(values, dict):
            raise PeekboxError("Send a JSON object.")
        self._values = values

    @classmethod
    def parse(cls, body: bytes) -> "Fields":
        try:
            return cls(json.loads(body))
        except (ValueError, RecursionError):
            raise PeekboxError("The request is not valid JSON.") from None

    def __contains__(self, name: str) -> bool:
        return self._values.get(name) is not None

    def whole(self, name: str, least: int, most: int) -> int:
        return whole(self._values.get(name), least, most, name)

    def text(self, name: str) -> str:
        value = self._values.get(name)
        if not isinstance(value, str):
            raise PeekboxError(f"{name} must be text.")
        return value

    def flag(self, name: str) -> bool:
        value = self._values.get(name, False)
        if not isinstance(value, bool):
            raise PeekboxError(f"{name} must be true or false.")
        return value

    def items(self, name: str, most: int) -> list[object]:
        value = self._values.get(name)
        if not isinstance(value, list) or len(value) > most:
            raise PeekboxError(f"{name} must be a list of at most {most}.")
        return value
