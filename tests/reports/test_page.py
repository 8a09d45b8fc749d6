"""The HTML report, in a real browser."""

import json
import os
import re
import shutil

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.models import error

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
HOSTILE = "</noscript></script><script>alert(1)</script><img src=x onerror=alert(2)>{{ 7 * 7 }}<!--\"'&amp;"

pytestmark = pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="Needs chromium on PATH.")


@pytest.fixture
async def report(deployment):
    """Runs, and opens the report. An error, a dialog or a request in the browser fails the test."""
    trouble = []
    assert CHROMIUM
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)

        async def open_report(*arguments, tester="handoff", **options):
            file = deployment.folder / "report.html"
            await deployment.run(*arguments, "--report", file, tester=tester)
            page = await browser.new_page(offline=True, **options)
            for event in ("console", "pageerror", "dialog"):
                page.on(event, lambda what: trouble.append(what))
            page.on("request", lambda request: request.url == file.as_uri() or trouble.append(request))
            await page.goto(file.as_uri())
            return page

        yield open_report
        await browser.close()
    assert trouble == []


def listed(page):
    return page.locator(".pair:visible bdi")


async def test_a_reader_finds_what_broke_and_why(deployment, models, report):
    tools = [{"name": "find_order", "description": "Finds an order."}, {"name": "hand_off"}]
    files = {"v1.md": "Be kind.\nOffer a callback.", "v2.md": "Be kind.\nOffer nothing."}
    files |= {"v1.json": json.dumps(tools), "v2.json": json.dumps([tools[0] | {"description": "Finds it."}])}
    for name, text in files.items():
        (deployment.folder / name).write_text(text)
    deployment.configure("agents.support", instructions="v1.md", tools="v1.json")
    deployment.configure("agents.support.versions.v2", instructions="v2.md", tools="v2.json", max_rounds=3)
    judged = {"input": "Refund?", "rubric": 'Must contain "callback"\nMust be polite', "critical": "true"}
    await deployment.add_cases("Hours?", "Lost?", "Price?", judged)
    await deployment.add_cases("Hours?", tester="tone")
    models.replies["Price?"] = "It costs ＡＢＣ & more."
    await deployment.run(tester="all")
    live, changed = models.agent, {"Refund?": lambda: "We can arrange a refund.", "Lost?": lambda: error(400)}
    models.agent = lambda call: (
        changed[call.input]() if call.model == "agent-v2" and call.input in changed else live(call)
    )

    page = await report("--version", "v2", tester="all")

    await expect(page.locator("h1")).to_contain_text("Do not release v2: 1 critical case broke")
    await expect(page.locator("#passing")).to_contain_text(re.compile(r"1 / 4\s+2 fail, 1 not checked"))
    await expect(listed(page)).to_have_text(["Refund?", "Lost?", "Price?", "Hours?", "Hours?"])
    broke = page.locator(".pair").first
    await expect(broke.locator("del, ins")).to_have_text(["callback", "refund"])
    await expect(broke.locator(".lines .fail b")).to_have_text('Must contain "callback"')
    await expect(broke.locator(".lines .pass p")).to_have_text("Weighed: Must be polite")
    await expect(broke.locator(".strip i")).to_have_class(["pass", "fail"])

    await page.get_by_text("From the live agent to v2").click()
    versions = page.locator("#versions")
    await expect(versions.locator("h3")).to_have_text(
        ["Model", "Instructions", "Tool changed: find_order", "Tool removed: hand_off", "Setting: max_rounds"]
    )
    await expect(versions.locator(".diff").nth(1).locator("del, ins")).to_have_text(["a callback", "nothing"])

    await page.get_by_role("radio", name="Not checked").check()
    await expect(listed(page)).to_have_text(["Lost?"])
    await listed(page).click()
    await expect(page.locator(".pair:visible .caution")).to_contain_text("400")
    await page.get_by_role("radio", name="All").check()
    for words, found in (("abc & MORE", ["Price?"]), ("arrange a refund", ["Refund?"]), ("span", [])):
        await page.get_by_role("searchbox").fill(words)
        await expect(listed(page)).to_have_text(found)
    await page.get_by_role("searchbox").fill("")
    await page.get_by_role("combobox").select_option(label="tone")
    await expect(listed(page)).to_have_text(["Hours?"])
    await page.get_by_role("combobox").select_option(label="Every Tester")
    await page.get_by_label("Critical only").check()
    await expect(listed(page)).to_have_text(["Refund?"])


async def test_hostile_text_stays_text_and_fits_a_dark_phone_with_or_without_scripts(deployment, models, report):
    name, long = '"><b onclick=alert(3)>', "w" * 500
    (deployment.folder / "v2.md").write_text(HOSTILE + long)
    deployment.configure("agents.support.versions.v2", instructions="v2.md")
    row = {"input": HOSTILE, "note": HOSTILE, "rubric": f"Must not say {HOSTILE}{long}", "labels": name}
    await deployment.add_cases(row, "Other", tester=name)
    await deployment.run(tester=name)
    models.agent = lambda call: f"rude {HOSTILE}\u202e\x1b{long}"
    phone = {"viewport": {"width": 360, "height": 700}, "color_scheme": "dark"}

    for scripts in (True, False):
        page = await report(name, "--version", "v2", tester=name, java_script_enabled=scripts, **phone)
        await page.locator("#versions summary").click()
        if not scripts:
            await page.locator(".pair summary").click()
        await expect(page.locator(".reply").last).to_be_visible()
        assert await page.locator(".reply").last.text_content() == f"rude {HOSTILE}\ufffd\ufffd{long}"
        await expect(page.locator(".verdict")).to_contain_text("A partial run is not a release check.")
        assert await page.locator("img, body script, [onclick]").count() == 0
        assert await page.evaluate("document.documentElement.scrollWidth") == 360
        await expect(page.locator("body")).to_have_css("background-color", "rgb(17, 19, 23)")


async def test_a_long_run_is_shown_a_page_at_a_time_and_searched_whole(deployment, models, report):
    await deployment.add_cases(*(f"Question {number}" for number in range(210)))
    models.replies |= {"Question 205": "No.", "Question 209": "A callback, and a needle."}

    page = await report("--attempts", "1")

    await expect(listed(page)).to_have_count(100)
    await expect(listed(page).first).to_have_text("Question 205")
    await page.get_by_role("button", name="Show more").click()
    await expect(page.get_by_role("status")).to_have_text("Showing 200 of 210.")
    await page.get_by_role("searchbox").fill("needle")
    await expect(listed(page)).to_have_text(["Question 209"])
