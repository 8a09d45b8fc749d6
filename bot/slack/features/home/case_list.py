"""One page of cases, with its filters and what can be done to them."""

from collections import Counter

from bot.domain.text import digest, one_line
from bot.i18n import _, ngettext
from bot.reports.case_list import MOST_SELECTED, PAGE, SEARCH_CHARS, CaseList, ListedCase
from bot.reports.explanation import grade_name
from bot.slack import buttons, forms, pieces
from bot.slack.audience import OPERATOR
from bot.slack.blocks import Json, actions, button, context, divider, joined, md, option, plain, section, select
from bot.slack.pieces import ICONS, grade_badge
from storage.records.grades import Grade
from storage.records.suite import Assignment

SEARCH = "cases.search"
FILTER = "cases.filter"
MOVE = "cases.move"
PICK = "cases.pick"
RUN = "cases.run"
REGROUP = "cases.regroup"
ARCHIVE = "cases.archive"
NEW_CASE = "case.new"

ANY = "any"
NAMED = 4  # Testers or labels in one row.


def listing_blocks(listing: CaseList) -> list[Json]:
    position = listing.position
    element = {"type": "plain_text_input", "action_id": SEARCH, "max_length": SEARCH_CHARS}
    element["placeholder"] = plain(_("Words in the input, the expected output or the note"))
    element |= {"initial_value": position.search} if position.search else {}
    search = forms.field(
        f"search{forms.EDITION}{digest(position.search)}", _("Search"), element, optional=True, live=True
    )
    blocks = [search, _filters(listing), *(context(f"⚠️ {note}") for note in listing.notes), *_controls(listing)]
    for row in listing.rows:
        blocks += [divider(), *_row(listing, row)]
    if not listing.rows:
        nothing = _("No case matches.") if position.narrowed else _("There are no cases yet.")
        return [*blocks, section(nothing)]
    return [*blocks, divider(), *_pager(listing)]


def _filters(listing: CaseList) -> Json:
    position = listing.position

    def menu(name: str, hint: str, options: list[Json], chosen: object) -> Json:
        return select(f"{FILTER}#{name}", options, [chosen or ANY], hint=hint)

    by_tester = [option(ANY, _("Any Tester")), *(option(one.id, one.name) for one in listing.testers.values())]
    by_label = [option(ANY, _("Any label")), *(option(one.id, one.name) for one in listing.labels)]
    by_grade = [option(ANY, _("Any Grade")), *(option(grade, grade_name(grade)) for grade in Grade)]
    by_state = [option(ANY, _("In use")), option("archived", _("Archived"))]
    by_agent = [option(name, name) for name in listing.agents]
    return actions(
        menu("agent", _("Agent"), by_agent, position.agent) if len(by_agent) > 1 else None,
        menu("tester", _("Tester"), by_tester, position.tester_id),
        menu("label", _("Label"), by_label, position.label_id) if listing.labels else None,
        menu("grade", _("Latest Grade"), by_grade, position.grade),
        menu("archived", _("In use or archived"), by_state, position.archived and "archived"),
        button(_("Clear filters"), f"{MOVE}#unfiltered", "unfiltered") if position.narrowed else None,
    )


def _controls(listing: CaseList) -> list[Json]:
    position, selected = listing.position, len(listing.position.selected)
    usable = not position.archived
    run_all = button(_("Run all ({count})").format(count=listing.runnable), f"{RUN}#all", "all", style="primary")
    regroup_all = button(_("Assign or label all ({count})").format(count=listing.total), f"{REGROUP}#all", "all")
    blocks = [
        actions(
            run_all if usable and listing.runnable else None,
            button(_("New case"), NEW_CASE),
            regroup_all if usable and listing.total else None,
            buttons.open_replace() if usable and listing.total and not position.narrowed else None,
            buttons.send_export(position.shown) if listing.total else None,
        )
    ]
    if usable and (skipped := _skipped(listing.total - listing.runnable)):
        blocks.append(context(skipped))
    if not selected:
        return blocks
    count = listing.runnable_selected
    run = button(_("Run selected ({count})").format(count=count), f"{RUN}#selected", "selected", style="primary")
    ask = _("Runs will leave these cases out. You can restore them at any time.")
    archive = button(_("Archive selected"), ARCHIVE, ask=ask) if usable else button(_("Restore selected"), ARCHIVE)
    said = ngettext("*{count} case selected*", "*{count} cases selected*", selected)
    if selected >= MOST_SELECTED:
        blocks.append(context(_("No more can be selected. For more, narrow the list with the filters and act on all.")))
    return [
        *blocks,
        section(joined([md(said, count=selected), _skipped(selected - count) if usable else ""])),
        actions(
            run if usable and count else None,
            button(_("Assign or label selected"), f"{REGROUP}#selected", "selected") if usable else None,
            archive,
            button(_("Clear selection"), f"{MOVE}#unselected", "unselected"),
        ),
    ]


def _skipped(count: int) -> str:
    sentence = ngettext(
        "A run will skip {count} case that is not assigned.",
        "A run will skip {count} cases that are not assigned.",
        count,
    )
    return sentence.format(count=count) if count else ""


def _row(listing: CaseList, row: ListedCase) -> list[Json]:
    case, ticked = row.case, row.case.id in listing.position.selected
    names = [label.name for label in row.labels]
    tags = joined([*names[:NAMED], "…" * (len(names) > NAMED)], ", ")
    facts = [*_grades(listing, row.pairs), _("critical") * case.content.critical, tags and md("🏷️ {tags}", tags=tags)]
    lines = [pieces.case_title(case, OPERATOR, 150), joined(facts)]
    if listing.position.tester_id:
        standard = " / ".join(filter(str.strip, row.pairs[0].standard.splitlines()))
        lines.append(md(_("*Standard:* {text}"), text=one_line(standard, 300) or _("(empty)")))
        if row.explanation:
            lines.append(md(_("*Explanation:* {text}"), text=one_line(row.explanation, 300)))
    shown = section(joined(lines, "\n"), buttons.open_case(case.id))
    if not ticked and len(listing.position.selected) >= MOST_SELECTED:
        return [shown]
    box = option(case.id, _("Select case {id}").format(id=case.id))
    tick = {"type": "checkboxes", "action_id": PICK, "options": [box]} | ({"initial_options": [box]} if ticked else {})
    # Slack keeps a tick while the block's id stays the same, so the id holds the state.
    block_id = f"{PICK} {case.id} {ticked}"
    return [shown, actions(tick) | {"block_id": block_id}]


def _grades(listing: CaseList, pairs: list[Assignment]) -> list[str]:
    if not pairs:
        return [_("⚠️ No Tester")]
    if listing.position.tester_id:
        return [grade_badge(pairs[0].latest_grade)]
    if len(pairs) <= NAMED:
        return [f"{ICONS[pair.latest_grade]} {listing.testers[pair.tester_id].name}" for pair in pairs]
    counts = Counter(pair.latest_grade for pair in pairs)
    return [f"{grade_badge(grade)} × {counts[grade]}" for grade in ICONS if grade in counts]


def _pager(listing: CaseList) -> list[Json]:
    page, last = listing.position.page, (listing.total - 1) // PAGE
    first = page * PAGE + 1
    where = _("Cases {first} to {last} of {total}, newest first.")
    return [
        actions(
            *pieces.page_buttons(MOVE, page, last),
            button(_("Select this page"), f"{PICK}#page", " ".join(str(row.case.id) for row in listing.rows)),
        ),
        context(where.format(first=first, last=first + len(listing.rows) - 1, total=listing.total)),
    ]
