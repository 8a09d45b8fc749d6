"""A small vocabulary for describing JSON. A check takes a value and its path, and yields what is wrong."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from bot.demo.slack.blocks import Json

Check = Callable[[Any, str], Iterator[str]]


def string(most: int | None = None, least: int = 1) -> Check:
    def check(value: Any, path: str) -> Iterator[str]:
        if not isinstance(value, str):
            yield f"{path}: must be a string"
        elif len(value) < least:
            yield f"{path}: must not be empty"
        elif most is not None and len(value) > most:
            yield f"{path}: {len(value)} characters, at most {most}"

    return check


def number(least: int, most: int | None = None) -> Check:
    def check(value: Any, path: str) -> Iterator[str]:
        if type(value) is not int or value < least or (most is not None and value > most):
            yield f"{path}: {value!r} is not a whole number in range ({least} to {most})"

    return check


def one_of(*allowed: object) -> Check:
    def check(value: Any, path: str) -> Iterator[str]:
        if value not in allowed:
            yield f"{path}: {value!r} is not one of {allowed}"

    return check


def array(item: Check, most: int | None = None, least: int = 1) -> Check:
    def check(value: Any, path: str) -> Iterator[str]:
        if not isinstance(value, list):
            yield f"{path}: must be a list"
            return
        if len(value) < least:
            yield f"{path}: must not be empty"
        if most is not None and len(value) > most:
            yield f"{path}: {len(value)} items, at most {most}"
        for index, each in enumerate(value):
            yield from item(each, f"{path}/{index}")

    return check


def record(
    required: Mapping[str, Check], also: Callable[[Json, str], Iterator[str]] | None = None, /, **optional: Check
) -> Check:
    """An object with these keys and no others. `also` relates its keys, and runs only once each is well formed."""
    known = {**required, **optional}

    def check(value: Any, path: str) -> Iterator[str]:
        if not isinstance(value, dict):
            yield f"{path}: must be an object"
            return
        found = [f"{path}: {key} is required" for key in required if key not in value]
        for key, each in value.items():
            found += known[key](each, f"{path}/{key}") if key in known else [f"{path}: unknown key {key}"]
        yield from found
        if also and not found:
            yield from also(value, path)

    return check


def by_type(kinds: Mapping[str, Check]) -> Check:
    """An object whose `type` says which check applies to its other keys."""

    def check(value: Any, path: str) -> Iterator[str]:
        kind = value.get("type") if isinstance(value, dict) else None
        if isinstance(kind, str) and kind in kinds:
            yield from kinds[kind]({key: each for key, each in value.items() if key != "type"}, path)
        else:
            yield f"{path}: type {kind!r} is not allowed here"

    return check
