"""The walk-through in docs/contributing.md, carried out on a copy of the code."""

import asyncio
import json
import shutil

from tests.conftest import ROOT
from tests.support.servers import Servers
from tests.test_docs import examples


def insert(file, before, line):
    text = file.read_text(encoding="utf-8")
    assert text.count(before) == 1
    file.write_text(text.replace(before, f"    {line}{before}"), encoding="utf-8")


async def test_two_lines_give_a_case_a_new_field_everywhere(deployment, idle_team, tmp_path):
    for package in ("bot", "storage"):  # A process that starts here finds these first.
        shutil.copytree(ROOT / package, tmp_path / package)
    insert(tmp_path / "storage/records/suite.py", "    recorded_steps: ", *examples("python field"))
    insert(tmp_path / "bot/suite/case_fields.py", '    CaseField(name="history"', *examples("text row"))

    async def cli(*words):
        out, error = await (await deployment.spawn(*words)).communicate()
        assert b"Traceback" not in error
        return out.decode()

    await deployment.add_cases("Stored before")
    (tmp_path / "new.csv").write_text("input,expected_output,ticket\nFrom a file,,T-1\n")
    await cli("import", "new.csv", "--yes")
    await cli("case", "add", "By hand", "--ticket", "T-2")
    async with Servers(deployment) as servers:
        await servers.start()
        await idle_team.olga.command("/codeer cases stored", idle_team.reports)
        await (await idle_team.olga.modal("Stored before")).click("Open case")
        await (await idle_team.olga.modal("Edit case")).click("Edit case")
        form = await idle_team.olga.modal("Ticket")
        await form.fill("Ticket", "T-3")
        await form.submit()
        await form.shows("Edited: Ticket")

    exported, found = await asyncio.gather(cli("export", "--json"), cli("case", "list", "t-2"))
    assert [case["ticket"] for case in json.loads(exported)] == ["T-3", "T-1", "T-2"]
    assert found == "3\tBy hand\n"
