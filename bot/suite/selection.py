"""Which Tester and label some words mean, when either name may hold spaces."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.domain.text import fold
from bot.suite import labels, testers
from storage.database import Tx
from storage.queries import labels as stored_labels
from storage.queries import testers as stored_testers
from storage.records.suite import Label, Tester


@dataclass(frozen=True)
class Meaning:
    tester: Tester | None  # None: every Tester.
    label: Label | None

    @property
    def tester_id(self) -> int | None:
        return self.tester.id if self.tester else None

    @property
    def label_id(self) -> int | None:
        return self.label.id if self.label else None

    @property
    def quoted(self) -> str:
        """Words that can mean nothing else."""
        names = [self.tester.name if self.tester else testers.ALL, *([self.label.name] if self.label else [])]
        return " ".join(f'"{name}"' if " " in name else name for name in names)


def meanings(tx: Tx, words: Sequence[str]) -> list[Meaning]:
    """At least one, or UserError with the nearest name."""
    known_testers = {testers.ALL: None} | {fold(tester.name): tester for tester in stored_testers.live(tx)}
    known_labels = {"": None} | {fold(label.name): label for label in stored_labels.every(tx)}
    splits = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(len(words), 0, -1)]
    splits = [(tester, label) for tester, label in splits if fold(tester) in known_testers] or splits[-1:]
    found = [
        Meaning(known_testers[fold(tester)], known_labels[fold(label)])
        for tester, label in splits
        if fold(tester) in known_testers and fold(label) in known_labels
    ]
    if not found:
        tester, label = splits[0]
        if fold(tester) not in known_testers:
            # The label, if one ends the line, is not part of the mistake.
            end = next(at for at in range(1, len(words) + 1) if fold(" ".join(words[at:])) in known_labels)
            testers.named(tx, " ".join(words[:end]))
        labels.named(tx, label)
    return found
