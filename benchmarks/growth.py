"""Our own time for each view, and for planning a run, with a large suite and a year of nightly results."""

import asyncio
import json
import random
import statistics
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import sqlalchemy as sa
from pydantic import SecretStr

from benchmarks.harness import deployment, print_table
from bot.domain.verdict import summarize
from bot.reports.case_list import MOST_SELECTED, ListPosition
from bot.runs import lifecycle, plan
from bot.settings import Settings
from bot.slack.blocks import Json
from bot.slack.features.cases.edit_forms import case_form, standard_form
from bot.slack.features.cases.views import detail_view
from bot.slack.features.home.bulk_form import regroup_form
from bot.slack.features.home.views import list_modal, operator_home
from bot.suite import assignments, cases, labels, testers
from bot.workspace import Workspace
from storage.database import Database, Tx
from storage.queries import cases as stored_cases
from storage.queries import labels as stored_labels
from storage.queries import plans, results, runs, versions
from storage.queries import testers as stored_testers
from storage.records.conversation import Reply, ToolStep
from storage.records.grades import Grade, LineVerdict, Scorecard
from storage.records.runs import Change, Circumstances, Origin, Result, RunOptions, RunState
from storage.records.suite import CaseContent, CaseFilter, Source, Tester, TesterContent
from storage.records.versions import CURRENT, VersionContent
from storage.records.work import Batch, GradedSample
from storage.tables import runs as tables
from tests.support.slack.rules import view_problems

AGENT, ACTOR = "support", "benchmark"
CASES, LABELS, TESTERS = 50_000, 200, 120
NIGHTS, NIGHTLY_CASES = 365, 2000
REPEATS = 5
WORDS = "refund order invoice delivery password account callback warranty coupon 返金 注文 配送".split()  # noqa: SIM905
STANDARD = '- Must contain "callback"\n- Must not promise a refund'


def build(database: Database) -> None:
    """The first Tester has every case and the first case every Tester. Other cases have two Testers and two labels."""
    rng = random.Random(0)

    def text(words: int) -> str:
        return " ".join(rng.choices(WORDS, k=words))

    contents = [CaseContent(input=f"{text(15)} ticket-{number}", expected_output=text(25)) for number in range(CASES)]
    with database.writing() as tx:
        case_ids = cases.add_many(tx, ACTOR, AGENT, contents, Source())
        known = list(labels.ensure(tx, (f"label {number}" for number in range(LABELS))).values())
        stored_labels.attach(tx, ((case_id, label.id) for case_id in case_ids for label in rng.sample(known, 2)))
    for number in range(TESTERS):
        own = [case_ids[0], *case_ids[number :: TESTERS - 1]] if number else case_ids
        with database.writing() as tx:
            tester = testers.add(tx, ACTOR, TesterContent(name=f"tester {number}"))
            assignments.assign(tx, ACTOR, tester, dict.fromkeys(own, STANDARD))
        with database.writing() as tx:
            add_run(tx, tester, CaseFilter(agent=AGENT), rng)
    with database.writing() as tx:
        nightly = labels.ensure(tx, ["a nightly label"])["a nightly label"]
        stored_labels.attach(tx, ((case_id, nightly.id) for case_id in case_ids[:: CASES // NIGHTLY_CASES]))
        night = add_run(tx, stored_testers.live(tx)[0], CaseFilter(agent=AGENT, label_id=nightly.id), rng)
    for _ in range(NIGHTS - 1):
        with database.writing() as tx:
            copy_run(tx, night)
    if not database.file:
        with database.writing() as tx:
            tx.exec_driver_sql("ANALYZE")  # As autovacuum would within a minute.


def add_run(tx: Tx, tester: Tester, choice: CaseFilter, rng: random.Random) -> int:
    """Store a finished run in which a tenth of the pairs fail, with no model called."""
    version = versions.remember(tx, AGENT, CURRENT, "0", VersionContent())
    choice = replace(choice, tester_id=tester.id)
    scope = plans.measure(tx, choice, [tester.id])
    run_id = runs.add(tx, version, Origin(requester=ACTOR), RunOptions(live=True), [tester], "judge", scope, "")
    plans.pin(tx, run_id, choice, [tester.id])
    reply = Reply(
        text="We can arrange a callback. " * 8,
        steps=(ToolStep(name="find_order", arguments={"id": 7}, result="shipped"),),
    )
    batch = Batch()
    for case_id in stored_cases.ids(tx, choice):
        passed = rng.random() > 0.1
        scorecard = Scorecard(
            lines=(LineVerdict(line="Must not promise a refund", met=passed, reason="It says what happens next."),)
        )
        batch.replies.append((case_id, 0, reply))
        batch.gradings.append(
            GradedSample(
                run_id=run_id,
                case_id=case_id,
                tester_id=tester.id,
                sample=0,
                grading_key="",
                reply_key="",
                scorecard=scorecard,
            )
        )
        batch.results.append(
            Result(case_id=case_id, tester_id=tester.id, grade=scorecard.grade, change=Change.NEW, samples=(passed,))
        )
    results.save_batch(tx, run_id, batch)
    results.show_as_latest(tx, run_id)
    runs.close(tx, run_id, RunState.FINISHED, summarize(results.of_run(tx, run_id), Circumstances(live=True)), "", ())
    return run_id


def copy_run(tx: Tx, run_id: int) -> None:
    """Far quicker than making each night anew."""
    row = dict(tx.execute(tables.runs.select().where(tables.runs.c.id == run_id)).mappings().one())
    del row["id"]
    copy = tx.execute(tables.runs.insert().values(row).returning(tables.runs.c.id)).scalar_one()
    for table in (tables.run_testers, tables.results, tables.replies, tables.gradings):
        columns = [sa.literal(copy) if column.name == "run_id" else column for column in table.c]
        tx.execute(table.insert().from_select(table.c.keys(), sa.select(*columns).where(table.c.run_id == run_id)))


def views(tx: Tx) -> dict[str, Callable[[Tx], Json]]:
    case_ids = stored_cases.ids(tx, CaseFilter(agent=AGENT))
    broad, narrow = (tester.id for tester in stored_testers.live(tx)[:2])
    label, first = stored_labels.every(tx)[1].id, case_ids[0]
    at = partial(ListPosition, agent=AGENT)
    positions = {
        "no filter": at(),
        "last page": at(page=len(case_ids)),
        "a Tester with every case": at(tester_id=broad),
        "a Tester with few": at(tester_id=narrow),
        "label": at(label_id=label),
        "Grade fail": at(grade=Grade.FAIL),
        "Grade pass": at(grade=Grade.PASS),
        "archived": at(archived=True),
        "fullest selection": at(selected=tuple(case_ids[-MOST_SELECTED:])),
        "common search": at(search="refund 配送"),
        "rare search": at(search="ticket-0"),
        "search with no match": at(search="nowhere"),
        "all filters": at(search="refund", tester_id=broad, label_id=label, grade=Grade.PASS),
    }
    return {
        **{f"Home, {name}": partial(operator_home, position=one, agents=[AGENT]) for name, one in positions.items()},
        "/codeer cases refund": partial(list_modal, position=at(search="refund"), agents=[AGENT]),
        "Case detail, 2 Testers": partial(detail_view, case_id=case_ids[-1], position=at()),
        "Case detail, every Tester": partial(detail_view, case_id=first, position=at()),
        "Edit case": partial(case_form, case_id=first, tester_id=broad, position=at()),
        "Edit Standard": partial(standard_form, case_id=first, tester_id=broad, position=at()),
        "Assign or label all": partial(regroup_form, position=at(), everything=True),
    }


def view_rows(database: Database) -> Iterator[list[object]]:
    with database.reading() as tx:
        drawings = views(tx)
    for name, draw in drawings.items():
        seconds = []
        for _ in range(REPEATS):
            began = time.perf_counter()
            with database.reading() as tx:
                view = draw(tx)
            json.dumps(view)
            seconds.append(time.perf_counter() - began)
        if problems := view_problems(view):
            raise RuntimeError(f"Slack would refuse {name}: {problems}")
        yield [name, f"{statistics.median(seconds) * 1000:.0f} ms"]


async def planning_rows(workspace: Workspace) -> list[list[object]]:
    """From a request to a stored run."""
    store, rows = workspace.store, []
    tester, nightly = (await store.read(stored_testers.live))[0], (await store.read(stored_labels.every))[0]
    for tester_id, label_id in ((tester.id, nightly.id), (tester.id, None), (None, None)):
        seconds = []
        for _ in range(REPEATS):
            began = time.perf_counter()
            prepared = await plan.prepare(
                workspace,
                plan.RunRequest(
                    origin=Origin(requester=ACTOR),
                    tester_id=tester_id,
                    cases=CaseFilter(agent=AGENT, label_id=label_id),
                ),
            )
            run = (await store.write(plan.start, prepared)).run
            seconds.append(time.perf_counter() - began)
            await store.write(lifecycle.cancel, run.id, "en")
        rows.append([f"Planning a run of {run.pairs:,} pairs", f"{statistics.median(seconds) * 1000:.0f} ms"])
    await workspace.close()
    return rows


def main() -> None:
    with deployment() as ours:
        url = SecretStr(ours.environment["DATABASE_URL"])
        workspace = Workspace(Settings(database_url=url, codeer_config=ours.folder / "codeer.toml"))
        build(workspace.store.database)
        title = f"{CASES:,} cases, {LABELS} labels, {TESTERS} Testers, and {NIGHTS} nights of {NIGHTLY_CASES:,} cases"
        print_table(
            title, ["What", "Median"], [*view_rows(workspace.store.database), *asyncio.run(planning_rows(workspace))]
        )
