"""One page of cases, as a person has narrowed and selected them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.domain.text import fold
from bot.i18n import _
from bot.reports.case_sheet import latest_of
from storage.database import Tx
from storage.queries import assignments, cases, labels, testers
from storage.records.grades import Grade
from storage.records.suite import Assignment, Case, CaseFilter, Label, Tester

PAGE = 10
# These two keep a position inside a view's metadata, and a run of it inside a button's value.
SEARCH_CHARS = 100


MOST_SELECTED = 100


@dataclass(frozen=True, kw_only=True)
class ListPosition:
    agent: str = ""
    search: str = ""
    tester_id: int | None = None
    label_id: int | None = None
    grade: Grade | None = None
    archived: bool = False
    page: int = 0
    selected: tuple[int, ...] = ()
    modal: str | None = None  # The id of the modal that shows the list. None: Home.
    channel: str | None = None  # Where its runs report. None: the triage channel.

    @property
    def shown(self) -> CaseFilter:
        search = fold(self.search)[:SEARCH_CHARS]
        return CaseFilter(
            agent=self.agent,
            label_id=self.label_id,
            search=search,
            tester_id=self.tester_id,
            grade=self.grade,
            archived=self.archived,
        )

    @property
    def chosen(self) -> CaseFilter:
        """The selection, which holds on every page and under any filter."""
        return CaseFilter(agent=self.agent, case_ids=self.selected, archived=self.archived)

    @property
    def narrowed(self) -> bool:
        return bool(self.search or self.tester_id or self.label_id or self.grade or self.archived)


@dataclass(frozen=True, kw_only=True)
class ListedCase:
    case: Case
    labels: list[Label]
    pairs: list[Assignment]  # With a Tester chosen, only its own.
    explanation: str


@dataclass(frozen=True, kw_only=True)
class CaseList:
    position: ListPosition  # Without whatever has been deleted since it was drawn.
    notes: list[str]
    agents: Sequence[str]
    testers: dict[int, Tester]
    labels: list[Label]
    rows: list[ListedCase]
    total: int
    runnable: int
    runnable_selected: int
    any_case: bool  # Under any filter.


def load_listing(tx: Tx, position: ListPosition, agents: Sequence[str]) -> CaseList:
    live, known, notes = {tester.id: tester for tester in testers.live(tx)}, labels.every(tx), []
    if position.agent not in agents:
        position = replace(position, agent=agents[0])
    if position.tester_id not in (None, *live):
        position = replace(position, tester_id=None)
        notes.append(_("That Tester has been deleted, so the list is no longer narrowed to it."))
    if position.label_id not in (None, *(label.id for label in known)):
        position = replace(position, label_id=None)
        notes.append(_("That label has been deleted, so the list is no longer narrowed to it."))
    runnable_selected = 0
    if position.selected:
        position = replace(position, selected=tuple(cases.ids(tx, position.chosen)))
        runnable_selected = cases.count_assigned(tx, position.chosen, position.tester_id)
    total = runnable = cases.count(tx, position.shown)
    if total and not (position.tester_id or position.grade):  # Those filters show only assigned cases.
        runnable = cases.count_assigned(tx, position.shown, None)
    position = replace(position, page=max(0, min(position.page, (total - 1) // PAGE)))
    rows = _rows(tx, position) if total else []
    return CaseList(
        position=position,
        notes=notes,
        agents=agents,
        testers=live,
        labels=known,
        rows=rows,
        total=total,
        runnable=runnable,
        runnable_selected=runnable_selected,
        any_case=cases.exist(tx),
    )


def _rows(tx: Tx, position: ListPosition) -> list[ListedCase]:
    found = cases.find(tx, position.shown, newest_first=True, offset=position.page * PAGE, limit=PAGE)
    case_ids = [case.id for case in found]
    labelled, had = labels.of_cases(tx, case_ids), assignments.of_cases(tx, case_ids, position.tester_id)
    pairs = {case_id: [pair for pair in had[case_id].values() if pair.active] for case_id in case_ids}
    latest = latest_of(tx, [pair for some in pairs.values() for pair in some] if position.tester_id else ())
    why = {case_id: one.explanation for (case_id, _tester), one in latest.items()}
    return [
        ListedCase(case=case, labels=labelled[case.id], pairs=pairs[case.id], explanation=why.get(case.id, ""))
        for case in found
    ]
