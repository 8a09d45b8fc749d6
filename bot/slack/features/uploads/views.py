"""The screens of an import."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot import limits
from bot.i18n import _
from bot.slack import buttons
from bot.slack.blocks import Json, actions, button, context, divider, md, modal, option, prose, quote, section, select
from bot.slack.forms import field, file_chooser, fresh, menu, text_input
from bot.slack.list_position import FromList
from bot.suite import import_summary as summary
from bot.suite.imports import Preview
from storage.bulk import chunks
from storage.records.suite import Tester

CHECK = "import.check"
SAVE = "import.save"
CHANGE = "import.change"
REREAD = "import.reread"

LINES_SHOWN = 10
SKIPPED_SHOWN = 300
_LINES_IN_BLOCK = 12


@dataclass(frozen=True, kw_only=True)
class Upload(FromList):
    """What has been chosen so far. It travels in the modal, so a restart loses nothing."""

    name: str = ""
    url: str = ""
    agent: str = ""
    tester_id: int | None = None
    label: str = ""
    encoding: str = ""
    digest: str = ""  # Of the file as it was previewed.


def title() -> str:
    return _("Import cases")


def form(upload: Upload, testers: Sequence[Tester], agents: Sequence[str], problem: str = "") -> Json:
    blocks = [section(md("⚠️ {problem}", problem=prose(problem))), context(_("Nothing was saved."))] if problem else []
    columns = _(
        "CSV, TSV or xlsx, up to {limit} MB, with the columns input and expected_output. "
        "Optional: note, rubric, labels, critical, history."
    ).format(limit=limits.CASE_FILE_BYTES // 1_000_000)
    kept = _("Leave this empty to keep {name}.").format(name=upload.name)
    blocks.append(
        field(fresh("file"), _("File"), file_chooser(), optional=bool(upload.url), hint=kept if upload.url else columns)
    )
    if len(agents) > 1:
        blocks.append(menu("agent", _("Agent"), [option(agent, agent) for agent in agents], upload.agent))
    if testers:
        hint = _("Every case is assigned to it, and the rubric column becomes its Standards.")
        options = [option(tester.id, tester.name) for tester in testers]
        blocks.append(menu("tester", _("Tester"), options, upload.tester_id, optional=True, hint=hint))
    else:
        none_yet = _("There is no Tester yet, and a file with rubrics needs one. Add it, then press Preview.")
        blocks.append(section(none_yet, button(_("Testers"), buttons.OPEN_TESTERS)))
    blocks.append(
        text_input(
            "label",
            _("Label"),
            upload.label,
            optional=True,
            hint=_("Given to every case."),
            example=_("Such as billing"),
        )
    )
    return modal(title(), blocks, callback=CHECK, submit=_("Preview"), metadata=upload)


def preview(upload: Upload, found: Preview, tester: str) -> Json:
    choices = [upload.name, md(_("Agent: {name}"), name=upload.agent)]
    choices += [md(_("Tester: {name}"), name=tester)] if tester else []
    choices += [md(_("Label: {name}"), name=upload.label)] if upload.label else []
    state = _("Nothing is saved until you press Import.") if found.changes_anything else summary.nothing_to_save()
    headline = md("*{counts}*\n{state}", counts=summary.ready(found), state=state)
    blocks = [section(headline, button(_("Change…"), CHANGE)), context(*choices)]
    if not tester and found.new:
        blocks.append(context(_("⚠️ No Tester is chosen, so new cases will not run until they are assigned to one.")))
    if doubt := summary.encoding_doubt(found.file):
        blocks.append(section(doubt, select(REREAD, _encodings(), hint=_("Read it as…"))))
    blocks += _listed(summary.first_rows(found.file) + summary.updates(found), LINES_SHOWN)
    blocks += _left_behind(found)
    submit = _("Import") if found.changes_anything else ""
    return modal(title(), blocks, callback=SAVE, submit=submit, metadata=upload)


def saved(upload: Upload, found: Preview) -> Json:
    blocks = [
        section(md("✅ *{counts}*", counts=summary.saved(found))),
        section(summary.review()),
        actions(
            button(_("Review the cases"), buttons.OPEN_CASES, upload.agent or "-", style="primary"),
            buttons.open_labels(),
            buttons.open_testers(),
        ),
    ]
    return modal(title(), blocks + _left_behind(found), metadata=FromList(list=upload.list))


def _left_behind(found: Preview) -> list[Json]:
    listings = summary.left_behind(found)
    skipped = bool(found.file.bad_rows)
    blocks = _listed(listings[:skipped], SKIPPED_SHOWN)
    if len(found.file.bad_rows) > SKIPPED_SHOWN:
        blocks.append(context(md(_("`codeer-bot import` lists every skipped row."))))
    return [divider()] * bool(listings) + blocks + _listed(listings[skipped:], LINES_SHOWN)


def _listed(listings: Iterable[summary.Listing], most: int) -> list[Json]:
    return [
        quote("" if position else listing.heading, "\n".join(lines))
        for listing in listings
        for position, lines in enumerate(chunks(listing.first(most), _LINES_IN_BLOCK))
    ]


def _encodings() -> list[Json]:
    names = {
        "cp932": _("Japanese (Shift_JIS)"),
        "cp1252": _("Western (Windows-1252)"),
        "cp1250": _("Central European (Windows-1250)"),
        "cp1251": _("Cyrillic (Windows-1251)"),
        "gb18030": _("Simplified Chinese (GB18030)"),
        "cp950": _("Traditional Chinese (Big5)"),
        "cp949": _("Korean (CP949)"),
    }
    return [option(*encoding) for encoding in names.items()]
