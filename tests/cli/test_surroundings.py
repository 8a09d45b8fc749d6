"""Commands in odd surroundings: closed streams, a full disk, stray bytes and Windows paths."""

import os
from pathlib import Path

import pytest


async def test_a_run_with_its_streams_closed_still_answers_with_its_exit_code(deployment):
    await deployment.add_cases("Hi")
    process = await deployment.spawn("run", "handoff", preexec_fn=lambda: os.closerange(0, 3))
    assert await process.wait() == 0
    assert (await deployment.cli("report", "--json")).json["verdict"] == "first"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="Needs a device that is always full.")
async def test_output_to_a_full_disk_gets_one_sentence(deployment):
    await deployment.add_cases("long " * 2000)
    process = await deployment.spawn(
        "export", "--json", preexec_fn=lambda: os.dup2(os.open("/dev/full", os.O_WRONLY), 1)
    )
    said = (await process.communicate())[1].decode()
    assert process.returncode != 0
    assert said.startswith("The disk is full")
    assert "Traceback" not in said


async def test_an_argument_that_is_not_utf_8_is_kept_as_readable_text(deployment):
    await deployment.add_cases("Hi")
    assert (await deployment.run("--revision", "r\udcff")).code == 0
    assert (await deployment.cli("case", "add", "caf\udce9")).code == 0
    assert (await deployment.cases())[-1]["input"] == "caf\ufffd"


@pytest.mark.parametrize("path", [r"C:\Users\me\prompt.md", r"prompts\support.md"])
async def test_a_windows_path_in_the_config_is_told_its_mend(deployment, path):
    with (deployment.folder / "codeer.toml").open("a", encoding="utf-8") as file:
        file.write(f'\ninstructions = "{path}"')
    outcome = await deployment.cli("status")
    assert outcome.code == 2
    assert "backslash in 'single quotes'" in outcome.err
