"""Where tables are kept: SQLite, or PostgreSQL for several processes."""

from fabletop.hall.store.store import Listed, Store, Stored
from fabletop.hall.store.writes import Write

__all__ = ["Listed", "Store", "Stored", "Write"]
