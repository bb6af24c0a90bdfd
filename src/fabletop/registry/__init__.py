"""Finds games by their `game.toml`, loads them lazily, and reads record files."""

from fabletop.registry.files import read, read_data, read_upload
from fabletop.registry.shelf import blame, build, catalogue, find, load, register, rules_of, with_files_read

__all__ = [
    "blame",
    "build",
    "catalogue",
    "find",
    "load",
    "read",
    "read_data",
    "read_upload",
    "register",
    "rules_of",
    "with_files_read",
]
