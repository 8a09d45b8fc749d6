"""Draw a JSON list of Slack messages and views side by side, much as Slack would.

    python scripts/render/screenshot.py payloads.json out.png [--columns 3]

The stand-in's messages and forms each have a `.payload` for that list. Needs node, npm, chromium and an emoji font.
The first run
installs the node modules into ~/.cache/codeer-bot-render.
"""

import argparse
import json
import os
import shutil
import subprocess
from html import escape
from pathlib import Path

from patches import Patches
from playwright.sync_api import sync_playwright

from bot.demo.slack.blocks import Json

HERE = Path(__file__).parent
CACHE = Path.home() / ".cache" / "codeer-bot-render"
MODULES = CACHE / "node_modules"
PACKAGES = ["slack-blocks-to-jsx@1.1.1", "react@18", "react-dom@18"]


def blocks_of(payload: Json) -> list[Json]:
    texts = [] if payload.get("blocks") else [payload.get("text")]
    texts += [f"📄 {file['name']}" for file in payload.get("files", [])]
    sections = [{"type": "section", "text": {"type": "mrkdwn", "text": text}} for text in texts if text]
    return [*payload.get("blocks", []), *sections]


def draw_blocks(payloads: list[Json]) -> list[str]:
    if not MODULES.exists():
        subprocess.run(["npm", "install", "--prefix", CACHE, "--no-package-lock", *PACKAGES], check=True)
    patches = Patches()
    drawn = subprocess.check_output(
        ["node", HERE / "blocks.cjs"],
        input=json.dumps([patches.apply(blocks_of(payload)) for payload in payloads]).encode(),
        env={**os.environ, "NODE_PATH": str(MODULES), "NODE_ENV": "production"},
    )
    return [patches.restore(html) for html in json.loads(drawn)]


def frame(payload: Json, blocks: str) -> str:
    if payload.get("type") == "home":
        return f"<article><header>Home</header><section>{blocks}</section></article>"
    if payload.get("type") == "modal":
        keys = [key for key in ("close", "submit") if key in payload]
        buttons = "".join(f'<span class="{key}">{escape(payload[key]["text"])}</span>' for key in keys)
        footer = f"<footer>{buttons}</footer>" if buttons else ""
        title = escape(payload["title"]["text"])
        return f"<article><header>{title}</header><section>{blocks}</section>{footer}</article>"
    author = '<b>Codeer</b> <span class="app">APP</span>'
    return f'<article class="message"><div class="avatar"></div><section>{author}{blocks}</section></article>'


def screenshot(payloads: list[Json], out: Path, columns: int) -> None:
    articles = "".join(map(frame, payloads, draw_blocks(payloads)))
    draw(articles, f"main {{ grid-template-columns: repeat({min(columns, len(payloads))}, auto) }}", out)


def draw(html: str, layout: str, out: Path, scale: float = 1) -> None:
    styles = (MODULES / "slack-blocks-to-jsx/dist/style.css").read_text() + (HERE / "page.css").read_text()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(offline=True, device_scale_factor=scale)
        page.set_content(f"<!DOCTYPE html><style>{styles}{layout}</style><main>{html}</main>")
        page.locator("main").screenshot(path=out)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("payloads", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--columns", type=int, default=3)
    arguments = parser.parse_args()
    screenshot(json.loads(arguments.payloads.read_text(encoding="utf-8")), arguments.out, arguments.columns)
