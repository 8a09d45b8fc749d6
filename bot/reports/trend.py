"""How a run stands among the runs before it."""

from dataclasses import dataclass

from bot.domain.slide import CONFIDENCE, FEWEST_CASES
from bot.i18n import _, ngettext
from bot.releases.wording import hidden_fall
from bot.reports.comparison import Comparison
from bot.reports.explanation import no_step_seen
from storage.database import Tx
from storage.queries import history
from storage.records.runs import Run, Summary, Verdict
from storage.records.versions import CURRENT

RUNS_CHARTED = 8


@dataclass(frozen=True, kw_only=True)
class Counts:
    """The cases of one run."""

    run_id: int
    version: str
    passed: int
    failed: int
    unchecked: int

    @property
    def total(self) -> int:
        return self.passed + self.failed + self.unchecked

    @property
    def in_words(self) -> str:
        sentence = _("Run {run_id} on {version}: {passed} pass, {failed} fail, {unchecked} not checked.")
        return sentence.format(**vars(self))


def counts_of(run_id: int, version: str, summary: Summary) -> Counts:
    return Counts(
        run_id=run_id,
        version=version,
        passed=summary.passed,
        failed=summary.checked - summary.passed,
        unchecked=summary.total - summary.checked,
    )


def load_trend(tx: Tx, run: Run) -> list[Counts]:
    """Oldest first and ending with this run, or else empty: one run is no trend."""
    hand_picked = run.options.partial and not run.options.label
    found = [] if hand_picked or not run.cases else history.comparable(tx, run, RUNS_CHARTED)
    return [counts_of(*one) for one in found] if len(found) > 1 and found[-1].id == run.id else []


def interval(comparison: Comparison) -> str:
    """The change in the pass rate of the suite as a whole. Empty if there is none."""
    slide = comparison.summary.circumstances.slide
    if slide is None or slide.cases < FEWEST_CASES or not (slide.slid or round(slide.change, 3)):
        return ""
    sentence = _(
        "Across {cases} cases, the pass rate changed by {change} points ({confidence:.0%} interval: {low} to {high})."
    )
    digits = int(slide.high - slide.low < 0.05)  # A large suite's interval is too narrow for whole points.
    points = {name: f"{getattr(slide, name) * 100:+z.{digits}f}" for name in ("change", "low", "high")}
    return sentence.format(cases=slide.cases, confidence=CONFIDENCE, **points)


def cautions(comparison: Comparison) -> list[str]:
    """How far a candidate's good news can be trusted, and why `current` was not taken for the live agent."""
    summary, run, said = comparison.summary, comparison.run, []
    if not run.options.live and summary.verdict in (Verdict.SAME, Verdict.SAFER):
        if count := summary.wrong.count:
            sentence = ngettext(
                "{count} case fails that nobody has accepted, so a release needs the approver's reason.",
                "{count} cases fail that nobody has accepted, so a release needs the approver's reason.",
                count,
            )
            said.append(sentence.format(count=count))
        if slide := summary.circumstances.slide:
            said.append(hidden_fall(-slide.low))
    said.append(no_step_seen() * summary.circumstances.steps_in_doubt)
    if run.version.name == CURRENT and not (run.options.live or run.options.against or run.options.revision):
        said.append(
            _("This config's current version differs from the running server's, so it was tested as a candidate.")
        )
    return list(filter(None, said))
