"""Tak, from The Kingkiller Chronicle."""
