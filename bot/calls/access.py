"""Reaching an endpoint: its address, and its key, from a variable or from a command that prints a fresh one."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, Self, TypeVar
from urllib.parse import urlsplit

from pydantic import AfterValidator, AnyHttpUrl, Field, model_validator

from bot.calls.caller import CallSettings
from bot.calls.endpoints import Endpoints
from bot.calls.failures import CallFailed, Fault, KeyRefused
from bot.calls.programs import run_program
from bot.errors import UserError
from bot.i18n import _
from bot.secrets import remember_secret, secret_from_environment

T = TypeVar("T")

KEY_COMMAND_SECONDS = 30


def web_address(text: str) -> str:
    try:
        AnyHttpUrl(text)
        valid = bool((urlsplit(text).hostname or "").encode("idna"))  # Pydantic alone would mend "http:/host".
    except ValueError:
        valid = False
    if not valid or not text.isprintable() or " " in text:
        raise ValueError(_("it must be a web address that begins with http:// or https://"))
    return text


Address = Annotated[str, AfterValidator(web_address)]
# The pattern also stops most keys that are pasted in place of a name from being repeated in an error.
Variable = Annotated[str, Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")]
Command = Annotated[tuple[str, ...], Field(min_length=1)]


class Key:
    """Empty for an endpoint that needs none."""

    def __init__(self, value: str = "") -> None:
        self._value = remember_secret(value)

    async def use(self, send: Callable[[str], Awaitable[T]]) -> T:
        return await send(self._value)


class CommandKey(Key):
    """The command is run when the key is first needed, and again when it is refused."""

    def __init__(self, command: tuple[str, ...], folder: Path) -> None:
        super().__init__()
        self._command, self._folder, self._turn = command, folder, asyncio.Lock()

    async def use(self, send: Callable[[str], Awaitable[T]]) -> T:
        key = self._value or await self._other_than("")
        try:
            return await send(key)
        except KeyRefused:
            if (fresh := await self._other_than(key)) == key:
                raise
            return await send(fresh)

    async def _other_than(self, stale: str) -> str:
        async with self._turn:
            if self._value == stale:
                self._value = remember_secret(await self._printed())
        return self._value

    async def _printed(self) -> str:
        try:
            async with asyncio.timeout(KEY_COMMAND_SECONDS):
                key = (
                    (await run_program("api_key_command", self._command, self._folder)).decode(errors="replace").strip()
                )
        except CallFailed as failure:
            raise CallFailed(Fault.FATAL, failure.cause, failure.detail) from None
        except TimeoutError:
            cause = _("{who} did not answer within {seconds:g} seconds.")
            raise CallFailed(Fault.FATAL, cause.format(who="api_key_command", seconds=KEY_COMMAND_SECONDS)) from None
        if not (key and _fits_a_header(key)):
            raise CallFailed(Fault.FATAL, _("api_key_command must print the key on one line, and nothing else."))
        return key


class KeySettings(CallSettings):
    api_key_env: Variable | None = None
    api_key_command: Command | None = None

    @model_validator(mode="after")
    def _has_one_key(self) -> Self:
        if {"api_key_env", "api_key_command"} <= self.model_fields_set:
            raise ValueError(_("give api_key_env or api_key_command, not both"))
        return self

    @property
    def names_a_key(self) -> bool:
        return bool(self.api_key_env or self.api_key_command)

    def key(self, who: str, folder: Path, endpoints: Endpoints) -> Key:
        if command := self.api_key_command:
            return endpoints.kept((command, folder), lambda: CommandKey(command, folder))
        return Key(required_secret(who, self.api_key_env) if self.api_key_env else "")


def required_secret(who: str, variable: str) -> str:
    value = secret_from_environment(variable)
    if not value:
        message = _("{who} needs the variable {variable}. Set it in the environment or in .env.")
        raise UserError(message.format(who=who, variable=variable))
    if not _fits_a_header(value):
        message = _("{variable} holds a character that cannot be sent in a header. Copy its value again.")
        raise UserError(message.format(variable=variable))
    return value


def _fits_a_header(value: str) -> bool:
    return value.isascii() and value.isprintable()
