"""Scheduled runs. The database decides who fires, so each due time starts one run however many servers there are."""

import logging
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from bot.calls.failures import CallFailed
from bot.domain.timing import next_due
from bot.errors import UserError
from bot.i18n import _, speaking
from bot.runs import plan
from bot.runs.queue import RunQueue
from bot.workspace import Workspace
from storage.database import Tx
from storage.queries import labels, notices, testers
from storage.queries import schedules as stored
from storage.records.runs import Origin, Run, Schedule
from storage.records.suite import CaseFilter

log = logging.getLogger(__name__)

NOT_STARTED_NOTICE = "schedule_not_started"  # Its subject is the schedule's id and the due time.
LATE_AFTER = timedelta(minutes=5)


def create(tx: Tx, schedule: Schedule) -> Schedule:
    """The id and due time given are ignored. Asking again for the same schedule gives that one, running."""
    for other in stored.every(tx):
        if _job(other) == _job(schedule):
            return set_paused(tx, other.id, False)
    schedule = replace(schedule, next_due=_next(schedule))
    return replace(schedule, id=stored.add(tx, schedule))


def get(tx: Tx, schedule_id: int) -> Schedule:
    schedule = stored.get(tx, schedule_id)
    if schedule is None:
        raise UserError(_("There is no schedule {id}. `/codeer schedule` lists them.").format(id=schedule_id))
    return schedule


def find(tx: Tx, schedule_id: int) -> Schedule | None:
    return stored.get(tx, schedule_id)


def every(tx: Tx) -> list[Schedule]:
    return stored.every(tx)


def scope_names(tx: Tx, schedule: Schedule) -> tuple[str, str]:
    """Its Tester's and its label's, each empty if it has none."""
    tester = testers.get(tx, schedule.tester_id) if schedule.tester_id else None
    return tester.name if tester else "", next(
        (one.name for one in labels.every(tx) if one.id == schedule.label_id), ""
    )


def set_paused(tx: Tx, schedule_id: int, paused: bool) -> Schedule:
    schedule = get(tx, schedule_id)
    if schedule.paused != paused:
        # Times that passed during a pause were not missed.
        schedule = replace(schedule, paused=paused, next_due=_next(schedule))
        stored.save(tx, schedule)
    return schedule


def remove(tx: Tx, schedule_id: int) -> Schedule:
    schedule = get(tx, schedule_id)
    stored.remove(tx, schedule_id)
    return schedule


def is_late(run: Run) -> bool:
    return run.origin.due_at is not None and run.created_at - run.origin.due_at > LATE_AFTER


async def fire_due(workspace: Workspace, queue: RunQueue) -> None:
    for schedule in await workspace.store.read(stored.due):
        await _fire(workspace, queue, schedule)


async def _fire(workspace: Workspace, queue: RunQueue, schedule: Schedule) -> None:
    """Start the run that is due. However many times were missed, there is one."""
    origin = Origin(
        requester=schedule.owner, channel=schedule.channel, schedule_id=schedule.id, due_at=schedule.next_due
    )
    request = plan.RunRequest(
        origin=origin,
        tester_id=schedule.tester_id,
        cases=CaseFilter(agent=schedule.agent, label_id=schedule.label_id),
        version=schedule.version,
    )
    with speaking(workspace.config.slack.language):
        try:
            run_id = await workspace.store.write(_start, schedule, await plan.prepare(workspace, request))
        except (UserError, CallFailed) as error:
            await workspace.store.write(_report_not_started, schedule, error.cause)
            return
    if run_id:
        log.info("schedule_fired", extra={"schedule": schedule.id, "run": run_id})
        await queue.submit(run_id)


def _start(tx: Tx, schedule: Schedule, prepared: plan.Plan) -> int | None:
    return plan.start(tx, prepared).run.id if stored.claim(tx, schedule, _next(schedule)) else None


def _report_not_started(tx: Tx, schedule: Schedule, cause: str) -> None:
    if stored.claim(tx, schedule, _next(schedule)):
        notices.add(tx, NOT_STARTED_NOTICE, f"{schedule.id} {schedule.next_due.isoformat()}", cause)


def _next(schedule: Schedule) -> datetime:
    return next_due(schedule.cron, schedule.zone, datetime.now(UTC))


def _job(schedule: Schedule) -> tuple[object, ...]:
    what = (schedule.agent, schedule.version, schedule.tester_id, schedule.label_id)
    return (*what, schedule.cron, schedule.zone, schedule.channel)
