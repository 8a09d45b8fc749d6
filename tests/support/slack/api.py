"""The rest of the Web API, its files, and faults on demand."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal

from aiohttp import web

from bot.demo.slack.api import WebApi, describe_channel, joined_channel, message_in
from bot.demo.slack.blocks import Json
from bot.demo.slack.state import Refusal
from bot.demo.slack.surfaces import File, View, new_id
from bot.demo.slack.web import Endpoints, bearer
from tests.support.slack import rules

FILE_SHARING_SECONDS = 0.02


class FullWebApi(WebApi):
    def __init__(self, workspace):
        super().__init__(workspace)
        self._upload_names, self.uploads = {}, {}
        self._methods |= {
            "blocks.validate": (self._validate, None),
            "chat.delete": (self._delete_message, "chat:write"),
            "conversations.history": (self._history, None),
            "conversations.join": (self._join, "channels:join"),
            "conversations.open": (self._open_dm, "im:write"),
            "views.publish": (self._publish_view, None),
            "files.getUploadURLExternal": (self._begin_upload, "files:write"),
            "files.completeUploadExternal": (self._complete_upload, "files:write"),
            "files.info": (self._file_info, "files:read"),
        }

    def _update_message(self, arguments):
        if len((arguments.get("text") or "").encode(errors="replace")) > rules.UPDATED_BYTES:
            raise Refusal("msg_too_long", [f"text: at most {rules.UPDATED_BYTES} bytes in an update"])
        return super()._update_message(arguments)

    def _update_view(self, arguments):
        try:
            return super()._update_view(arguments)
        except Refusal as refusal:
            if refusal.error == "not_found":  # What was sent to a view that has been closed is checked too.
                refusal.details = rules.view_problems(arguments.get("view"))
            raise

    def _validate(self, arguments: Json) -> Json:
        if "view" in arguments:
            found = rules.view_problems(arguments["view"])
        else:
            found = rules.problems(arguments.get("message", arguments).get("blocks"), "message")
        if found:
            raise Refusal("invalid_blocks", found)
        return {}

    def _delete_message(self, arguments: Json) -> Json:
        channel = self._visible(arguments.get("channel"))
        message = message_in(channel, arguments.get("ts"), "message_not_found")
        if message.payload.get("bot_id") != self._slack.bot_id:
            raise Refusal("cant_delete_message")
        del channel.messages[message.ts]
        return {"channel": channel.id, "ts": message.ts}

    def _history(self, arguments: Json) -> Json:
        messages = self._readable(arguments).messages.values()
        top = [each for each in messages if not each.thread_ts or each.payload.get("subtype") == "thread_broadcast"]
        return self._page(sorted(top, key=lambda each: Decimal(each.ts), reverse=True), arguments)

    def _join(self, arguments: Json) -> Json:
        channel = self._visible(arguments.get("channel"))
        if channel.private:
            raise Refusal("method_not_supported_for_channel_type")
        if channel.archived:
            raise Refusal("is_archived")
        channel.bot_is_member = True
        return {"channel": describe_channel(channel)}

    def _open_dm(self, arguments: Json) -> Json:
        return {"channel": {"id": self._slack.dm(self._user(arguments.get("users")).id).id}}

    def _publish_view(self, arguments: Json) -> Json:
        user = self._user(arguments.get("user_id"))
        if user.home:
            return self._replace(user.home, arguments)
        user.home = View(self._slack.accept_view(arguments.get("view", {}), "home"))
        return {"view": user.home.describe()}

    def _begin_upload(self, arguments: Json) -> Json:
        if not arguments.get("filename") or not int(arguments.get("length", 0)):
            raise Refusal("missing_argument", ["a file needs a name and a length above zero"])
        if len(arguments.get("alt_txt", "")) > rules.FILE_ALT_TEXT:
            raise Refusal("alt_txt_too_large", [f"alt_txt: at most {rules.FILE_ALT_TEXT} characters"])
        file_id = new_id("F")
        self._upload_names[file_id] = arguments["filename"]
        return {"file_id": file_id, "upload_url": f"{self._slack.url}/upload/{file_id}"}

    def _complete_upload(self, arguments: Json) -> Json:
        ids = [file["id"] for file in arguments.get("files", [])]
        if not ids or not all(each in self._upload_names and each in self.uploads for each in ids):
            raise Refusal("file_not_found")
        channel = joined_channel(self._visible(arguments["channel_id"])) if arguments.get("channel_id") else None
        if channel and channel.archived:
            raise Refusal("is_archived")
        comment = {"text": arguments["initial_comment"]} if arguments.get("initial_comment") else arguments
        content = self._slack.accept_message(comment) if comment.get("text") or comment.get("blocks") else {"text": ""}
        files = [self._slack.add_file(self._upload_names.pop(each), self.uploads.pop(each), each) for each in ids]
        if channel:  # Slack shares a file after it has answered, so a later post can appear first.
            share = (channel.id, content, arguments.get("thread_ts"), files)
            asyncio.get_running_loop().call_later(FILE_SHARING_SECONDS, self._share, *share)
        return {"files": [file.payload for file in files]}

    def _share(self, channel: str, content: Json, thread_ts: str | None, files: list[File]) -> None:
        self._slack.post(channel, {**content, "files": [file.payload for file in files]}, thread_ts).files = files

    def _file_info(self, arguments: Json) -> Json:
        if arguments.get("file") not in self._slack.files:
            raise Refusal("file_not_found")
        return {"file": self._slack.files[arguments["file"]].payload}


@dataclass(frozen=True, kw_only=True)
class Fault:
    status: int = 200
    error: str | None = None  # None: do what was asked, then drop the connection.
    retry_after: int = 0


class FaultyEndpoints(Endpoints):
    def __init__(self, workspace):
        super().__init__(workspace)
        self._api = FullWebApi(workspace)
        self.faults, self.delays = defaultdict(list), {}
        self.routes += [web.post("/upload/{file}", self._upload), web.get("/files/{file}", self._download)]

    async def _answer(self, request, call, perform, refused=200):
        self._slack.calls.append(call)
        if call.method in self.delays:
            await asyncio.sleep(self.delays[call.method])
        if self._slack.outage:
            return web.Response(status=503, text="Service Unavailable")
        fault = self.faults[call.method].pop(0) if self.faults[call.method] else None
        if fault and fault.error:
            headers = {"Retry-After": str(fault.retry_after)} if fault.status == 429 else {}
            return web.json_response({"ok": False, "error": fault.error}, status=fault.status, headers=headers)
        response = await super()._answer(request, call, perform, refused)
        if fault and request.transport:
            request.transport.abort()
        return response

    async def _upload(self, request: web.Request) -> web.Response:
        self._api.uploads[request.match_info["file"]] = content = await request.read()
        return web.Response(text=f"OK - {len(content)}")

    async def _download(self, request: web.Request) -> web.Response:
        if bearer(request) != self._slack.bot_token or "files:read" not in self._slack.scopes:
            return web.Response(
                text="<!DOCTYPE html><html><title>Sign in | Slack</title></html>", content_type="text/html"
            )
        file = self._slack.files.get(request.match_info["file"])
        return web.Response(body=file.content) if file else web.Response(status=404)
