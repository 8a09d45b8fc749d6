"""`/codeer status`, and cancelling, resuming and sending the report of a run."""

from io import BytesIO

from bot.errors import UserError
from bot.i18n import _
from bot.reports.comparison import Comparison, ended_comparison, latest_comparisons
from bot.reports.headline import headline
from bot.runs import lifecycle
from bot.slack import buttons
from bot.slack.blocks import Json, Message, context, joined, md, moment, section
from bot.slack.commands import parse_command
from bot.slack.features.runs.messages import icon, progress_line, subject
from bot.slack.files import send_file
from bot.slack.interaction import Interaction
from bot.slack.routes import Routes
from storage.database import Tx
from storage.records.runs import RunState

routes = Routes()

RUNS_LISTED = 5
SLOW_PAIRS = 2000  # From here on, the file takes long enough that silence would look like a fault.


@routes.command("status", lambda: {"status": _("Show the runs in progress and the latest verdicts.")})
async def status(it: Interaction) -> None:
    found = await it.store.read(latest_comparisons, RUNS_LISTED)
    if not found:
        raise UserError(_("Nothing has run yet. Start with `/codeer run`."))
    await it.tell(Message(_("Latest runs"), [block for comparison in found for block in run_summary(comparison)]))


def run_summary(comparison: Comparison) -> list[Json]:
    run = comparison.run
    number, tester, *rest = subject(comparison)
    if run.state is RunState.RUNNING:
        said, control = progress_line(run), buttons.cancel_run(run.id)
    else:
        said = f"{icon(comparison.summary)} {headline(comparison)}"
        control = buttons.resume_run(run.id) if lifecycle.resumable(run) else buttons.send_report(run.id)
    whose = md("*{tester}*", tester=tester)
    return [section(joined([whose, said], "\n"), control), context(number, *rest, moment(run.created_at))]


@routes.command("cancel", lambda: {"cancel [run]": _("Stop a run in progress.")})
async def cancel_command(it: Interaction) -> None:
    words, _options = parse_command(it.body["text"]).arguments()
    number = "".join(words[-1:]).lstrip("#")
    if words and not (number.isdecimal() and len(number) < 10):
        raise UserError(_("Give the run's number, such as `/codeer cancel 12`."))
    await _cancel(it, int(number) if words else None)


@routes.action(buttons.CANCEL_RUN)
async def cancel_button(it: Interaction) -> None:
    await _cancel(it, int(it.value))


@routes.action(buttons.RESUME_RUN)
async def resume(it: Interaction) -> None:
    where = it.channel if it.channel and not it.channel.startswith("D") else it.user
    run = (await it.store.write(lifecycle.reopen_for, int(it.value), it.user, where)).id
    await it.hub.queue.submit(run)
    await it.tell(
        _("Run {id} is being resumed. Stored replies are graded without asking the agent again.").format(id=run)
    )


async def _cancel(it: Interaction, run_id: int | None) -> None:
    run = await it.store.write(lifecycle.cancel, run_id, it.config.slack.language)
    await it.tell(_("Run {id} is cancelled.").format(id=run.id))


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
