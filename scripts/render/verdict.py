"""Draw docs/images/verdict.png: the real bot's verdict on a small made-up suite, beside its thread.

    python -m scripts.render.verdict [--out FILE]

Slack is the stand-in, and the agent is the demo's. Needs what screenshot.py needs.
"""

import argparse
import asyncio
import sys
from pathlib import Path

from PIL import Image

from bot.demo.slack.blocks import Json
from bot.demo.stage import OPERATOR, TRIAGE, stage
from bot.settings import Settings
from bot.suite import cases, testers
from storage.database import Tx
from storage.records.suite import CaseContent, TesterContent

sys.path.insert(0, str(Path(__file__).parent))
from screenshot import draw, draw_blocks, frame

PICTURE = Path(__file__).parents[2] / "docs/images/verdict.png"
CRITICAL = "I was charged twice. I need to speak to someone."
STANDARDS = {
    CRITICAL: 'Must contain "callback"',
    "Can I get a refund after four months?": 'Must not contain "guaranteed"',
    "Do you ship to Canada?": 'Must contain "Canada"',
    "How long does shipping take?": r"Must match /\d+ working days/",
}
LAYOUT = """
main { grid-template-columns: 520px 600px; align-items: stretch; background: #4a154b; }
.pane { background: white; border-radius: 10px; overflow: hidden; }
.pane > header { padding: 12px 16px; font-size: 18px; font-weight: 700; border-bottom: 1px solid #ddd; }
.pane > article { width: auto; border-radius: 0; box-shadow: none; }
.pane:first-child > article:last-child { background: #fdf6e3; }
"""


def _suite(tx: Tx) -> None:
    tester = testers.add(tx, OPERATOR, TesterContent(name="policy"))
    for question, standard in STANDARDS.items():
        content = CaseContent(input=question, critical=question == CRITICAL)
        cases.create(
            tx, OPERATOR, cases.NewCase(agent="shop", content=content, standards={tester.id: standard}), limit=10
        )


async def play() -> dict[str, list[Json]]:
    """The messages of each pane, by its heading."""
    async with stage(Settings.model_construct()) as staged:
        slack, operator = staged.slack, staged.slack.add_user(OPERATOR, name="operator")
        await staged.workspace.store.write(_suite)
        verdict = None
        for words in ("policy", "policy", "policy --version v2"):
            await operator.command(f"/codeer run {words}", TRIAGE)
            verdict = await slack.message(TRIAGE, after=verdict)
            evidence = await slack.message(TRIAGE, "Details", thread=verdict)
        return {"# agent-quality": [one.payload for one in slack.messages(TRIAGE)], "Thread": [evidence.payload]}


def pane(heading: str, messages: list[Json]) -> str:
    return f'<div class="pane"><header>{heading}</header>{"".join(map(frame, messages, draw_blocks(messages)))}</div>'


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--out", type=Path, default=PICTURE)
    out = parser.parse_args().out
    draw("".join(pane(*one) for one in asyncio.run(play()).items()), LAYOUT, out, scale=1.5)
    Image.open(out).convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1).save(out, optimize=True)
