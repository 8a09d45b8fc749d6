"""Running a program that the config names. It gets no shell and none of our secrets, and leaves no child behind."""

import asyncio
import os
import signal
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from bot.calls.failures import CallFailed, Fault, read_capped
from bot.i18n import _
from bot.secrets import environment_without_secrets

ERROR_BYTES = 2000  # From the end of standard error.


async def run_program(
    who: str, command: Sequence[str], folder: Path, given: bytes = b"", variables: Mapping[str, str] | None = None
) -> bytes:
    """Its standard output. Raises CallFailed unless it exits with 0. The caller sets the time limit."""
    pipe = asyncio.subprocess.PIPE
    try:
        process = await asyncio.create_subprocess_exec(
            *command,
            cwd=folder,
            env={**environment_without_secrets(), **(variables or {})},
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            start_new_session=True,
        )
    except (OSError, ValueError) as error:
        cause = _("{who} could not be started. Check its command in the config.").format(who=who)
        raise CallFailed(Fault.FATAL, cause, f"{command[0]}: {getattr(error, 'strerror', error)}") from None
    assert process.stdin and process.stdout and process.stderr
    process.stdin.write(given)
    process.stdin.close()
    errors, exited = asyncio.create_task(_tail(process.stderr)), asyncio.create_task(_end_children_on_exit(process))
    try:
        output = await read_capped(who, _chunks(process.stdout))
        await exited
        if process.returncode:
            cause = _("{who} exited with code {code}.").format(who=who, code=process.returncode)
            raise CallFailed(Fault.REJECTED, cause, (await errors).strip()[-300:])
        return output
    finally:
        errors.cancel()
        exited.cancel()
        _kill(process)
        # A pipe that nobody reads would keep the process from being collected.
        await asyncio.shield(asyncio.gather(_tail(process.stdout), process.wait(), return_exceptions=True))


async def _end_children_on_exit(process: asyncio.subprocess.Process) -> None:
    """A child that lived on would hold the pipes open, and `wait` waits for those."""
    pause = 0.001
    while process.returncode is None:  # noqa: ASYNC110
        await asyncio.sleep(pause := min(pause * 1.5, 0.05))
    _kill(process)


def _kill(process: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)


async def _chunks(stream: asyncio.StreamReader) -> AsyncIterator[bytes]:
    while chunk := await stream.read(2**16):
        yield chunk


async def _tail(stream: asyncio.StreamReader) -> str:
    kept = b""
    async for chunk in _chunks(stream):
        kept = (kept + chunk)[-ERROR_BYTES:]
    return kept.decode(errors="replace")
