"""Finding a thing by the name that a person typed."""

import difflib
import re
from collections.abc import Iterable

from bot.domain.text import fold, shorten
from bot.i18n import _


def find_name(typed: str, names: Iterable[str]) -> str | None:
    names = list(names)
    return typed if typed in names else next((name for name in names if fold(name) == fold(typed)), None)


def near_miss(typed: str, names: Iterable[str], closeness: float | None = None) -> str | None:
    """With a `closeness`, only a slip of spelling counts, and not a part of the name."""
    folded, wanted = {fold(name): name for name in names}, fold(typed[:200])
    close = difflib.get_close_matches(wanted, folded, n=1, cutoff=closeness or 0.6)
    close += [key for key in folded if wanted and wanted in key and not closeness]
    return folded[close[0]] if close else None


def hint(typed: str, names: Iterable[str]) -> str:
    """A sentence to follow "There is no ...": the likely name, or else the choices."""
    names = list(names)
    if likely := near_miss(typed, names):
        return _('Did you mean "{name}"?').format(name=likely)
    return _("Choose from: {names}.").format(names=shorten(", ".join(names), 300)) if names else ""


def draft_number(name: str) -> int:
    """Zero unless it names a draft."""
    return int(found[1]) if (found := re.fullmatch(r"draft-([0-9]{1,9})", fold(name))) else 0
