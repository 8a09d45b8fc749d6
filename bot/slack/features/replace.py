"""`/codeer replace`: find and replace, with a preview."""

from dataclasses import dataclass

from bot.errors import UserError
from bot.i18n import _
from bot.slack import buttons, forms
from bot.slack.blocks import Json, context, md, modal, quote, section
from bot.slack.interaction import Interaction
from bot.slack.metadata import Metadata
from bot.slack.routes import Routes
from bot.suite import replacing
from bot.suite.import_summary import Listing
from storage.bulk import chunks

routes = Routes()

LINES_SHOWN, LINES_IN_BLOCK = 50, 8


@dataclass(frozen=True, kw_only=True)
class _Previewed(Metadata):
    fingerprint: str = ""


@routes.command("replace", lambda: {"replace": _("Find and replace in all Standards and expected outputs.")})
@routes.action(buttons.OPEN_REPLACE)
async def open_form(it: Interaction) -> None:
    await it.open(_form([], _Previewed()))


@routes.submission(buttons.OPEN_REPLACE)
async def preview_or_save(it: Interaction) -> None:
    """It saves only what has just been previewed. After any change, to the texts or the suite, it previews again."""
    old, new = it.form.text("old"), it.form.text("new")
    found = await it.store.read(replacing.preview, old, new)
    if not found.replacements:
        raise UserError(replacing.nothing_found(old), field="old")
    if found.fingerprint == it.metadata(_Previewed).fingerprint:
        await it.wait_screen_if_slow(_title(), it.store.write(replacing.save, it.user, old, new, found.fingerprint))
        done = md(_("✅ Changed {counts}. The next run grades the stored replies again."), counts=found.counts)
        await it.show(modal(_title(), [section(done)]))
        return
    lines = Listing("", [one.in_words for one in found.replacements]).first(LINES_SHOWN)
    blocks = [section(md(_("*This changes {counts}.* Nothing is saved until you press Replace."), counts=found.counts))]
    blocks += [quote("", "\n".join(some)) for some in chunks(lines, LINES_IN_BLOCK)]
    await it.show(_form(blocks, _Previewed(fingerprint=found.fingerprint)))


def _title() -> str:
    return _("Find and replace")


def _form(preview: list[Json], previewed: _Previewed) -> Json:
    blocks = [
        forms.text_input("old", _("Find"), example=_("Such as $20")),
        forms.text_input("new", _("Replace with"), optional=True),
        context(_("In every Standard and expected output. A number is not found inside a longer one.")),
        *preview,
    ]
    submit = _("Replace") if preview else _("Preview")
    return modal(_title(), blocks, callback=buttons.OPEN_REPLACE, submit=submit, metadata=previewed)
