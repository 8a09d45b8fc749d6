"""The one door from Bolt to the features: workspace, rights, language and errors are dealt with here."""

import json
import logging
import re
import secrets
from collections.abc import Awaitable, Callable
from functools import partial

from slack_bolt import BoltResponse
from slack_bolt.async_app import AsyncAck, AsyncApp
from slack_sdk.errors import SlackApiError

from bot.calls.failures import CallFailed
from bot.domain.names import near_miss
from bot.domain.text import shorten
from bot.errors import UserError
from bot.i18n import _, speaking
from bot.jobs.clock import Job
from bot.jobs.worker import Handler, NotNow
from bot.slack.blocks import Json
from bot.slack.commands import parse_command
from bot.slack.directory import SLACK_TROUBLE, error_code
from bot.slack.hub import Hub
from bot.slack.interaction import Interaction
from bot.slack.metadata import outdated
from bot.slack.registry import ROUTES
from bot.slack.routes import Route
from storage.records.work import Notice
from storage.text import storable

log = logging.getLogger(__name__)

COMMAND = "/codeer"
_ANY = re.compile(".*")


def register(app: AsyncApp, hub: Hub) -> None:

    def listener(find: Callable[[Json], Route | None]) -> Callable[[Json, AsyncAck], Awaitable[None]]:
        async def listen(body: Json, ack: AsyncAck) -> None:
            await _answer(find(body) or Route(handler=_outdated, anyone=True), Interaction(hub, _cleaned(body), ack))

        return listen

    @app.middleware
    async def own_workspace_only(body: Json, next: Callable[[], Awaitable[BoltResponse]]) -> BoltResponse:
        if (team := _installed_in(body)) != hub.team:
            log.warning("foreign_payload_refused", extra={"team": team})
            return BoltResponse(status=403)
        return await next()

    unknown = Route(handler=_unknown_command, anyone=True)
    app.command(COMMAND)(listener(lambda body: ROUTES.commands.get(parse_command(body.get("text", "")).verb, unknown)))
    app.block_action(_ANY)(listener(lambda body: ROUTES.actions.get(body["actions"][0]["action_id"].partition("#")[0])))
    app.view_submission(_ANY)(listener(lambda body: ROUTES.submissions.get(body["view"]["callback_id"])))
    app.view_closed(_ANY)(listener(lambda body: ROUTES.closings.get(body["view"]["callback_id"])))
    app.message_shortcut(_ANY)(listener(lambda body: ROUTES.shortcuts.get(body["callback_id"])))
    for kind, route in ROUTES.events.items():
        if route.before_ack:
            app.event(kind, middleware=[_before_ack(hub, route)])(_nothing)
        else:
            app.event(kind)(listener(lambda body: ROUTES.events[body["event"]["type"]]))


def handlers(hub: Hub) -> dict[str, Handler]:
    """For the notices that Slack must be told of."""

    async def deliver(notice: Notice) -> None:
        try:
            await ROUTES.notices[notice.kind](hub, notice)
        except SLACK_TROUBLE as error:
            raise NotNow(error_code(error) if isinstance(error, SlackApiError) else type(error).__name__) from None

    return dict.fromkeys(ROUTES.notices, Handler(deliver))


def jobs(hub: Hub) -> list[Job]:
    return [Job(seconds, partial(job, hub)) for job, seconds in ROUTES.jobs.items()]


def _before_ack(hub: Hub, route: Route) -> Callable[..., Awaitable[BoltResponse]]:
    """Bolt acknowledges an event before its listener runs, but after the listener's middleware."""

    async def persist(body: Json, next: Callable[[], Awaitable[BoltResponse]]) -> BoltResponse:
        await route.handler(Interaction(hub, _cleaned(body), _nothing))
        return await next()

    return persist


async def _answer(route: Route, it: Interaction) -> None:
    if not route.before_ack:
        await it.ack()
    listed = it.user in it.config.slack.operators
    # An admin's rights are read afresh for anything that needs them.
    profile = await it.hub.directory.profile(it.user, fresh=not listed and not route.anyone)
    it.operator = listed or bool(profile and profile.admin)
    with speaking((profile and profile.locale) or it.config.slack.language):
        try:
            if not (route.anyone or it.operator):
                raise UserError(_not_operator() if profile else _("Slack did not say who you are. Try again."))
            if it.view.get("type") == "home":
                it.hub.homes.watch(it.user, it.view)
            await route.handler(it)
        except UserError as error:
            await _refuse(it, error)
        except CallFailed as failure:
            await _refuse(it, UserError(str(failure)))
        except Exception:
            reference = secrets.token_hex(4)
            log.exception("listener_failed", extra={"reference": reference, "handler": route.handler.__name__})
            message = _("Something went wrong on my side. Try again; the log has details under {reference}.")
            await _refuse(it, UserError(message.format(reference=reference)))
    await it.ack()


async def _refuse(it: Interaction, error: UserError) -> None:
    try:
        await it.refuse(error)
    except Exception:
        log.exception("answer_failed", extra={"user": it.user})


def _not_operator() -> str:
    return _("Only operators can do that. Ask a workspace admin to list you under operators. Anyone can flag with 🚩.")


async def _unknown_command(it: Interaction) -> None:
    verb = parse_command(it.body["text"]).verb
    if likely := near_miss(verb, ROUTES.commands):
        message = _('I do not know "{verb}". Did you mean `/codeer {likely}`?')
        raise UserError(message.format(verb=shorten(verb, 80), likely=likely))
    raise UserError(_('I do not know "{verb}". `/codeer help` lists the commands.').format(verb=shorten(verb, 80)))


async def _outdated(it: Interaction) -> None:
    raise outdated()


async def _nothing() -> None:
    pass


def _installed_in(body: Json) -> str | None:
    """In a channel shared between organisations, the payload's own team can be the other one."""
    installs = [one.get("team_id") for one in body.get("authorizations") or ()]
    installs += [(body.get("view") or {}).get("app_installed_team_id"), body.get("team_id")]
    return next(filter(None, installs), None) or (body.get("team") or {}).get("id")


def _cleaned(body: Json) -> Json:
    cleaned: Json = json.loads(storable(json.dumps(body, ensure_ascii=False)))
    return cleaned
