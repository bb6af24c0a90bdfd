"""Cyvasse: two homes laid in secret behind a screen, then a battle for the Kings."""
