"""The Add case forms that operators have open. They are stored, since another replica may have to draw one again."""

from typing import Any

from storage.database import Tx
from storage.queries import flags as stored
from storage.queries import notices
from storage.records.flags import WaitingForm

LATE_NOTICE = "flag_late_draft"  # Show the draft in the forms that were opened before it arrived.


def wait_for_draft(tx: Tx, flag_id: int, form: WaitingForm) -> None:
    if flag := stored.get(tx, flag_id):
        stored.add_waiting_form(tx, flag_id, form)
        if flag.draft:
            notices.add(tx, LATE_NOTICE, flag_id)


def waiting(tx: Tx, flag_id: int) -> list[WaitingForm]:
    return stored.forms_waiting(tx, flag_id)


def stop_waiting(tx: Tx, flag_id: int, form: WaitingForm) -> None:
    stored.drop_waiting_form(tx, flag_id, form)


def cover(tx: Tx, flag_id: int, operator: str, view: dict[str, Any]) -> None:
    """Keep a form while another view lies on top of it."""
    stored.cover_form(tx, flag_id, operator, view)


def uncover(tx: Tx, flag_id: int, operator: str) -> dict[str, Any] | None:
    return stored.uncover_form(tx, flag_id, operator)
