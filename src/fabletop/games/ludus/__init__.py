"""Ludus, the war game of earth and sky, from the Codex Alera."""
