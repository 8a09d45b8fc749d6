"""A release's record as Slack shows it, and posting it."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from slack_sdk.errors import SlackApiError

from bot.errors import UserError
from bot.i18n import _, ngettext, speaking
from bot.releases import approval, publishing, wording
from bot.repairs.lifecycle import cases_behind
from bot.slack.audience import Audience, audience_of
from bot.slack.blocks import Json, Message, Mrkdwn, context, joined, md, moment, person, quote, section
from bot.slack.directory import UNREACHABLE, error_code
from bot.slack.features.drafts.views import next_step
from bot.slack.files import upload
from bot.slack.hub import Hub
from bot.slack.routes import Routes
from bot.versions import drafts
from storage.records.drafts import DraftState
from storage.records.releases import Release, Rollback
from storage.records.work import Notice

routes = Routes()

ANSWER_CHARS_IN_MESSAGE = 600  # The list of releases shows each whole.


@routes.notice(drafts.RELEASE_NOTICE)
async def deliver_record(hub: Hub, notice: Notice) -> None:
    await _where_it_belongs(hub, int(notice.subject), _post)


@routes.notice(publishing.NEWS_NOTICE)
async def deliver_news(hub: Hub, notice: Notice) -> None:
    async def say(_hub: Hub, _release: Release, where: str) -> None:
        # The command's own words come after the first line.
        sentence, _newline, said = notice.detail.partition("\n")
        shown = [quote("", said, code=True)] if said and not (await audience_of(hub, where)).counts_only else []
        await hub.poster.say(f"news {notice.subject}", where, Message(sentence, [section(sentence), *shown]))

    await _where_it_belongs(hub, int(notice.subject.split()[0]), say)


async def _where_it_belongs(hub: Hub, release_id: int, send: Callable[[Hub, Release, str], Awaitable[None]]) -> None:
    release = await hub.store.read(approval.get, release_id)
    triage = hub.workspace.config.slack.triage_channel
    try:
        with speaking(await hub.locale(release.channel or triage)):
            await send(hub, release, release.channel or triage)
    except SlackApiError as error:
        if error_code(error) not in UNREACHABLE:
            raise
        await send(hub, release, triage)


async def _post(hub: Hub, release: Release, where: str) -> None:
    audience, key = await audience_of(hub, where), f"release {release.id} {where}"
    config, draft = hub.workspace.config, await hub.store.read(approval.draft_of, release)
    shown = blocks(release, audience, ANSWER_CHARS_IN_MESSAGE)
    is_waiting = draft and draft.state is DraftState.APPROVED and not draft.published
    if draft and not release.rollback:
        state = drafts.state_sentence(draft)
        how = md(
            _("An engineer makes it live with `codeer-bot draft apply {draft}`, or from its patch."), draft=draft.name
        )
        step = next_step(draft, config) if is_waiting else None
        shown.append(section(joined([state, how if is_waiting and not step else ""], " "), step))
    sent = await hub.poster.show(key, where, Message(headline(release), shown))
    if (
        draft
        and is_waiting
        and not audience.counts_only
        and all(map(audience.may_see, await hub.store.read(cases_behind, draft)))
    ):
        with suppress(UserError):  # The draft's own page says what is wrong.
            if patch := drafts.beside_live(config, draft).patch:
                attach = partial(upload, hub, sent.channel, f"{draft.name}.patch", patch.encode(), sent.ts)
                await hub.poster.once(f"{key} patch", attach)
    if release.rollback:  # Editing the record notifies nobody.
        said = _rolled_back(release, release.rollback, audience, ANSWER_CHARS_IN_MESSAGE)
        await hub.poster.say(f"{key} rolled back", where, Message(headline(release), said))


def headline(release: Release) -> Mrkdwn:
    if release.rollback:
        sentence = _("Release {id} is rolled back: version {version} of {agent} is no longer approved.")
    elif release.checklist.override:
        sentence = _("Release {id}: version {version} of {agent} is approved, with an override.")
    else:
        sentence = _("Release {id}: version {version} of {agent} is approved.")
    return md(sentence, id=release.id, version=release.version.name, agent=release.version.agent)


def title(release: Release) -> Mrkdwn:
    icon = "↩️" if release.rollback else "⚠️" if release.checklist.override else "✅"
    return md("{icon} *{headline}*", icon=icon, headline=headline(release))


def signature(release: Release) -> Mrkdwn:
    approver, own = release.checklist.approver, release.checklist.approver == release.recorded_by
    sentence = _("Approved by {approver}, {time}") if own else _("Approved by {approver}, submitted by {actor}, {time}")
    return md(sentence, approver=person(approver), actor=person(release.recorded_by), time=moment(release.created_at))


def identity(version_hash: str, revision: str) -> list[Mrkdwn]:
    said = [md(_("Version hash: {hash}"), hash=version_hash[:8])]
    return [*said, md(_("Revision: {revision}"), revision=revision)] if revision else said


def blocks(release: Release, audience: Audience, limit: int) -> list[Json]:
    version, checklist = release.version, release.checklist
    cases = md(ngettext("{count} case", "{count} cases", release.cases), count=release.cases)
    shown = _rolled_back(release, release.rollback, audience, limit) if release.rollback else [section(title(release))]
    if audience.counts_only:
        return [*shown, context(signature(release), cases, *_counts(release))]
    shown.append(context(signature(release), cases, *identity(version.hash, version.content.revision)))
    if release.left_out:
        names = ", ".join(release.left_out)
        shown.append(section(md(_("*Not in scope, so not covered by this release:* {names}"), names=names)))
    lines = [joined(["⚠️", wording.taken_out(release.taken_out)], " ")] if release.taken_out else []
    for found in sorted(release.evidence, key=lambda found: not found.concerns):
        lines.append(md("*{tester}:* {outcome}", tester=found.name, outcome=wording.outcome(found)))
        lines += [md(_("⚠️ Overridden: {concern}"), concern=wording.objection(one)) for one in found.concerns]
    shown.append(section(joined(lines, "\n")))
    if checklist.override:
        shown.append(quote(_("Reason to override"), checklist.override, limit))
    return shown + [answer(release, name, limit) for name in wording.questions()]


def answer(release: Release, name: str, limit: int) -> Json:
    return quote(wording.questions()[name], getattr(release.checklist, name), limit)


def _counts(release: Release) -> list[Mrkdwn]:
    passed, total = sum(one.passed for one in release.evidence), sum(one.total for one in release.evidence)
    said, left_out = [md(_("{passed} of {total} Grades pass"), passed=passed, total=total)], len(release.left_out)
    if left_out:
        said.append(md(ngettext("{count} Tester left out", "{count} Testers left out", left_out), count=left_out))
    return said


def _rolled_back(release: Release, rollback: Rollback, audience: Audience, limit: int) -> list[Json]:
    who = md(_("Rolled back by {actor}, {time}"), actor=person(rollback.actor), time=moment(rollback.at))
    why = [quote(_("Reason to roll back"), rollback.reason, limit)] if rollback.reason else []
    return [section(title(release)), context(who), *([] if audience.counts_only else why)]
