"""A modal or the Home tab in a person's hands. Inputs are found by how their label or placeholder begins."""

from typing import Any

from bot.demo.slack.blocks import Json
from bot.demo.slack.client import Client, Submission
from bot.demo.slack.surfaces import View, state_of
from bot.demo.slack.text import best_match, shown, words

Key = tuple[str, str]


class Form:
    def __init__(self, client: Client, view: View) -> None:
        self._client, self._slack, self.view = client, client.slack, view

    @property
    def text(self) -> str:
        return self.view.text

    @property
    def title(self) -> str:
        return words(self.payload.get("title"))

    @property
    def buttons(self) -> list[str]:
        return self.view.buttons

    @property
    def labels(self) -> list[str]:
        return [words(block["label"]) for block in self.payload["blocks"] if block["type"] == "input"]

    @property
    def payload(self) -> Json:
        return self.view.payload

    def value(self, label: str) -> Any:
        """The text, the chosen option's text, or a list of those; None if empty."""
        return shown(self.view.values[self._input(label)])

    async def fill(self, label: str, text: str) -> None:
        await self._set(await self._appears(label), text)

    def submission(self, lose_untouched: bool = False) -> Json:
        """The payload that submitting would send, for `Person.resend`."""
        return {"type": "view_submission", "view": self.view.describe(lose_untouched), "response_urls": []}

    async def submit(self, lose_untouched: bool = False) -> Submission:
        """`lose_untouched` empties the inputs left at their initial value, as Slack is reported to do at times."""
        self._check_in_sight()
        return await self._client.submit(self.view, self.submission(lose_untouched))

    def _check_in_sight(self) -> None:
        if self._client.user.modals[-1:] != [self.view] or "submit" not in self.payload:
            raise AssertionError(f"No submit button is in sight for {self!r}")

    def _find(self, label: str) -> Key | None:
        inputs = self.view.inputs.items()
        names = [(words(block.get("label") or block.get("text")), key) for key, (block, _element) in inputs]
        placeholders = [(words(element.get("placeholder")), key) for key, (_block, element) in inputs]
        return best_match(label, names + placeholders)

    def _input(self, label: str) -> Key:
        if key := self._find(label):
            return key
        raise AssertionError(f"No input {label!r} in {self!r}")

    async def _appears(self, label: str) -> Key:
        return await self._slack.until(lambda: self._find(label), lambda: f"No input {label!r} in {self!r}")

    async def _set(self, key: Key, value: Any) -> None:
        block, element = self.view.inputs[key]
        self.view.values[key] = value
        self.view.touched.add(key)
        if block["type"] != "input" or block.get("dispatch_action"):
            await self._client.act({"block_id": key[0], "action_id": key[1], **state_of(element, value)}, self.view)

    def __repr__(self) -> str:
        return repr(self.view)
