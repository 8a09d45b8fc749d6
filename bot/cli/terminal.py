"""Results go to standard output, and everything else to standard error. No text can steer the terminal."""

import re
import sys

import typer

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    return _CONTROL.sub("\ufffd", text.replace("\r\n", "\n"))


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
