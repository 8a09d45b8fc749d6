from bot.i18n import _
from bot.slack.blocks import Message, context, joined, md, section
from bot.slack.interaction import Interaction
from bot.slack.routes import Routes, all_routes

routes = Routes()


@routes.command("help", lambda: {"help": _("Show this list.")}, anyone=True)
async def show_help(it: Interaction) -> None:
    commands = sorted(all_routes().commands.items(), key=lambda item: (item[0] != "run", item[0] == "help", item[0]))
    lines = [
        md(f"`/codeer {typed}`  {{meaning}}", meaning=meaning)
        for _verb, route in commands
        if route.usage and (route.anyone or it.operator)
        for typed, meaning in route.usage().items()
    ]
    flagging = md(_("*To report a bad reply,* react to it with 🚩, or choose “Flag bad reply” in its message menu."))
    blocks = [section(flagging), section(joined(lines, "\n"))]
    if not it.operator:
        blocks.append(context(_("Operators have more commands, for cases, runs and releases.")))
    await it.tell(Message(_("How to use Codeer"), blocks))
