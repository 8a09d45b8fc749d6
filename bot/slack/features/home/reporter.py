"""Home for someone who is not an operator: how to flag, and what became of their own flags."""

from bot.domain.text import one_line
from bot.i18n import _
from bot.slack.blocks import Json, context, divider, header, link, md, moment, quote, section
from storage.database import Tx
from storage.queries import fixes, flags
from storage.records.flags import Flag, FlagState

FLAGS = 15


def reporter_blocks(tx: Tx, user: str) -> list[Json]:
    how = _("*To report a bad reply,* react to it with 🚩, or choose “Flag bad reply” in its message menu.")
    blocks = [
        header(_("Seen the agent get something wrong?")),
        section(md(how)),
        context(_("Nothing is posted in that thread. I will send you a message when the fix is verified.")),
        header(_("Your flags")),
    ]
    own, fixed = flags.reported_by(tx, user, FLAGS), fixes.told_to(tx, user)
    for flag in own:
        blocks += [divider(), section(_outcome(flag, fixed=flag.id in fixed)), *_flag(flag, user)]
    return blocks if own else [*blocks, context(_("You have not flagged anything yet."))]


def _flag(flag: Flag, user: str) -> list[Json]:
    """Only the message that they flagged and their own words: others' comments are for operators."""
    report = next(one for one in flag.reports if one.reporter == user)
    flagged = next((one.text for one in flag.thread.messages if one.id == flag.thread.flagged), "")
    return [
        *([quote("", flagged, 300)] if flagged else []),
        *([quote(_("You said"), report.comment, 300)] if report.comment else []),
        context(moment(report.at), link(flag.source.link, _("View the conversation"))),
    ]


def _outcome(flag: Flag, *, fixed: bool) -> str:
    if fixed:
        return md(_("✅ *Fixed*"))
    if flag.state is FlagState.ADDED:
        return md(_("🔧 *Now a test case,* and waiting for a fix"))
    if flag.state is FlagState.DISMISSED:
        return md(_("*Dismissed* {reason}"), reason=one_line(flag.reason, 300))
    return md(_("🚩 *Waiting for the team*"))
