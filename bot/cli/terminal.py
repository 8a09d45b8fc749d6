"""Results go to standard output, and everything else to standard error. No text can steer the terminal."""

import sys

import typer

from bot.domain.text import harmless, harmless_json


def say(text: str = "") -> None:
    sys.stdout.write(harmless(text) + "\n")


def say_json(value: object) -> None:
    sys.stdout.write(harmless_json(value) + "\n")


def say_csv(data: bytes) -> None:
    if sys.stdout.isatty():
        say(data.decode("utf-8-sig"))
    else:
        sys.stdout.buffer.write(data)


def warn(text: str) -> None:
    sys.stderr.write(harmless(text) + "\n")


def confirmed(question: str) -> bool:
    """With nobody there to answer, the answer is no."""
    try:
        return typer.confirm(question, err=True)
    except typer.Abort:
        warn("")
        return False
