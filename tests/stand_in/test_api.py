import aiohttp
import pytest
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient

from tests.stand_in.kit import rich, section


async def refusal(call):
    with pytest.raises(SlackApiError) as caught:
        await call
    return caught.value.response["error"]


async def test_tokens_and_scopes_are_checked(slack, client):
    slack.scopes = {"commands", "files:read"}
    assert (await client.auth_test()).headers["x-oauth-scopes"] == "commands,files:read"
    assert await refusal(client.chat_postMessage(channel="C1", text="x")) == "missing_scope"
    assert await refusal(client.conversations_history(channel="C1")) == "missing_scope"
    assert await refusal(client.apps_connections_open(app_token=slack.bot_token)) == "not_allowed_token_type"
    assert await refusal(AsyncWebClient("xoxb-wrong", base_url=slack.api_url).auth_test()) == "invalid_auth"


async def test_the_bot_posts_only_where_it_may(slack, client):
    slack.add_channel("C2", bot_is_member=False, shared=True)
    slack.add_channel("C3", bot_is_member=False, private=True)
    slack.channels["C1"].archived = True
    errors = [await refusal(client.chat_postMessage(channel=each, text="x")) for each in ("C1", "C2", "C3")]
    assert errors == ["is_archived", "not_in_channel", "channel_not_found"]
    await client.conversations_join(channel="C2")
    await client.chat_postMessage(channel="C2", text="x")
    assert (await client.conversations_info(channel="C2"))["channel"]["is_ext_shared"]
    assert slack.violations == []


async def test_malformed_messages_are_refused_and_counted(slack, client):
    ts = (await client.chat_postMessage(channel="C1", text="x" * 4001))["ts"]
    errors = [
        await refusal(client.chat_update(channel="C1", ts=ts, text="あ" * 1334)),
        await refusal(client.api_call("chat.postMessage", json={"channel": "C1", "text": ""})),
        await refusal(client.chat_postMessage(channel="C1", text="x", blocks=[section("")])),
        await refusal(client.chat_postMessage(channel="C1", text="x", blocks=[section("x" * 3000)] * 4)),
        await refusal(client.blocks_validate(blocks=[section("")])),
    ]
    assert errors == ["msg_too_long", "no_text", "invalid_blocks", "msg_blocks_too_long", "invalid_blocks"]
    assert len(slack.violations) == 5
    assert len(slack.messages("C1")) == 1


async def test_an_update_without_blocks_erases_them_and_notifies_nobody(slack, client):
    await client.chat_postMessage(channel="C1", text="Started", blocks=[section("*1* of 2 &amp; more")])
    message = await slack.message("C1", "1 of 2 & more")
    await client.chat_update(channel="C1", ts=message.ts, text="Done <@U1>")
    assert (message.text, message.edits) == ("Done @U1", ["1 of 2 & more"])
    assert (message.mentions, slack.pings) == (["U1"], [])


async def test_pings_are_the_live_mentions(slack, client):
    safe = [section("&lt;!channel&gt; @here"), rich({"type": "text", "text": "<!everyone>"})]
    await client.chat_postMessage(channel="C1", text="@channel", blocks=safe)
    assert (slack.pings, slack.violations) == ([], [])
    live = [{"type": "section", "text": {"type": "mrkdwn", "text": "@here"}}, rich({"type": "user", "user_id": "U2"})]
    await client.chat_postMessage(channel="C1", text="<!channel>", blocks=live)
    assert slack.pings == ["channel", "here", "U2"]
    assert "verbatim" in slack.violations[0]


async def test_threads_are_paged_and_a_reply_returns_only_itself(slack, client, olga):
    slack.page_size = 2
    root = olga.say("C1", "Q")
    replies = [slack.bot_says("C1", text, thread=root) for text in "ABC"]
    pages = await client.conversations_replies(channel="C1", ts=root.ts)
    assert [[each["text"] for each in page["messages"]] async for page in pages] == [["Q", "A", "B"], ["Q", "C"]]
    [alone] = (await client.conversations_replies(channel="C1", ts=replies[1].ts))["messages"]
    assert (alone["text"], alone["thread_ts"]) == ("B", root.ts)


async def test_history_gives_metadata_only_when_asked(client, olga):
    old = olga.say("C1", "Old")
    metadata = {"event_type": "card", "event_payload": {"id": 1}}
    await client.chat_postMessage(channel="C1", text="New", metadata=metadata)
    [brief] = (await client.conversations_history(channel="C1", oldest=old.ts))["messages"]
    full = (await client.conversations_history(channel="C1", include_all_metadata=True))["messages"][0]
    assert (brief["metadata"], full["metadata"]) == ({"event_type": "card"}, metadata)


async def test_private_messages_reach_one_person(slack, client, olga):
    await client.chat_postEphemeral(channel="C1", user="U1", text="Unseen", thread_ts=olga.say("C1", "No thread").ts)
    await client.chat_postEphemeral(channel="C1", user="U1", text="Thanks")
    posted = await client.chat_postMessage(channel="U1", text="Fixed")
    assert [message.text for message in olga.inbox] == ["Thanks", "Fixed"]
    assert posted["channel"].startswith("D")
    assert slack.messages("C1") == []
    await olga.told("Thanks")
    slack.patience = 0.01
    with pytest.raises(AssertionError, match=r"not told 'Thanks'.*Fixed"):
        await olga.told("Thanks")


async def test_a_locale_is_given_only_when_asked(client, olga):
    assert "locale" not in (await client.users_info(user="U1"))["user"]
    user = (await client.users_info(user="U1", include_locale=True))["user"]
    assert (user["locale"], user["tz"], user["is_admin"]) == ("ja-JP", "Asia/Tokyo", True)


async def test_an_upload_is_shared_and_needs_the_token_to_download(slack, client, olga):
    root = olga.say("C1", "Q")
    uploaded = await client.files_upload_v2(channel="C1", thread_ts=root.ts, filename="a.csv", content=b"input")
    image = {"type": "image", "alt_text": "Chart", "slack_file": {"id": uploaded["file"]["id"]}}
    assert await refusal(client.chat_postMessage(channel="C1", text="x", blocks=[image])) == "invalid_blocks"
    [file] = (await slack.message("C1", "a.csv", thread=root)).files
    url = (await client.files_info(file=file.id))["file"]["url_private_download"]
    async with aiohttp.request("GET", url, headers={"Authorization": f"Bearer {slack.bot_token}"}) as response:
        assert await response.read() == b"input"
    async with aiohttp.request("GET", url) as response:
        assert (response.status, response.content_type) == (200, "text/html")


async def test_faults_come_on_demand(slack, client):
    slack.fail("chat.postMessage", status=429, retry_after=7)
    slack.fail("chat.postMessage", error="fatal_error")
    slack.drop("chat.postMessage")
    with pytest.raises(SlackApiError) as limited:
        await client.chat_postMessage(channel="C1", text="Limited")
    assert limited.value.response.headers["Retry-After"] == "7"
    assert await refusal(client.chat_postMessage(channel="C1", text="Failed")) == "fatal_error"
    with pytest.raises(aiohttp.ClientConnectionError):
        await client.chat_postMessage(channel="C1", text="Dropped")
    slack.outage = True
    with pytest.raises(SlackApiError):
        await client.chat_postMessage(channel="C1", text="Down")
    slack.outage = False
    await client.chat_postMessage(channel="C1", text="Back")
    assert [message.text for message in slack.messages("C1")] == ["Dropped", "Back"]
    assert len(slack.calls) == 5
