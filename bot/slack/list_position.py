"""Where a person is in the list of cases. Slack keeps it in the view, so it outlives any one process."""

from dataclasses import dataclass, replace

from bot.reports.case_list import ListPosition
from bot.slack.blocks import Json
from bot.slack.metadata import Metadata, metadata_of

LIST = "cases.list"  # The callback id of a view that lists cases: Home, or the modal of `/codeer cases`.


@dataclass(frozen=True, kw_only=True)
class FromList(Metadata):
    """Of a list, or of a modal that was opened from one and will redraw it."""

    list: ListPosition | None = None


def position_in(view: Json) -> ListPosition | None:
    position = metadata_of(view, FromList).list
    is_the_list = view.get("type") == "modal" and view.get("callback_id") == LIST
    return replace(position, modal=view["id"]) if position and is_the_list else position
