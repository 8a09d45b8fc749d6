import json
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from slack_sdk.web.async_client import AsyncWebClient

from bot import limits
from bot.errors import UserError
from bot.slack import buttons
from bot.slack.files import download
from storage.records.suite import CaseFilter

HEADER = "input,expected_output,rubric\n"
TWO = HEADER + "Refund?,No,Must be kind\n返品できますか？,はい,\n"


async def choose(team, content, name="cases.csv"):
    await team.olga.command("/codeer import", team.reports)
    form = await team.olga.modal("expected_output")
    form.attach("File", name, content.encode() if isinstance(content, str) else content)
    return form


async def submit(form, expect):
    assert not (await form.submit()).errors
    return await form.shows(expect)


def with_file(form, **changes):
    payload = json.loads(json.dumps(form.submission()))
    [state] = [block["value"] for block in payload["view"]["state"]["values"].values() if "files" in block["value"]]
    state["files"][0] |= changes
    return payload


async def test_nothing_is_saved_before_confirmation_and_a_restart_or_second_click_is_harmless(team, deployment):
    await deployment.add_cases({"input": "Old", "expected_output": "Was"}, "Same")
    rows = "Refund?,No,Must be kind,Kei\n,Lost,,\nOld,Now,,\nRefund?,,,\n<!channel> 007,*NA*,,\n"
    form = await choose(team, "input,expected_output,rubric,Owner\n" + rows)
    await form.fill("Label", "May")
    await submit(form, "Ready: 2 new, 1 to update. Duplicates: 1. Skipped: 1.")
    for line in ("input: Refund?", "Row 3: It has no input", "Row 4 changes case 1", "Row 5 repeats row 2", "Owner"):
        assert line in form.text
    assert len(await deployment.cases()) == 2
    await team.restart()
    confirmation = form.submission()
    await submit(form, "Saved: 2 new, 1 updated")
    assert "Review their labels, assignments and Standards" in form.text
    await team.olga.resend(confirmation)
    await team.olga.modal("Saved: 0 new, 0 updated")
    old, _same, refund, odd = await deployment.cases("handoff")
    assert (old["expected_output"], odd["input"]) == ("Now", "<!channel> 007")
    assert (refund["rubric"], refund["labels"]) == ("Must be kind", ["May"])


async def test_a_refusal_keeps_the_file_and_the_choices(team, deployment):
    deployment.configure("agents.shop", **deployment.tables["agents.support"])
    for name in ("handoff", "tone"):
        await deployment.cli("tester", "add", name)
    form = await choose(team, TWO)
    await form.choose("Agent", "shop")
    await form.fill("Label", "May")
    await submit(form, "Row 2 has a rubric")
    assert (form.value("Agent"), form.value("Label")) == ("shop", "May")
    await form.choose("Tester", "handoff")
    await submit(form, "Tester: handoff")
    await form.click("Change")
    await form.choose("Tester", "tone")
    await submit(form, "Tester: tone")
    await submit(form, "Saved: 2 new")
    assert len((await deployment.cli("export", "--json", "--agent", "shop", "--tester", "tone")).json) == 2


async def test_another_file_replaces_a_refused_one(team):
    form = await submit(await choose(team, "question,answer\nHi,Hello\n"), "but has: question, answer")
    form.attach("File", "fixed.csv", b"input,expected_output\nHi,Hello\n")
    await submit(form, "Ready: 1 new")
    assert "No Tester is chosen" in form.text


async def test_a_misread_encoding_is_shown_and_can_be_put_right(team, deployment):
    form = await choose(team, "input,expected_output\nWhere is my order?,Soon\nShips to 東京?,Yes\n".encode("cp932"))
    await submit(form, "Check that row 3 reads right")
    await form.choose("Read it as", "Japanese")
    await form.shows("read as cp932. Check that row 3 reads right: Ships to 東京?")
    await submit(form, "Saved: 2 new")
    assert (await deployment.cases())[1]["input"] == "Ships to 東京?"


@pytest.mark.parametrize("mishap", ["has changed", "no longer in Slack", "at most 1 cases"])
async def test_what_changes_after_the_preview_saves_nothing(team, slack, deployment, mishap):
    form = await submit(await choose(team, "input,expected_output\na,\nb,\n"), "Ready: 2 new")
    [file] = slack.files.values()
    if mishap == "has changed":
        slack.files[file.id] = replace(file, content=b"input,expected_output\nc,\n")
    elif mishap == "no longer in Slack":
        slack.files.clear()
    else:
        deployment.configure("limits", cases_per_agent=1)
    await submit(form, mishap)
    assert await deployment.cases() == []


async def test_a_large_file_is_refused_whatever_size_it_declares(team):
    form = await choose(team, b"x" * (limits.CASE_FILE_BYTES + 1))
    assert "larger than 10 MB" in (await form.submit()).errors["File"]
    await team.olga.resend(with_file(form, size=10))
    await team.olga.modal("larger than 10 MB")


@asynccontextmanager
async def answering(response):
    async def answer(request):
        server.tokens.append(request.headers.get("Authorization"))
        return response

    app = web.Application()
    app.router.add_get("/file", answer)
    async with TestServer(app) as server:
        server.tokens, server.file = [], str(server.make_url("/file"))
        yield server


async def test_a_sign_in_page_is_no_file_and_the_token_goes_to_no_other_server(team):
    async with answering(web.Response(text=TWO)) as elsewhere:
        with pytest.raises(UserError, match="not stored in Slack"):
            await download(team.hub, "cases.csv", elsewhere.file)
        redirect = web.Response(status=302, headers={"Location": elsewhere.file})
        for response in (web.Response(text="<html>Sign in</html>", content_type="text/html"), redirect):
            async with answering(response) as slack:
                hub = replace(team.hub, client=AsyncWebClient("xoxb-1", base_url=str(slack.make_url("/api/"))))
                with pytest.raises(UserError, match="web page"):
                    await download(hub, "cases.csv", slack.file)
                assert slack.tokens == ["Bearer xoxb-1"]
    assert elsewhere.tokens == []


async def test_thousands_of_bad_rows_fit_the_preview(team):
    bad = "".join(f"q{number},,{'&' * 60}\n" for number in range(2000))
    form = await submit(await choose(team, f"input,expected_output,critical\n{bad}"), "Skipped: 2000")
    assert "Row 301:" in form.text
    assert "1700 more" in form.text
    assert "submit" not in form.payload


async def test_only_operators_import_or_export(team, deployment):
    form = await submit(await choose(team, "input,expected_output\na,\n"), "Ready: 1 new")
    await team.sam.resend(form.submission())
    await team.sam.modal("Only operators")
    await team.sam.command("/codeer export", team.reports)
    await team.sam.told("Only operators")
    assert await deployment.cases() == []


async def sent_file(team):
    messages = team.slack.dm(team.olga.id).messages
    [file] = await team.slack.until(lambda: [f for one in messages.values() for f in one.files], lambda: "No file")
    return file.content.decode()


async def test_an_export_goes_to_direct_messages_only(team, slack, deployment):
    await deployment.add_cases("=返品できますか？", tester="hand off")
    await team.olga.command("/codeer export Hand Off", team.reports)
    assert (await team.olga.told("direct messages")).channel == team.reports
    assert await sent_file(team) == (await deployment.cli("export", "--tester", "hand off")).out
    assert slack.messages(team.reports) == []


async def test_the_export_button_takes_the_cases_of_its_filter(team, slack, deployment):
    await deployment.add_cases("Refund?", "Shipping?")
    await team.olga.command("/codeer import", team.reports)
    value = buttons.CASE_FILTER.dump_json(CaseFilter(search="refund")).decode()
    view = (await team.olga.modal("expected_output")).view.describe()
    action = {"type": "button", "action_id": buttons.SEND_EXPORT, "block_id": "any", "value": value}
    await team.olga.resend({"type": "block_actions", "view": view, "actions": [action]})
    await team.olga.modal("direct messages")
    assert [line.split(",")[0] for line in (await sent_file(team)).splitlines()[1:]] == ["Refund?"]


async def test_an_export_that_cannot_be_sent_says_why(team, slack, deployment):
    await team.olga.command("/codeer export", team.reports)
    await team.olga.told("no such cases")
    await deployment.add_cases("Refund?")
    slack.fail("files.getUploadURLExternal", error="file_uploads_disabled")
    await team.olga.command("/codeer export", team.reports)
    await slack.until(
        lambda: any(one.channel == team.reports and "allow uploads" in one.text for one in team.olga.inbox),
        lambda: f"Told only {team.olga.inbox}",
    )


async def test_home_shows_what_was_imported_from_it(team):
    home = await team.olga.open_home()
    await home.click("Import")
    form = await team.olga.modal("expected_output")
    form.attach("File", "cases.csv", b"input,expected_output\nWhere is my parcel?,\n")
    await submit(await submit(form, "Ready: 1 new"), "Saved: 1 new")
    await team.slack.until(lambda: "my parcel" in team.olga.user.home.text, lambda: "Home is stale")
