"""A run as every report sees it."""

from dataclasses import dataclass, replace

from bot.domain.text import one_line
from bot.domain.verdict import summarize
from bot.errors import UserError
from bot.i18n import _
from bot.runs import plan
from bot.runs.problems import as_they_stand
from storage.database import Tx
from storage.queries import cases, runs, schedules, testers, versions
from storage.records.runs import Run, Summary, Verdict
from storage.records.suite import Case, Tester
from storage.records.versions import CURRENT, Version

REVISION_SHOWN = 12


@dataclass(frozen=True, kw_only=True)
class Comparison:
    run: Run
    testers: dict[int, Tester]  # As the run pinned them.
    other_version: Version | None  # The one that it was compared with.
    lead: Case | None = None  # The case that the headline names.
    zone: str = "UTC"

    @property
    def summary(self) -> Summary:
        return self.run.summary or Summary(verdict=Verdict.UNKNOWN, total=self.run.cases, incomplete=self.run.cases)

    @property
    def content_changed(self) -> bool:
        """Whether the two sides are different versions under one name."""
        ours, theirs = self.run.version, self.other_version or self.run.version
        return ours.name == theirs.name and ours.hash != theirs.hash

    @property
    def version_name(self) -> str:
        version = self.run.version
        if version.name == CURRENT and not self.run.options.live and not self.run.options.against:
            revision = one_line(version.content.revision, REVISION_SHOWN)
            return _("revision {revision}").format(revision=revision) if revision else _("this checkout")
        return self._dated(version) if self.content_changed else version.name

    @property
    def baseline_name(self) -> str:
        options, other = self.run.options, self.other_version
        if options.against_run_id:
            return _("run {id}").format(id=options.against_run_id)
        if other is None or not (options.against or options.live):
            approved = other and other.id == options.against_version_id and not options.asks_other_side
            return _("the last release") if approved else _("the live agent")
        return self._dated(other) if self.content_changed else other.name

    @property
    def tester_names(self) -> str:
        names = [tester.name for tester in self.testers.values()]
        return ", ".join(names) if 0 < len(names) <= 3 else _("every Tester")

    def _dated(self, version: Version) -> str:
        """With as much of the date as tells the two sides apart."""
        sides = [one.first_seen for one in (self.run.version, self.other_version or self.run.version)]
        forms = ("%Y-%m-%d", "%Y-%m-%d %H:%M UTC", "%Y-%m-%d %H:%M:%S UTC")
        form = next((form for form in forms if len({side.strftime(form) for side in sides}) == 2), forms[-1])
        return f"{version.name} ({version.first_seen.strftime(form)})"


def load_comparison(tx: Tx, run_id: int) -> Comparison:
    return _comparison(tx, plan.get(tx, run_id), {tester.id: tester for tester in testers.of_run(tx, run_id)})


def _comparison(tx: Tx, run: Run, pinned: dict[int, Tester]) -> Comparison:
    summary, options, other = run.summary or Summary(verdict=Verdict.UNKNOWN), run.options, None
    if options.against_version_id and (options.asks_other_side or options.against):
        other = versions.get(tx, options.against_version_id)
    elif compared := runs.get(tx, options.against_run_id or summary.baseline_run_id or 0):
        other = compared.version
        if options.live and compared.options.asks_other_side and other.hash != run.version.hash:
            asked_too = versions.get(tx, compared.options.against_version_id or other.id)
            other = asked_too if asked_too.hash == run.version.hash else other
    lead = next(iter(summary.broken.first or summary.new_problems.first or summary.wrong.first), 0)
    schedule = schedules.get(tx, run.origin.schedule_id) if run.origin.schedule_id else None
    return Comparison(
        run=run,
        testers=pinned,
        other_version=other,
        lead=cases.get(tx, lead) if lead else None,
        zone=schedule.zone if schedule else "UTC",
    )


def tester_comparison(tx: Tx, run_id: int, tester_id: int) -> Comparison:
    """A finished run as if it had had only this Tester, and only the acceptances that still hold."""
    whole = load_comparison(tx, run_id)
    if len(whole.testers) == 1 and not whole.summary.accepted:
        return whole
    own = summarize(as_they_stand(tx, whole.run, tester_id), whole.summary.circumstances, whole.run.stopped)
    return _comparison(tx, replace(whole.run, summary=own), {tester_id: whole.testers[tester_id]})


def ended_comparison(tx: Tx, run_id: int | None) -> Comparison:
    """Of a run that has a verdict. By default it is the latest, even if unfinished: the one before would mislead."""
    if run_id is None:
        if not (latest := runs.recent(tx, 1)):
            raise UserError(_("No run has finished yet. Start one first."))
        return load_comparison(tx, latest[0].id)
    if plan.get(tx, run_id).summary is None:
        raise UserError(_("Run {id} is not finished. Wait for its verdict, or resume it.").format(id=run_id))
    return load_comparison(tx, run_id)


def latest_comparisons(tx: Tx, most: int) -> list[Comparison]:
    """The runs in progress, and then the newest."""
    run_ids = dict.fromkeys(run.id for run in (*runs.in_progress(tx)[:most], *runs.recent(tx, most)))
    return [load_comparison(tx, run_id) for run_id in run_ids]
