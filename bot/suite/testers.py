"""Operations on Testers."""

from dataclasses import replace

from bot.domain.names import find_name, hint
from bot.domain.text import fold, shorten
from bot.errors import UserError
from bot.i18n import _
from bot.suite.checks import check_length, checked_name
from storage.database import Tx
from storage.queries import audit
from storage.queries import testers as stored
from storage.records.suite import Tester, TesterContent

ALL = "all"


def add(tx: Tx, actor: str, content: TesterContent) -> Tester:
    content = _checked(tx, content, None)
    tester = stored.add(tx, fold(content.name), content)
    audit.log_tester(tx, actor, "created", tester.id)
    return tester


def get(tx: Tx, tester_id: int) -> Tester:
    tester = stored.get(tx, tester_id)
    if tester is None or tester.archived:
        raise UserError(_("That Tester has been deleted. Choose another."))
    return tester


def named(tx: Tx, typed: str) -> Tester:
    live = {tester.name: tester for tester in stored.live(tx)}
    if name := find_name(typed, live):
        return live[name]
    if not live:
        raise UserError(none_yet())
    raise UserError(_('There is no Tester "{name}". {hint}').format(name=shorten(typed, 80), hint=hint(typed, live)))


def none_yet() -> str:
    return _("There is no Tester yet. Add one with `/codeer testers` or `codeer-bot tester add`.")


def id_or_all(tx: Tx, typed: str) -> int | None:
    """None stands for every Tester."""
    return None if fold(typed) == ALL else named(tx, typed).id


def _checked(tx: Tx, content: TesterContent, own_id: int | None) -> TesterContent:
    name = checked_name(content.name, "name")
    if fold(name) == ALL:
        raise UserError(_('"all" already means every Tester. Choose another name.'), field="name")
    if any(fold(other.name) == fold(name) and other.id != own_id for other in stored.live(tx)):
        raise UserError(_('A Tester "{name}" already exists. Choose another name.').format(name=name), field="name")
    check_length(content.description, "description")
    check_length(content.instructions, "instructions")
    return replace(content, name=name, model=content.model.strip())
