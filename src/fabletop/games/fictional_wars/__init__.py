"""Fictional Wars: characters leave their books and do battle."""
