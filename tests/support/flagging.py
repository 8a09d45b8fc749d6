"""What the tests of flags share."""

import asyncio
import json
import sys

import sqlalchemy as sa

from storage.queries import flags
from storage.schema import declared
from storage.tables.delivery import notices

DRAFT = {
    "checklist": ['Must not contain "guaranteed"', "Must offer a callback"],
    "testers": ["handoff"],
    "labels": ["refunds"],
}


def use_copilot(deployment, models, answer=DRAFT):
    """`answer` is the JSON that the Copilot gives, or a function of the call."""
    deployment.configure("copilot", model="copilot")
    models.copilot = answer if callable(answer) else lambda call: json.dumps(answer, ensure_ascii=False)


async def settled(team):
    """Wait until every notice is delivered, so that a test can say what did not happen."""

    def empty():
        with team.store.database.reading() as tx:
            return tx.execute(sa.select(notices)).first() is None

    await team.slack.until(empty)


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
    # Read by another process, since closing a database's file here would drop SQLite's locks on it.
    return str([[tuple(row) for row in table] for table in rows]) + await _bytes_of(files)


async def _bytes_of(files):
    program = "import sys; sys.stdout.buffer.writelines(open(name, 'rb').read() for name in sys.argv[1:])"
    reader = await asyncio.create_subprocess_exec(sys.executable, "-c", program, *files, stdout=asyncio.subprocess.PIPE)
    return (await reader.communicate())[0].decode(errors="ignore")
