"""Count redaction's misses and false hits on the model-labelled samples: python benchmarks/redaction.py"""

import re
import tomllib
from pathlib import Path

from bot.domain.redaction import redact

SAMPLES = Path(__file__).with_name("redaction_samples.toml")


def report(name: str, samples: list[str]) -> None:
    values = misses = false_hits = 0
    for sample in samples:
        pieces = re.split("[⟦⟧]", sample)
        result = redact("".join(pieces))
        personal, ordinary = pieces[1::2], pieces[::2]
        missed = sum(value in result for value in personal)
        damaged = not re.fullmatch(".+".join(map(re.escape, ordinary)), result)
        values, misses, false_hits = values + len(personal), misses + missed, false_hits + damaged
        if missed or damaged:
            print(f"  {'miss' if missed else 'false hit'}: {sample} -> {result}")
    print(f"{name}: {misses} of {values} values missed; a false hit in {false_hits} of {len(samples)} messages")


if __name__ == "__main__":
    for part, lines in tomllib.loads(SAMPLES.read_text(encoding="utf-8")).items():
        report(part, lines)
