"""All that a person can do in Slack, beyond what the demo's people do."""

from typing import Any

from bot.demo.slack.blocks import Json, options
from bot.demo.slack.client import Submission
from bot.demo.slack.form import Form, Key
from bot.demo.slack.person import Person
from bot.demo.slack.surfaces import Message, View, holds_many
from bot.demo.slack.text import best_match, shown, words
from tests.support.slack import rules


class FullForm(Form):
    async def submit(self, lose_untouched=False):
        errors = {
            words(block["label"]): error
            for key, (block, _element) in self.view.inputs.items()
            if block["type"] == "input" and (error := _client_error(block, self.view.values[key]))
        }
        self._check_in_sight()
        return Submission(errors) if errors else await super().submit(lose_untouched)

    @property
    def is_open(self) -> bool:
        return self.view in (*self._client.user.modals, self._client.user.home)

    def options(self, label: str) -> list[str]:
        return [words(option["text"]) for option in options(self.view.inputs[self._input(label)][1])]

    async def shows(self, text: str) -> "Form":
        await self._slack.until(lambda: text in self.text, lambda: f"No {text!r} in {self!r}")
        return self

    async def click(self, text: str, near: str | None = None) -> Json:
        return await self._client.click(text, self.view, near)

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

    async def close(self) -> None:
        clears = self.payload.get("clear_on_close", False)
        for view in list(self._client.user.modals) if clears else [self.view]:
            self._client.dismiss(view)
        if self.payload.get("notify_on_close"):
            await self._client.interact({"type": "view_closed", "view": self.view.describe(), "is_cleared": clears})

    def _option(self, key: Key, choice: str) -> Json | str:
        element = self.view.inputs[key][1]
        if element["type"].endswith(("users_select", "conversations_select")):
            return choice
        offered = options(element)
        if option := best_match(choice, [(shown(each), each) for each in offered]):
            return option
        raise AssertionError(f"No option {choice!r} among {shown(offered)}")


def _client_error(block: Json, value: Any) -> str | None:
    if not (value.strip() if isinstance(value, str) else value):
        return None if block.get("optional") else "Please complete this required field."
    least, most = block["element"].get("min_length", 0), block["element"].get("max_length", rules.INPUT_VALUE)
    if isinstance(value, str) and not least <= len(value) <= most:
        return f"Enter between {least} and {most} characters."
    return None


class FullPerson(Person):
    form_class = FullForm

    async def shortcut(self, message: Message, name: str) -> None:
        """`name` is a shortcut's name in the message menu, or its callback id."""
        self._slack.require("commands")
        await self._client.interact(
            {
                "type": "message_action",
                "callback_id": self._slack.shortcuts.get(name, name),
                "action_ts": self._slack.next_ts(),
                "channel": self._client.channel_of(message),
                "message_ts": message.ts,
                "message": message.payload,
            }
        )

    async def resend(self, payload: Json) -> Submission:
        """Send anyone's earlier command, click or submission as this person, whatever they can see."""
        return await self._client.resend(payload)

    async def open_home(self) -> Form:
        """Wait until the bot has published Home anew."""
        await self._client.transport.connected()
        before = self.user.home.hash if self.user.home else None
        seen = {"view": self.user.home.describe()} if self.user.home else {}
        await self._client.emit(
            {"type": "app_home_opened", "tab": "home", "channel": self._slack.dm(self.id).id, **seen}
        )

        def published() -> View | None:
            return self.user.home if self.user.home and self.user.home.hash != before else None

        return FullForm(self._client, await self._slack.until(published, lambda: f"No new Home for {self.id}."))
