"""Our own time to draw Home, a search and a case's detail, over a large suite.

    python benchmarks/views.py [--cases 50000]

It uses a temporary SQLite file, or the empty database that DATABASE_URL names. It exits 1 if Slack would refuse a view
or one takes over 200 ms. Other benchmarks may import `build`, add to the database, and call `measure`.
"""

import argparse
import json
import os
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.demo.slack.rules import view_problems
from bot.domain.verdict import summarize
from bot.slack.blocks import Json
from bot.slack.features.cases.detail import detail_view
from bot.slack.features.cases.editing import case_form, standard_form
from bot.slack.features.home.bulk import regroup_form
from bot.slack.features.home.position import MOST_SELECTED, Position
from bot.slack.features.home.views import list_modal, operator_home
from bot.suite import assignments, cases, labels, testers
from storage.database import Database, Tx
from storage.queries import cases as stored_cases
from storage.queries import labels as stored_labels
from storage.queries import plans, results, runs, versions
from storage.queries import testers as stored_testers
from storage.records.conversation import Reply, ToolStep
from storage.records.runs import CURRENT, Change, Grade, Grading, LineVerdict, Origin, Result, RunOptions, RunState
from storage.records.suite import CaseContent, CaseFilter, Source, Tester, TesterContent
from storage.records.work import Batch, Graded

AGENT, ACTOR = "support", "benchmark"
CASES, LABELS, TESTERS = 50_000, 200, 120
BUDGET_MS = 200
REPEATS = 5
WORDS = "refund order invoice delivery password account callback warranty coupon 返金 注文 配送".split()  # noqa: SIM905
STANDARD = '- Must contain "callback"\n- Must not promise a refund'


def build(database: Database, count: int = CASES) -> None:
    """The first Tester has every case and the first case every Tester. Other cases have two Testers and two labels."""
    rng = random.Random(0)

    def text(words: int) -> str:
        return " ".join(rng.choices(WORDS, k=words))

    contents = [CaseContent(f"{text(15)} ticket-{number}", expected_output=text(25)) for number in range(count)]
    with database.writing() as tx:
        if stored_cases.exist(tx):
            sys.exit("That database already holds cases. Name an empty one.")
        case_ids = cases.add_many(tx, ACTOR, AGENT, contents, Source())
        known = list(labels.ensure(tx, (f"label {number}" for number in range(LABELS))).values())
        stored_labels.attach(tx, ((case_id, label.id) for case_id in case_ids for label in rng.sample(known, 2)))
    for number in range(TESTERS):
        own = [case_ids[0], *case_ids[number :: TESTERS - 1]] if number else case_ids
        with database.writing() as tx:
            tester = testers.add(tx, ACTOR, TesterContent(f"tester {number}"))
            assignments.assign(tx, ACTOR, tester, dict.fromkeys(own, STANDARD))
        with database.writing() as tx:
            add_run(tx, tester, CaseFilter(AGENT), rng)
    if not database.file:
        with database.writing() as tx:
            tx.exec_driver_sql("ANALYZE")  # As autovacuum would within a minute.


def add_run(tx: Tx, tester: Tester, choice: CaseFilter, rng: random.Random) -> int:
    """Store a finished run in which a tenth of the pairs fail, with no model called."""
    version = versions.remember(tx, AGENT, CURRENT, "0", {})
    choice = replace(choice, tester_id=tester.id)
    scope = plans.measure(tx, choice, [tester.id])
    run_id = runs.add(tx, version, Origin(ACTOR), RunOptions(), [tester], "judge", scope, "")
    plans.pin(tx, run_id, choice, [tester.id])
    reply = Reply("We can arrange a callback. " * 8, (ToolStep("find_order", {"id": 7}, "shipped"),))
    batch = Batch()
    for case_id in stored_cases.ids(tx, choice):
        passed = rng.random() > 0.1
        grading = Grading((LineVerdict("Must not promise a refund", passed, "It says what happens next."),))
        batch.replies.append((case_id, 0, reply))
        batch.gradings.append(Graded(run_id, case_id, tester.id, 0, "", "", grading))
        batch.results.append(Result(case_id, tester.id, grading.grade, Change.NEW, (passed,)))
    results.save_batch(tx, run_id, batch)
    results.show_as_latest(tx, run_id)
    runs.close(tx, run_id, RunState.FINISHED, summarize(results.of_run(tx, run_id), ""), "", ())
    return run_id


def views(tx: Tx) -> dict[str, Callable[[Tx], Json]]:
    case_ids = stored_cases.ids(tx, CaseFilter(AGENT))
    broad, narrow = (tester.id for tester in stored_testers.live(tx)[:2])
    label, first = stored_labels.every(tx)[0].id, case_ids[0]
    at = partial(Position, AGENT)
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


def measure(database: Database) -> bool:
    """Print each view's median times, from opening a transaction to having its JSON. True if all are in bounds."""
    with database.reading() as tx:
        drawings = views(tx)
    print(f"{'View':<34}{'wall ms':>8}{'CPU ms':>8}{'blocks':>8}{'kB':>6}")
    fine = True
    for name, draw in drawings.items():
        walls, cpus = [], []
        for _ in range(REPEATS):
            wall, cpu = time.perf_counter(), time.process_time()
            with database.reading() as tx:
                view = draw(tx)
            size = len(json.dumps(view, ensure_ascii=False).encode())
            walls.append((time.perf_counter() - wall) * 1000)
            cpus.append((time.process_time() - cpu) * 1000)
        wall, cpu = statistics.median(walls), statistics.median(cpus)
        problems = view_problems(view) + ["too slow"] * (wall > BUDGET_MS)
        print(f"{name:<34}{wall:8.0f}{cpu:8.0f}{len(view['blocks']):8}{size / 1000:6.0f}", *problems)
        fine &= not problems
    if not database.file:
        print("CPU leaves out the PostgreSQL server's share.")
    return fine


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cases", type=int, default=CASES)
    count = parser.parse_args().cases
    with tempfile.TemporaryDirectory() as folder:
        database = Database(os.environ.get("DATABASE_URL") or f"sqlite:///{folder}/codeer.db")
        build(database, count)
        print(f"{count} cases, {LABELS} labels, {TESTERS} Testers, on {database.engine.name}")
        fine = measure(database)
        database.close()
    sys.exit(0 if fine else 1)


if __name__ == "__main__":
    main()
