"""A run as every report sees it."""

from dataclasses import dataclass, replace
from datetime import datetime

from bot.domain.verdict import summarize
from bot.errors import UserError
from bot.i18n import _
from bot.runs import plan
from storage.database import Tx
from storage.queries import history, results, runs, testers
from storage.records.runs import Run, Summary, Verdict
from storage.records.suite import Tester


@dataclass(frozen=True, kw_only=True)
class Comparison:
    run: Run
    testers: dict[int, Tester]  # As the run pinned them.
    baseline_run: Run | None

    @property
    def summary(self) -> Summary:
        return self.run.summary or Summary(verdict=Verdict.UNKNOWN, total=self.run.cases)

    @property
    def content_changed(self) -> bool:
        """Whether the two sides are different versions under one name."""
        ours, theirs = self.run.version, (self.baseline_run or self.run).version
        return ours.name == theirs.name and ours.hash != theirs.hash

    @property
    def version_name(self) -> str:
        return self._dated(self.run) if self.content_changed else self.run.version.name

    @property
    def baseline_name(self) -> str:
        if self.baseline_run is None:
            return _("the baseline")
        if self.baseline_run.version.id == self.run.version.id:
            return _("run {id}").format(id=self.baseline_run.id)
        return self._dated(self.baseline_run) if self.content_changed else self.baseline_run.version.name

    @property
    def tester_names(self) -> str:
        names = [tester.name for tester in self.testers.values()]
        return ", ".join(names) if 0 < len(names) <= 3 else _("every Tester")

    def _dated(self, run: Run) -> str:
        """With as much of the date as tells the two sides apart."""
        sides: list[datetime] = [one.version.first_seen for one in (self.run, self.baseline_run or self.run)]
        forms = ("%Y-%m-%d", "%Y-%m-%d %H:%M UTC", "%Y-%m-%d %H:%M:%S UTC")
        form = next((form for form in forms if len({side.strftime(form) for side in sides}) == 2), forms[-1])
        return f"{run.version.name} ({run.version.first_seen.strftime(form)})"


def load_comparison(tx: Tx, run_id: int) -> Comparison:
    run = plan.get(tx, run_id)
    baseline_run_id = run.summary and run.summary.baseline_run_id
    return Comparison(
        run=run,
        testers={tester.id: tester for tester in testers.of_run(tx, run_id)},
        baseline_run=runs.get(tx, baseline_run_id) if baseline_run_id else None,
    )


def tester_comparison(tx: Tx, run_id: int, tester_id: int) -> Comparison:
    """A finished run as if it had had only this Tester."""
    whole = load_comparison(tx, run_id)
    if len(whole.testers) == 1:
        return whole
    own = summarize(results.of_run(tx, run_id, tester_id), whole.run.stopped)
    if whole.run.slid:  # That is a finding about the suite as a whole, so no Tester is clear of it.
        own = replace(own, verdict=Verdict.WORSE)
    baseline_run = runs.get(tx, own.baseline_run_id) if own.baseline_run_id else None
    return Comparison(
        run=replace(whole.run, summary=own), testers={tester_id: whole.testers[tester_id]}, baseline_run=baseline_run
    )


def ended_comparison(tx: Tx, run_id: int | None) -> Comparison:
    """Of a run that has a verdict, by default the latest to finish."""
    run = history.latest_finished(tx) if run_id is None else plan.get(tx, run_id)
    if run is None:
        raise UserError(_("No run has finished yet. Start one first."))
    if run.summary is None:
        raise UserError(_("Run {id} is not finished. Wait for its verdict, or resume it.").format(id=run.id))
    return load_comparison(tx, run.id)


def latest_comparisons(tx: Tx, most: int) -> list[Comparison]:
    """The runs in progress, and then the newest."""
    run_ids = dict.fromkeys(run.id for run in (*runs.in_progress(tx)[:most], *runs.recent(tx, most)))
    return [load_comparison(tx, run_id) for run_id in run_ids]
