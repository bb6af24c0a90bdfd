"""Wizard Chess, from Harry Potter: chess, with pieces that have opinions."""
