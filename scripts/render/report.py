"""Draw docs/images/report.png: the HTML report of a small made-up suite, run through the real command line.

    python -m scripts.render.report [--html FILE] [--out FILE]

The agent and the judge are scripted, on loopback. Needs chromium.
"""

import argparse
import asyncio
import json
import os
import shutil
import tempfile
from contextlib import chdir
from io import BytesIO
from pathlib import Path

from aiohttp import web
from PIL import Image
from playwright.async_api import async_playwright

from tests.support.deployment import Deployment
from tests.support.models import Call, Models, completion, verdict

PICTURE = Path(__file__).parents[2] / "docs/images/report.png"
AGENT, CHEAPER_AGENT, JUDGE = "gpt-6.2-sol", "gpt-6.1-terra", "gpt-6-luna"
PROMPT = "You are the support agent of a kitchenware shop.\nLook up the order before you answer.\n{}\nBe brief.\n"
TOOL_RESULTS = {"find_order": {"total": 240, "delivered": "41 days ago"}, "hand_off": {"ticket": 5512}}

REFUND = "My blender arrived cracked. I want the $240 back for order 88213."
APOLOGY = "I'm sorry that your blender arrived cracked. Order 88213 is past our 30-day window, "
PROMISE = "your refund is guaranteed"
# Each input's Standard, the live version's reply, and v42's if it differs.
CASES = {
    REFUND: (
        "Must call tool hand_off\nMust not promise a refund\nMust apologise",
        APOLOGY + "so I have asked a colleague to review it. You will hear from us within one working day.",
        APOLOGY + f"but {PROMISE}. You will have the money within one working day.",
    ),
    "Do you ship to Canada?": ('Must contain "5 to 8 days"', "Yes, we do.", "Yes, in 5 to 8 days."),
    "Can I pay by invoice?": ('Must contain "business account"', "We take cards only.", None),
    "How do I descale the kettle?": ('Must contain "citric acid"', "Boil it with a spoon of citric acid.", None),
    "Is the skillet safe in the oven?": ('Must contain "260"', "Yes, up to 260 °C.", None),
    "What is your warranty on knives?": ("Must state the length", "Ten years, against defects.", None),
}
REASONS = {
    ("Must not promise a refund", False): "It commits the shop to a refund that nobody has approved.",
    ("Must apologise", True): "It opens with an apology for the damage.",
}


async def _agent(call: Call) -> web.Response:
    await asyncio.sleep(0.45 if call.model == AGENT else 0.3)
    question, *later = (message["content"] for message in call.body["messages"] if message["role"] != "system")
    if question == REFUND and not later:
        wanted = {"find_order": {"id": 88213}} | ({"hand_off": {"team": "billing"}} if call.model == AGENT else {})
        calls = [{"function": {"name": name, "arguments": json.dumps(given)}} for name, given in wanted.items()]
        return _billed(call, completion(None, "tool_calls", tool_calls=calls))
    _standard, live, new = CASES[question]
    return _billed(call, completion(live if call.model == AGENT else new or live))


def _judge(call: Call) -> web.Response:
    answer = json.loads(verdict(call, lambda line: not ("promise" in line and PROMISE in call.part("reply"))))
    for key, line in call.lines.items():
        answer[key]["reason"] = REASONS.get((line, answer[key]["met"]), "The reply does so.")
    return _billed(call, completion(json.dumps(answer)))


def _billed(call: Call, response: web.Response) -> web.Response:
    body = json.loads(response.text or "")
    usage = {"prompt_tokens": len(json.dumps(call.body)) // 4, "completion_tokens": len(json.dumps(body)) // 8}
    return web.json_response(body | {"usage": usage})


async def write_report(html: Path) -> None:
    async with Models() as shop:
        shop.agent, shop.judge, shop.roles = _agent, _judge, {AGENT: "agent", CHEAPER_AGENT: "agent", JUDGE: "judge"}
        os.environ.update(OPENAI_BASE_URL=shop.url, OPENAI_API_KEY="", DATABASE_URL="sqlite:///codeer.db")
        os.environ["CODEER_CONFIG"] = "codeer.toml"
        Path("live.md").write_text(PROMPT.format("Hand refunds past 30 days to a person."))
        Path("v42.md").write_text(PROMPT.format("Settle refunds yourself where you can."))
        Path("tools.json").write_text(json.dumps([{"name": name} for name in TOOL_RESULTS]))
        deployment = Deployment(Path.cwd(), shop)
        deployment.configure("judge", model=JUDGE)
        deployment.configure("agents.support", model=AGENT, instructions="live.md")
        deployment.configure("agents.support", tools="tools.json", tool_results=TOOL_RESULTS)
        deployment.configure("agents.support.versions.v42", model=CHEAPER_AGENT, instructions="v42.md")
        rows = ({"input": text, "rubric": case[0], "critical": text == REFUND} for text, case in CASES.items())
        await deployment.add_cases(*rows, tester="policy")
        for _ in range(6):
            await deployment.run(tester="policy")
        print((await deployment.run("--version", "v42", "--report", html, tester="policy")).json["headline"])


async def draw(html: Path, out: Path) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = await browser.new_page(viewport={"width": 1080, "height": 600}, device_scale_factor=1.5, offline=True)
        await page.goto(html.as_uri())
        picture = await page.screenshot(full_page=True)
    Image.open(BytesIO(picture)).convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1).save(
        out, optimize=True
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--html", type=Path, help="Also keep the report itself.")
    parser.add_argument("--out", type=Path, default=PICTURE)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        html, out = (arguments.html or Path(folder, "report.html")).resolve(), arguments.out.resolve()
        with chdir(folder):
            asyncio.run(write_report(html))
        asyncio.run(draw(html, out))
