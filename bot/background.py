"""All the work that a server does unasked, apart from what it shows in Slack."""

from functools import partial

from bot.copilot.drafts import write_draft
from bot.intake import codeer_feedback, flags
from bot.intake.proofs import prove
from bot.jobs.clock import Job
from bot.jobs.worker import Handler
from bot.operating import upkeep
from bot.releases import publishing
from bot.releases.approval import PUBLISH_NOTICE
from bot.repairs.lifecycle import WORK_NOTICE
from bot.repairs.loop import see_repair_through
from bot.runs.lifecycle import announce_progress
from bot.runs.queue import RunQueue, pick_up_runs
from bot.runs.schedules import fire_due
from bot.versions.liveness import ANNOUNCE_SECONDS, Announcer
from bot.workspace import Workspace
from storage.records.work import Notice


def handlers(workspace: Workspace) -> dict[str, Handler]:
    return {
        flags.DRAFT_NOTICE: Handler(lambda notice: write_draft(workspace, int(notice.subject)), slow=True),
        flags.PROOF_NOTICE: Handler(lambda notice: prove(workspace, int(notice.subject)), slow=True),
        WORK_NOTICE: Handler(partial(_repair, workspace), slow=True),
        PUBLISH_NOTICE: Handler(lambda notice: publishing.carry_out(workspace, int(notice.subject)), slow=True),
    }


async def _repair(workspace: Workspace, notice: Notice) -> None:
    await see_repair_through(workspace, int(notice.subject))


def jobs(workspace: Workspace, queue: RunQueue, announcer: Announcer) -> list[Job]:
    store = workspace.store
    return [
        Job(1, partial(fire_due, workspace, queue)),
        Job(1, partial(announce_progress, store)),
        Job(2, partial(pick_up_runs, store, queue)),
        Job(1, partial(publishing.follow_live_prompts, workspace)),
        Job(ANNOUNCE_SECONDS, partial(announcer.announce_versions)),
        Job(codeer_feedback.POLL_SECONDS, partial(codeer_feedback.poll_feedback, workspace)),
        Job(upkeep.RETENTION_SECONDS, partial(upkeep.apply_retention, workspace)),
        *([] if store.database.file else [Job(upkeep.EVICTION_SECONDS, partial(upkeep.free_write_lock, store))]),
    ]
