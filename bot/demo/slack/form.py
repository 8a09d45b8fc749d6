"""A modal or the Home tab in a person's hands. Inputs are found by how their label or placeholder begins."""

from typing import Any

from bot.demo.slack import rules
from bot.demo.slack.blocks import Json, options
from bot.demo.slack.client import Client, Submission
from bot.demo.slack.surfaces import View, holds_many, state_of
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

    @property
    def is_open(self) -> bool:
        return self.view in (*self._client.user.modals, self._client.user.home)

    def value(self, label: str) -> Any:
        """The text, the chosen option's text, or a list of those; None if empty."""
        return shown(self.view.values[self._input(label)])

    def options(self, label: str) -> list[str]:
        return [words(option["text"]) for option in options(self.view.inputs[self._input(label)][1])]

    async def shows(self, text: str) -> "Form":
        await self._slack.until(lambda: text in self.text, lambda: f"No {text!r} in {self!r}")
        return self

    async def click(self, text: str, near: str | None = None) -> Json:
        return await self._client.click(text, self.view, near)

    async def fill(self, label: str, text: str) -> None:
        await self._set(await self._appears(label), text)

    async def choose(self, label: str, *choices: str) -> None:
        """Replace the selection. Options go by their text; people and conversations by their id."""
        key = await self._appears(label)
        element = self.view.inputs[key][1]
        most = element.get("max_selected_items", len(choices)) if holds_many(element) else 1
        if len(choices) > most:
            raise AssertionError(f"{label!r} takes at most {most}.")
        chosen = [self._option(key, choice) for choice in choices]
        await self._set(key, chosen if holds_many(element) else next(iter(chosen), None))

    async def tick(self, text: str, on: bool = True) -> None:
        """Tick or clear the checkbox with this text, and leave its neighbours."""

        def find() -> tuple[Key, Json] | None:
            boxes = [(key, each) for key, (_block, each) in self.view.inputs.items() if each["type"] == "checkboxes"]
            return best_match(text, [(shown(box), (key, box)) for key, each in boxes for box in each["options"]])

        key, box = await self._slack.until(find, lambda: f"No checkbox {text!r} in {self!r}")
        others = [each for each in self.view.values[key] or [] if each["value"] != box["value"]]
        await self._set(key, [*others, box] if on else others)

    def attach(self, label: str, name: str, content: bytes) -> None:
        key = self._input(label)
        files = [*(self.view.values[key] or []), self._slack.add_file(name, content).payload]
        if len(content) > rules.INPUT_FILE_BYTES or len(files) > self.view.inputs[key][1].get("max_files", 10):
            raise AssertionError(f"Slack would not take {name}: too large, or one file too many.")
        self.view.values[key] = files
        self.view.touched.add(key)

    def submission(self, lose_untouched: bool = False) -> Json:
        """The payload that submitting would send, for `Person.resend`."""
        return {"type": "view_submission", "view": self.view.describe(lose_untouched), "response_urls": []}

    async def submit(self, lose_untouched: bool = False) -> Submission:
        """`lose_untouched` empties the inputs left at their initial value, as Slack is reported to do at times."""
        if self._client.user.modals[-1:] != [self.view] or "submit" not in self.payload:
            raise AssertionError(f"No submit button is in sight for {self!r}")
        errors = {
            words(block["label"]): error
            for key, (block, _element) in self.view.inputs.items()
            if block["type"] == "input" and (error := _client_error(block, self.view.values[key]))
        }
        return Submission(errors) if errors else await self._client.submit(self.view, self.submission(lose_untouched))

    async def close(self) -> None:
        clears = self.payload.get("clear_on_close", False)
        for view in list(self._client.user.modals) if clears else [self.view]:
            self._client.dismiss(view)
        if self.payload.get("notify_on_close"):
            await self._client.interact({"type": "view_closed", "view": self.view.describe(), "is_cleared": clears})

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

    def _option(self, key: Key, choice: str) -> Json | str:
        element = self.view.inputs[key][1]
        if element["type"].endswith(("users_select", "conversations_select")):
            return choice
        offered = options(element)
        if option := best_match(choice, [(shown(each), each) for each in offered]):
            return option
        raise AssertionError(f"No option {choice!r} among {shown(offered)}")

    def __repr__(self) -> str:
        return repr(self.view)


def _client_error(block: Json, value: Any) -> str | None:
    if not (value.strip() if isinstance(value, str) else value):
        return None if block.get("optional") else "Please complete this required field."
    least, most = block["element"].get("min_length", 0), block["element"].get("max_length", rules.INPUT_VALUE)
    if isinstance(value, str) and not least <= len(value) <= most:
        return f"Enter between {least} and {most} characters."
    return None
