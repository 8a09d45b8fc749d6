"""The Web API's methods that the demo needs. Each returns its answer, or raises a Refusal."""

import time
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from bot.demo.slack.blocks import Json
from bot.demo.slack.state import Channel, Refusal, Trigger, User, Workspace
from bot.demo.slack.surfaces import Message, View

RESPONSE_URL_USES = 5
RESPONSE_URL_SECONDS = 30 * 60


class WebApi:
    def __init__(self, workspace: Workspace) -> None:
        self._slack = workspace
        self._methods: dict[str, tuple[Callable[[Json], Json], str | None]] = {
            "auth.test": (self._auth_test, None),
            "apps.connections.open": (self._open_connection, None),
            "chat.postMessage": (self._post_message, "chat:write"),
            "chat.postEphemeral": (self._post_ephemeral, "chat:write"),
            "chat.update": (self._update_message, "chat:write"),
            "chat.getPermalink": (self._permalink, None),
            "conversations.replies": (self._replies, None),
            "conversations.info": (self._channel_info, None),
            "files.getUploadURLExternal": (self._refuse_upload, "files:write"),
            "users.info": (self._user_info, "users:read"),
            "views.open": (self._open_view, None),
            "views.push": (self._push_view, None),
            "views.update": (self._update_view, None),
        }

    def call(self, method: str, token: str, arguments: Json) -> Json:
        if method not in self._methods:
            raise Refusal("unknown_method", ["the stand-in has no such method"])
        if token not in (self._slack.bot_token, self._slack.app_token):
            raise Refusal("invalid_auth" if token else "not_authed")
        if (token == self._slack.app_token) != (method == "apps.connections.open"):
            raise Refusal("not_allowed_token_type")
        answer, scope = self._methods[method]
        if scope:
            self._slack.require(scope)
        return answer(arguments)

    def _refuse_upload(self, _arguments: Json) -> Json:
        raise Refusal("file_uploads_disabled")

    def respond(self, key: str, body: Json) -> Json:
        """A post to a response_url."""
        url = self._slack.response_urls[key]
        url.uses += 1
        if url.uses > RESPONSE_URL_USES:
            raise Refusal("used_url", [f"a response_url works {RESPONSE_URL_USES} times"])
        if time.monotonic() - url.issued > RESPONSE_URL_SECONDS:
            raise Refusal("expired_url")
        if url.source and body.get("delete_original"):
            self._slack.channels[url.channel].messages.pop(url.source.ts, None)
            url.user.inbox[:] = [message for message in url.user.inbox if message is not url.source]
        elif url.source and body.get("replace_original", True):  # For a button, replacing is Slack's default.
            url.source.edit(**{"blocks": None, **self._slack.accept_message(body)})
        else:
            only_for = None if body.get("response_type") == "in_channel" else url.user.id
            self._slack.post(url.channel, self._slack.accept_message(body), body.get("thread_ts"), only_for)
        return {}

    def _auth_test(self, arguments: Json) -> Json:
        slack = self._slack
        names = {"url": "https://stand-in.slack.invalid/", "team": "Stand-in", "user": "codeer"}
        return {**names, "team_id": slack.team_id, "user_id": slack.bot_user_id, "bot_id": slack.bot_id}

    def _open_connection(self, arguments: Json) -> Json:
        return {"url": f"{self._slack.url.replace('http', 'ws', 1)}/socket"}

    def _post_message(self, arguments: Json) -> Json:
        message = self._slack.post(
            self._writable(arguments.get("channel")).id,
            self._slack.accept_message(arguments),
            arguments.get("thread_ts"),
        )
        return {"channel": message.channel, "ts": message.ts, "message": message.payload}

    def _post_ephemeral(self, arguments: Json) -> Json:
        channel, user = self._writable(arguments.get("channel")), self._user(arguments.get("user"))
        content = self._slack.accept_message(arguments)
        return {"message_ts": self._slack.post(channel.id, content, arguments.get("thread_ts"), user.id).ts}

    def _update_message(self, arguments: Json) -> Json:
        channel = self._writable(self._visible(arguments.get("channel")).id)
        message = message_in(channel, arguments.get("ts"), "message_not_found")
        if message.payload.get("bot_id") != self._slack.bot_id:
            raise Refusal("cant_update_message")
        message.edit(**{"blocks": None, **self._slack.accept_message(arguments)})
        return {"channel": channel.id, "ts": message.ts, "message": message.payload}

    def _permalink(self, arguments: Json) -> Json:
        channel = self._visible(arguments.get("channel"))
        message = message_in(channel, arguments.get("message_ts"), "message_not_found")
        link = f"https://stand-in.slack.invalid/archives/{channel.id}/p{message.ts.replace('.', '')}"
        thread = f"?thread_ts={message.thread_ts}&cid={channel.id}" if message.thread_ts else ""
        return {"channel": channel.id, "permalink": link + thread}

    def _replies(self, arguments: Json) -> Json:
        first = message_in(self._readable(arguments), arguments.get("ts"), "thread_not_found")
        page = self._page(first.replies, arguments)
        # Accounts differ on whether the parent heads every page; a reader has to cope if it does.
        return {**page, "messages": [_as_read(first, arguments), *page["messages"]]}

    def _page(self, messages: list[Message], arguments: Json) -> Json:
        oldest, latest = Decimal(str(arguments.get("oldest") or 0)), Decimal(str(arguments.get("latest") or "inf"))
        ends = (oldest, latest) if _is_set(arguments, "inclusive") else ()
        within = [each for each in messages if oldest < Decimal(each.ts) < latest or Decimal(each.ts) in ends]
        start = int(arguments.get("cursor") or 0)
        end = start + min(int(arguments.get("limit") or 100), self._slack.page_size)
        more = {"response_metadata": {"next_cursor": str(end)}} if end < len(within) else {}
        return {"messages": [_as_read(each, arguments) for each in within[start:end]], "has_more": bool(more), **more}

    def _channel_info(self, arguments: Json) -> Json:
        channel = self._visible(arguments.get("channel"))
        self._slack.require(f"{channel.scope_family}:read")
        return {"channel": describe_channel(channel)}

    def _user_info(self, arguments: Json) -> Json:
        user = self._user(arguments.get("user"))
        return {
            "user": {
                "id": user.id,
                "team_id": user.other_team or self._slack.team_id,
                "name": user.name,
                "real_name": user.name,
                "profile": {"display_name": user.name, "real_name": user.name},
                "deleted": False,
                "is_admin": user.admin or user.owner,
                "is_owner": user.owner,
                "is_bot": user.bot,
                "tz": user.tz,
                **({"locale": user.locale} if _is_set(arguments, "include_locale") else {}),
            }
        }

    def _open_view(self, arguments: Json) -> Json:
        trigger = self._trigger(arguments)
        if trigger.in_modal:
            raise Refusal("invalid_trigger_id", ["a control inside a modal must push its view"])
        trigger.user.modals[:] = [View(self._slack.accept_view(arguments.get("view", {}), "modal"))]
        return self._opened(trigger)

    def _push_view(self, arguments: Json) -> Json:
        trigger = self._trigger(arguments)
        if not trigger.user.modals:
            raise Refusal("not_found", [] if trigger.in_modal else ["there is no modal to push onto"])
        self._slack.push(trigger.user, arguments.get("view", {}))
        return self._opened(trigger)

    def _update_view(self, arguments: Json) -> Json:
        external_id = arguments.get("external_id")
        for user in self._slack.users.values():
            for view in filter(None, [*user.modals, user.home]):
                if view.id == arguments.get("view_id") or (
                    external_id and view.payload.get("external_id") == external_id
                ):
                    return self._replace(view, arguments)
        raise Refusal("not_found")

    def _replace(self, view: View, arguments: Json) -> Json:
        if (arguments.get("hash") or view.hash) != view.hash:
            raise Refusal("hash_conflict")
        view.show(self._slack.accept_view(arguments.get("view", {}), view.payload["type"]))
        return {"view": view.describe()}

    def _trigger(self, arguments: Json) -> Trigger:
        trigger = self._slack.triggers.get(arguments.get("trigger_id", ""))
        if trigger is None:
            raise Refusal("invalid_trigger_id", ["no such trigger"])
        if trigger.used:
            raise Refusal("exchanged_trigger_id", ["a trigger works once"])
        if time.monotonic() - trigger.issued > self._slack.deadline:
            raise Refusal("expired_trigger_id", [f"a trigger lives {self._slack.deadline} s"])
        return trigger

    def _opened(self, trigger: Trigger) -> Json:
        trigger.used = True
        self._slack.modal_open_seconds.append(time.monotonic() - trigger.issued)
        return {"view": trigger.user.modals[-1].describe()}

    def _user(self, user_id: Any) -> User:
        if user_id not in self._slack.users:
            raise Refusal("user_not_found")
        return self._slack.users[user_id]

    def _visible(self, channel_id: Any) -> Channel:
        channel = self._slack.channels.get(channel_id)
        if channel is None or (channel.private and not channel.bot_is_member):
            raise Refusal("channel_not_found")
        return channel

    def _readable(self, arguments: Json) -> Channel:
        channel = self._visible(arguments.get("channel"))
        self._slack.require(f"{channel.scope_family}:history")
        return joined_channel(channel)

    def _writable(self, target: Any) -> Channel:
        channel = self._slack.dm(target) if target in self._slack.users else self._visible(target)
        if channel.archived:
            raise Refusal("is_archived")
        return channel if "chat:write.public" in self._slack.scopes else joined_channel(channel)


def joined_channel(channel: Channel) -> Channel:
    if not channel.bot_is_member:
        raise Refusal("not_in_channel")
    return channel


def message_in(channel: Channel, ts: Any, error: str) -> Message:
    if ts not in channel.messages:
        raise Refusal(error)
    return channel.messages[ts]


def _is_set(arguments: Json, name: str) -> bool:
    return str(arguments.get(name)).lower() in ("1", "true")


def _as_read(message: Message, arguments: Json) -> Json:
    if "metadata" not in message.payload or _is_set(arguments, "include_all_metadata"):
        return message.payload
    return {**message.payload, "metadata": {"event_type": message.payload["metadata"]["event_type"]}}


def describe_channel(channel: Channel) -> Json:
    common = {"id": channel.id, "is_im": channel.is_im, "is_archived": channel.archived}
    if channel.is_im:  # Slack says nothing of a direct message's privacy or membership.
        return {**common, "user": channel.dm_with}
    sharing = {"is_shared": channel.shared, "is_ext_shared": channel.shared}
    return {
        **common,
        **sharing,
        "name": channel.name,
        "is_private": channel.private,
        "is_member": channel.bot_is_member,
    }
