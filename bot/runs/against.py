"""Comparing a run with another version's or another run's samples, instead of with the baselines."""

from collections import Counter
from dataclasses import dataclass, field

from bot.domain.baselines import from_samples
from storage.database import Tx
from storage.queries import plans, results, runs, testers, versions
from storage.records.baselines import Baseline
from storage.records.grades import Pair, Tally
from storage.records.runs import Change, Origin, Run, RunOptions
from storage.records.work import Scope

RUNS_COMPARED_WITH = 10  # Of that version, the latest.


@dataclass(frozen=True)
class OtherSide:
    baselines: dict[Pair, Baseline] = field(default_factory=dict)
    missing: str = ""  # Why a pair that is absent here cannot be compared. Empty: such a pair is simply new.

    def baseline(self, case_id: int, tester_id: int) -> Baseline | None:
        return self.baselines.get((case_id, tester_id))

    @property
    def tallies(self) -> Counter[Tally]:
        return Counter(baseline.record.samples for baseline in self.baselines.values())


def gather(tx: Tx, run: Run) -> OtherSide:
    """What is stored about the other side, for the conversations that this run pinned."""
    options = run.options
    if options.against_version_id:
        run_ids = runs.measuring(tx, options.against_version_id, run, RUNS_COMPARED_WITH)
    else:
        run_ids = [options.against_run_id] if options.against_run_id else []
    found: dict[Pair, Baseline] = {}
    broken: set[Pair] = set()
    conversations = plans.conversations(tx, run.id) if run_ids else {}
    for run_id in sorted(run_ids):
        for planned in results.of_run(tx, run_id):
            pair, result = (planned.case_id, planned.tester_id), planned.result
            if result and result.samples and result.conversation == conversations.get(planned.case_id):
                earlier = found.get(pair)
                # An agent can be mended or broken under one hash. Its samples from before then are left out.
                turned = result.change in (Change.FIXED, Change.REGRESSED) or (
                    pair in broken and result.change is Change.UNCHANGED
                )
                if earlier and turned and result.confirmed and earlier.usual != Tally.of(result.samples).usual:
                    earlier = None
                found[pair] = from_samples(result, run_id, earlier)
                if result.change is Change.REGRESSED:
                    broken.add(pair)
                elif turned:
                    broken.discard(pair)
    return OtherSide(found)


def plan_companion(tx: Tx, run: Run) -> int | None:
    """A run of the other version, for the pairs that it has no samples of. None when there are none."""
    if companion := runs.serving(tx, run.id):
        return companion.id
    if not run.options.against_version_id:
        return None
    pairs = {(one.case_id, one.tester_id) for one in results.of_run(tx, run.id)} - gather(tx, run).baselines.keys()
    if not pairs:
        return None
    version = versions.get(tx, run.options.against_version_id)
    options = RunOptions(attempts=run.options.attempts, revision=version.content.revision, partial=True)
    scope = Scope(
        cases=len({case_id for case_id, _ in pairs}), pairs=len(pairs), skipped=0, partial=True, fingerprint=()
    )
    origin = Origin(requester=run.origin.requester, serves_run_id=run.id)
    companion_id = runs.add(tx, version, origin, options, testers.of_run(tx, run.id), run.judge_model, scope, "")
    plans.pin_like(tx, companion_id, run.id, pairs)
    return companion_id
