"""Structured logs: one JSON object a line, with no token, move, name or chat in it."""

import json
import logging
import traceback
from datetime import UTC, datetime

LOGGER = logging.getLogger("fabletop")


def event(name: str, level: int = logging.INFO, **fields: object) -> None:
    LOGGER.log(level, name, extra={"fields": fields})


def failure(name: str, error: BaseException, **fields: object) -> None:
    LOGGER.error(name, exc_info=error, extra={"fields": fields})


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage().strip().partition("\n")[0],
            **getattr(record, "fields", {}),
        }
        if "table" in line:
            # The whole id of a shared table is its invitation.
            line["table"] = line["table"][:8]
        if record.exc_info and record.exc_info[1]:
            # An exception's own words may quote a hand or a move, so only its kind and place are kept.
            frames = traceback.extract_tb(record.exc_info[2])
            line["error"] = type(record.exc_info[1]).__name__
            line["trace"] = [f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in frames[-12:]]
        return json.dumps(line, default=str)
