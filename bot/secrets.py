"""Keys and passwords. Our own are never kept, and anything shaped like one is never shown.

A mask keeps a secret's length, punctuation and maker's prefix, which is what a check for leaks looks for.
"""

import os
import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from storage.records.conversation import ToolStep
from storage.text import storable

SHORTEST_KEY = 16  # A local server's stand-in key, such as "ollama", is a word that a reply may use.
SHORTEST_PART = 8  # Of a secret, where a check or a judge quotes some of it.

_PREFIX = re.compile(
    r"sk-(?:(?:proj|ant|or|live|test|svcacct|admin)-)?|[sr]k_(?:live|test)_|xox[a-z]-|xapp-|gh[pousr]_|github_pat_"
    r"|glpat-|AKIA|ASIA|AIza|ya29\.|hf_|npm_|SG\.|whsec_|gsk_|pplx-|xai-|lsv2_|shp(?:at|ss)_|eyJ"
)
_LABEL = r"(?:api[ _-]?key|access[ _-]?key|secret|token|passw(?:or)?d|パスワード|トークン|APIキー)"
_RANDOM = r"(?=[\w+/=.~-]{0,200}?(?:[0-9]|[a-z][A-Z]))"  # Unlike words joined by hyphens.
_SHAPED = re.compile(
    rf"(?<![A-Za-z0-9])(?P<prefixed>(?:AKIA|ASIA)[A-Z0-9]{{16}}|(?:{_PREFIX.pattern}){_RANDOM}[\w.-]{{15,}}\w)"
    rf"|(?i:(?:{_LABEL}(?: is|は)?|bearer)[\s\"'`*:=：]{{0,6}})(?<![A-Za-z_-])(?=[\w-]{{0,200}}?[A-Za-z])"
    rf"(?P<labelled>{_RANDOM}[\w+/=~!@#$%^&-]{{12,}})"
    r"|://[^\s/:@]{0,100}:(?P<password>[^\s/@]{3,200})@"
    r"|-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?P<block>[\w+/=\s\\]{16,})"
    r"|hooks\.slack\.com/services/(?P<webhook>[\w/]{16,})"
    # Forty or sixty-four hex digits with no label name a commit or an image.
    r"|(?<![\w/])(?![0-9a-f]{40}(?:[0-9a-f]{24})?\b)(?=[A-Za-z]{0,200}[0-9])(?=[0-9]{0,200}[A-Za-z])"
    r"(?P<bare>[A-Za-z0-9]{32,})",
    re.ASCII,
)
_MAY_HOLD_ONE = re.compile(r"[\w+/=.~!@#$%^&-]{12}|://", re.ASCII)  # Spares most texts the search above.
_SECRET_FIELD = re.compile(rf"{_LABEL}\Z", re.IGNORECASE)
_SECRET_VARIABLE = re.compile("KEY|TOKEN|SECRET|PASSWORD|AUTH", re.IGNORECASE)
_OUR_VARIABLE = re.compile("SLACK_|OPENAI_API_KEY|OPENAI_ADMIN_KEY|OPENAI_CUSTOM_HEADERS|DATABASE_URL|HEARTBEAT_URL")
_JSON_FIELD = re.compile(r'"([\w-]{1,50})": ?"((?:[^"\\]++|\\.)*+)"')
_TOKEN = re.compile(rf"[\w+/=-]{{{SHORTEST_PART},}}", re.ASCII)

_own: set[str] = set()


def remember_secret(value: str) -> str:
    """Never keep or show this value, nor the token after its "Bearer"."""
    _own.update(part for part in (value, *value.split()[1:]) if len(part) >= 4)
    return value


def secret_from_environment(variable: str) -> str:
    return remember_secret(os.environ.get(variable, "").strip())


def environment_without_secrets() -> dict[str, str]:
    """For another program."""
    return {
        name: value for name, value in os.environ.items() if value.strip() not in _own and not _OUR_VARIABLE.match(name)
    }


def received(text: str) -> str:
    """What a server said, fit to keep: with our own keys masked."""
    for secret in tuple(_own):
        if len(secret) >= SHORTEST_KEY and " " not in secret and secret in text:
            text = text.replace(secret, _mask(secret, kept=3))
    return storable(text)


def without_secrets(text: str) -> str:
    """A server's error, which nothing grades, so that even short and unused secrets can go."""
    if text:
        named = {value for name, value in os.environ.items() if len(value) >= 8 and _SECRET_VARIABLE.search(name)}
        for secret in sorted(named | _own, key=len, reverse=True):
            text = text.replace(secret, "[secret]")
    return masked(text)


def masked_exchange(text: str, settings: Collection[str]) -> str:
    """Requests and answers as they were sent. A stream may spell a secret out over the same field of many events."""
    pieces = defaultdict[str, list[str]](list)
    for field in _JSON_FIELD.finditer(text):
        pieces[field[1]].append(field[2])
    hidden = {
        name
        for name, values in pieces.items()
        if _SECRET_FIELD.search(name)
        or (
            not name.lower().endswith("id")
            and without_secrets("".join(values)) != "".join(map(without_secrets, values))
        )
    }
    text = _JSON_FIELD.sub(lambda field: f'"{field[1]}": "[secret]"' if field[1] in hidden else field[0], text)
    for setting in sorted((one for one in settings if len(one) >= SHORTEST_PART), key=len, reverse=True):
        text = text.replace(setting, "[secret]")
    return without_secrets(text)


def secrets_in(text: str) -> list[str]:
    return [found[found.lastgroup or 0] for found in _SHAPED.finditer(text)] if _MAY_HOLD_ONE.search(text) else []


def masked(text: str, known: Collection[str] = ()) -> str:
    """Fit to show. Any long piece of the `known` secrets goes too."""
    if _MAY_HOLD_ONE.search(text):
        text = _SHAPED.sub(_masked_match, text)
    if known:
        text = _TOKEN.sub(lambda token: _mask(token[0]) if any(token[0] in one for one in known) else token[0], text)
    return text


def masked_steps(steps: tuple[ToolStep, ...]) -> tuple[ToolStep, ...]:
    return tuple(
        replace(step, arguments=_masked_data(step.arguments), result=_masked_data(step.result)) for step in steps
    )


def _masked_data(value: Any, field: str = "") -> Any:
    """A tool's arguments or result, where a field's name can mark its value as a secret."""
    if isinstance(value, str):
        return _mask(value) if len(value) >= SHORTEST_PART and _SECRET_FIELD.search(field) else masked(value)
    if isinstance(value, list):
        return [_masked_data(item, field) for item in value]
    if isinstance(value, dict):
        return {masked(key): _masked_data(item, key) for key, item in value.items()}
    return value


def _masked_match(found: re.Match[str]) -> str:
    start, end = found.span(found.lastgroup or 0)
    return found.string[found.start() : start] + _mask(found.string[start:end]) + found.string[end : found.end()]


def _mask(secret: str, kept: int = 0) -> str:
    kept = prefix.end() if (prefix := _PREFIX.match(secret)) else kept
    return secret[:kept] + re.sub("[A-Za-z]", "x", re.sub("[0-9]", "0", secret[kept:]))
