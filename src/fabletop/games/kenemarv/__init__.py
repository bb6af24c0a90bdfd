"""Kenemarv: two drink from golden cups on one chain."""
