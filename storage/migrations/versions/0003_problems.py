"""A baseline's two counts become a history of nights, and what was wrong in it becomes a problem.

It reads and writes plain JSON, so that later changes to the records cannot change what it does.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import groupby, pairwise
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

CASES_AT_ONCE = 200
Pair = tuple[int, int]
Record = dict[str, Any]
PAIR = ("case_id", "tester_id")


@dataclass(frozen=True, kw_only=True)
class OldRun:
    id: int
    agent: str
    hash: str
    live: bool
    against: bool
    slid: bool
    at: datetime


def upgrade() -> None:
    _add_tables()
    tables = sa.MetaData()
    tables.reflect(op.get_bind())
    old = OldData(tables.tables)
    old.convert_results()
    case_ids = op.get_bind().scalars(sa.text("SELECT id FROM cases ORDER BY id")).all()
    for first in range(0, len(case_ids), CASES_AT_ONCE):
        old.convert_cases(case_ids[first : first + CASES_AT_ONCE])
    old.convert_runs()


def _add_tables() -> None:
    def required(name: str, kind: Any, **options: Any) -> sa.Column[Any]:
        return sa.Column(name, kind, nullable=False, **options)

    def key_to(table: str, of: str) -> sa.Column[Any]:
        target = sa.ForeignKey(f"{of}s.id", ondelete="CASCADE", name=f"fk_{table}_{of}_id")
        return sa.Column(f"{of}_id", sa.Integer, target, primary_key=True, autoincrement=False)

    op.create_table(
        "version_samples",
        required("version_hash", sa.Text, primary_key=True),
        key_to("version_samples", "case"),
        key_to("version_samples", "tester"),
        required("failed", sa.Integer),
        required("baseline", sa.Text),
    )
    op.create_index("ix_version_samples_case_id", "version_samples", ["case_id"])
    op.create_table(
        "problems",
        required("case_number", sa.Integer, primary_key=True, autoincrement=False),
        key_to("problems", "tester"),
        required("agent", sa.Text),
        required("state", sa.Text),
        required("since", sa.DateTime),
        required("run_id", sa.Integer),
        sa.Column("passed_until", sa.DateTime),
        sa.Column("accepted_run_id", sa.Integer),
        required("missed", sa.Text, server_default="[]"),
        sa.Column("out_at", sa.DateTime),
    )
    op.create_index("ix_problems_agent", "problems", ["agent"])
    op.create_table(
        "servers",
        required("place", sa.Text, primary_key=True),
        required("agent", sa.Text, primary_key=True),
        required("fingerprint", sa.Text),
        required("seen_at", sa.DateTime),
    )
    op.add_column("acceptances", sa.Column("until", sa.Date))
    op.add_column("corrections", required("expected_output", sa.Text, server_default=""))
    op.add_column("releases", required("taken_out", sa.Text, server_default="[]"))
    op.add_column("reported_fixes", required("fixed", sa.Boolean, server_default=sa.true()))


class OldData:
    def __init__(self, tables: Any) -> None:
        self.tx, self.tables = op.get_bind(), tables
        runs, versions = tables["runs"], tables["versions"]
        self.rows = self.tx.execute(sa.select(runs, *versions.c["agent", "name", "hash"]).join(versions)).all()
        self.runs: dict[int, OldRun] = {}
        self.lowered: dict[str, int] = {}  # By agent, the latest run whose slide a person had accepted.
        for row in self.rows:
            against, summary = bool(json.loads(row.options)["against"]), json.loads(row.summary or "{}")
            self.runs[row.id] = OldRun(
                id=row.id,
                agent=row.agent,
                hash=row.hash,
                live=row.name == "current" and not against and row.serves_run_id is None,
                against=against or row.serves_run_id is not None,
                slid=bool((summary.get("slide") or {}).get("slid") and not summary.get("slide_accepted")),
                at=row.created_at,
            )
            if summary.get("slide_accepted"):
                self.lowered[row.agent] = max(row.id, self.lowered.get(row.agent, 0))
        self.last_live = {(run.agent, run.hash): run for _id, run in sorted(self.runs.items()) if run.live}

    def convert_results(self) -> None:
        results = self.tables["results"]

        def swap(old: str, new: str, *where: Any) -> None:
            self.tx.execute(results.update().where(*where).values(result=sa.func.replace(results.c.result, old, new)))

        # Inside a JSON string a quotation mark is escaped, so only a field's name can match.
        swap('"openers":', '"rounds":')
        for row in self.rows:
            if row.state == "running":  # Its replies and their Grades are stored, so doing it again asks for nothing.
                undone = results.update().where(results.c.run_id == row.id, ~results.c.counted)
                self.tx.execute(undone.values(grade=None, change=None, result=None))
            elif not self.runs[row.id].live:
                swap('"critical":', '"contest":{},"critical":', results.c.run_id == row.id)

    def convert_runs(self) -> None:
        runs, results = self.tables["runs"], self.tables["results"]
        served = {row.serves_run_id for row in self.rows}
        for row in self.rows:
            live, running = self.runs[row.id].live, row.state == "running"
            added = {"live": live, "in_rounds": live or running, "asks_other_side": row.id in served}
            values: Record = {"options": _text(json.loads(row.options) | added)}
            if running:
                done = sa.select(sa.func.count(results.c.result)).where(results.c.run_id == row.id)
                values |= {"done": self.tx.scalar(done), "state": "cancelled" if row.serves_run_id else row.state}
            if row.summary:
                telling = (results.c.grade != "pass") | (results.c.change == "fixed")
                found = self._results(results.c.run_id == row.id, telling)
                values["summary"] = _text(_summary(json.loads(row.summary), [one for _run, one in found], live))
            self.tx.execute(runs.update().where(runs.c.id == row.id).values(values))

    def convert_cases(self, case_ids: Sequence[int]) -> None:
        results, stored, replaced = (self.tables[name] for name in ("results", "baselines", "replaced_baselines"))
        special = [run.id for run in self.runs.values() if run.slid or not run.live]
        telling = (results.c.grade == "fail") | (results.c.change == "fixed") | results.c.run_id.in_(special)
        seen: defaultdict[Pair, list[tuple[OldRun, Record]]] = defaultdict(list)
        for run, result in self._results(results.c.case_id.in_(case_ids), results.c.change != "unknown", telling):
            seen[result["case_id"], result["tester_id"]].append((run, result))
        before: defaultdict[Pair, list[Record | None]] = defaultdict(list)
        for row in self._rows_of(replaced, case_ids, replaced.c.release_id):
            before[row.case_id, row.tester_id].append(was := json.loads(row.baseline) if row.baseline else None)
            same = (replaced.c[key] == getattr(row, key) for key in ("release_id", *PAIR))
            self.tx.execute(replaced.update().where(*same).values(baseline=was and _text(self._baseline(was, []))))
        converted = []
        for row in self._rows_of(stored, case_ids):
            pair, old = (row.case_id, row.tester_id), json.loads(row.baseline)
            broken_run = old["broken_run_id"]
            while old and before[pair] and self._awaits_deploy(old):
                old = before[pair].pop()  # An approval had put its version here, though it has not been seen live.
            if old and old["record"]["samples"]["passed"] > old["record"]["samples"]["failed"]:
                old["broken_run_id"] = old["broken_run_id"] or broken_run
            if old:
                fitting = [(run, one) for run, one in seen[pair] if run.live and _fits(one, old)]
                new = self._baseline(old, fitting)
                letters = new["history"]["nights"].upper()
                counts = {"passed": letters.count("P"), "failed": letters.count("F")}
                converted.append({"case_id": pair[0], "tester_id": pair[1], "baseline": _text(new)} | counts)
                self._add_problem(pair, old, new, fitting)
        self.tx.execute(stored.delete().where(stored.c.case_id.in_(case_ids)))
        candidates = [row for pair, found in seen.items() for row in self._candidates(pair, found)]
        for table, rows in ((stored, converted), (self.tables["version_samples"], candidates)):
            if rows:
                self.tx.execute(table.insert(), rows)
        self._pin_corrections(case_ids)

    def _baseline(self, old: Record, found: Sequence[tuple[OldRun, Record]]) -> Record:
        """Only the latest samples had kept their order. All before them become one first night."""
        groups = [(run, list(refs)) for run, refs in groupby(old["recent"], key=lambda ref: ref["run_id"])]
        nights = [
            (run, _night([ref["passed"] for ref in refs]))
            for run, refs in groups
            if [ref["sample"] for ref in refs] == list(range(len(refs)))
        ]
        samples, openers = old["record"]["samples"], old["record"]["openers"]
        extra = {key: samples[key] - openers[key] for key in samples}
        left = Counter(F=openers["failed"], f=extra["failed"], p=extra["passed"], P=openers["passed"])
        if first := "".join((left - Counter("".join(night for _run, night in nights))).elements()):
            nights.insert(0, (0, first))
        latest, broken_run = _latest_run(old), old["broken_run_id"]
        last = self.runs.get(latest)
        # The nights of a break or of a slide had been kept out of the record.
        since = [
            (run, one) for run, one in found if (run.id >= broken_run if broken_run else run.slid and run.id > latest)
        ]
        mark = {"broke_at" if broken_run else "slid_at": len(nights)} if since else {}
        if broken_run and not since:  # Those runs have been deleted.
            mark, nights = {"broke_at": len(nights)}, [*nights, (0, "Fff")]
        nights += [(run.id, _night(one["samples"])) for run, one in since]
        newest = since[-1][0] if since else last
        others = [
            at
            for at, (run, _letters) in enumerate(nights)
            if newest and run in self.runs and self.runs[run].hash != newest.hash
        ]
        if newest and (lowered := self.lowered.get(newest.agent)):
            mark["level_from"] = sum(run < lowered for run, _letters in nights)
        return {
            "conversation": old["conversation"],
            "grading_key": old["grading_key"],
            "history": {"nights": " ".join(night for _run, night in nights), "broke_at": None, "slid_at": None} | mark,
            "runs": " ".join(str(run) for run, _letters in nights[-100:]),
            "version": newest.hash if newest else "",
            "version_since": others[-1] + 1 if others else 0,
            "passed_at": f"{last.at.isoformat()}Z" if last and old["recent"][-1]["passed"] else None,
        }

    def _add_problem(self, pair: Pair, old: Record, new: Record, found: Sequence[tuple[OldRun, Record]]) -> None:
        if (state := _state(new["history"])) is None:
            return
        fixed = max((run.id for run, one in found if one["change"] == "fixed" and one["confirmed"]), default=0)
        failed = [run for run, one in found if one["grade"] == "fail" and run.id >= (old["broken_run_id"] or fixed)]
        began = failed[0] if failed else self.runs.get(_latest_run(old))
        accepted = self._accepted_run(pair, fixed) if old["accepted"] and state != "broken" else None
        cases, results = self.tables["cases"], self.tables["results"]
        case = self.tx.execute(cases.select().where(cases.c.id == pair[0])).one()
        since = began.at if began else datetime.now(UTC).replace(tzinfo=None)
        passed_at = new["passed_at"] if state == "broken" else None
        self.tx.execute(
            self.tables["problems"].insert(),
            {"case_number": pair[0], "tester_id": pair[1], "agent": case.agent, "state": state, "since": since}
            | {"run_id": began.id if began else 0, "accepted_run_id": accepted}
            | {"passed_until": passed_at and datetime.fromisoformat(passed_at.removesuffix("Z"))},
        )
        # So that it can be accepted from its latest run.
        latest = (
            results.c.run_id == int(new["runs"].split()[-1]),
            results.c.case_id == pair[0],
            results.c.tester_id == pair[1],
        )
        for _run, result in self._results(*latest):
            result |= {"problem": state, "since": f"{since.isoformat()}Z", "accepted": accepted is not None}
            self.tx.execute(results.update().where(*latest).values(result=_text(result)))

    def _accepted_run(self, pair: Pair, fixed_in_run: int) -> int | None:
        """A person's acceptance, unless the pair has been mended or marked critical since."""
        rows = [one for one in self._rows_of(self.tables["acceptances"], [pair[0]]) if one.tester_id == pair[1]]
        if (latest := max(rows, key=lambda one: one.at, default=None)) is None or latest.run_id < fixed_in_run:
            return None
        critical = [content["critical"] for content in self._contents_since(latest)]
        return None if (False, True) in pairwise(critical) else int(latest.run_id)

    def _contents_since(self, row: Any) -> list[Record]:
        """The case as the row's run saw it, and after each later edit. From its start, if that run is deleted."""
        results, revisions = self.tables["results"], self.tables["case_revisions"]
        same = (results.c[key] == getattr(row, key) for key in ("run_id", *PAIR))
        pinned = self.tx.scalar(sa.select(results.c.case_revision).where(*same)) or 0
        every = self._rows_of(revisions, [row.case_id], revisions.c.revision)
        return [json.loads(one.content) for one in every if one.revision >= pinned]

    def _awaits_deploy(self, old: Record) -> bool:
        run = self.runs.get(_latest_run(old))
        return run is not None and not run.live and not self._went_live(run)

    def _went_live(self, run: OldRun) -> bool:
        live = self.last_live.get((run.agent, run.hash))
        return live is not None and live.id > run.id

    def _candidates(self, pair: Pair, found: Sequence[tuple[OldRun, Record]]) -> Iterator[Record]:
        """The samples that each version has had while it was not live."""
        by_hash = sorted((one for one in found if not one[0].live and one[1]["samples"]), key=lambda one: one[0].hash)
        for version_hash, group in groupby(by_hash, key=lambda one: one[0].hash):
            every = list(group)
            kept = [(run, one) for run, one in every if _fits(one, every[-1][1])]
            nights = " ".join(_night(one["samples"]) for _run, one in kept)
            broke = any(one["change"] == "regressed" and one["confirmed"] and not run.against for run, one in kept)
            baseline = {key: kept[-1][1][key] for key in ("conversation", "grading_key")} | {
                "history": {"nights": nights, "broke_at": 0 if broke else None, "slid_at": None},
                "runs": " ".join(str(run.id) for run, _one in kept[-100:]),
                "adopted": sum(self._went_live(run) for run, _one in kept),
            }
            row = {"version_hash": version_hash, "case_id": pair[0], "tester_id": pair[1]}
            yield row | {"failed": nights.upper().count("F"), "baseline": _text(baseline)}

    def _pin_corrections(self, case_ids: Sequence[int]) -> None:
        """Each holds for the expected output that the case had when it was made."""
        corrections = self.tables["corrections"]
        for row in self._rows_of(corrections, case_ids):
            same = (corrections.c[key] == getattr(row, key) for key in (*PAIR, "reply_key"))
            expected = self._contents_since(row)[0]["expected_output"]
            self.tx.execute(corrections.update().where(*same).values(expected_output=expected))

    def _rows_of(self, table: sa.Table, case_ids: Sequence[int], *order: Any) -> Sequence[Any]:
        return self.tx.execute(table.select().where(table.c.case_id.in_(case_ids)).order_by(*order)).all()

    def _results(self, *where: Any) -> list[tuple[OldRun, Record]]:
        """Oldest first."""
        row = self.tables["results"].c
        query = (
            sa.select(row.run_id, row.result).where(row.result.is_not(None), *where).order_by(row.run_id, row.case_id)
        )
        return [(self.runs[run_id], json.loads(result)) for run_id, result in self.tx.execute(query)]


def _summary(old: Record, found: Sequence[Record], live: bool) -> Record:
    """Its verdict stays as it was told."""

    def cases(ids: Sequence[int]) -> Record:
        return {"count": len(set(ids)), "first": sorted(set(ids))[:5]}

    failing = [one for one in found if one["grade"] == "fail" and one["change"] != "unknown"]
    wrong = cases([one["case_id"] for one in failing if not one["accepted"]])
    critical = {one["case_id"] for one in failing if one["critical"] and not one["accepted"]}
    broken = [one["case_id"] for one in failing if one["change"] == "regressed"]
    kept = ("verdict", "total", "checked", "passed", "unconfirmed", "cause", "baseline_run_id")
    return {key: old[key] for key in kept} | {
        "incomplete": old["total"] - old["checked"],
        "broken": cases(broken if old["regressed"] else []) | {"count": old["regressed"]},
        "critical_broken": old["critical_regressed"],
        "fixed": cases([one["case_id"] for one in found if one["change"] == "fixed"]),
        "wrong": wrong,
        "failing_critical": sorted(critical.union(old["failing_critical"])),
        "accepted": len({one["case_id"] for one in failing}) - wrong["count"],
        "circumstances": {"live": live, "slide": old["slide"], "slide_accepted": old["slide_accepted"]},
    }


def _state(history: Record) -> str | None:
    if history["broke_at"] is not None:
        return "broken"
    letters, tonight = history["nights"].replace(" ", "").upper(), history["nights"].upper().split()[-1]
    if letters.count("P") >= 0.9 * len(letters) and "F" not in letters[-5:] + tonight:
        return None
    return "unstable" if "P" in letters[-12:] else "failing"


def _night(samples: Sequence[bool]) -> str:
    return "".join("fp"[passed] for passed in samples).capitalize()


def _latest_run(old: Record) -> int:
    return max((ref["run_id"] for ref in old["recent"]), default=0)


def _fits(one: Record, other: Record) -> bool:
    return all(one[key] == other[key] for key in ("conversation", "grading_key"))


def _text(record: Record) -> str:
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"))
