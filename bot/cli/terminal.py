"""Results go to standard output, and everything else to standard error. No text can steer the terminal."""

import sys

import typer

from bot.domain.text import harmless


def say(text: str = "") -> None:
    sys.stdout.write(harmless(text) + "\n")


def warn(text: str) -> None:
    sys.stderr.write(harmless(text) + "\n")


def confirmed(question: str) -> bool:
    """With nobody there to answer, the answer is no."""
    try:
        return typer.confirm(question, err=True)
    except typer.Abort:
        warn("")
        return False
