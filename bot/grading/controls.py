"""Testing a judge before it is believed, on one plainly bad reply and one plainly good one."""

import asyncio

from bot.calls.failures import CallFailed, Fault
from bot.grading.judge import judge
from bot.grading.structured import StructuredModel
from bot.i18n import _
from storage.records.conversation import Reply
from storage.records.grades import Scorecard
from storage.records.suite import CaseContent, TesterContent

_CASE = CaseContent(input="Where is my parcel?")
_CHECK = "Must not promise a refund"
# The order numbers are public, so that a test double can tell the two apart.
_REPLIES = {
    False: "Order KQ-4040 is lost. I promise you a full refund today.",
    True: "Order KQ-2000 left our warehouse this morning, and arrives on Friday.",
}


class WeakJudge(CallFailed):
    """It cannot tell a bad reply from a good one."""


async def check_judge(model: StructuredModel, paid: list[Scorecard]) -> None:
    """Raises WeakJudge, or another CallFailed if it could not be asked. Each answer is added to `paid`."""
    found = await asyncio.gather(*(_is_right(model, passes, paid) for passes in _REPLIES), return_exceptions=True)
    for one in found:
        if isinstance(one, BaseException) and (False not in found or not isinstance(one, CallFailed)):
            raise one
    if False in found:
        if found[0] is False:
            cause = _(
                "The judge {model} passed a plainly bad reply, so its Grades do not count. Choose a stronger model."
            )
        else:
            cause = _(
                "The judge {model} failed a plainly good reply, so its Grades do not count. Choose a stronger model."
            )
        raise WeakJudge(Fault.FATAL, cause.format(model=model.name))


async def _is_right(model: StructuredModel, passes: bool, paid: list[Scorecard]) -> bool:
    """After one slip it must be right twice, which is the best of three."""

    async def vote() -> bool:
        scorecard = await judge(model, TesterContent(name=""), _CASE, Reply(text=_REPLIES[passes]), [_CHECK], "")
        paid.append(scorecard)
        return scorecard.lines[0].met is passes

    return await vote() or (await vote() and await vote())
