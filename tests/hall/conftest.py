from tests.servers import cluster, database, postgres  # noqa: F401
