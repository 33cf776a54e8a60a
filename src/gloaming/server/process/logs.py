"""Structured logs. There is no access log: who asked for what, and when, would show who paused."""

import json
import logging
from datetime import UTC, datetime

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}


class _Formatter(logging.Formatter):
    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        level, event = record.levelname.lower(), record.getMessage()
        fields = {key: value for key, value in vars(record).items() if key not in _STANDARD}
        trace = self.formatException(record.exc_info) if record.exc_info else None
        if self._as_json:
            whole = {"time": time, "level": level, "logger": record.name, "event": event, **fields}
            return json.dumps({**whole, "traceback": trace} if trace else whole, default=str)
        line = " ".join([time, level, event, *(f"{key}={it!r}" for key, it in fields.items())])
        return f"{line}\n{trace}" if trace else line


def start_logging(as_json: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(as_json))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("gloaming").setLevel(logging.INFO)
