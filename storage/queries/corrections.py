"""People's Grades, and the replies that they are about."""

from collections import Counter, defaultdict
from dataclasses import asdict, replace

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.queries.plans import PINNED_CASE, PINNED_STANDARD
from storage.records.grades import Correction, Grade, Pair
from storage.records.reviews import DistinctReply, Example
from storage.records.runs import Result
from storage.tables.runs import corrections, gradings, replies, results, verdicts
from storage.tables.suite import assignments, case_revisions, cases, standard_revisions

Outcomes = Counter[tuple[bool, bool]]  # By whether the person passed a reply, and whether the judge did.


def save(tx: Tx, correction: Correction) -> None:
    bulk.upsert(
        tx,
        corrections,
        [asdict(correction)],
        update=("run_id", "sample", "passed", "judge_passed", "author", "at", "expected_output", "reason"),
    )


def samples_with(tx: Tx, correction: Correction) -> tuple[set[tuple[int, int]], set[str]]:
    """Each run and sample with this very reply, and the grading keys of this Standard and expected output."""
    query = (
        sa.select(*gradings.c["run_id", "sample", "grading_key"], results.c.result, case_revisions.c.content)
        .join_from(results, gradings, _same(results, gradings, "run_id", "case_id", "tester_id"))
        .join(case_revisions, PINNED_CASE)
        .where(_of(results, (correction.case_id, correction.tester_id)), gradings.c.reply_key == correction.reply_key)
    )
    rows = tx.execute(query).all()
    own = (row for row in rows if row.result and row.result.grading_key == row.grading_key)
    keys = {row.grading_key for row in own if row.content.expected_output == correction.expected_output}
    return {(row.run_id, row.sample) for row in rows}, keys


def distinct_replies(tx: Tx, run_id: int, result: Result, expected_output: str) -> list[DistinctReply]:
    """In the order first given. The last may be one that could not be checked."""
    pair = result.pair
    query = (
        sa.select(*gradings.c["sample", "reply_key", "scorecard"], replies.c.reply)
        .join_from(gradings, replies, _same(gradings, replies, "run_id", "case_id", "sample"))
        .where(gradings.c.run_id == run_id, _of(gradings, pair), gradings.c.grading_key == result.grading_key)
        .where(gradings.c.sample.between(0, len(result.samples)))
    )
    rows = tx.execute(
        corrections.select().where(_of(corrections, pair), corrections.c.expected_output == expected_output)
    ).mappings()
    corrected = {row["reply_key"]: Correction(**row) for row in rows}
    found: dict[str, DistinctReply] = {}
    for row in tx.execute(query.order_by(gradings.c.sample)):
        key = row.reply_key
        one = found.get(key) or DistinctReply(
            key=key, samples=(), reply=row.reply, scorecard=row.scorecard, correction=corrected.get(key)
        )
        found[key] = replace(one, samples=(*one.samples, row.sample))
    return list(found.values())


def outcomes(tx: Tx) -> defaultdict[int, Outcomes]:
    """By Tester, over the replies that both a person and the judge have graded."""
    columns = corrections.c["tester_id", "passed", "judge_passed"]
    query = (
        sa.select(*columns, sa.func.count().label("replies"))
        .where(corrections.c.judge_passed.is_not(None))
        .group_by(*columns)
    )
    found: defaultdict[int, Outcomes] = defaultdict(Counter)
    for row in tx.execute(query):
        found[row.tester_id][row.passed, row.judge_passed] = row.replies
    return found


def examples(tx: Tx, tester_id: int, limit: int) -> list[Example]:
    """The newest that the judge had graded too, with the case and the Standard as they were then."""
    query = (
        sa.select(
            case_revisions.c.content.label("case"),
            standard_revisions.c.standard,
            replies.c.reply,
            corrections.c.passed,
            corrections.c.case_id.label("number"),
        )
        .join_from(corrections, results, _same(corrections, results, "run_id", "case_id", "tester_id"))
        .join(replies, _same(corrections, replies, "run_id", "case_id", "sample"))
        .join(case_revisions, PINNED_CASE)
        .join(standard_revisions, PINNED_STANDARD)
        .where(corrections.c.tester_id == tester_id, corrections.c.judge_passed.is_not(None))
    )
    return [Example(**row._mapping) for row in tx.execute(query.order_by(corrections.c.at.desc()).limit(limit))]


def unreviewed_passes(tx: Tx, tester_id: int, limit: int) -> list[tuple[int, int]]:
    """Each as a run and a case that has been before a judge, and that nobody has graded for this Tester."""
    pair = assignments.c
    query = (
        sa.select(pair.latest_run_id, pair.case_id)
        .join_from(assignments, cases)
        .where(pair.tester_id == tester_id, pair.active, ~cases.c.archived, pair.latest_grade == Grade.PASS)
        .where(sa.exists().where(verdicts.c.case_id == pair.case_id))
        .where(~sa.exists().where(_same(corrections, assignments, "case_id", "tester_id")))
    )
    return [(run_id, case_id) for run_id, case_id in tx.execute(query.order_by(pair.case_id.desc()).limit(limit))]


def _same(one: sa.Table, other: sa.Table, *names: str) -> sa.ColumnElement[bool]:
    return sa.and_(*(one.c[name] == other.c[name] for name in names))


def _of(table: sa.Table, pair: Pair) -> sa.ColumnElement[bool]:
    return (table.c.case_id == pair[0]) & (table.c.tester_id == pair[1])
