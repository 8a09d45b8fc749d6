"""What the tests of flags share."""

import json
import subprocess

from storage.queries import flags
from storage.schema import declared

DRAFT = {
    "checklist": ['Must not contain "guaranteed"', "Must offer a callback"],
    "testers": ["handoff"],
    "labels": ["refunds"],
}


def use_copilot(deployment, models, answer=DRAFT):
    """`answer` is the JSON that the Copilot gives, or a function of the call."""
    deployment.configure("copilot", model="copilot")
    models.copilot = answer if callable(answer) else lambda call: json.dumps(answer, ensure_ascii=False)


async def stored_flag(team, flag_id=1):
    return await team.store.read(flags.get, flag_id)


async def save_case(team, card, standard='Must not contain "guaranteed"'):
    form = await team.open_form(card)
    await form.fill("Standard", standard)
    assert not (await form.submit()).errors


async def shortcut(person, message, comment=""):
    await person.shortcut(message, "Flag bad reply")
    form = await person.modal("What should have happened?")
    await form.fill("What should have happened?", comment)
    return await form.submit()


async def everything_stored(team):
    """Every row, and on SQLite every byte of its files, which still hold what was deleted."""
    rows = await team.store.read(lambda tx: [tx.execute(table.select()).all() for table in declared().tables.values()])
    file = team.store.database.file
    files = [path for path in file.parent.glob(f"{file.name}*") if path.is_file()] if file else []
    return str([[tuple(row) for row in table] for table in rows]) + b"".join(map(read_apart, files)).decode(
        errors="ignore"
    )


def read_apart(file):
    """In another process, since closing a database's file here would drop SQLite's locks on it."""
    return subprocess.run(["cat", file], capture_output=True).stdout
