import os

import pytest

from benchmarks.faults import measure


@pytest.mark.timeout(300)
async def test_a_short_run_of_the_fault_script_keeps_every_promise(tmp_path):
    figures = await measure(tmp_path, postgres=bool(os.environ.get("TEST_POSTGRES_URL")), cases=60, kills=2, seed=7)
    assert figures.broken_promises == []
    assert min(figures.owners_killed, figures.model_errors, figures.unreadable_verdicts, figures.due_times) > 0
