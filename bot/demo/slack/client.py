"""One person's Slack client: it builds the payloads of their actions, and shows the bot's acks."""

from dataclasses import dataclass, field

from bot.demo.slack.blocks import Json, controls, options
from bot.demo.slack.state import Refusal, ResponseUrl, Trigger, User, Workspace
from bot.demo.slack.surfaces import Message, View, new_id
from bot.demo.slack.text import best_match, block_text, words
from bot.demo.slack.transport import Transport


@dataclass(frozen=True)
class Submission:
    """`errors` is by input label. `ack` is None if the client itself refused to send the form."""

    errors: dict[str, str] = field(default_factory=dict)
    ack: Json | None = None

    def error(self, label: str) -> str:
        return next((text for name, text in self.errors.items() if name.startswith(label)), "")


class Client:
    def __init__(self, workspace: Workspace, transport: Transport, user: User) -> None:
        self.slack, self.transport, self.user = workspace, transport, user
        self.sent: list[Json] = []

    async def emit(self, event: Json, attempt: int = 0) -> Json:
        slack = self.slack
        payload = {
            "type": "event_callback",
            "team_id": slack.team_id,
            "api_app_id": slack.app_id,
            "event_id": new_id("Ev"),
            "event_time": int(float(slack.next_ts())),
            "event": {**event, "user": self.user.id, "event_ts": slack.next_ts()},
            "authorizations": [{"team_id": slack.team_id, "user_id": slack.bot_user_id, "is_bot": True}],
        }
        self.sent.append(payload)
        await self.transport.send_event(payload, attempt)
        return payload

    async def interact(self, payload: Json, source: Message | None = None) -> Json:
        """Send a payload as this person, with a new trigger and response_url, and return the ack."""
        await self.transport.connected()
        slack, user, key = self.slack, self.user, new_id("")
        if "command" in payload:
            channel = payload["channel_id"]
            payload = {"team_id": slack.team_id, **payload, "user_id": user.id, "user_name": user.name}
        else:
            channel = payload.get("channel", {}).get("id")
            who = {"id": user.id, "username": user.name, "name": user.name, "team_id": slack.team_id}
            payload = {"team": {"id": slack.team_id, "domain": "stand-in"}, **payload, "user": who}
        payload["api_app_id"] = slack.app_id
        if payload.get("type") != "view_closed":
            in_modal = "actions" in payload and payload.get("view", {}).get("type") == "modal"
            slack.triggers[key], payload["trigger_id"] = Trigger(user=user, in_modal=in_modal), key
        if channel:
            slack.response_urls[key] = ResponseUrl(user=user, channel=channel, source=source)
            payload["response_url"] = f"{slack.url}/respond/{key}"
        self.sent.append(payload)
        ack = await self.transport.send(payload)
        if ack and "command" in payload:
            try:
                only_for = None if ack.get("response_type") == "in_channel" else user.id
                slack.post(channel, slack.accept_message(ack), only_for=only_for)
            except Refusal as refusal:
                slack.note("command ack", refusal)
        return ack

    async def click(self, text: str, on: Message | View, near: str | None) -> Json:
        action = await self.slack.until(
            lambda: _find_action(on.payload, text, near), lambda: f"No button {text!r} (near {near!r}) on {on!r}"
        )
        return await self.act(action, on)

    async def act(self, action: Json, on: Message | View) -> Json:
        payload = {"type": "block_actions", "actions": [{**action, "action_ts": self.slack.next_ts()}]}
        if isinstance(on, View):
            await self.interact({**payload, **inside(on)})
        else:
            container = {"message_ts": on.ts, "channel_id": on.channel, "is_ephemeral": bool(on.only_for)}
            thread = {"thread_ts": on.thread_ts} if on.thread_ts else {}
            where = {"container": {"type": "message", **container, **thread}, "channel": self.channel_of(on)}
            await self.interact({**payload, **where, **({} if on.only_for else {"message": on.payload})}, on)
        return self.sent[-1]

    def channel_of(self, message: Message) -> Json:
        return {"id": message.channel, "name": self.channel_name(message.channel)}

    def channel_name(self, channel_id: str) -> str:
        channel = self.slack.channels[channel_id]
        return "directmessage" if channel.is_im else "privategroup" if channel.private else channel.name

    async def submit(self, view: View, payload: Json) -> Submission:
        ack = await self.interact(payload)
        labels = {key[0]: words(block["label"]) for key, (block, _element) in view.inputs.items() if "label" in block}
        errors: dict[str, str] = {}
        try:
            match ack.get("response_action"):
                case None if not ack:
                    self.dismiss(view)
                case "clear":
                    self.user.modals.clear()
                case "update":
                    view.show(self.slack.accept_view(ack.get("view", {}), "modal"))
                case "push":
                    self.slack.push(self.user, ack.get("view", {}))
                case "errors" if ack.get("errors") and ack["errors"].keys() <= labels.keys():
                    errors = {labels[block_id]: text for block_id, text in ack["errors"].items()}
                case _:
                    raise Refusal("invalid_response", [f"{ack} does not fit a view with the inputs {list(labels)}"])
        except Refusal as refusal:
            self.slack.note("view_submission ack", refusal)
            raise AssertionError(f"Slack refused the ack: {refusal.error} {refusal.details}") from refusal
        self.slack.changed()
        return Submission(errors, ack)

    async def resend(self, payload: Json) -> Submission:
        if payload.get("view", {}).get("type") == "modal":
            # The bot answers in the view that the payload names, so this person is given one like it.
            view = View(payload["view"])
            self.user.modals[:] = [view]
            ids = {"id": view.id, "root_view_id": view.id, "previous_view_id": None, "hash": view.hash}
            payload = {**payload, **inside(view), "view": {**payload["view"], **ids}}
            if payload["type"] == "view_submission":
                return await self.submit(view, payload)
        container = payload.get("container", {})
        channel = self.slack.channels.get(container.get("channel_id"))
        source = channel.messages.get(container["message_ts"]) if channel else None
        return Submission(ack=await self.interact(payload, source))

    def dismiss(self, view: View) -> None:
        self.user.modals[:] = [each for each in self.user.modals if each is not view]
        self.slack.changed()


def inside(view: View) -> Json:
    return {"container": {"type": "view", "view_id": view.id}, "view": view.describe()}


def _find_action(payload: Json, text: str, near: str | None) -> Json | None:
    """The first button or menu item that reads `text`, or else begins with it, from the block that holds `near` on."""
    blocks = payload.get("blocks") or []
    if near is not None:
        blocks = next((blocks[index:] for index, block in enumerate(blocks) if near in block_text(block)), [])
    found: list[tuple[str, Json]] = []
    for block in blocks:
        for element in controls(block):
            action = {"type": element["type"], "block_id": block["block_id"], "action_id": element["action_id"]}
            if element["type"] == "button":
                pressed: Json = {key: element[key] for key in ("text", "value", "style") if key in element}
                found.append((words(element["text"]), {**action, **pressed}))
            elif element["type"] == "overflow" or (element["type"] == "static_select" and "ts" in payload):
                found += [(words(each["text"]), {**action, "selected_option": each}) for each in options(element)]
    return best_match(text, found)
