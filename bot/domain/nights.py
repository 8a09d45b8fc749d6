"""Reading and writing the letters of a History."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from storage.records.baselines import History, TrackRecord
from storage.records.grades import Tally


def written(samples: Sequence[bool], rounds: Collection[int]) -> str:
    """`rounds` are the positions of the samples that were taken in a round."""
    return "".join(("FP" if at in rounds else "fp")[passed] for at, passed in enumerate(samples))


def tally(letters: str) -> Tally:
    return Tally(letters.count("P") + letters.count("p"), letters.count("F") + letters.count("f"))


def track_record(letters: str) -> TrackRecord:
    return TrackRecord(tally(letters), Tally(letters.count("P"), letters.count("F")))


def count(history: History) -> int:
    return history.nights.count(" ") + bool(history.nights)


def between(history: History, first: int, end: int | None = None) -> str:
    return history.nights if not first and end is None else " ".join(history.nights.split()[first:end])


def present(history: History) -> str:
    """The nights that describe the pair as it is now."""
    return between(history, history.start if history.broke_at is None else history.broke_at)


def level(history: History, first: int = 0) -> str:
    """The nights since the pair, or the suite as a whole, last changed."""
    return between(history, max(first, history.start, history.broke_at or 0, history.slid_at or 0, history.level_from))


def latest(letters: str, spans: Sequence[int]) -> Iterator[tuple[int, str]]:
    """For each span, in rising order: that many of the latest nights. At least the first night is always left out."""
    nights, reached = letters.rsplit(None, spans[-1]), 0
    for span in spans:
        if reached >= len(nights) - 1:
            return
        reached = min(span, len(nights) - 1)
        yield reached, "".join(nights[-reached:])


def newest_first(words: str) -> Iterator[str]:
    while words:
        words, _space, word = words.rpartition(" ")
        yield word


def last(letters: str) -> str:
    return letters.rpartition(" ")[2]


def before_break(history: History) -> Tally:
    return tally(between(history, history.start, history.broke_at))


def failing_streak(letters: str) -> tuple[Tally, str]:
    """The latest nights that have no pass, after the tally of all before them."""
    streak = letters[max(letters.rfind("P"), letters.rfind("p"), 0) :].partition(" ")[2]
    return tally(letters[: len(letters) - len(streak)]), streak


def with_night(history: History, night: str) -> History:
    letters = f"{history.nights} {night}".strip()
    return History(
        nights=letters,
        start=history.start,
        broke_at=history.broke_at,
        slid_at=history.slid_at,
        level_from=history.level_from,
        lowered_at=history.lowered_at,
    )


def regraded(night: str, grades: Mapping[int, bool]) -> str:
    """With other Grades at these positions."""
    return "".join(
        ("FP" if letter.isupper() else "fp")[grades.get(at, letter in "Pp")] for at, letter in enumerate(night)
    )
