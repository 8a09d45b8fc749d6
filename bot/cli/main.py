"""The command line. Only the module of the command that is asked for is imported."""

import atexit
import errno
import gc
import io
import os
import pkgutil
import sys
from collections.abc import Sequence

import typer

from bot.cli.terminal import warn
from bot.errors import UserError
from storage.text import storable

BAD_INPUT = 2

# By name: where it is in this package, as a function or a Typer of subcommands, and what it does.
COMMANDS = {
    "demo": ("server:demo_command", "Play the whole story in the terminal, with no account or key."),
    "init": ("init:command", "Write a first codeer.toml and .env here."),
    "doctor": ("doctor:command", "Check the set-up, and name each fix."),
    "ask": ("ask:command", "Ask the agent one question, and show its reply and tool calls."),
    "serve": ("server:serve_command", "Connect to Slack, and run schedules."),
    "tester": ("testers:group", "Add, list, edit and delete Testers."),
    "case": ("cases:group", "List, show, add, edit, assign, label and archive cases."),
    "label": ("labels:group", "Add, list, rename and delete labels."),
    "import": ("case_files:import_command", "Preview a CSV, TSV or xlsx file of cases, and save it."),
    "export": ("case_files:export_command", "Print the cases as CSV or JSON."),
    "pull": ("case_files:pull_command", "Import the suite of an agent hosted on Codeer."),
    "run": ("runs:run_command", "Run a Tester's cases, and say whether this version is safer."),
    "resume": ("runs:resume_command", "Finish the latest interrupted or incomplete run."),
    "status": ("runs:status_command", "Show the runs in progress and the latest verdicts."),
    "cancel": ("runs:cancel_command", "Stop a run in progress."),
    "report": ("runs:report_command", "Show a past run, or write its HTML report."),
    "problems": ("grades:problems_command", "List what is wrong on the live agent."),
    "accept": ("grades:accept_command", "Accept a problem, so that it stops nothing."),
    "correct": ("grades:correct_command", "Overrule the judge on one reply."),
    "calibrate": ("grades:calibrate_command", "Measure a judge against a labelled file."),
    "fix": ("drafts:fix_command", "Have the Copilot edit the prompt, and prove that it fixes these cases."),
    "draft": ("drafts:group", "Add, list, show, apply and discard drafts of the prompt."),
    "release": ("releases:group", "Approve a version, and list, export or roll back releases."),
    "gate": ("releases:gate_command", "Exit 0 only if this exact version is approved."),
    "backup": ("database:backup_command", "Copy the SQLite database while the bot runs."),
    "erase": ("database:erase", "Remove a case's or a flag's text from every table."),
    "db": ("database:db", "Copy a SQLite database into PostgreSQL."),
}


def main(arguments: Sequence[str] | None = None) -> None:
    # The default has the collector walk all that imports have built, again and again: a tenth of a run's CPU.
    gc.set_threshold(50_000, 20, 20)
    atexit.register(gc.freeze)  # Nor need it walk them on the way out.
    arguments = sys.argv[1:] if arguments is None else arguments
    # Bytes that are not UTF-8 can name a file, but cannot be kept as text.
    arguments = [one if os.path.lexists(one) else storable(one) for one in arguments]
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # Closed by the caller, which still wants the exit code.
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115, PTH123
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # A case can hold any language, whatever the locale.
    try:
        build_app(arguments[:1])(list(arguments), prog_name="codeer-bot")
    except UserError as error:
        warn(str(error))
        sys.exit(BAD_INPUT)
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        warn("The disk is full, so the output is incomplete. Make room, and try again.")
        sys.exit(BAD_INPUT)


def build_app(wanted: Sequence[str]) -> typer.Typer:
    app = typer.Typer(
        help="Is this version of your AI agent safer than the last?",
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        add_completion=False,
        no_args_is_help=True,
    )
    for name, (place, summary) in COMMANDS.items():
        command = pkgutil.resolve_name(f"bot.cli.{place}") if name in wanted else lambda: None
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, help=summary, no_args_is_help=True)
        else:
            app.command(name, help=summary)(command)
    return app
