"""Proving a flag's new case in the background, and what its card says of that."""

from bot.domain.vague import advice
from bot.i18n import _
from bot.runs.proof import SAMPLES, prove
from bot.slack.blocks import Json, button, context, joined, section
from bot.slack.hub import Hub
from bot.slack.interaction import Interaction
from bot.slack.routes import Routes
from bot.suite import flags
from storage.records.flags import Flag, Proof
from storage.records.runs import Grade
from storage.records.work import Notice

routes = Routes()

AGAIN = "flag.prove_again"


@routes.slow_notice(flags.PROOF_NOTICE)
async def prove_case(hub: Hub, notice: Notice) -> None:
    await prove(hub.workspace, int(notice.subject))


@routes.action(AGAIN)
async def prove_again(it: Interaction) -> None:
    await it.store.write(flags.prove_again, int(it.value))


def proof_blocks(flag: Flag, *, visible: bool, counts_only: bool) -> list[Json]:
    proof = flag.proof
    if proof is None or flag.case_id is None:
        return []
    if not proof.finished:
        return [context(_("⏳ Checking it against the original reply and the current version…"))]
    again = button(_("Check again"), AGAIN, flag.id)
    if not proof.has_tester:
        return [section(_("⚠️ This case has no Tester, so no run checks it. Open the case and assign one."), again)]
    proven = proof.original is Grade.FAIL and len(proof.samples) == SAMPLES
    blocks = [section(joined([_original(proof), _current(proof)], " "), None if proven else again)]
    notes = [] if counts_only else [proof.original_cause, proof.cause]
    if proof.vague_line and visible:
        notes.append(f"⚠️ {advice(proof.vague_line)}")
    said = joined(dict.fromkeys(notes), "\n")
    return [*blocks, context(said)] if said else blocks


def _original(proof: Proof) -> str:
    if proof.original is Grade.FAIL:
        return _("Catches the original reply.")
    if proof.original is Grade.PASS:
        return _("⚠️ This Standard would have passed the very reply that was flagged. Open the case and tighten it.")
    return _("⚠️ The original reply could not be checked.")


def _current(proof: Proof) -> str:
    counts = {"failed": proof.samples.count(False), "total": len(proof.samples)}
    if not proof.samples:
        return _("The current version could not be checked.")
    if len(proof.samples) < SAMPLES:
        return _("The current version fails {failed} of {total}, and the other tries could not be checked.").format(
            **counts
        )
    if all(proof.samples) and proof.original is Grade.FAIL:
        return _("The current version fails {failed} of {total}, so the fault is mended or rare.").format(**counts)
    return _("The current version fails {failed} of {total}.").format(**counts)
