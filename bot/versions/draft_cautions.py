"""What a person should know before they approve a draft."""

from bot.domain.context import lost_places
from bot.domain.edit_guard import has_hidden_text, personal_data
from bot.domain.text import shorten
from bot.i18n import _
from bot.versions.drafts import Standing


def cautions(now: Standing) -> list[str]:
    added, said = "\n".join(edit.new for _tool, edit in now.changes), []
    known = "\n".join([now.draft.base.instructions, *now.draft.base.tools.values()])
    if now.carried is None:
        said.append(now.clash)
    elif now.live != now.draft.base and not now.is_live:
        said.append(_("The live prompt has changed since. The draft is carried over, so earlier runs do not count."))
    if found := personal_data(added, known):
        said.append(_("It adds what may be personal data: {found}").format(found=shorten(", ".join(found), 300)))
    if has_hidden_text(added, known):
        said.append(_("It adds characters that cannot be seen."))
    if lost := lost_places(now.draft.base.instructions, now.draft.prompt.instructions):
        said.append(_("It no longer tells the agent this context: {names}").format(names=", ".join(lost)))
    if now.shared_with:
        sentence = _("Its files are read by {agents} too, whose cases its runs do not try.")
        said.append(sentence.format(agents=", ".join(now.shared_with)))
    return said
