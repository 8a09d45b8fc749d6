"""One JSON object a line, with no conversation text and no secret.

Other libraries' messages and all exceptions' messages can quote either, so they are left out. What stays says where
the record came from and, for an exception, its type and its stack.
"""

import json
import logging
import sys
import traceback
from datetime import UTC, datetime
from pathlib import PurePath

log = logging.getLogger(__name__)

CAUSES_SHOWN = 4
_BUILT_IN = {*vars(logging.makeLogRecord({})), "message", "asctime"}


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
        }
        if record.name.startswith("bot."):
            entry["event"] = record.getMessage()
            entry |= {name: value for name, value in vars(record).items() if name not in _BUILT_IN}
        else:
            entry |= {"event": "library_message", "at": _place(record.pathname, record.lineno, record.funcName)}
        if record.exc_info and record.exc_info[1]:
            entry["exception"] = _described(record.exc_info[1], CAUSES_SHOWN)
        return json.dumps(entry, default=lambda value: type(value).__name__)


def log_as_json() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(logging.INFO)
    for name in ("apscheduler.scheduler", "slack_bolt.AsyncApp"):  # Both warn about what is normal here.
        logging.getLogger(name).addFilter(lambda record: record.levelno >= logging.ERROR)
    logging.captureWarnings(True)
    sys.excepthook = lambda _kind, error, _stack: log.critical("crashed", exc_info=error)


def _described(error: BaseException, causes: int) -> dict[str, object]:
    frames = traceback.walk_tb(error.__traceback__)
    described: dict[str, object] = {
        "type": f"{type(error).__module__}.{type(error).__qualname__}",
        "stack": [_place(frame.f_code.co_filename, line, frame.f_code.co_name) for frame, line in frames],
    }
    described |= {
        name: code for name in ("errno", "sqlstate", "sqlite_errorname") if (code := getattr(error, name, None))
    }
    cause = error.exceptions[0] if isinstance(error, BaseExceptionGroup) else error.__cause__ or error.__context__
    if cause and causes:
        described["cause"] = _described(cause, causes - 1)
    return described


def _place(file: str, line: int, function: str) -> str:
    return f"{'/'.join(PurePath(file).parts[-3:])}:{line} {function}"
