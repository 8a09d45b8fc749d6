"""The trend as a picture that can be read at the size of a thumbnail.

The one font that is sure to be there has no Japanese, so a word is drawn only if it is ASCII.
"""

from collections.abc import Sequence
from io import BytesIO
from threading import Lock
from typing import Any

from bot.domain.text import shorten
from bot.reports.explanation import MARKS, grade_name
from bot.reports.trend import RUNS_CHARTED, Counts
from storage.records.runs import Grade

GREEN, RED, AMBER, INK, GREY = "#2f9e6b", "#c62f3e", "#b97a00", "#1d2129", "#646b78"
BAR = 0.8

_drawing = Lock()  # matplotlib is not thread-safe.


def draw_chart(trend: Sequence[Counts]) -> bytes:
    """A PNG. It takes CPU, so call it off the event loop."""
    with _drawing:
        from matplotlib.figure import Figure

        figure = Figure((7.2, 4.2), dpi=100)
        # With no axis there are no ticks to lay out, which is most of a chart's time.
        axes = figure.add_axes((0.02, 0.16, 0.96, 0.72), frame_on=False)
        axes.set_axis_off()
        top = max(1, *(one.total for one in trend))
        margin = max(1, 5 - len(trend)) / 2  # A few bars stay bars.
        axes.set(xlim=(-margin, len(trend) - 1 + margin), ylim=(0, top * 1.32))
        names = {one.version for one in trend}
        named = len(names) > 1 and all(name.isascii() and name.isprintable() for name in names)
        for x, one in enumerate(trend):
            _draw_run(axes, x, one, top)
            latest = {"color": INK, "weight": "bold"} if x == len(trend) - 1 else {"color": GREY}
            _write(axes, x, -0.09 * top, f"#{one.run_id}", **latest)
            if named:
                _write(
                    axes,
                    x,
                    -0.2 * top,
                    shorten(one.version, min(16, 8 * RUNS_CHARTED // len(trend))),
                    size=13,
                    **latest,
                )
        legend = ((0.04, True, Grade.PASS, GREEN), (0.26, False, Grade.FAIL, RED), (0.46, None, Grade.UNCHECKED, AMBER))
        for left, met, grade, colour in legend:
            name = grade_name(grade)
            figure.text(left, 0.91, f"■ {MARKS[met]} {name if name.isascii() else ''}", color=colour, size=18)
        picture = BytesIO()
        figure.savefig(picture, format="png", pil_kwargs={"compress_level": 1})
        return picture.getvalue()


def _draw_run(axes: Any, x: int, one: Counts, top: int) -> None:
    heights, bottoms = (one.passed, one.failed, one.unchecked), (0, one.passed, one.passed + one.failed)
    axes.bar(x, heights, BAR, bottoms, color=(GREEN, RED, AMBER), edgecolor="white", linewidth=1)
    # Bad news stands above the bar, where one case in thousands still shows.
    above = [(one.failed, MARKS[False], RED), (one.unchecked, MARKS[None], AMBER)]
    if one.passed >= top * 0.12:
        _write(axes, x, one.passed / 2, str(one.passed), color="white", weight="bold")
    else:
        above.insert(0, (one.passed, MARKS[True], GREEN))
    for row, (count, mark, colour) in enumerate(part for part in above if part[0]):
        _write(axes, x, one.total + top * (0.06 + 0.11 * row), f"{mark}{count}", color=colour, weight="bold")


def _write(axes: Any, x: int, y: float, text: str, **style: object) -> None:
    size = min(19, 72 / len(text))
    axes.text(x, y, text, **{"size": size, "ha": "center", "va": "center", "parse_math": False, **style})
