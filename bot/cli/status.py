from bot.cli.session import read
from bot.cli.terminal import say
from bot.reports.comparison import latest_comparisons
from bot.reports.headline import headline


def command() -> None:
    found = read(latest_comparisons, 10)
    for comparison in found:
        run = comparison.run
        state = headline(comparison) if run.summary else f"Not finished: {run.done} of {run.pairs} done."
        say(f"Run {run.id}  {run.created_at:%Y-%m-%d %H:%M} UTC  {comparison.tester_names}  {state}")
    if not found:
        say("Nothing has run yet. Start with `codeer-bot run all`.")
