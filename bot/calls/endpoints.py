"""What the process keeps for each endpoint: its pacer and its open connections."""

import re
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Hashable, Iterable
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from typing import Any, TypeVar, cast
from urllib.parse import parse_qsl

from bot.calls.caller import Caller, CallSettings
from bot.calls.meter import Meter, Role
from bot.calls.pacer import Pacer

T = TypeVar("T")
Client = TypeVar("Client", bound=AbstractAsyncContextManager[Any])


async def drop_login(request: Any) -> None:
    """A request hook. httpx has made an address's login into a header, and aiohttp refuses to be given both."""
    if request.url.userinfo:
        request.url = request.url.copy_with(userinfo=b"")


class Endpoints:
    def __init__(self) -> None:
        self._pacers: defaultdict[str, Pacer] = defaultdict(Pacer)
        self._kept: dict[Hashable, object] = {}
        self._closing = AsyncExitStack()
        self.unshown: set[str] = set()  # Settings that may be secrets, should the exchange repeat them.
        self.exchange: bytearray | None = None  # While it is set, all that is sent and received is added to it.

    def caller(self, url: str, role: Role, name: str, config: CallSettings, meter: Meter) -> Caller:
        return Caller(self._pacers[url.rstrip("/")], role, name, config, meter)

    def kept(self, key: Hashable, build: Callable[[], T]) -> T:
        """What is kept under `key`, built on first use."""
        if key not in self._kept:
            self._kept[key] = build()
        return cast(T, self._kept[key])

    def client(self, key: Hashable, build: Callable[[], Client]) -> Client:
        """Closed with the process."""
        return self.kept(key, lambda: self._closing.push_async_exit(build()))

    def trace(self, data: bytes) -> None:
        if self.exchange is not None:
            self.exchange += data

    def trace_request(self, method: str, url: str, header_names: Iterable[str], body: bytes) -> None:
        """A login, a query and any header's value may be a key, so they are left out."""
        if self.exchange is not None:
            self.unshown.update(value for _name, value in parse_qsl(url.partition("?")[2]))
            shown = re.sub(r"//[^/]*@", "//", url.partition("?")[0]) + "?…" * ("?" in url)
            self.trace(
                f"\n\n> {method} {shown}\n> Headers: {', '.join(header_names) or 'none'}\n".encode() + body + b"\n\n"
            )

    def trace_status(self, status: int) -> None:
        self.trace(b"< %d\n" % status)

    def traced(self, chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
        async def tracing() -> AsyncIterator[bytes]:
            async for chunk in chunks:
                self.trace(chunk)
                yield chunk

        return chunks if self.exchange is None else tracing()

    async def close(self) -> None:
        await self._closing.aclose()
