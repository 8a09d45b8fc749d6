"""Sending a run's HTML report to the operator who asks."""

from io import BytesIO

from bot.i18n import _
from bot.reports.comparison import Comparison, ended_comparison
from bot.reports.headline import headline
from bot.slack import buttons
from bot.slack.files import send_file
from bot.slack.interaction import Interaction
from bot.slack.routes import Routes
from storage.database import Tx

routes = Routes()

SLOW_PAIRS = 2000  # From here on, the file takes long enough that silence would look like a fault.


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
