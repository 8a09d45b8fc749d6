"""Slack's retries of events, and its signed HTTP requests."""

import asyncio
import json
import time
from urllib.parse import urlencode

import aiohttp
from slack_sdk.signature import SignatureVerifier

from bot.demo.slack.blocks import Json
from bot.demo.slack.transport import NotAcknowledged, Transport

EVENT_RETRIES = 3


_HTTP_RETRY_SECONDS = 0.5


class RetryingTransport(Transport):
    def __init__(self, workspace):
        super().__init__(workspace)
        self._retries = set()

    @property
    def reachable(self):
        return bool(self._slack.request_url or self.sockets)

    async def close(self):
        for task in self._retries:
            task.cancel()
        await asyncio.gather(*self._retries, return_exceptions=True)
        await super().close()

    async def _deliver(self, payload, attempt):
        url = self._slack.request_url
        return await (self._post(url, payload, attempt) if url else super()._deliver(payload, attempt))

    async def send_event(self, payload: Json, attempt: int = 0) -> None:
        """Try now. Retries go on in the background, each as soon as the bot is there, not after Slack's minutes."""
        if not await self._acknowledged(payload, attempt):
            task = asyncio.create_task(self._retry(payload, attempt + 1))
            self._retries.add(task)
            task.add_done_callback(self._retries.discard)

    async def _retry(self, payload: Json, first: int) -> None:
        for attempt in range(first, EVENT_RETRIES + 1):
            if self._slack.request_url:
                await asyncio.sleep(_HTTP_RETRY_SECONDS * attempt)
            while not self.reachable:
                await self._slack.next_change()
            if await self._acknowledged(payload, attempt):
                return

    async def _acknowledged(self, payload: Json, attempt: int) -> bool:
        try:
            await self.send(payload, attempt)
        except NotAcknowledged:
            return False
        return True

    async def _post(self, url: str, payload: Json, attempt: int) -> Json:
        if "event" in payload:
            body, content_type = json.dumps(payload), "application/json"
        else:
            body = urlencode(payload if "command" in payload else {"payload": json.dumps(payload)})
            content_type = "application/x-www-form-urlencoded"
        now = str(int(time.time()))
        signature = SignatureVerifier(self._slack.signing_secret).generate_signature(timestamp=now, body=body)
        headers = {"Content-Type": content_type, "X-Slack-Request-Timestamp": now, "X-Slack-Signature": str(signature)}
        if attempt:
            headers |= {"X-Slack-Retry-Num": str(attempt), "X-Slack-Retry-Reason": "http_timeout"}
        async with aiohttp.request("POST", url, data=body, headers=headers, raise_for_status=True) as response:
            if not (text := await response.text()):
                return {}
            return dict(json.loads(text)) if response.content_type == "application/json" else {"text": text}
