"""Reading a prompt and editing it: a section or a tool's description at a time, or as a whole file."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import PurePath

from bot import limits
from bot.domain.prompt_edits import sections
from bot.domain.text import digest, one_line
from bot.errors import Conflict
from bot.i18n import _
from bot.slack import buttons, forms
from bot.slack.blocks import Json, actions, button, context, divider, header, md, modal, option, quote, section, select
from bot.slack.features.drafts.listeners import show_draft
from bot.slack.files import address_of, download, send_file
from bot.slack.interaction import Interaction
from bot.slack.metadata import Metadata, outdated
from bot.slack.routes import Routes
from bot.suite import cases
from bot.text_files import as_text
from bot.versions import drafts
from storage.records.drafts import Prompt

routes = Routes()

EDIT_SECTION, EDIT_TOOL, PICK_TOOL = "prompt.section", "prompt.tool", "prompt.pick_tool"
PAGE, UPLOAD, SEND = "prompt.page", "prompt.upload", "prompt.send"
SECTIONS_ON_A_PAGE, TOOLS_SHOWN = 10, 15


@dataclass(frozen=True, kw_only=True)
class _Editing(Metadata):
    agent: str
    draft: str = ""  # Empty: saving makes a new one from the live prompt.
    case_id: int = 0
    position: int = 0  # Of the section or the tool in the form.
    seen: str = ""  # The digest of what that held.


@routes.action(buttons.EDIT_PROMPT)
async def open_prompt(it: Interaction) -> None:
    kind, _space, name = it.value.partition(" ")
    if kind == "draft":
        editing = _Editing(agent=(await it.store.read(drafts.get, name)).agent, draft=name)
    elif kind == "case":
        editing = _Editing(agent=(await it.store.read(cases.get, int(name))).agent, case_id=int(name))
    else:
        editing = _Editing(agent=it.config.agent_name(name))
    await it.show(_reader(editing, await _prompt(it, editing), 0))


@routes.action(PAGE)
async def turn_page(it: Interaction) -> None:
    await it.show(_reader(editing := it.metadata(_Editing), await _prompt(it, editing), int(it.value)))


@routes.action(EDIT_SECTION)
async def open_section(it: Interaction) -> None:
    editing, position = it.metadata(_Editing), int(it.value)
    if position >= len(parts := sections((await _prompt(it, editing)).instructions)):
        raise outdated()
    label = _section_name(position, len(parts))
    await it.show(
        _form(EDIT_SECTION, label, parts[position], replace(editing, position=position, seen=digest(parts[position])))
    )


@routes.action(EDIT_TOOL)
@routes.action(PICK_TOOL)
async def open_tool(it: Interaction) -> None:
    editing, position = it.metadata(_Editing), int(it.value)
    if position >= len(tools := list((await _prompt(it, editing)).tools.items())):
        raise outdated()
    name, text = tools[position]
    await it.show(_form(EDIT_TOOL, name, text, replace(editing, position=position, seen=digest(name, text))))


@routes.submission(EDIT_SECTION)
async def save_section(it: Interaction) -> None:
    editing = it.metadata(_Editing)

    def edit(prompt: Prompt) -> Prompt:
        parts = sections(prompt.instructions)
        same = [at for at, text in enumerate(parts) if digest(text) == editing.seen]
        if editing.position not in same and len(same) != 1:
            raise _changed_meanwhile()
        at = editing.position if editing.position in same else same[0]
        parts[at] = it.form.long_text("text", parts[at])
        return replace(prompt, instructions="".join(parts))

    await _save(it, editing, edit)


@routes.submission(EDIT_TOOL)
async def save_tool(it: Interaction) -> None:
    editing = it.metadata(_Editing)

    def edit(prompt: Prompt) -> Prompt:
        for name, text in prompt.tools.items():
            if digest(name, text) == editing.seen:
                return replace(prompt, tools=prompt.tools | {name: it.form.long_text("text", text)})
        raise _changed_meanwhile()

    await _save(it, editing, edit)


@routes.action(SEND)
async def send_instructions(it: Interaction) -> None:
    prompt = await _prompt(it, editing := it.metadata(_Editing))
    name = PurePath(drafts.editable_files(it.config, editing.agent).instructions or "instructions.md").name
    await send_file(it.hub, it.user, name, prompt.instructions.encode(), _("Edit this, and upload it as a draft."))
    await it.tell(_("The file is in your direct messages."))


@routes.action(UPLOAD)
async def open_upload(it: Interaction) -> None:
    blocks = [
        forms.field(
            forms.fresh("file"), _("File"), forms.file_chooser(), hint=_("The whole instructions, as UTF-8 text.")
        )
    ]
    await it.show(
        modal(_("Upload the prompt"), blocks, callback=UPLOAD, submit=_("Save draft"), metadata=it.metadata(_Editing))
    )


@routes.submission(UPLOAD)
async def save_upload(it: Interaction) -> None:
    [file] = it.form.files("file")
    name = one_line(file.get("name", ""), limits.NAME_CHARS)
    await it.wait_screen(_("Upload the prompt"))
    data = await download(it.hub, name, address_of(file))
    await _save(it, it.metadata(_Editing), drafts.with_instructions(name, as_text(name, data)))


async def _prompt(it: Interaction, editing: _Editing) -> Prompt:
    if editing.draft:
        return (await it.store.read(drafts.standing, it.config, editing.draft)).prompt
    return drafts.editable_files(it.config, editing.agent).read()


async def _save(it: Interaction, editing: _Editing, edit: Callable[[Prompt], Prompt]) -> None:
    if editing.draft:
        draft = await it.store.write(drafts.change, it.config, editing.draft, edit)
    else:
        case_ids = [editing.case_id] * bool(editing.case_id)
        draft = await it.store.write(drafts.add, it.config, it.user, editing.agent, edit, case_ids)
    await show_draft(it, draft.name, _("Saved. The live agent is as it was."))


def _changed_meanwhile() -> Conflict:
    return Conflict(
        _("This part has changed since you opened it. Copy what you typed, and open it again."), field="text"
    )


def _reader(editing: _Editing, prompt: Prompt, page: int) -> Json:
    parts, first = sections(prompt.instructions), page * SECTIONS_ON_A_PAGE
    whose = (
        _("*{draft}* of {agent}") if editing.draft else _("The live prompt of *{agent}*. An edit is saved as a draft.")
    )
    blocks = [
        section(md(whose, draft=editing.draft, agent=editing.agent)),
        actions(
            button(_("Send me the file"), SEND) if prompt.instructions else None, button(_("Upload a file"), UPLOAD)
        ),
    ]
    for at, text in list(enumerate(parts))[first : first + SECTIONS_ON_A_PAGE]:
        title = md("*{name}*", name=_section_name(at, len(parts)))
        blocks += [section(title, button(_("Edit"), EDIT_SECTION, at)), quote("", text, code=True)]
    if len(parts) > SECTIONS_ON_A_PAGE:
        earlier = button(_("Previous"), f"{PAGE}#earlier", page - 1) if page else None
        later = button(_("Next"), f"{PAGE}#later", page + 1) if first + SECTIONS_ON_A_PAGE < len(parts) else None
        blocks.append(actions(earlier, later))
    tools = list(enumerate(prompt.tools.items()))
    blocks += [divider(), header(_("Tools"))] * bool(tools)
    for at, (name, text) in tools[:TOOLS_SHOWN]:
        blocks += [
            section(md("*{name}*", name=name), button(_("Edit"), EDIT_TOOL, at)),
            context(one_line(text, 300) or _("(empty)")),
        ]
    if others := [option(at, name) for at, (name, _text) in tools[TOOLS_SHOWN:]]:
        blocks.append(actions(select(PICK_TOOL, others, hint=_("Edit another tool"))))
    return modal(_("Prompt"), blocks, metadata=editing)


def _section_name(position: int, count: int) -> str:
    numbered = _("Instructions, part {number} of {count}").format(number=position + 1, count=count)
    return numbered if count > 1 else _("Instructions")


def _form(callback: str, label: str, text: str, editing: _Editing) -> Json:
    inputs = forms.long_input(forms.fresh("text"), label, text)
    return modal(_("Edit the prompt"), inputs, callback=callback, submit=_("Save draft"), metadata=editing)
