"""PostgreSQL's notifications, from every process on the database."""

import json
from collections.abc import Callable
from threading import Event
from typing import Any

from sqlalchemy import Engine

from fabletop.hall import log
from fabletop.hall.store.writes import CHANNEL


def listen(engine: Engine, hear: Callable[[dict[str, Any]], object], stop: Event) -> None:
    """Until `stop`, on a connection of its own. What is missed while it reconnects, a sweep finds."""
    while not stop.is_set():
        try:
            with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
                connection.exec_driver_sql(f"LISTEN {CHANNEL}")
                driver: Any = connection.connection.driver_connection
                try:
                    while not stop.is_set():
                        for notice in driver.notifies(timeout=0.5):
                            hear(json.loads(notice.payload))
                finally:
                    connection.invalidate()
        except Exception as error:
            if not stop.is_set():
                log.failure("listener_failed", error)
                stop.wait(1)
