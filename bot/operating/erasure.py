"""Erasing, which unlike archiving cannot be undone. What the bot has shown in Slack is brought up to date too."""

from bot.errors import UserError
from bot.intake import flags
from bot.repairs.lifecycle import erase_with_case
from bot.runs import lifecycle, plan
from bot.suite import cases
from storage.database import Tx
from storage.queries import audit, erasure, notices
from storage.queries import flags as stored_flags
from storage.records.flags import Flag


def find_flag(tx: Tx, flag_id: int) -> Flag:
    flag = stored_flags.get(tx, flag_id)
    if flag is None:
        raise UserError(f"There is no flag {flag_id}. Its number is on its card in the triage channel.")
    return flag


def erase_case(tx: Tx, actor: str, case_id: int) -> list[int]:
    """Returns the flags that went with it."""
    cases.get(tx, case_id)
    if running := erasure.unfinished_runs_with(tx, case_id):
        raise UserError(
            f"Run {running[0]} is using case {case_id} and would store its text again. "
            f"Wait for it, or run `codeer-bot cancel {running[0]}`."
        )
    flag_ids = erasure.flags_of_case(tx, case_id)
    for flag_id in flag_ids:
        erase_flag(tx, actor, flag_id)
    for run_id in erasure.runs_reporting(tx, case_id):
        lifecycle.announce(tx, plan.get(tx, run_id))
    erase_with_case(tx, case_id)
    erasure.delete_case(tx, case_id)
    audit.log_erased(tx, actor, f"case {case_id}")
    return flag_ids


def erase_flag(tx: Tx, actor: str, flag_id: int) -> Flag:
    flag = find_flag(tx, flag_id)
    erasure.delete_flag(tx, flag_id)
    audit.log_erased(tx, actor, f"flag {flag_id}")
    notices.add(tx, flags.CARD_NOTICE, flag_id)
    return flag
