"""The one door from Bolt to the features: workspace, rights, language and errors are dealt with here."""

import json
import logging
import re
import secrets
from collections.abc import Awaitable, Callable

from slack_bolt import BoltResponse
from slack_bolt.async_app import AsyncAck, AsyncApp

from bot.calls.failures import CallFailed
from bot.domain.names import near_miss
from bot.domain.text import shorten
from bot.errors import UserError
from bot.i18n import _, speaking
from bot.slack.blocks import Json
from bot.slack.commands import parse_command
from bot.slack.hub import Hub
from bot.slack.interaction import Interaction
from bot.slack.routes import Route, all_routes
from storage.text import storable

log = logging.getLogger(__name__)

COMMAND = "/codeer"
_ANY = re.compile(".*")


def register(app: AsyncApp, hub: Hub) -> None:
    routes = all_routes()

    def listener(find: Callable[[Json], Route | None]) -> Callable[[Json, AsyncAck], Awaitable[None]]:
        async def listen(body: Json, ack: AsyncAck) -> None:
            await _answer(find(body) or Route(_outdated, anyone=True), Interaction(hub, _cleaned(body), ack))

        return listen

    @app.middleware
    async def own_workspace_only(body: Json, next: Callable[[], Awaitable[BoltResponse]]) -> BoltResponse:
        if (team := _installed_in(body)) != hub.team:
            log.warning("foreign_payload_refused", extra={"team": team})
            return BoltResponse(status=403)
        return await next()

    unknown = Route(_unknown_command, anyone=True)
    app.command(COMMAND)(listener(lambda body: routes.commands.get(parse_command(body.get("text", "")).verb, unknown)))
    app.block_action(_ANY)(listener(lambda body: routes.actions.get(body["actions"][0]["action_id"].partition("#")[0])))
    app.view_submission(_ANY)(listener(lambda body: routes.submissions.get(body["view"]["callback_id"])))
    app.view_closed(_ANY)(listener(lambda body: routes.closings.get(body["view"]["callback_id"])))
    app.message_shortcut(_ANY)(listener(lambda body: routes.shortcuts.get(body["callback_id"])))
    for kind, route in routes.events.items():
        if route.before_ack:
            app.event(kind, middleware=[_before_ack(hub, route)])(_nothing)
        else:
            app.event(kind)(listener(lambda body: routes.events[body["event"]["type"]]))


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
    if likely := near_miss(verb, all_routes().commands):
        message = _('I do not know "{verb}". Did you mean `/codeer {likely}`?')
        raise UserError(message.format(verb=shorten(verb, 80), likely=likely))
    raise UserError(_('I do not know "{verb}". `/codeer help` lists the commands.').format(verb=shorten(verb, 80)))


async def _outdated(it: Interaction) -> None:
    raise UserError(_("That control is out of date. Start again from `/codeer help`."))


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
