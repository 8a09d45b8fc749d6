"""Saying how a Standard was understood, where that may be a surprise."""

from bot.cli.terminal import warn
from bot.config import Config
from bot.domain.standards import read_standard
from bot.suite.standard_warnings import as_understood, known_tools, standard_warnings
from storage.database import Tx
from storage.records.suite import TesterContent


def warn_about(tx: Tx, config: Config, standard: str, tester: TesterContent, agent: str | None = None) -> None:
    for line in [] if read_standard(standard).is_flat else as_understood(standard):
        warn(line)
    for warning in standard_warnings(standard, known_tools(tx, config, agent), sees_steps=tester.sees_steps):
        warn(f"Warning: {warning}")
