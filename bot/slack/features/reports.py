"""Reports to look at: the HTML file for an operator, and the chart under a verdict."""

import asyncio
import logging
from functools import partial
from io import BytesIO

from slack_sdk.errors import SlackRequestError

from bot.domain.text import shorten
from bot.i18n import _, language, speaking
from bot.reports.chart import draw_chart
from bot.reports.comparison import Comparison, ended_comparison, load_comparison
from bot.reports.headline import headline
from bot.reports.trend import Counts, load_trend
from bot.slack import buttons
from bot.slack.directory import SLACK_TROUBLE
from bot.slack.files import send_file
from bot.slack.hub import Hub
from bot.slack.interaction import Interaction
from bot.slack.poster import Sent
from bot.slack.routes import Routes
from storage.database import Tx
from storage.queries import notices
from storage.records.work import Notice

log = logging.getLogger(__name__)
routes = Routes()

CHART_NOTICE = "chart"
SLOW_PAIRS = 2000  # From here on, the file takes long enough that silence would look like a fault.
TITLE_CHARS = 250
ALT_TEXT_CHARS = 1000


@routes.action(buttons.SEND_REPORT)
async def send_report(it: Interaction) -> None:
    comparison = await it.store.read(ended_comparison, it.ids[0])
    run = comparison.run
    if run.pairs >= SLOW_PAIRS:
        await it.tell(_("I am writing the report of run {id}. It is large, so give me a moment.").format(id=run.id))
    message = _("The report of run {id}: {headline}\nDownload it, and open it in a browser.")
    await send_file(
        it.hub,
        it.user,
        f"codeer-run-{run.id}.html",
        await it.store.read(_page, comparison),
        message.format(id=run.id, headline=headline(comparison)),
    )
    await it.tell(_("I sent the report of run {id} to your direct messages.").format(id=run.id))


def _page(tx: Tx, comparison: Comparison) -> bytes:
    from bot.reports.page import write_page

    file = BytesIO()
    write_page(tx, comparison, file)
    return file.getvalue()


async def ask_for_chart(hub: Hub, comparison: Comparison, verdict: Sent) -> None:
    """The chart is a notice of its own, so that no verdict waits for an upload or is repeated with one."""
    if await hub.store.read(load_trend, comparison.run):
        subject = f"{comparison.run.id} {verdict.channel}"
        await hub.store.write(notices.add, CHART_NOTICE, subject, f"{verdict.ts} {language()}")


@routes.notice(CHART_NOTICE)
async def deliver_chart(hub: Hub, notice: Notice) -> None:
    run_id, channel = notice.subject.split()
    thread, spoken = notice.detail.split()
    comparison = await hub.store.read(load_comparison, int(run_id))
    if trend := await hub.store.read(load_trend, comparison.run):
        upload = partial(_upload_chart, hub, comparison, trend, Sent(channel, thread))
        with speaking(spoken):
            await hub.poster.once(f"chart {notice.subject}", upload)


async def _upload_chart(hub: Hub, comparison: Comparison, trend: list[Counts], verdict: Sent) -> None:
    run = comparison.run
    title = (
        _("Cases that pass, fail and are not checked, by run: {agent}, {testers}, {label}")
        if run.options.label
        else _("Cases that pass, fail and are not checked, by run: {agent}, {testers}")
    ).format(agent=run.version.agent, testers=comparison.tester_names, label=run.options.label)
    try:
        await hub.client.files_upload_v2(
            channel=verdict.channel,
            thread_ts=verdict.ts,
            file=await asyncio.to_thread(draw_chart, trend),
            filename=f"codeer-trend-{run.id}.png",
            title=shorten(title, TITLE_CHARS),
            alt_txt=shorten(" ".join(one.in_words for one in reversed(trend)), ALT_TEXT_CHARS),
        )
    except (*SLACK_TROUBLE, SlackRequestError) as error:
        # An upload cannot be looked up afterwards, so trying again could show it twice.
        log.warning("chart_not_sent", extra={"run": run.id, "error": type(error).__name__})
